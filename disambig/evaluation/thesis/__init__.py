"""The tables of results in Delgado (2017), repeated on any labelled collection."""

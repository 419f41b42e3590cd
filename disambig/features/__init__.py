"""From words to sparse matrices, and how similar their rows are."""

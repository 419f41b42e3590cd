"""The Decisions screen."""

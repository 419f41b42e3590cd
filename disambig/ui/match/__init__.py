"""The Find my person screen."""

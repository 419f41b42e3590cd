"""The All names screen."""

"""The Annotate screen, and annotations on other screens."""

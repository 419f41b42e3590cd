"""The Add pages screen."""

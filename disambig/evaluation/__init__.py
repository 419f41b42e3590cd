"""Scores against gold answers, and whether their differences mean anything."""

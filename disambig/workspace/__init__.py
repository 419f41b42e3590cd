"""What the user keeps: searches, corrections, configurations, and who is who."""

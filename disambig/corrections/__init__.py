"""What the user says about a search, and how it changes any algorithm's people."""

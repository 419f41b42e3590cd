"""Entity links in short texts, after Castro (2014)."""

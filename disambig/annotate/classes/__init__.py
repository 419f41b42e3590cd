"""Word classes, after Nazar (2013)."""

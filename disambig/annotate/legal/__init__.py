"""Legal references, after Haag (2019)."""

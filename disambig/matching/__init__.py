"""Is this my person? A verdict for each page of a name, for someone whom the user knows."""

"""What the screens show about clusterings: reasons, graphs and comparisons, as plain data."""

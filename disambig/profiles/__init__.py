"""From a cluster of pages to who the person is."""

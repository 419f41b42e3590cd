"""From a folder, a zip, a table or a list of URLs to a Collection."""

from disambig.sources.loading import load, load_clusterings

__all__ = ["load", "load_clusterings"]

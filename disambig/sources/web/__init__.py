"""Pages from the web: lists of links, fetching, search services and the WePS download."""

from disambig.sources.web.fetch import fetch_pages
from disambig.sources.web.pasted import links_in
from disambig.sources.web.saved import listed_pages

__all__ = ["fetch_pages", "links_in", "listed_pages"]

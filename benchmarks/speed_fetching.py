"""Fetch 100 pages from ten local sites that each take 300 ms to answer."""

import os
import time
from unittest.mock import patch

import requests

from disambig.records import Page
from disambig.sources.web.fetch import fetch_pages, keeping_pages
from tests.web.sites import html, reply, several_sites

SITES, PAGES_A_SITE, DELAY = 10, 10, 0.3


def seconds_to_fetch() -> tuple[float, float]:
    """One page at a time, and as Disambig does."""
    page = reply(html("Ana Ruiz", "Ana Ruiz is a cardiologist. " * 2_000))
    local = patch.dict(os.environ, DISAMBIG_ALLOW_PRIVATE_URLS="1", no_proxy="*")
    with local, several_sites(SITES, delay=DELAY, otherwise=page) as sites:
        urls = [f"{site.url}/{number}" for site in sites for number in range(PAGES_A_SITE)]

        start = time.perf_counter()
        with keeping_pages(False):
            pages = fetch_pages("Ana Ruiz", [Page(url, url) for url in urls])
        together = time.perf_counter() - start

        start = time.perf_counter()
        bodies = [requests.get(url, timeout=10).content for url in urls]
        in_turn = time.perf_counter() - start

    if [page.body and page.body.read() for page in pages] != bodies:
        raise RuntimeError("The two ways did not fetch the same pages.")
    return in_turn, together

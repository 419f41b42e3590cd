"""Fetch 100 pages from ten local sites that each take 300 ms: `python -m benchmarks.fetching`."""

import os
import time

import requests

from disambig.records import Page
from disambig.sources.web.fetch import fetch_pages, keeping_pages
from tests.web.sites import html, reply, several_sites

SITES, PAGES_A_SITE, DELAY, TARGET = 10, 10, 0.3, 10


def main() -> None:
    os.environ |= {"DISAMBIG_ALLOW_PRIVATE_URLS": "1", "no_proxy": "*"}
    page = reply(html("Ana Ruiz", "Ana Ruiz is a cardiologist. " * 2_000))
    with several_sites(SITES, delay=DELAY, otherwise=page) as sites:
        urls = [f"{site.url}/{number}" for site in sites for number in range(PAGES_A_SITE)]

        start = time.perf_counter()
        with keeping_pages(False):
            pages = fetch_pages("Ana Ruiz", [Page(url, url) for url in urls])
        together = time.perf_counter() - start
        busiest = max(site.busiest for site in sites)

        start = time.perf_counter()
        bodies = [requests.get(url, timeout=10).content for url in urls]
        in_turn = time.perf_counter() - start

    if [page.body and page.body.read() for page in pages] != bodies:
        raise SystemExit("The two ways did not fetch the same pages.")
    print(f"one at a time  {in_turn:5.1f} s")
    print(f"Disambig       {together:5.1f} s, at most {busiest} requests at once to one site")
    print(f"{in_turn / together:.1f} times as fast (target: {TARGET})")
    if in_turn / together < TARGET:
        raise SystemExit(1)


if __name__ == "__main__":
    main()

"""Where a page's links lead."""

import contextlib
import re
from collections.abc import Iterable
from itertools import islice
from urllib.parse import unquote

from ada_url import join_url

from disambig import limits
from disambig.text.urls import is_web_address, url_key

_NO_ADDRESS = "https://unknown.invalid/"
_WRITTEN = re.compile(r"https?://[^\s<>\"'()\[\]]*[\w/]")

Addresses = tuple[tuple[str, ...], tuple[str, ...]]


def addresses(targets: Iterable[str], url: str, base: str = "") -> Addresses:
    """The pages, each a `url_key`, and the e-mail addresses that the page at `url` links to."""
    start = url if is_web_address(url) else _NO_ADDRESS
    with contextlib.suppress(ValueError):
        start = join_url(start, base)
    links: dict[str, None] = {}
    emails: dict[str, None] = {}
    for target in islice(dict.fromkeys(targets), limits.PAGE_LINKS):
        if target[:7].lower() == "mailto:":
            emails[unquote(target[7:].partition("?")[0]).strip().lower()] = None
            continue
        with contextlib.suppress(ValueError):
            address = join_url(start, target)
            if is_web_address(address) and not address.startswith(_NO_ADDRESS):
                links[url_key(address)] = None
    links.pop(url_key(url), None)
    return tuple(links), tuple(email for email in emails if "@" in email)


def written_addresses(text: str, url: str) -> Addresses:
    """The same for a format that spells its links out."""
    return addresses(_WRITTEN.findall(text), url)

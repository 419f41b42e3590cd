"""Where a page's links lead."""

import contextlib
import re
from collections.abc import Iterable
from itertools import islice
from urllib.parse import unquote

from ada_url import join_url

from disambig import limits
from disambig.text.urls import is_web_address, url_key

_NO_SITE = "unknown.invalid"
# Most links need no normalising, and this is several times quicker than a URL parser.
_STEP = r"[\w\-~%&=+,;:@?.()*!$]*+"
_REST = rf"{_STEP}(?:/(?!\.|%2[eE]){_STEP})*+"
_PLAIN = re.compile(
    rf"(?:(?:https?://(?:www\d?\.)?+([a-z0-9\-.]+\.[a-z]+)(?=/|\Z)|(?=/[^/]))({_REST})"
    rf"|(?![^/]*:)(\w{_REST}))(?:#.*)?",
    re.ASCII,
)
_WRITTEN = re.compile(r"https?://[^\s<>\"'()\[\]]*[\w/]")

Addresses = tuple[tuple[str, ...], tuple[str, ...]]


def addresses(targets: Iterable[str], url: str, base: str = "") -> Addresses:
    """The pages, each a `url_key`, and the e-mail addresses that the page at `url` links to."""
    start = f"https://{_NO_SITE}/"
    for step in filter(None, (url if is_web_address(url) else "", base)):
        with contextlib.suppress(ValueError):
            if is_web_address(joined := join_url(start, step)):
                start = joined
    site, _, path = url_key(start.partition("?")[0].partition("#")[0] + "x").partition("/")
    folder = f"{site}/{path[: path.rfind('/') + 1]}"
    links: dict[str, None] = {}
    emails: dict[str, None] = {}
    for target in islice(dict.fromkeys(targets), limits.PAGE_LINKS):
        if plain := _PLAIN.fullmatch(target):
            host, absolute, relative = plain.groups("")
            key = folder + relative if relative else (host or site) + absolute
            links[key.rstrip("/")] = None
        elif target[:7].lower() == "mailto:":
            emails[unquote(target[7:].partition("?")[0]).strip().lower()] = None
        elif target[:1] not in "#" and not target.startswith("javascript:"):
            links[_resolved(start, target)] = None
    for own in ("", url_key(url)):
        links.pop(own, None)
    known = (link for link in links if not link.startswith(_NO_SITE)) if site == _NO_SITE else links
    return tuple(known), tuple(email for email in emails if "@" in email)


def _resolved(start: str, target: str) -> str:
    try:
        address: str = join_url(start, target)
    except ValueError:
        return ""
    return url_key(address) if is_web_address(address) else ""


def written_targets(text: str) -> list[str]:
    """The links that a text spells out."""
    return _WRITTEN.findall(text)

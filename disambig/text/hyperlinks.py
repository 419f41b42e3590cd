"""Where a page's links lead."""

import contextlib
import re
from collections.abc import Iterable
from itertools import islice
from urllib.parse import unquote

from ada_url import join_url

from disambig import limits
from disambig.text.copies import may_be_copy, original_address
from disambig.text.urls import is_web_address, route, url_key

_NO_SITE = "unknown.invalid"
# Most links need no normalising, and this is several times quicker than a URL parser.
_STEP = r"[\w\-~%&=+,;:@?.()*!$]*+"
_REST = rf"{_STEP}(?:/(?!\.|%2[eE]){_STEP})*+"
_PLAIN = re.compile(
    rf"(?:(?:https?://(?:www\d?\.)?+([a-z0-9\-.]+\.[a-z]+)(?=/|\Z)|(?=/[^/]))({_REST})"
    rf"|(?![^/]*:)(\w{_REST}))(?:#(?![/!]).*)?",
    re.ASCII,
)
_WRITTEN = re.compile(r"https?://[^\s<>\"'()\[\]]*[\w/]")

Addresses = tuple[tuple[str, ...], tuple[str, ...]]


def addresses(targets: Iterable[str], url: str, base: str = "") -> Addresses:
    """The pages, each a `url_key`, and the e-mail addresses that the page at `url` links to.

    A link to a copy of a page counts as a link to the page, since archives rewrite every link.
    """
    if (original := original_address(url)) != url:
        targets, url = [_as_before_copying(target, url) for target in targets], original
    start = f"https://{_NO_SITE}/"
    for step in filter(None, (url if is_web_address(url) else "", base)):
        with contextlib.suppress(ValueError):
            if is_web_address(joined := join_url(start, step)):
                start = joined
    site, _, path = url_key(start.partition("?")[0].partition("#")[0] + "x").partition("/")
    folder = f"{site}/{path[: path.rfind('/') + 1]}"
    links: dict[str, None] = {}
    emails: dict[str, None] = {}
    distinct = list(islice(dict.fromkeys(targets), limits.PAGE_LINKS))
    # One look at all the links spares most pages a look at each.
    together = " ".join([folder, *distinct])
    are_plain = not may_be_copy(together) and "xn--" not in together
    for target in distinct:
        if plain := _PLAIN.fullmatch(target):
            host, absolute, relative = plain.groups("")
            key = folder + relative if relative else (host or site) + absolute
            key = key.rstrip("/")
            links[key if are_plain else _of_original(key)] = None
        elif target[:7].lower() == "mailto:":
            emails[unquote(target[7:].partition("?")[0]).strip().lower()] = None
        elif route(target) or (target[:1] not in "#" and not target.startswith("javascript:")):
            links[_resolved(start, target)] = None
    for own in ("", url_key(url)):
        links.pop(own, None)
    known = (link for link in links if not link.startswith(_NO_SITE)) if site == _NO_SITE else links
    return tuple(known), tuple(email for email in emails if "@" in email)


def _as_before_copying(target: str, copy: str) -> str:
    """An archive turns the links in its copy into paths of its own, such as `/web/2009/…`."""
    with contextlib.suppress(ValueError):
        joined = join_url(copy, target)
        if (original := original_address(joined)) != joined and not target.startswith("#"):
            return original
    return target


def _of_original(key: str) -> str:
    original = original_address(key)
    return url_key(original) if original != key or "xn--" in key else key


def _resolved(start: str, target: str) -> str:
    try:
        address: str = join_url(start, target)
    except ValueError:
        return ""
    return url_key(original_address(address)) if is_web_address(address) else ""


def written_targets(text: str) -> list[str]:
    """The links that a text spells out."""
    return _WRITTEN.findall(text)

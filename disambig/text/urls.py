"""Web addresses, reduced to what makes two of them the same page."""

import re
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from ada_url import idna_to_ascii, idna_to_unicode

from disambig.text.copies import original_address

if TYPE_CHECKING:
    from tldextract import TLDExtract

_PARTS = re.compile(r"(?:https?://)?(?:[^/@?#]*@)?(?:www\d?\.)?([^/?#]*)([^#]*)", re.IGNORECASE)
_OPAQUE = re.compile(
    r"(?:https?://)?(?:www\.)?google(?:\.\w{2,3}){1,2}/(?:goto|url)\?", re.IGNORECASE
)


def url_key(url: str) -> str:
    """The address without scheme, `www.` or final slash, with its host in Unicode.

    A fragment is dropped, unless it is a `route`.
    """
    site, path = _parts(url)
    key = _in_unicode(site) + path
    within = route(url).rstrip("/")
    return f"{key}#{within}" if within.strip("!") else key


def written_key(url: str) -> str:
    """As `url_key`, with the host as it was written and no fragment.

    Workspaces recognise their pages by this, so it must never change.
    """
    return "".join(_parts(url))


def route(url: str) -> str:
    """A fragment such as `#/profile/1` or `#!ana`, which names a page, not a place in one."""
    fragment = url.partition("#")[2]
    return fragment if fragment.startswith(("/", "!")) else ""


def host(url: str) -> str:
    """The site's name without `www.` or a port; also takes a `url_key`.

    For a copy in an archive, a cache or a translation proxy, it is the original's site. For an
    opaque link it is not known.
    """
    if is_opaque_link(url):
        return ""
    site, _ = _parts(original_address(url))
    return _in_unicode(site).partition(":")[0]


def registered_domain(site: str) -> str:
    """`tuwien.ac.at` for the host `prip.tuwien.ac.at`."""
    return site and (public_suffixes()(site).top_domain_under_public_suffix or site)


@cache
def public_suffixes() -> "TLDExtract":
    """By the list that comes with the library, which is never updated over the network."""
    from tldextract import TLDExtract

    return TLDExtract(suffix_list_urls=(), cache_dir=None)


def is_opaque_link(url: str) -> bool:
    """Whether it is a link from Google's results, whose target only a visit may reveal."""
    return bool(_OPAQUE.match(url))


def is_web_address(url: str) -> bool:
    return url.lower().startswith(("http://", "https://"))


def _parts(url: str) -> tuple[str, str]:
    """The host with its port, and the path with its query."""
    parts = _PARTS.match(url.strip())
    return (parts[1].lower(), parts[2].rstrip("/")) if parts else ("", "")


def _in_unicode(site: str) -> str:
    return site if site.isascii() and "xn--" not in site else _international(site)


@lru_cache(maxsize=1024)
def _international(site: str) -> str:
    """By way of punycode, which gives every spelling of a name one form."""
    name, colon, port = site.partition(":")
    try:
        return (idna_to_unicode(idna_to_ascii(name)) or name) + colon + port
    except ValueError:
        return site

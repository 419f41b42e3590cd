"""Web addresses, reduced to what makes two of them the same page."""

import re

_PARTS = re.compile(r"(?:https?://)?(?:[^/@?#]*@)?(?:www\d?\.)?([^/?#]*)([^#]*)", re.IGNORECASE)


def url_key(url: str) -> str:
    """The address without scheme, `www.`, fragment or final slash."""
    parts = _PARTS.match(url.strip())
    return parts[1].lower() + parts[2].rstrip("/") if parts else ""


def host(url: str) -> str:
    """The site's name without `www.` or a port; also takes a `url_key`."""
    parts = _PARTS.match(url.strip())
    return parts[1].lower().partition(":")[0] if parts else ""


def is_web_address(url: str) -> bool:
    return url.lower().startswith(("http://", "https://"))

"""One address as it was copied, to the address of the page that it means."""

import base64
import re
from urllib.parse import parse_qs, unquote

from disambig.passwords import without_password
from disambig.sources.web.typos import mended
from disambig.text.urls import route, url_key

_SCHEME = re.compile(r"[a-z][a-z0-9+-]*://|(?:javascript|data|mailto|file|about):", re.IGNORECASE)
_GOOGLE = r"google(?:\.\w{2,3}){1,2}"

# Click counters, as `url_key` writes them; each holds the real address in a parameter.
_WRAPPER = re.compile(
    rf"(?:{_GOOGLE}/url|scholar\.{_GOOGLE}/scholar_url|(?:\w+\.)?bing\.com/ck/a"
    r"|(?:\w+\.)?duckduckgo\.com/l|lm?\.facebook\.com/l\.php|l\.instagram\.com"
    r"|youtube\.com/redirect|linkedin\.com/(?:redir/redirect|safety/go)"
    r"|\w+\.safelinks\.protection\.outlook\.com)/?\?"
)
_WRAPPED_IN_PATH = re.compile(
    rf"(?:\w+\.)?search\.yahoo\.com/.*?/RU=([^/]+)|{_GOOGLE}/amp/s/([^?]+)"
)
_TRACKING = re.compile(
    r"(?:utm_\w+|fbclid|[gdy]clid|[gw]braid|gad_\w+|msclkid|twclid|ttclid|srsltid|igshid|igsh"
    r"|mibextid|mc_[ce]id|_ga|_gl|_hs(?:enc|mi)|mkt_tok|ref_src|trk|trackingId|originalSubdomain)"
    r"(?:=|$)",
    re.IGNORECASE,
)
_RESULTS = re.compile(
    rf"(?:(?:{_GOOGLE}|bing\.com|search\.brave\.com|ecosia\.org|(?:\w+\.)?search\.yahoo\.com"
    r"|yandex\.\w+|startpage\.com/\w+)/search|(?:\w+\.)?duckduckgo\.com(?:/html|/lite)?)/?[?;]"
)


def has_scheme(url: str) -> bool:
    return bool(_SCHEME.match(url))


def is_results_address(url: str) -> bool:
    return bool(_RESULTS.match(url_key(url)))


def clean_address(url: str) -> str:
    """Mended, and without a redirect around it, tracking parameters or a password.

    A fragment stays only if it is a route.
    """
    url = mended(url.strip()).replace("&amp;", "&")
    for _ in range(3):  # a mail filter may wrap a search engine's wrapper
        url = _wrapped_in(url) or url
    url = without_password(url)
    path, _, query = url.partition("#")[0].partition("?")
    kept = "&".join(part for part in query.split("&") if part and not _TRACKING.match(part))
    address = f"{path}?{kept}" if kept else path
    return f"{address}#{route(url)}" if route(url).strip("/!") else address


def _wrapped_in(url: str) -> str:
    """The address that a search engine's or mail filter's redirect leads to, or ""."""
    key = url_key(url)
    if found := _WRAPPED_IN_PATH.match(key):
        return unquote(found[1]) if found[1] else f"https://{found[2]}"
    if not _WRAPPER.match(key):
        return ""
    parameters = parse_qs(key.partition("?")[2].replace("+", "%2B"))
    for name in ("url", "uddg", "u", "q"):
        value = parameters.get(name, [""])[0]
        value = _from_base64(value[2:]) if value.startswith("a1") else value  # Bing's way
        if has_scheme(value):
            return value
    return ""


def _from_base64(text: str) -> str:
    try:
        return base64.urlsafe_b64decode(text + "==").decode()
    except ValueError:
        return ""


def page_key(url: str) -> str:
    """Equal for two spellings of one page's address."""
    return unquote(url_key(clean_address(url))).replace("/?", "?", 1)

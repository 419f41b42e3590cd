"""Copies of a page in a web archive, an AMP cache or a translation proxy."""

import re
from urllib.parse import parse_qs

# Every pattern below needs one of these, and few addresses have any.
_SIGNS = ("archive.", ".ampproject.", "/amp/", "translate.", "webcache.")
_MOST_LAYERS = 3  # an archive may hold a translation of a cached page

_START = r"(?:https?://)?(?:www\.)?"
_GOOGLE = r"google(?:\.\w{2,3}){1,2}"
_ARCHIVED = re.compile(
    rf"{_START}(?:(?:web\.|wayback\.)?archive\.org/web/(?:\d{{1,14}}(?:[a-z]{{2}}_)?/)?"
    r"|archive\.(?:today|ph|is|md|li|vn|fo)/(?:\d[\d.-]{3,17}|newest|oldest)/)"
    r"(?:(?P<scheme>https?):/+)?(?P<rest>[^/*.]+\..+)",
    re.IGNORECASE,
)
_AMP = re.compile(
    rf"{_START}(?:(?:[\w-]+\.)?(?:cdn\.ampproject\.org|bing-amp\.com)/(?:c|v|wp)|{_GOOGLE}/amp)"
    r"/(?P<secure>s/)?(?P<rest>[^/.]+\.[^#]+)",
    re.IGNORECASE,
)
_TRANSLATED = re.compile(
    rf"{_START}(?P<label>[\w-]+)\.translate\.goog(?P<rest>[/?#].*|$)", re.IGNORECASE
)
_IN_QUERY = re.compile(
    rf"{_START}(?:translate\.(?:{_GOOGLE}|googleusercontent\.com|yandex\.\w+)"
    r"|webcache\.googleusercontent\.com)/[\w/]*\?(?P<query>[^#]+)",
    re.IGNORECASE,
)
_WAYBACK_DATE = re.compile(r"^(https?://web\.archive\.org/web/\d{1,14})/", re.IGNORECASE)
_CACHE_QUERY = re.compile(r"^cache:(?:[\w-]{12}:)?")
_ADDED_PARAMETER = re.compile(r"(?:_x_tr_\w+|amp_(?:js_v|gsa|r|lite|ct|tf)|usqp|aoh)=")


def may_be_copy(url: str) -> bool:
    """A quick test, which also takes many addresses joined together."""
    return any(map(url.lower().__contains__, _SIGNS))


def original_address(url: str) -> str:
    """The address of the page that this is a copy of. Any other address is returned as it is."""
    for _ in range(_MOST_LAYERS):
        if not (may_be_copy(url) and (inner := _copied_from(url.strip()))):
            break
        url = inner
    return url


def without_archive_frame(url: str) -> str:
    """Asks the Wayback Machine for the page as it was, without a toolbar that all copies share."""
    return _WAYBACK_DATE.sub(r"\1id_/", url)


def _copied_from(url: str) -> str:
    if found := _ARCHIVED.match(url):
        return f"{found['scheme'] or 'http'}://{found['rest']}"
    if found := _AMP.match(url):
        scheme = "https" if found["secure"] else "http"
        return f"{scheme}://{_without_added_parameters(found['rest'])}"
    if found := _TRANSLATED.match(url):
        return _before_translation(found["label"], found["rest"])
    if found := _IN_QUERY.match(url):
        parameters = parse_qs(found["query"])
        named = parameters.get("u") or parameters.get("url") or parameters.get("q") or [""]
        address = _CACHE_QUERY.sub("", named[0]).partition(" ")[0]
        if "." in address:
            return address if "://" in address else f"http://{address}"
    return ""


def _before_translation(label: str, rest: str) -> str:
    """Google Translate writes a host's dots as `-`, and its hyphens as `--`.

    The start of a long host moves to `_x_tr_hp`. `_x_tr_enc` says whether the label opens with
    `1-`, which is padding, or with `0-`, which stands for punycode's `xn--`.
    """
    query = parse_qs(rest.partition("#")[0].partition("?")[2])
    parameters = {name: values[0] for name, values in query.items()}
    label = parameters.get("_x_tr_hp", "") + label
    encodings = parameters.get("_x_tr_enc", "").split(",")
    if "1" in encodings:
        label = label.removeprefix("1-")
    if "0" in encodings and label.startswith("0-"):
        label = "xn----" + label.removeprefix("0-")
    site = "-".join(part.replace("-", ".") for part in label.split("--"))
    scheme = "http" if parameters.get("_x_tr_sch") == "http" else "https"
    return f"{scheme}://{site}{_without_added_parameters(rest)}"


def _without_added_parameters(rest: str) -> str:
    rest, mark, fragment = rest.partition("#")
    path, _, query = rest.partition("?")
    kept = "&".join(part for part in query.split("&") if not _ADDED_PARAMETER.match(part))
    return (f"{path}?{kept}" if kept else path) + mark + fragment

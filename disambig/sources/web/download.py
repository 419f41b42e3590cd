"""One attempt at one page."""

import html
import re
import string
import threading
from dataclasses import dataclass
from datetime import date
from urllib.parse import quote

import ada_url
import requests

from disambig import limits
from disambig.sources.web import problems
from disambig.sources.web.addresses import clean_address, has_scheme, is_results_address
from disambig.sources.web.connection import Visit, retry_after
from disambig.sources.web.problems import Unavailable
from disambig.text.formats import unreadable
from disambig.text.urls import host, is_web_address, url_key

_ACCEPT = {"Accept": "text/html,application/xhtml+xml,application/pdf;q=0.9,*/*;q=0.8"}
_PASSING_FAULTS = {408, 429, 500, 502, 503, 504}
_FIRST_BYTES = 2_048
_REFRESH = re.compile(
    rb"""<meta\s+http-equiv=["']?refresh["']?\s+content=["']?[0-5]\s*;\s*url=['"]?([^"'>]+)""",
    re.IGNORECASE,
)
_WALLS = {
    problems.SIGN_IN: re.compile(
        r"^(?:login|accounts)\.|^[^?]*/(?:log-?in|sign[-_]?in|authwall)(?:[/?]|\.\w+(?:\?|$)|$)"
    ),
    problems.CONSENT: re.compile(r"^(?:consent|myprivacy)\.|^[^?]*/cookie-?wall\b"),
}
_OWN_PORT = re.compile(r"[^/?]*:(?!8?443\b)\d+")  # for these, browsers go straight to http
_NO_HTTPS = {problems.NO_CONNECTION, problems.NO_ANSWER, problems.INSECURE}

_sniffing = threading.Lock()  # or each thread would load the encoding detector's models anew


@dataclass(frozen=True)
class Download:
    url: str
    data: bytes
    content_type: str
    day: str


def download(url: str) -> Download:
    """Raises `Unavailable`. As in a browser, an address without a scheme tries https, then http."""
    if "…" in url or url.endswith("...") or "/.../" in url:
        raise Unavailable(problems.CUT_SHORT)
    if is_results_address(url):
        raise Unavailable(problems.RESULTS)
    if not (has_scheme(url) or _OWN_PORT.match(url)):
        try:
            return download(f"https://{url}")
        except Unavailable as problem:
            if str(problem) not in _NO_HTTPS:
                raise
    with Visit() as visit:
        return _follow(visit, url if has_scheme(url) else f"http://{url}")


def _follow(visit: Visit, url: str) -> Download:
    known_as, permanent = url, True
    for _ in range(limits.REDIRECTS + 1):
        with open_address(visit, url, _ACCEPT) as response:
            data = b"" if response.is_redirect else _body(visit, response)
        target = redirect_target(response) or _refresh_target(response.url, data)
        if not target:
            content_type = response.headers.get("Content-Type", "")
            return Download(known_as, data, content_type, date.today().isoformat())
        for reason, wall in _WALLS.items():
            if wall.search(url_key(target).lower()) and not wall.search(url_key(url).lower()):
                raise Unavailable(reason)
        # A short link stands for the page on the other site, whose address is the evidence.
        permanent &= response.status_code in (301, 308)
        if permanent and host(target) != host(known_as):
            known_as = clean_address(target)
        url = target
    raise Unavailable(problems.LOOP)


def open_address(visit: Visit, url: str, headers: dict[str, str]) -> requests.Response:
    """A page or a redirect, with its body still unread."""
    if not is_web_address(url):
        raise Unavailable(problems.NOT_WEB)
    response = visit.get(ada_url.normalize_url(url), headers=headers)
    if response.status_code < 300 or response.is_redirect:
        return response
    response.close()
    wait = retry_after(response) if response.status_code in _PASSING_FAULTS else None
    raise Unavailable(problems.of_status(response.status_code), wait)


def redirect_target(response: requests.Response) -> str:
    if not response.is_redirect:
        return ""
    location = quote(response.headers["Location"], string.punctuation, "latin-1")
    return ada_url.join_url(response.url, location)


def _refresh_target(url: str, data: bytes) -> str:
    """Where a page that is nothing but "we have moved" sends the browser."""
    found = _REFRESH.search(data) if len(data) < _FIRST_BYTES else None
    target = ada_url.join_url(url, html.unescape(found[1].decode("latin-1"))) if found else ""
    return target if target != url else ""


def _body(visit: Visit, response: requests.Response) -> bytes:
    too_large = Unavailable(f"the page is larger than {limits.PAGE_BYTES // limits.MB} MB")
    data, chunks = bytearray(), visit.chunks(response)
    while len(data) < _FIRST_BYTES and (chunk := next(chunks, b"")):
        data += chunk
    if not data.lstrip().startswith(b"<"):  # markup needs no closer look
        with _sniffing:
            if reason := unreadable(bytes(data[:_FIRST_BYTES])):
                raise Unavailable(reason)
    if (response.raw.length_remaining or 0) > limits.PAGE_BYTES:
        raise too_large
    for chunk in chunks:
        data += chunk
        if len(data) > limits.PAGE_BYTES:
            raise too_large
    return bytes(data)

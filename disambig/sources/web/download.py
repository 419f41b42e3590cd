"""One attempt at one page."""

import re
import string
from dataclasses import dataclass
from datetime import date
from urllib.parse import quote

import ada_url
import requests

from disambig import limits
from disambig.passwords import without_password
from disambig.sources.web import problems
from disambig.sources.web.addresses import has_scheme, is_results_address
from disambig.sources.web.connection import Visit, retry_after
from disambig.sources.web.contact import contact, is_wikimedia
from disambig.sources.web.problems import Unavailable
from disambig.sources.web.redirects import Trail
from disambig.sources.web.refresh import refresh_target
from disambig.text.copies import without_archive_frame
from disambig.text.formats import unreadable
from disambig.text.urls import is_web_address

_ACCEPT = {"Accept": "text/html,application/xhtml+xml,application/pdf;q=0.9,*/*;q=0.8"}
_PASSING_FAULTS = {408, 429, 500, 502, 503, 504}
_PERMANENT = {301, 308}
_REFUSALS = {403, 429}
_FIRST_BYTES = 2_048
_OWN_PORT = re.compile(r"[^/?]*:(?!8?443\b)\d+")  # for these, browsers go straight to http
_NO_HTTPS = {problems.NO_CONNECTION, problems.NO_ANSWER, problems.INSECURE, problems.PROXY_FAILED}


@dataclass(frozen=True, kw_only=True)
class Download:
    url: str  # by which the page is known: the link, or its target if that is on another site
    canonical: str  # equal for all links that are sure to lead to this page
    last: str  # where this visit ended, which can differ from one visit to the next
    data: bytes
    content_type: str
    day: date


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
    trail = Trail(url if has_scheme(url) else f"http://{url}")
    try:
        with Visit() as visit:
            return _follow(visit, trail)
    except Unavailable as problem:
        problem.address = trail.address_of_failure()
        raise


def _follow(visit: Visit, trail: Trail) -> Download:
    for _ in range(limits.REDIRECTS + 1):
        with open_address(visit, without_archive_frame(trail.end), _ACCEPT) as response:
            data = b"" if response.is_redirect else _body(visit, response)
        content_type = response.headers.get("Content-Type", "")
        target = redirect_target(response) or refresh_target(
            response.url,
            data,
            header=response.headers.get("Refresh", ""),
            content_type=content_type,
        )
        if not target:
            return Download(
                url=trail.address(),
                canonical=trail.canonical(),
                last=trail.end,
                data=data,
                content_type=content_type,
                day=date.today(),
            )
        trail.follow(without_password(target), permanent=response.status_code in _PERMANENT)
    raise Unavailable(problems.LOOP)


def open_address(visit: Visit, url: str, headers: dict[str, str]) -> requests.Response:
    """A page or a redirect, with its body still unread."""
    if not is_web_address(url):
        raise Unavailable(problems.NOT_WEB)
    response = visit.get(ada_url.normalize_url(url), headers=headers)
    status = response.status_code
    if status < 300 or response.is_redirect:
        return response
    response.close()
    # An https page's answer comes through a tunnel, where the proxy has no say.
    if visit.proxied and response.url.startswith("http:"):
        if _is_from_proxy(response):
            raise Unavailable(problems.of_proxy_status(status))
        if status == requests.codes.forbidden and "Via" not in response.headers:
            raise Unavailable(problems.SITE_OR_PROXY)  # A proxy marks what it passes on.
    if status in _REFUSALS and is_wikimedia(response.url) and not contact():
        raise Unavailable(problems.NO_CONTACT)
    wait = retry_after(response) if status in _PASSING_FAULTS else None
    raise Unavailable(problems.of_status(status), wait)


def _is_from_proxy(response: requests.Response) -> bool:
    """By the standard signs, and by those of Squid and Tinyproxy."""
    headers = response.headers
    return (
        response.status_code == requests.codes.proxy_authentication_required
        or "error=" in headers.get("Proxy-Status", "")
        or "X-Squid-Error" in headers
        or headers.get("Server", "").startswith("tinyproxy")
    )


def redirect_target(response: requests.Response) -> str:
    if not response.is_redirect:
        return ""
    location = quote(response.headers["Location"], string.punctuation, "latin-1")
    return ada_url.join_url(response.url, location)


def _body(visit: Visit, response: requests.Response) -> bytes:
    too_large = Unavailable(f"the page is larger than {limits.PAGE_BYTES // limits.MB} MB")
    data, chunks = bytearray(), visit.chunks(response)
    while len(data) < _FIRST_BYTES and (chunk := next(chunks, b"")):
        data += chunk
    if reason := unreadable(bytes(data[:_FIRST_BYTES]), response.headers.get("Content-Type", "")):
        raise Unavailable(reason)
    if (response.raw.length_remaining or 0) > limits.PAGE_BYTES:
        raise too_large
    for chunk in chunks:
        data += chunk
        if len(data) > limits.PAGE_BYTES:
            raise too_large
    return bytes(data)

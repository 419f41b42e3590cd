"""Why a page could not be had, in plain words."""

import math
import re
import socket
from collections.abc import Iterator

from disambig.wording import counted


class Unavailable(Exception):
    """The message is for the user. `wait` is set where asking again after that long may help."""

    address = ""  # where the link turned out to lead, if that is on another site

    def __init__(self, reason: str, wait: float | None = None) -> None:
        super().__init__(reason)
        self.wait = wait


NOT_WEB = "only http and https links are fetched"
MALFORMED = "this is not a valid web address"
CUT_SHORT = "the link was cut short (…) when it was copied"
RESULTS = "this is a search engine's list of results: paste its links, or save and upload it"
PRIVATE = "the address is on a private network, which is not fetched"
UNKNOWN_SITE = "no site has this name, or you are offline"
NO_CONNECTION = "the site could not be reached"
NO_PROXY = "your network's proxy could not be reached"
PROXY_FAILED = "your network's proxy could not reach the site"
SITE_OR_PROXY = "the site, or your network's proxy, refuses the visit (error 403)"
NO_CONTACT = (
    "Wikipedia and its sister sites ask for a way to contact you: give an e-mail address on "
    "Add pages, or in DISAMBIG_CONTACT"
)
NO_ANSWER = "the site did not answer in time"
TOO_SLOW = "the page arrived too slowly"
BROKEN_OFF = "the site broke off before the page was complete"
GARBLED = "the site sent a damaged page"
INSECURE = "the site's secure connection could not be verified"
LOOP = "the site redirects in a loop"
SIGN_IN = "the page needs you to sign in"
CONSENT = "the site asks for cookie consent instead of showing the page"
ROBOT_CHECK = "the site asks for a robot check instead of showing the page"
STOPPED = "fetching was stopped before this page arrived"

_STATUSES = {
    401: SIGN_IN,
    402: "the page is behind a paywall",
    403: "the site refuses automatic visits",
    404: "the page does not exist",
    410: "the page has been removed",
    429: "the site is limiting visits",
    451: "the page is blocked for legal reasons",
    503: "the site is busy or down",
    999: "the site refuses automatic visits",  # LinkedIn's own code
}
# Python's HTTP client gives a proxy's answer only in the words of its error.
_TUNNEL_REFUSED = re.compile(r"Tunnel connection failed: (\d{3})")


def is_final(problem: str) -> bool:
    """Whether trying the same address again is sure to end the same way."""
    about_the_file = any(words in problem for words in ("page of text", "PDF", "larger than"))
    return about_the_file or problem in (NOT_WEB, MALFORMED, CUT_SHORT, RESULTS)


def of_status(status: int) -> str:
    general = "the site has a fault" if status >= 500 else "the site did not give the page"
    return f"{_STATUSES.get(status, general)} (error {status})"


def of_proxy_status(status: int) -> str:
    if status in (401, 407):
        return f"your network's proxy asks for a valid user name and password (error {status})"
    if status >= 500:
        return PROXY_FAILED
    return f"your network's proxy refuses this address (error {status})"


def asked_to_wait(seconds: float) -> str:
    minutes = counted(math.ceil(seconds / 60), "minute")
    return f"the site asks to wait {minutes} before the next visit"


def of_error(error: BaseException) -> Unavailable:
    """For whatever requests, urllib3 or a socket raised."""
    import requests
    import urllib3.exceptions as transport

    causes = list(_causes(error))
    for cause in causes:
        if refusal := _TUNNEL_REFUSED.match(str(cause)):
            return Unavailable(of_proxy_status(int(refusal[1])))
    kinds: list[tuple[type | tuple[type, ...], str, float | None]] = [
        (requests.exceptions.ProxyError, NO_PROXY, None),
        (socket.gaierror, UNKNOWN_SITE, None),
        (TimeoutError, NO_ANSWER, None),
        (transport.NewConnectionError, NO_CONNECTION, None),
        (requests.exceptions.SSLError, INSECURE, None),
        (transport.DecodeError, GARBLED, None),
        (transport.ProtocolError, BROKEN_OFF, 0),
        (ValueError, MALFORMED, None),
    ]
    for kind, reason, wait in kinds:
        if any(isinstance(cause, kind) for cause in causes):
            return Unavailable(reason, wait)
    return Unavailable(NO_CONNECTION)


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error and not isinstance(error, Unavailable):
        yield error
        error = error.__cause__ or error.__context__

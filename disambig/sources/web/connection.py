"""One visit to the web: it keeps off private addresses, and ends when its time is up."""

import contextlib
import logging
import os
import socket
import ssl
import threading
import time
from collections.abc import Iterator
from functools import cache
from typing import Any, Self

import requests
import urllib3
from requests_hardened import Config, HTTPSession

from disambig import limits
from disambig.sources.web import problems
from disambig.sources.web.problems import Unavailable

_AGENT = "Mozilla/5.0 (compatible; Disambig)"
_CHUNK = 256 * 1024

# The refusal reaches the user as the page's status.
logging.getLogger("requests_hardened").addHandler(logging.NullHandler())


def private_allowed() -> bool:
    return os.environ.get("DISAMBIG_ALLOW_PRIVATE_URLS") == "1"


class Visit(HTTPSession):
    """Use in `with`, which turns every network error into `Unavailable`.

    Cookies last for the visit only. `trusted` is for addresses that the app's owner has set, and
    `patience` multiplies the time allowed.
    """

    def __init__(self, trusted: bool = False, patience: int = 1) -> None:
        seconds = limits.FETCH_SECONDS * patience
        super().__init__(
            Config(
                ip_filter_enable=not (trusted or private_allowed()),
                ip_filter_allow_loopback_ips=False,
                never_redirect=True,
                default_timeout=(seconds, seconds),
                user_agent_override=_AGENT,
            )
        )
        self.stream = True
        self.auth = lambda request: request  # or requests would offer passwords from ~/.netrc
        self._sockets: list[socket.socket] = []
        self._deadline = time.monotonic() + seconds
        self._seconds_a_byte = patience / limits.FETCH_BYTES_PER_SECOND
        self._over = threading.Event()
        self._received = 0
        for adapter in self.adapters.values():
            self._note_sockets(adapter)

    def get_redirect_target(self, resp: requests.Response) -> None:
        """Callers follow redirects: requests would first read the redirect's body, to no limit."""

    def chunks(self, response: requests.Response) -> Iterator[bytes]:
        """The body, unpacked, as it arrives. Each piece buys time, so only a trickle is cut off."""
        while chunk := response.raw.read1(_CHUNK, decode_content=True):
            self._received += len(chunk)
            self._deadline += len(chunk) * self._seconds_a_byte
            yield chunk
        if self._over.is_set():
            raise TimeoutError

    def __enter__(self) -> Self:
        threading.Thread(target=self._hang_up_when_over, daemon=True).start()
        return self

    def __exit__(self, *raised: Any) -> None:
        late = time.monotonic() >= self._deadline
        self._over.set()
        self.close()
        if isinstance(error := raised[1], OSError | ValueError | urllib3.exceptions.HTTPError):
            if late:
                raise Unavailable(problems.TOO_SLOW if self._received else problems.NO_ANSWER)
            raise problems.of_error(error) from None

    def _hang_up_when_over(self) -> None:
        """A socket's time-out starts again with each byte, so it never ends a trickle."""
        while not self._over.wait(self._deadline - time.monotonic()):
            if time.monotonic() >= self._deadline:
                self._over.set()
        for open_socket in self._sockets:
            with contextlib.suppress(OSError):
                open_socket.shutdown(socket.SHUT_RDWR)

    def _note_sockets(self, adapter: Any) -> None:
        find_pool, visit = adapter.get_connection_with_tls_context, self

        def noting_pool(*arguments: Any, **options: Any) -> Any:
            pool = find_pool(*arguments, **options)

            class Noted(type(pool).ConnectionCls):  # type: ignore[misc]
                def connect(self) -> None:
                    if bundle := getattr(self, "ca_certs", None):
                        self.ssl_context, self.ca_certs = _trusting(bundle), None
                    super().connect()
                    visit._sockets.append(self.sock)
                    if visit._over.is_set():
                        raise TimeoutError

            pool.ConnectionCls = Noted
            return pool

        adapter.get_connection_with_tls_context = noting_pool


@cache
def _trusting(bundle: str) -> ssl.SSLContext:
    """Shared, since loading the certificates costs each connection more than all else it does."""
    context = urllib3.util.create_urllib3_context()
    context.load_verify_locations(bundle)
    return context


def retry_after(response: requests.Response) -> float:
    """The seconds that the response asks us to wait, given as a number or a date; else 0."""
    try:
        return urllib3.Retry().parse_retry_after(response.headers.get("Retry-After", "0"))
    except (urllib3.exceptions.InvalidHeader, ValueError):
        return 0

"""One visit to the web: it keeps off private addresses, and ends when its time is up."""

import contextlib
import http.client
import socket
import ssl
import threading
import time
from collections.abc import Iterator
from functools import cache
from typing import Any, Self

import requests
import urllib3
from requests.adapters import HTTPAdapter
from requests.utils import select_proxy

from disambig import limits
from disambig.sources.web import problems
from disambig.sources.web.contact import user_agent
from disambig.sources.web.guard import check_for_proxy, connect, private_allowed
from disambig.sources.web.problems import Unavailable

_CHUNK = 256 * 1024


class Visit(requests.Session):
    """Use in `with`, which turns every network error into `Unavailable`.

    Cookies last for the visit only. `trusted` is for addresses that the app's owner has set, and
    `patience` multiplies the time allowed.
    """

    def __init__(self, *, trusted: bool = False, patience: int = 1) -> None:
        super().__init__()
        self.stream = True
        self.auth = lambda request: request  # or requests would offer passwords from ~/.netrc
        self.guarded = not (trusted or private_allowed())
        self.proxied = False  # whether the latest request went through a proxy
        self._seconds = limits.FETCH_SECONDS * patience
        self._sockets: list[socket.socket] = []
        self._deadline = time.monotonic() + self._seconds
        self._seconds_a_byte = patience / limits.FETCH_BYTES_PER_SECOND
        self._over = threading.Event()
        self._received = 0
        for scheme in ("http://", "https://"):
            self.mount(scheme, _Adapter(self))

    def send(self, request: requests.PreparedRequest, **options: Any) -> requests.Response:
        request.headers["User-Agent"] = user_agent(request.url or "")
        return super().send(request, **options | {"timeout": self._seconds})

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

    def seconds_left(self) -> float:
        return self._deadline - time.monotonic()

    def hang_up_later(self, open_socket: socket.socket) -> None:
        self._sockets.append(open_socket)
        if self._over.is_set():
            raise TimeoutError

    def __enter__(self) -> Self:
        threading.Thread(target=self._hang_up_when_over, daemon=True).start()
        return self

    def __exit__(self, *raised: Any) -> None:
        late = self.seconds_left() <= 0
        self._over.set()
        self.close()
        if isinstance(error := raised[1], OSError | ValueError | urllib3.exceptions.HTTPError):
            if late:
                raise Unavailable(problems.TOO_SLOW if self._received else problems.NO_ANSWER)
            raise problems.of_error(error) from None

    def _hang_up_when_over(self) -> None:
        """A socket's time-out starts again with each byte, so it never ends a trickle."""
        while not self._over.wait(self.seconds_left()):
            if self.seconds_left() <= 0:
                self._over.set()
        for open_socket in self._sockets:
            with contextlib.suppress(OSError):
                open_socket.shutdown(socket.SHUT_RDWR)


class _Adapter(HTTPAdapter):
    """Makes a visit's connections: through the user's proxy, or to addresses that were checked."""

    def __init__(self, visit: Visit) -> None:
        super().__init__()
        self._visit = visit

    def get_connection_with_tls_context(
        self, request: requests.PreparedRequest, verify: Any, proxies: Any = None, cert: Any = None
    ) -> Any:
        visit, url = self._visit, request.url or ""
        visit.proxied = proxied = bool(select_proxy(url, proxies))
        if proxied and visit.guarded:
            check_for_proxy(url)
        pool: Any = super().get_connection_with_tls_context(request, verify, proxies, cert)

        class Connection(type(pool).ConnectionCls):  # type: ignore[misc]
            response_class = _FinalResponse

            def _new_conn(self) -> Any:
                if proxied:
                    return super()._new_conn()
                return connect(
                    self.host, self.port, seconds=visit.seconds_left(), guarded=visit.guarded
                )

            def connect(self) -> None:
                if bundle := getattr(self, "ca_certs", None):
                    self.ssl_context, self.ca_certs = _trusting(bundle), None
                super().connect()
                visit.hang_up_later(self.sock)

        pool.ConnectionCls = Connection
        return pool


class _FinalResponse(http.client.HTTPResponse):
    """Reads past every interim answer, such as 103 Early Hints. Python does so only for 100."""

    def _read_status(self) -> tuple[str, int, str]:
        version, status, reason = super()._read_status()  # type: ignore[misc]
        is_interim = http.client.SWITCHING_PROTOCOLS < status < http.client.OK
        return version, http.client.CONTINUE if is_interim else status, reason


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

"""Connect to a host at any of its addresses, but never at a private one."""

import logging
import os
import re
import socket
import time
from functools import cache
from typing import Any
from urllib.parse import urlsplit

from requests_hardened.ip_filter import InvalidIPAddress, filter_host

from disambig.sources.web import problems
from disambig.sources.web.problems import Unavailable

# An address that stays silent this long is passed over, if the host has another.
SECONDS_AN_ADDRESS = 3
_INTERNAL_NAME = re.compile(
    r"[^.]*|.*\.(?:localhost|local|localdomain|internal|intranet|private|corp|home|lan|arpa)"
)


def private_allowed() -> bool:
    return os.environ.get("DISAMBIG_ALLOW_PRIVATE_URLS") == "1"


def connect(name: str, port: int, *, seconds: float, guarded: bool) -> socket.socket:
    """The name is resolved once, so the address that was checked is the one used."""
    deadline = time.monotonic() + seconds
    addresses = _resolve(name, port)
    if not addresses:
        raise Unavailable(problems.UNKNOWN_SITE)
    if guarded and not (addresses := [one for one in addresses if _is_public(one[1])]):
        raise Unavailable(problems.PRIVATE)
    problem = problems.NO_ANSWER
    for position, (family, address) in enumerate(addresses, 1):
        left = deadline - time.monotonic()
        if left <= 0:
            break
        patience = left if position == len(addresses) else min(left, SECONDS_AN_ADDRESS)
        try:
            return _open(family, address, patience=patience, then=left)
        except TimeoutError:
            problem = problems.NO_ANSWER
        except OSError:
            problem = problems.NO_CONNECTION
    raise Unavailable(problem)


def check_for_proxy(url: str) -> None:
    """A proxy is given the host's name and picks the address, so every address must be public.

    On many networks only the proxy can resolve outside names. Then the name itself decides.
    """
    name = urlsplit(url).hostname or ""
    if addresses := _resolve(name, 0):
        allowed = all(_is_public(address) for _, address in addresses)
    else:
        allowed = not _INTERNAL_NAME.fullmatch(name.rstrip("."))
    if not allowed:
        raise Unavailable(problems.PRIVATE)


def _resolve(name: str, port: int) -> list[tuple[socket.AddressFamily, Any]]:
    try:
        found = socket.getaddrinfo(name.strip("[]"), port, type=socket.SOCK_STREAM)
    except (socket.gaierror, UnicodeError):
        return []
    return list(dict.fromkeys((family, address) for family, *_, address in found))


def _is_public(address: tuple[str, int]) -> bool:
    _silence_refusals()
    try:
        filter_host(address[0], address[1], allow_loopback=False)
    except InvalidIPAddress:
        return False
    return True


@cache
def _silence_refusals() -> None:
    """They reach the user as the page's status."""
    logging.getLogger("requests_hardened").setLevel(logging.ERROR)


def _open(family: int, address: Any, *, patience: float, then: float) -> socket.socket:
    """Waits `patience` seconds for the connection, and `then` seconds for each later step."""
    opened = socket.socket(family, socket.SOCK_STREAM)
    try:
        opened.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        opened.settimeout(patience)
        opened.connect(address)
    except OSError:
        opened.close()
        raise
    opened.settimeout(then)
    return opened

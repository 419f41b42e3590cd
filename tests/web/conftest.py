import contextlib
import ipaddress
import os
import socket

import pytest

from disambig.sources.web import fetch
from tests.web.sites import Site

_FAMILIES = {4: socket.AF_INET, 6: socket.AF_INET6}


class Network:
    """Stands in for the resolver and for every connection, so only a test's own sites are reached.

    `names` says what a name resolves to: a tuple of addresses at once, or a list of them in turn.
    `leads_to` says which site answers for a made-up address, or which error it gives.
    """

    def __init__(self):
        self.names, self.leads_to, self.strays, self.lookups = {}, {}, [], []

    def resolve(self, name, port, *_, **__):
        self.lookups.append(name)
        answer = self.names.get(name, name)
        answer = answer.pop(0) if isinstance(answer, list) else answer
        try:
            addresses = map(ipaddress.ip_address, answer if isinstance(answer, tuple) else [answer])
            return [
                (_FAMILIES[address.version], socket.SOCK_STREAM, 6, "", (str(address), port or 0))
                for address in addresses
            ]
        except ValueError:
            raise socket.gaierror(socket.EAI_NONAME, "unknown name") from None

    def destination(self, address):
        if address not in self.leads_to:
            self.strays.append(address)
        if self.leads_to.get(address) is None:
            raise ConnectionRefusedError
        if isinstance(self.leads_to[address], OSError):
            raise self.leads_to[address]
        return self.leads_to[address]


@pytest.fixture(autouse=True)
def network(monkeypatch, home):
    stub, connect = Network(), socket.socket.connect
    monkeypatch.setattr(socket, "getaddrinfo", stub.resolve)
    monkeypatch.setattr(socket.socket, "connect", lambda s, to: connect(s, stub.destination(to)))
    for variable in list(os.environ):
        if variable.lower().endswith("_proxy") or variable.startswith(
            ("SEARXNG", "BRAVE", "DISAMBIG_CONTACT")
        ):
            monkeypatch.delenv(variable)
    monkeypatch.setenv("DISAMBIG_ALLOW_PRIVATE_URLS", "1")
    monkeypatch.setattr(fetch, "_not_before", {})
    monkeypatch.setattr(fetch, "FIRST_PAUSE", 0.01)
    yield stub
    assert not stub.strays, "tried to connect to something other than the test's own sites"


@pytest.fixture
def serve(network):
    with contextlib.ExitStack() as stack:

        def start(routes=None, **options):
            site = stack.enter_context(Site(routes, **options))
            network.leads_to[site.socket.getsockname()] = site.socket.getsockname()
            return site

        yield start

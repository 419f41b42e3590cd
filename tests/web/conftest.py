import contextlib
import ipaddress
import os
import socket

import pytest

from disambig.sources.web import fetch
from tests.web.sites import Site


class Network:
    """Stands in for the resolver and for every connection, so only a test's own sites are reached.

    `names` says what a name resolves to, and `leads_to` which site answers for a made-up address.
    """

    def __init__(self):
        self.names, self.leads_to, self.strays, self.lookups = {}, {}, [], []

    def resolve(self, name, port, *_, **__):
        self.lookups.append(name)
        answer = self.names.get(name, name)
        answer = answer.pop(0) if isinstance(answer, list) else answer
        try:
            version = ipaddress.ip_address(answer).version
        except ValueError:
            raise socket.gaierror(socket.EAI_NONAME, "unknown name") from None
        family = socket.AF_INET if version == 4 else socket.AF_INET6
        return [(family, socket.SOCK_STREAM, 6, "", (answer, port or 0))]

    def destination(self, address):
        if address not in self.leads_to:
            self.strays.append(address)
        if self.leads_to.get(address) is None:
            raise ConnectionRefusedError
        return self.leads_to[address]


@pytest.fixture(autouse=True)
def network(monkeypatch, home):
    stub, connect = Network(), socket.socket.connect
    monkeypatch.setattr(socket, "getaddrinfo", stub.resolve)
    monkeypatch.setattr(socket.socket, "connect", lambda s, to: connect(s, stub.destination(to)))
    for variable in list(os.environ):
        if variable.lower().endswith("_proxy") or variable.startswith(("SEARXNG", "BRAVE")):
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

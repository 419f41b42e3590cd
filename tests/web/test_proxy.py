"""Over real TLS, through a real proxy. Tinyproxy is set to reach nothing but `localhost`."""

import contextlib
import json
import os
import shutil
import socket
import ssl
import subprocess
import time

import pytest
import trustme

from disambig.records import Page
from disambig.sources.web import fetch_pages, problems
from tests.support import free_port, run_cli
from tests.web.real_web import NAME, about
from tests.web.sites import html, redirect, reply

PUBLIC = "93.184.216.34"  # only a label: what this process is told that `localhost` resolves to
PAGE = html(NAME, about("doctor", 1))


@pytest.fixture
def proxy(network, tmp_path, monkeypatch):
    """Its address. It asks for a password, and the environment is set to use it with the guard."""
    if not (program := shutil.which("tinyproxy")):
        pytest.skip("put tinyproxy on PATH")
    address = "127.0.0.1", free_port()
    (tmp_path / "allowed").write_text("^localhost$\n")
    (settings := tmp_path / "tinyproxy.conf").write_text(
        f"Listen {address[0]}\nPort {address[1]}\nBasicAuth me madeup\n"
        f'Filter "{tmp_path / "allowed"}"\nFilterDefaultDeny Yes\n'
    )
    network.leads_to[address] = address
    network.names |= {"localhost": PUBLIC, "banned.example": PUBLIC}
    monkeypatch.delenv("DISAMBIG_ALLOW_PRIVATE_URLS")
    use(url := f"http://me:madeup@{address[0]}:{address[1]}", monkeypatch)
    with subprocess.Popen([program, "-d", "-c", settings], stdout=subprocess.DEVNULL) as process:
        try:
            await_listening(process, address)
            yield url
        finally:
            process.kill()


def await_listening(process, address):
    while process.poll() is None:
        with contextlib.suppress(ConnectionRefusedError), socket.create_connection(address):
            return
        time.sleep(0.02)
    raise RuntimeError("tinyproxy did not start")


def use(url, monkeypatch):
    for variable in ("HTTP_PROXY", "HTTPS_PROXY"):
        monkeypatch.setenv(variable, url)


@pytest.fixture
def sites(serve, tmp_path, monkeypatch):
    """By scheme, with the certificate's authority trusted."""
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("localhost").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(tmp_path / "authority.pem"))
    routes = {"/ana": reply(PAGE), "/closed": reply(status=403)}
    by_scheme = {"http": serve(routes), "https": serve(routes, tls=context)}
    for scheme, site in by_scheme.items():
        site.url = f"{scheme}://localhost:{site.server_port}"
    return by_scheme


def fetched(url):
    return fetch_pages(NAME, [Page("1", url)])[0]


both_schemes = pytest.mark.parametrize("scheme", ["http", "https"])


@both_schemes
def test_the_proxy_is_given_the_hosts_name_and_the_site_not_the_proxys_password(
    proxy, sites, scheme
):
    assert fetched(f"{sites[scheme].url}/ana").body.read() == PAGE.encode()
    [(_, headers, _)] = sites[scheme].seen
    assert "Proxy-Authorization" not in headers


@both_schemes
def test_each_refusal_is_put_down_to_whoever_made_it(proxy, sites, scheme, network, monkeypatch):
    site = sites[scheme]
    assert fetched(f"{site.url}/closed").problem == problems.of_status(403)
    assert "proxy refuses this address" in fetched(f"{scheme}://banned.example/").problem
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        closed = unanswered.getsockname()
        assert fetched(f"{scheme}://localhost:{closed[1]}/").problem == problems.PROXY_FAILED
        for credentials in ("", "me:wrong@"):
            use(proxy.replace("me:madeup@", credentials), monkeypatch)
            assert "proxy asks for a valid user name" in fetched(f"{site.url}/ana").problem
        network.leads_to[closed] = None
        use(f"http://127.0.0.1:{closed[1]}", monkeypatch)
        assert fetched(f"{site.url}/ana").problem == problems.NO_PROXY


@both_schemes
def test_private_addresses_stay_refused(proxy, sites, scheme, network):
    site = sites[scheme]
    site.routes["/in"] = redirect(f"{scheme}://127.0.0.1:{site.server_port}/ana")
    assert fetched(f"{site.url}/in").problem == problems.PRIVATE
    for answer in ("127.0.0.1", (PUBLIC, "10.1.2.3"), "no answer"):
        network.names["localhost"] = answer
        assert fetched(f"{site.url}/ana").problem == problems.PRIVATE
    assert site.hits == {"/in": 1}


def test_an_outside_name_that_only_the_proxy_can_resolve_is_left_to_it(proxy):
    assert "proxy refuses" in fetched("https://outside.example/").problem
    assert fetched("https://wiki.corp/").problem == problems.PRIVATE


def test_a_refusal_that_may_be_the_proxys_says_so(serve, monkeypatch):
    use(serve(otherwise=reply(status=403)).url, monkeypatch)
    assert fetched("http://outside.example/").problem == problems.SITE_OR_PROXY


def test_certificates_are_checked_through_the_tunnel(proxy, sites, monkeypatch):
    monkeypatch.delenv("REQUESTS_CA_BUNDLE")
    assert fetched(f"{sites['https'].url}/ana").problem == problems.INSECURE
    assert not sites["https"].hits


def test_the_command_fetches_through_the_proxy(proxy, sites, tmp_path):
    sites["http"].routes["/up"] = redirect(f"{sites['https'].url}/ana", 301)
    (links := tmp_path / "links.txt").write_text(f"{sites['http'].url}/up")
    how = ["--name", NAME, "--config", "one-in-one", "--format", "json"]
    done = run_cli("cluster", links, *how, env=os.environ | {"DISAMBIG_ALLOW_PRIVATE_URLS": "1"})
    [result] = json.loads(done.stdout)["names"]
    assert [person["pages"] for person in result["people"]] == [["1"]]
    assert "tinyproxy" in sites["http"].seen[0][1]["Via"]
    assert "madeup" not in done.stdout + done.stderr

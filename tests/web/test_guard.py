"""Private addresses are refused. Even without the guard, `network` lets no connection out."""

import ssl

import pytest
import trustme

from disambig.errors import InputError
from disambig.records import Page
from disambig.sources.web import fetch_pages, problems
from disambig.sources.web.contact import keep_contact
from disambig.version import VERSION
from tests.web.sites import html, redirect, reply

PUBLIC = "93.184.216.34"  # only a label: the stub leads it to the test's own site


@pytest.fixture(autouse=True)
def _default_settings(network, monkeypatch):
    monkeypatch.delenv("DISAMBIG_ALLOW_PRIVATE_URLS")


@pytest.fixture
def public(serve, network):
    site = serve({"/": reply("Ana Ruiz")})
    network.names["public.example"] = PUBLIC
    network.leads_to[PUBLIC, 80] = site.socket.getsockname()
    return site


@pytest.fixture
def inside(serve):
    return serve(otherwise=reply("secret"))


def fetched(url):
    return fetch_pages("Ana Ruiz", [Page("1", url)])[0]


def test_a_public_address_is_fetched(public):
    assert fetched("http://public.example/").body.read() == b"Ana Ruiz"


@pytest.mark.parametrize(
    "spelling",
    [
        "127.0.0.1",
        "2130706433",
        "0x7f.1",
        "0177.0.0.1",
        "127.1",
        "[::ffff:127.0.0.1]",
        "a@127.0.0.1",
    ],
)
def test_loopback_is_refused_however_it_is_spelled(inside, spelling):
    assert fetched(f"http://{spelling}:{inside.server_port}/").problem == problems.PRIVATE
    assert not inside.hits


@pytest.mark.parametrize(
    "address",
    [
        "127.0.0.1",
        "10.1.2.3",
        "172.16.0.9",
        "192.168.7.7",
        "169.254.7.7",
        "100.64.7.7",
        "0.0.0.0",
        "::1",
        "fe80::7",
        "fd00::7",
        "::ffff:10.1.2.3",
    ],
)
@pytest.mark.parametrize("scheme", ["http://", "https://", ""])
def test_a_name_that_resolves_to_a_private_address_is_refused(network, scheme, address):
    network.names["intranet.example"] = address
    assert fetched(f"{scheme}intranet.example/staff").problem == problems.PRIVATE


def test_a_redirect_inward_is_refused(public, inside):
    refresh = f'<meta http-equiv="refresh" content="0; url={inside.url}/">'
    public.routes = {"/a": redirect(inside.url), "/b": reply(html("Moved", "", refresh))}
    for path in public.routes:
        assert fetched(f"http://public.example{path}").problem == problems.PRIVATE
    assert public.hits == {"/a": 1, "/b": 1}
    assert not inside.hits


def test_the_address_that_was_checked_is_the_one_used(public, network):
    network.names["public.example"] = [PUBLIC, "127.0.0.1"]
    assert fetched("http://public.example/").body.read() == b"Ana Ruiz"


def test_each_public_address_of_a_host_is_tried_and_no_private_one(public, network, inside):
    refusing, silent = "93.184.216.35", "93.184.216.36"
    network.names["public.example"] = ("127.0.0.1", refusing, silent, PUBLIC)
    network.leads_to |= {(refusing, 80): None, (silent, 80): TimeoutError()}
    network.leads_to["127.0.0.1", 80] = inside.socket.getsockname()
    assert fetched("http://public.example/").body.read() == b"Ana Ruiz"
    assert not inside.hits


def test_only_wikimedia_is_told_how_to_reach_the_user(public, network, monkeypatch):
    def for_those_who_sign(request):
        reply("Ana Ruiz", 200 if "@" in request.headers["User-Agent"] else 403)(request)

    network.names["es.wikipedia.org"] = PUBLIC
    public.routes |= {"/wiki/Ana": for_those_who_sign, "/out": redirect("http://public.example/")}
    assert fetched("http://es.wikipedia.org/wiki/Ana").problem == problems.NO_CONTACT
    with pytest.raises(InputError):
        keep_contact("me")
    keep_contact("me@work.example")
    assert fetched("http://es.wikipedia.org/wiki/Ana").body
    monkeypatch.setenv("DISAMBIG_CONTACT", "yö@work.example\r\nX: y")
    assert fetched("http://es.wikipedia.org/out").body
    assert [headers["User-Agent"] for _, headers, _ in public.seen[1:]] == [
        f"Disambig/{VERSION} (me@work.example)",
        f"Disambig/{VERSION} (y%C3%B6@work.example%0D%0AX: y)",
        "Mozilla/5.0 (compatible; Disambig)",
    ]


def test_other_schemes_are_refused_also_after_a_redirect(public, tmp_path):
    (tmp_path / "own.txt").write_text("secret")
    for url in ((tmp_path / "own.txt").as_uri(), "ftp://public.example/a", "data:text/html,Ana"):
        public.routes["/go"] = redirect(url)
        assert fetched(url).problem == problems.NOT_WEB
        assert fetched("http://public.example/go").problem == problems.NOT_WEB


def test_a_private_page_fetched_with_permission_is_not_served_without_it(inside, monkeypatch):
    monkeypatch.setenv("DISAMBIG_ALLOW_PRIVATE_URLS", "1")
    assert fetched(inside.url).body
    monkeypatch.delenv("DISAMBIG_ALLOW_PRIVATE_URLS")
    assert fetched(inside.url).problem == problems.PRIVATE


def test_a_site_learns_neither_passwords_nor_the_name(public, tmp_path, monkeypatch):
    (tmp_path / "netrc").write_text("default login me password made-up")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    fetched("http://me:made-up@public.example/?utm_source=Ana+Ruiz")
    [(path, headers, _)] = public.seen
    assert path == "/"
    assert set(headers) == {"Host", "User-Agent", "Accept", "Accept-Encoding", "Connection"}


def test_certificates_are_checked_against_the_name(serve, network, tmp_path, monkeypatch):
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("public.example").configure_cert(context)
    site = serve(otherwise=reply("Ana Ruiz"), tls=context)
    network.names |= {"public.example": PUBLIC, "impostor.example": PUBLIC}
    network.leads_to[PUBLIC, 443] = site.socket.getsockname()
    assert fetched("https://public.example/").problem == problems.INSECURE
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(tmp_path / "authority.pem"))
    assert fetched("public.example/").url == "https://public.example/"
    assert fetched("https://impostor.example/").problem == problems.INSECURE
    assert site.hits.total() == 1

"""When two addresses are one page, and whose site a copy is on."""

import pytest

from disambig import disambiguate
from disambig.features.sites import known_sites
from disambig.passwords import without_password
from disambig.text.copies import original_address
from disambig.text.documents import read_page
from disambig.text.hyperlinks import addresses
from disambig.text.urls import host, url_key, written_key
from tests.support import search_of

PROFILE = "https://www.linkedin.com/in/ana-ruiz?locale=es"
ESCAPED = "https%3A%2F%2Fwww.linkedin.com%2Fin%2Fana-ruiz%3Flocale%3Des"


@pytest.mark.parametrize(
    "copy",
    [
        f"https://web.archive.org/web/20190304050607/{PROFILE}",
        f"http://web.archive.org/web/2019id_/{PROFILE}",
        "https://web.archive.org/web/2019/https:/www.linkedin.com/in/ana-ruiz?locale=es",
        f"web.archive.org/web/{PROFILE}",
        f"https://archive.ph/2019.03.04-050607/{PROFILE}",
        "https://www-linkedin-com.cdn.ampproject.org/v/s/www.linkedin.com/in/ana-ruiz"
        "?locale=es&amp_js_v=0.1&usqp=mq3",
        "https://www.google.co.uk/amp/s/www.linkedin.com/in/ana-ruiz?locale=es",
        "https://www-linkedin-com.translate.goog/in/ana-ruiz?locale=es&_x_tr_sl=es&_x_tr_tl=en",
        "https://edin-com.translate.goog/in/ana-ruiz?_x_tr_hp=www-link&locale=es",
        f"https://translate.google.com/translate?sl=es&u={ESCAPED}",
        f"https://webcache.googleusercontent.com/search?q=cache:AbCdEfGh-123:{ESCAPED}+&cd=1",
        "https://web.archive.org/web/2022/https://www-linkedin-com.translate.goog/in/ana-ruiz"
        "?locale=es&_x_tr_tl=en",
    ],
)
def test_a_copy_is_on_its_originals_site(copy):
    assert original_address(copy) == PROFILE
    assert (host(copy), known_sites().network(copy)) == ("linkedin.com", "LinkedIn")
    assert url_key(copy) != url_key(PROFILE)  # both are kept: one may be all that is left


def test_a_translated_hosts_hyphens_and_accents_come_back():
    assert host("https://ana--ruiz-example-org.translate.goog/") == "ana-ruiz.example.org"
    assert host("https://0-mnchen--3ya-de.translate.goog/?_x_tr_enc=0") == "münchen.de"


@pytest.mark.parametrize(
    "url",
    [
        "https://archive.org/details/ana.ruiz",
        "https://web.archive.org/web/*/example.org",
        "https://archive.ph/aB3dE",
        "https://news.example/amp/s/story.html",
        "https://news.example/web/2019/https://other.example/",
        "https://translate.google.com/?sl=es&text=Ana",
    ],
)
def test_other_addresses_are_no_copies(url):
    assert original_address(url) == url


def test_an_archived_profile_obeys_the_rule_of_one_profile_a_network():
    text = "Ana Ruiz plays the oboe in the Royal Scottish National Orchestra"

    def people(first):
        urls = (f"https://web.archive.org/web/2019/{first}", "https://linkedin.com/in/other")
        pages = [{"url": url, "text": text} for url in urls] + ["Ana Ruiz sells bread"]
        return len(disambiguate(search_of(*pages), "atc").people)

    assert (people("https://orchestra.example/ana"), people(PROFILE)) == (2, 3)


def test_the_links_of_a_copy_are_those_of_its_original():
    copy = "https://web.archive.org/web/2009/http://ana.example/cv/"
    targets = [
        "/web/2009/http://uni.example/staff",
        "https://web.archive.org/web/2009/http://lab.example/",
        "papers.html",
        "/about",
        "#top",
    ]
    assert addresses(targets, copy)[0] == (
        "uni.example/staff",
        "lab.example",
        "ana.example/cv/papers.html",
        "ana.example/about",
    )
    assert addresses([copy], "https://wiki.example/")[0] == ("ana.example/cv",)


def test_a_saved_copy_is_read_without_the_archives_toolbar():
    toolbar = '<div id="wm-ipp-base">7 captures</div><div id="wm-ipp-print">The Wayback</div>'
    [page] = search_of({"html": f"<html>{toolbar}<p>Ana Ruiz paints"}).pages
    assert read_page(page).text.strip() == "Ana Ruiz paints"


def test_a_hosts_unicode_and_punycode_forms_are_one():
    forms = ["https://www.MÜNCHEN.de/ana", "http://xn--mnchen-3ya.de/ana/", "mu\u0308nchen.de/ana"]
    assert set(map(url_key, forms)) == {"münchen.de/ana"}
    assert addresses(forms[:2], "https://other.example/")[0] == ("münchen.de/ana",)
    assert written_key(forms[1]) == "xn--mnchen-3ya.de/ana"


def test_a_route_names_a_page_and_another_fragment_does_not():
    site = "https://app.example/"
    keys = [url_key(site + end) for end in ("#/profile/1", "#!/ana/", "#top", "#/", "#!")]
    assert keys == ["app.example#/profile/1", "app.example#!/ana", *["app.example"] * 3]
    assert addresses(["#/profile/1", "/#/profile/2", "#top"], f"{site}#/profile/1")[0] == (
        "app.example#/profile/2",
    )


@pytest.mark.parametrize("secret", ["me", "me:made-up", "me@work:m@de", "me:ma/de#u?p", ":made-up"])
@pytest.mark.parametrize("before", ["https://", "https://web.archive.org/web/2019/ftp://"])
def test_passwords_come_off(before, secret):
    assert without_password(f"{before}{secret}@uni.example/a") == f"{before}uni.example/a"


def test_only_passwords_come_off():
    assert without_password("me:made-up@uni.example/a") == "uni.example/a"
    for url in (
        "https://social.example/@ana",
        "https://social.example:8443/@ana",
        "social.example:8443/@ana",
        "https://uni.example/?mail=ana@uni.example",
        "http://[2001:db8::1]/@ana",
        "mailto:ana@uni.example",
    ):
        assert without_password(url) == url

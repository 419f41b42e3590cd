import base64

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from disambig import limits
from disambig.errors import InputError
from disambig.sources import load
from disambig.sources.web import links_in, listed_pages
from disambig.sources.web.addresses import clean_address
from disambig.text.urls import host

ANA, LUZ = "https://uni.example.edu/staff/ana?id=7&lang=es", "https://luz.example.org/cv"
ESCAPED = "https%3A%2F%2Funi.example.edu%2Fstaff%2Fana%3Fid%3D7%26lang%3Des"
BING = "https://www.bing.com/ck/a?!&&p=0f&u=a1{}&ntb=1".format(
    base64.urlsafe_b64encode(ANA.encode()).decode().rstrip("=")
)


def urls(text):
    return [page.url for page in links_in(text)]


@pytest.mark.parametrize(
    "layout",
    [
        "{}\r\n\r\n{}\r\n",
        "1. {}\n2) {}",
        "1.{} 2.{}",
        "- <{}>\n• “{}”",
        "See {}, and also ({}). Write to ana.ruiz.es@mail.example.org, e.g. about cv.pdf.",
        "[Ana]({}) and **{}**",
        "{},{}",
        "{};{};",
        "{}{}",
        '"{}"\t"{}"',
        "['{}', '{}']",
        "\ufeff{}\u200b\u00a0{}",
        "请看{}，还有{}。",
        "{0}\n{1}\n{0}#top\n{1}/\nhttp://www.luz.example.org/cv?utm_source=x&fbclid=1",
    ],
)
def test_however_links_are_pasted_they_are_the_same_two(layout):
    assert urls(layout.format(ANA, LUZ)) == [ANA, LUZ]


@pytest.mark.parametrize(
    "copied",
    [
        f"https://www.google.com/url?sa=t&q=&url={ESCAPED}&ved=2a",
        f"https://www.google.co.uk/url?q={ESCAPED}&amp;sa=U",
        BING,
        f"https://duckduckgo.com/l/?uddg={ESCAPED}&rut=9",
        f"https://r.search.yahoo.com/_ylt=Aw;_ylu=Y2/RV=2/RE=17/RO=10/RU={ESCAPED}/RK=2/RS=x-",
        f"https://l.facebook.com/l.php?u={ESCAPED}&h=AT0",
        "https://eur01.safelinks.protection.outlook.com/?url=https%3A%2F%2Fwww.google.com%2Furl%3Fq%3D"
        + ESCAPED.replace("%", "%25"),
        "https://me:made-up@uni.example.edu/staff/ana?utm_campaign=a&id=7&gclid=b&lang=es#:~:text=Ana",
    ],
)
def test_redirects_and_tracking_come_off(copied):
    assert urls(copied) == [ANA]


@pytest.mark.parametrize(
    "url",
    [
        "https://en.wikipedia.org/wiki/Ana_Ruiz_(actress)",
        "https://en.wikipedia.org/wiki/Conan_O'Brien",
        "https://es.wikipedia.org/wiki/Inés_Ruiz,_condesa",
        "https://web.archive.org/web/2009/http://ana.example.org/",
        "https://news.example.org/read?url=https://other.example.org/a&ref=7",
        "www.ana.example",
        "ana-ruiz.es",
        "linkedin.com/in/ana-ruiz",
        "gov.uk/people/ana",
        "münchen.de/ana",
        "127.0.0.1:8000/ana",
        "localhost:8000/ana",
        "ftp://files.example.org/cv.pdf",
    ],
)
def test_a_link_stays_whole(url):
    assert urls(url) == urls(f"3. {url}") == urls(f"She is here ({url}), I think.") == [url]


@pytest.mark.parametrize(
    "typed",
    [
        "https//luz.example.org/cv",
        "https:/luz.example.org/cv",
        "https:luz.example.org/cv",
        "https:///luz.example.org/cv",
        "https;//luz.example.org/cv",
        "https:\\\\luz.example.org/cv",
        "https:// luz.example.org/cv",
        "https ://luz.example.org/cv",
        "https: //luz.example.org/cv",
        "htps://luz.example.org/cv",
        "ttps://luz.example.org/cv",
        "hhttps://luz.example.org/cv",
        "Https://luz.example.org/cv",
        "http://https://luz.example.org/cv",
        "https://luz. example.org/cv",
        "https://luz .example.org/cv",
        "https://luz.example. org/cv",
        "https://luz.example.org /cv",
    ],
)
def test_a_mistyped_link_is_mended_in_a_list_and_in_a_cell(typed):
    assert urls(f"{ANA}\n2. {typed}\n") == [ANA, LUZ]
    assert clean_address(typed) == LUZ


def test_spaces_are_mended_only_where_the_link_cannot_have_ended():
    assert urls("www. luz.example/cv\nwww,ana.example") == ["www.luz.example/cv", "www.ana.example"]
    assert urls(f"{LUZ}/ old/2019") == [f"{LUZ}/old/2019"]
    assert urls(f"{LUZ}/Luz Vega 2019.pdf") == [f"{LUZ}/Luz%20Vega%202019.pdf"]
    assert urls(f"{LUZ} her old one\n{LUZ}.pdf or cv.pdf") == [LUZ, f"{LUZ}.pdf"]
    site = "https://luz.example.org"
    assert urls(f"It is at {site}. she says so/no") == urls(f"{site}. it is new") == [site]


def test_what_a_list_leaves_out_is_in_the_account(tmp_path):
    links = [LUZ, "https luz example org", f"{LUZ}/?utm_source=x", LUZ, ANA, "htp://a.example/b"]
    (tmp_path / "links.txt").write_text("\n".join(links))
    found = load(tmp_path / "links.txt", "Luz Vega", fetch="none")
    assert found.account.summary() == "Used 1 file and 3 of 6 links."
    assert found.notes == (
        "Left out (no link could be made of it): line 2 (https luz example org) in links.txt.",
    )


def test_routes_are_pages_and_punycode_is_a_spelling():
    routes = [f"https://app.example/#/profile/{number}" for number in (1, 2)]
    assert urls(" ".join(routes)) == routes
    assert urls("https://münchen.de/ana http://xn--mnchen-3ya.de/ana") == ["https://münchen.de/ana"]


def test_prose_holds_no_links():
    text = "Ph.D. and B.Sc/M.Sc, 3.5/5.It ended.In Node.js/React and ASP.NET: notes.md, v1.2.3.4 ok"
    assert urls(text) == []


def test_a_copied_results_page_gives_its_pages_not_their_sites():
    copied = "Ana Ruiz - Staff\nexample.edu\nhttps://example.edu › staff › ana\nShe teaches ..."
    assert urls(copied) == ["https://example.edu/staff/ana"]


def test_pages_that_differ_by_query_or_case_stay_apart():
    assert len(urls(f"{LUZ}?id=1 {LUZ}?id=2 {LUZ}/aB {LUZ}/Ab")) == 4


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from([*"()[].,:/?#@&= \na1", "http://", "www.", "a.com", "…"])))
def test_any_text_gives_links_with_ids_in_order(pieces):
    found = links_in("".join(pieces))
    assert [page.id for page in found] == [str(n + 1) for n in range(len(found))]
    assert all(page.url and " " not in page.url for page in found)


def test_lists_past_the_limits_are_refused():
    with pytest.raises(InputError, match="over 5,000 links"):
        links_in("\n".join(f"{LUZ}/{number}" for number in range(5_001)))
    with pytest.raises(InputError, match="over 5,000 links"):
        listed_pages(b"<!DOCTYPE NETSCAPE-Bookmark-file-1>" + b"<DT><A HREF='x'>x</A>" * 50_000)
    with pytest.raises(InputError, match="characters"):
        links_in("a" * (limits.PASTED_CHARACTERS + 1))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_text_file_in_any_encoding(encoding):
    data = f"Páginas de Ana Ruíz, la cardióloga\r\n{ANA}\r\n{LUZ}\r\n".encode(encoding)
    assert [page.url for page in listed_pages(data)] == [ANA, LUZ]


def test_bookmarks():
    marks = f"""<!DOCTYPE NETSCAPE-Bookmark-file-1><TITLE>Bookmarks</TITLE><DL><p>
        <DT><H3>Ana</H3><DL><p><DT><A HREF="{ANA}" ICON_URI="https://i.example">Ana &amp; co</A>
        <DT><A HREF="javascript:void(0)">Tool</A><DT><A HREF="place:sort=8">Recent</A></DL><p>
        <DT><A HREF="{LUZ}">CV</A></DL>"""
    found = listed_pages(marks.encode(), left_out := [])
    assert [(page.url, page.title) for page in found] == [(ANA, "Ana & co"), (LUZ, "CV")]
    assert [one.place for one in left_out] == ["bookmark 2 (Tool)", "bookmark 3 (Recent)"]


def test_bookmarks_without_a_doctype():
    marks = f'<TITLE>Bookmarks</TITLE><DL><p><DT><A HREF="{LUZ}" ADD_DATE="1515">CV</A></DL>'
    assert [page.url for page in listed_pages(marks.encode())] == [LUZ]


RESULT_PAGES = {
    "google": (
        "<title>ana ruiz - Buscar con Google</title><a href='https://maps.google.es/'>"
        "<h3>Maps</h3></a>"
        "<div id=tads><a href='https://shop.example/'><h3>Advert</h3></a></div>",
        "<div><div><a href='{url}'><h3>{title}</h3><cite>site › page</cite></a></div>"
        "<p>{snippet}</div>",
        ANA,
    ),
    "google without scripts": (
        "<!-- saved from url=(0040)https://www.google.com/search?q=ana+ruiz --><html>",
        "<div><a href='{url}'><h3>{title}</h3></a><div>{snippet}</div></div>",
        f"/url?q={ESCAPED}&amp;sa=U",
    ),
    "bing": (
        "<title>ana ruiz - Search</title><a href='https://go.microsoft.com/privacy'>Privacy</a>",
        '<li class="b_algo"><h2><a href="{url}">{title}</a></h2><p>{snippet}</p></li>',
        BING,
    ),
    "duckduckgo": (
        "<title>ana ruiz at DuckDuckGo</title>",
        '<div><h2><a class="result__a" href="{url}">{title}</a></h2>'
        '<a href="{url}">{snippet}</a></div>',
        f"//duckduckgo.com/l/?uddg={ESCAPED}",
    ),
    "searxng": (
        '<head><meta name="generator" content="searxng/2026.1"></head>',
        "<article><a href='{url}'>site</a><h3><a href='{url}'>{title}</a></h3>"
        "<p>{snippet}</article>",
        ANA,
    ),
}


@pytest.mark.parametrize("engine", RESULT_PAGES)
def test_a_saved_results_page_gives_its_results_with_title_and_snippet(engine):
    top, result, first = RESULT_PAGES[engine]
    page = top + result.format(url=first, title="Ana Ruiz", snippet="A <b>cardiologist</b>")
    page += result.format(url=LUZ, title="CV", snippet="A painter")
    assert [(p.url, p.title, p.snippet) for p in listed_pages(page.encode())] == [
        (ANA, "Ana Ruiz", "A cardiologist"),
        (LUZ, "CV", "A painter"),
    ]


def test_googles_opaque_links_keep_their_titles_and_snippets():
    top, result, _ = RESULT_PAGES["google"]
    page = top + "".join(
        result.format(url=f"/goto?url=CAES{n}", title=f"Ana {n}", snippet=f"Job {n}") for n in "12"
    )
    found = listed_pages(page.encode())
    assert [(p.url, p.title, p.snippet) for p in found] == [
        (f"https://www.google.com/goto?url=CAES{n}", f"Ana {n}", f"Job {n}") for n in "12"
    ]
    assert host(found[0].url) == ""  # They do not share a site.


def test_a_results_page_with_no_results_says_so(tmp_path):
    (empty := tmp_path / "saved.html").write_text(
        "<title>ana zzz - Ecosia</title><main>No results for Ana Ruiz</main>"
        "<footer><a href='https://social.example/ecosia'>Follow us</a></footer>"
    )
    with pytest.raises(InputError, match=r"saved\.html is .* with no results"):
        load(empty, "Ana Ruiz")
    (tmp_path / "own.html").write_text("<p>Ana Ruiz paints")
    among_others = load(tmp_path, "Ana Ruiz")
    assert len(among_others["Ana Ruiz"].pages) == 1
    assert "with no results" in among_others.notes[0]


def test_an_ordinary_page_is_not_a_list():
    page = f"<html><title>Ana Ruiz on Google Search</title><h2><a href='{LUZ}'>My CV</a></h2>"
    assert listed_pages(page.encode()) == []
    assert listed_pages(f"{'Ana Ruiz is a cardiologist. ' * 30} See {LUZ}.".encode()) == []

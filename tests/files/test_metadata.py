import json
import zipfile

import pytest

from disambig.records import InMemory, Page
from disambig.text.documents import read_page

NAME = "Nora Quillfeather"
SHELL = '<title>Acme</title>{}<script src="app.js"></script><div id="root"></div>'
STORY = "<p>" + "The harbour at Wick was rebuilt after the great storm. " * 12
BIO = "Nora Quillfeather is a harbour pilot in Wick who has guided ships since 1998."


def read(html, name=NAME, **fields):
    return read_page(Page("1", body=InMemory(html.encode()), **fields), name)


def json_ld(data):
    return f'<script type="application/ld+json">{json.dumps(data)}</script>'


def meta(key, content):
    return f'<meta {"property" if ":" in key else "name"}="{key}" content="{content}">'


def said(document):
    return [(one.key, one.value) for one in document.properties]


@pytest.mark.parametrize(
    "written",
    [
        "Nora Quill&shy;feather",
        "No\u200bra Quill\u200dfea\u2060ther",
        "𝐍𝐨𝐫𝐚 𝓠𝓾𝓲𝓵𝓵𝓯𝓮𝓪𝓽𝓱𝓮𝓻",
        "Ｎｏｒａ Ｑｕｉｌｌｆｅａｔｈｅｒ",
        '<span class="first">Nora</span><span class="last">Quillfeather</span>',
        "<span>N</span><span>ora</span> <span>Quill</span><span>feather</span>",
    ],
)
def test_markup_does_not_hide_the_name(written):
    assert [mention.written for mention in read(f"<p>Meet {written} today").mentions] == [NAME]


def test_joiners_stay_where_they_are_spelling():
    assert "می\u200cرود" in read("<p>او می\u200cرود").text


@pytest.mark.parametrize(
    "head",
    [
        meta("og:description", BIO),
        meta("description", BIO),
        json_ld({"@type": "NewsArticle", "articleBody": f"<p>{BIO}</p>"}),
        json_ld({"@graph": [{"@type": "Person", "name": NAME, "description": BIO}]}),
        json_ld({"@type": "Article", "description": f"{BIO}@"}).replace('@"', '\n"'),
    ],
)
def test_a_page_whose_text_is_only_in_its_metadata_is_read(head):
    document = read(SHELL.format(head))
    assert document.problem == ""
    assert document.text.count(BIO) == 1


def test_a_tagline_is_not_the_pages_text():
    tagline = "Acme is where millions of people share their work with the world."
    site = json_ld({"@type": "WebSite", "name": "Acme", "description": tagline})
    head = meta("og:title", NAME) + meta("og:type", "article") + meta("og:description", tagline)
    assert "JavaScript" in read(SHELL.format(head + site)).problem
    assert "millions" not in read(f"{head}{site}<p>{BIO}").text


def test_a_description_is_read_where_the_text_has_nothing_on_the_name():
    assert BIO in read(meta("description", BIO) + STORY).text
    advert = f"Compare prices for {NAME} at the best stores."
    assert advert not in read(f"{meta('description', advert)}{STORY}<p>{BIO}").text


def test_what_the_page_shows_is_not_repeated():
    head = meta("description", BIO[:50] + "...") + json_ld({"@type": "Article", "articleBody": BIO})
    assert read(f"{head}<p>{BIO}").text.strip() == BIO


def test_only_a_person_who_bears_the_name_counts():
    graph = [
        {"@type": "Article", "author": {"@type": "Person", "name": "Al Roe", "jobTitle": "Editor"}},
        {"@type": "Organization", "@id": "#port", "name": "Wick Harbour &amp; Co"},
        {"@type": "Person", "name": "Peter Quillfeather", "birthDate": "1940"},
        {
            "@type": ["Person"],
            "givenName": "Nora",
            "familyName": "Quillfeather",
            "birthDate": "1968-03-02",
            "worksFor": {"@id": "#port"},
            "homeLocation": {"address": {"addressLocality": "Wick", "addressCountry": "GB"}},
            "sameAs": ["https://orcid.org/0000-0002-1825-0097"],
        },
    ]
    document = read(SHELL.format(json_ld({"@graph": graph})))
    assert said(document) == [
        ("name", NAME),
        ("birthDate", "1968-03-02"),
        ("worksFor", "Wick Harbour & Co"),
        ("homeLocation", "Wick, GB"),
        ("sameAs", "https://orcid.org/0000-0002-1825-0097"),
    ]
    assert document.text == f"Acme\n{NAME}\nWick Harbour & Co\nWick, GB"


def test_two_bearers_are_kept_apart_and_one_that_is_repeated_is_not():
    people = [{"@type": "Person", "name": NAME, "jobTitle": job} for job in ("Pilot", "", "Vet")]
    jobs = [p for p in read(json_ld(people) + STORY).properties if p.key == "jobTitle"]
    assert [(job.value, job.bearer) for job in jobs] == [("Pilot", 0), ("Vet", 1)]


def test_microdata():
    html = f"""<div itemscope itemtype="https://schema.org/Organization"><b itemprop="name">Acme</b>
    <p itemprop="employee" itemscope itemtype="https://schema.org/Person">
    <span itemprop="name">{NAME}</span>, <span itemprop="jobTitle">pilot</span></div>"""
    assert said(read(html)) == [("name", NAME), ("jobTitle", "pilot"), ("worksFor", "Acme")]


def test_citation_tags_give_the_authors_own_institution():
    tags = [
        ("citation_title", "Tides of the Moray Firth"),
        ("citation_author", "Roe, Al"),
        ("citation_author_institution", "MIT"),
        ("citation_author", "Quillfeather, Nora"),
        ("citation_author_institution", "University of Aberdeen"),
        ("citation_journal_title", "Ocean Science"),
        ("citation_publication_date", "2011/5/3"),
    ]
    html = SHELL.format("".join(meta(*tag) for tag in tags))
    document = read(html)
    assert document.text.splitlines() == [
        "Tides of the Moray Firth",
        "Quillfeather, Nora, Al Roe",
        "University of Aberdeen",
        "Ocean Science",
    ]
    assert document.published == "2011-05-03"
    assert said(read(html, "Eva Soler")) == []


@pytest.mark.parametrize(
    ("head", "url", "published"),
    [
        (json_ld({"@type": "BlogPosting", "datePublished": "2019-11-20T04:31Z"}), "", "2019-11-20"),
        (json_ld({"@type": "Article", "datePublished": "November 20, 2019"}), "", "2019-11-20"),
        (meta("article:published_time", "2019-11-20T04:31:13-06:00"), "", "2019-11-20"),
        (meta("DC.date", "2004-02"), "", "2004-02"),
        ('<time itemprop="datePublished" datetime="2015-01-09">Friday</time>', "", "2015-01-09"),
        ("", "https://a.example/2018/07/04/storm", "2018-07-04"),
        (meta("date", "2019-13-45") + meta("article:modified_time", "2020-01-01"), "", ""),
    ],
)
def test_the_publication_date(head, url, published):
    assert read(head + STORY, url=url).published == published


@pytest.mark.parametrize(
    "source",
    [
        "{",
        "[" * 50_000,
        '{"@type": 3, "@id": [], "name": {"name": null}, "datePublished": {}}',
        '{"@type": "Person", "@id": "a", "name": [{"@id": "a"}, "Nora Quillfeather \\ud800"]}',
    ],
)
def test_broken_structured_data_loses_no_text(source):
    document = read(f'<script type="application/ld+json">{source}</script><p>{BIO}')
    assert BIO in document.text
    assert document.problem == ""


def test_a_title_with_its_columns_is_a_page():
    details = {"coauthors": f"Al Roe|{NAME}", "affiliation": "Aberdeen", "year": "2011"}
    document = read_page(Page("1", title="Tides", details=details), NAME)
    assert document.text == f"Tides\n{NAME}, Al Roe\nAberdeen\n2011"
    assert said(document) == [("coauthor", "Al Roe"), ("affiliation", "Aberdeen"), ("year", "2011")]
    assert (document.problem, document.published) == ("", "2011")
    assert read_page(Page("1", title="Tides", text="Abstract.", details=details), NAME).mentioned


def test_what_a_list_says_of_the_person_sought_is_no_fact_of_a_page():
    details = {"affiliation": "Aberdeen", "year": "2001", "Town": "Wick"}
    document = read(STORY, url="https://a.example/", title="Storm", details=details)
    assert (document.properties, document.published) == ((), "")
    assert "Aberdeen" not in document.text


def test_real_news_pages(data):
    with zipfile.ZipFile(data / "modern-pages.zip") as archive:
        pages = [archive.read(name) for name in archive.namelist() if name.endswith(".html")]
    documents = [read_page(Page("1", body=InMemory(page)), "Chris Davies") for page in pages]
    assert sum(bool(document.published) for document in documents) >= 41
    assert sum(bool(document.properties) for document in documents) == 2  # he wrote two

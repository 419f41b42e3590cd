"""What a page says outside its visible text: descriptions, citation tags and structured data."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date

from turbohtml import Element

from disambig.text.content import Metadata, Property
from disambig.text.mentions import is_mentioned, surname_mentions
from disambig.text.structured import SchemaGraph, plain_text

Tags = list[tuple[str, str]]  # each `<meta>` tag's name in lower case, and its content

_MOST_TAGS = 2_000
_TITLE_TAGS = ("citation_title", "og:title", "twitter:title", "dc.title")
_DESCRIPTION_TAGS = ("og:description", "description", "twitter:description", "dc.description")
_DATE_TAGS = (  # noqa: SIM905
    "article:published_time og:article:published_time citation_publication_date citation_date "
    "citation_online_date citation_year datepublished dc.date.issued dcterms.issued "
    "parsely-pub-date sailthru.date pubdate publishdate dc.date date"
).split()
_AUTHOR_TAGS = {
    "citation_author_institution": "affiliation",
    "citation_author_email": "email",
    "citation_author_orcid": "identifier",
}
_VENUE_TAGS = ("citation_journal_title", "citation_conference_title", "citation_inbook_title")
_SITE = re.compile("WebSite|Organization")
_PAGE = re.compile("Page")
_DATE = re.compile(r"\s*(1[5-9]\d\d|20\d\d)(?:[-/.]?(\d\d?)(?:[-/.]?(\d\d?))?)?(?!\d)")
_DATE_IN_WORDS = re.compile(r"(?:[A-Z][a-z]+\.? \d\d?,|\d\d? [A-Z][a-z]+) \d{4}")
_DATED_PATH = re.compile(r"/((?:19|20)\d\d[/-]\d\d[/-]\d\d)(?!\d)")


def read_metadata(metas: Sequence[Element], graph: SchemaGraph, name: str) -> Metadata:
    tags = list(_tags(metas[:_MOST_TAGS]))
    first = dict(reversed(tags))
    works = graph.works[:1]  # later ones are teasers of other pages
    properties = [*graph.properties(name), *_citation(tags, name)] if name else []
    dates = [
        graph.first([*works, *graph.of_type(_PAGE)], "datePublished"),
        *(first[tag] for tag in _DATE_TAGS if tag in first),
    ]
    titles = [graph.first(works, "headline"), *(first.get(tag, "") for tag in _TITLE_TAGS)]
    body = graph.first(works, "articleBody") or plain_text(first.get("citation_abstract", ""))
    return Metadata(
        title=" ".join(plain_text(next(filter(None, titles), "")).split()),
        description=_description(first, graph, name),
        body=body,
        published=next(filter(None, map(iso_date, dates)), ""),
        properties=tuple(dict.fromkeys(properties)),
    )


def _tags(metas: Iterable[Element]) -> Iterator[tuple[str, str]]:
    for meta in metas:
        key = meta.attr("property") or meta.attr("name") or meta.attr("itemprop")
        if key and (content := meta.attr("content") or meta.attr("datetime")):
            yield key.strip().lower(), content


def _description(tags: dict[str, str], graph: SchemaGraph, name: str) -> str:
    """The longest one that is of this page, rather than the site's tagline."""
    of_work = graph.first(graph.works[:1], "description")
    offered = [plain_text(tags[tag]) for tag in _DESCRIPTION_TAGS if tag in tags]
    offered += [of_work, graph.first(graph.of_type(_PAGE), "description")]
    sites = graph.of_type(_SITE)
    taglines = {graph.first([site], "description") for site in sites}
    site_name = tags.get("og:site_name") or graph.first(sites, "name")

    def is_own(text: str) -> bool:
        if any(surname_mentions(text, name)):
            return True
        is_tagline = text in taglines or (site_name and site_name in text)
        return not is_tagline and (text == of_work or tags.get("og:type") == "article")

    return max(filter(is_own, filter(None, offered)), key=len, default="")


def _citation(tags: Tags, name: str) -> list[Property]:
    """From the tags that publishers set for Google Scholar, if the name is an author's."""
    said, is_ours, is_author = [], False, False
    for tag, content in tags:
        if tag == "citation_author":
            author = plain_text(content)
            is_ours = not is_author and is_mentioned(author, name)
            is_author = is_author or is_ours
            said.append(("name", author) if is_ours else ("coauthor", _given_name_first(author)))
        elif tag in _AUTHOR_TAGS and is_ours:  # these follow the author whom they are about
            said.append((_AUTHOR_TAGS[tag], plain_text(content)))
        elif tag in _VENUE_TAGS:
            said.append(("venue", plain_text(content)))
    return [Property(key=key, value=value) for key, value in said if value and is_author]


def _given_name_first(author: str) -> str:
    surname, _, given = author.partition(", ")
    return f"{given} {surname}".strip()


def iso_date(written: str) -> str:
    """`2019-11-20`, `2019-11` or `2019`, as far as the date is given; "" where it is unclear."""
    found = _DATE.match(written)
    if not found:
        return _date_in_words(written)
    parts = [int(part) for part in found.groups() if part]
    try:
        whole = date(*[*parts, 1, 1][:3]).isoformat()
    except ValueError:
        return ""
    return "-".join(whole.split("-")[: len(parts)])


def _date_in_words(written: str) -> str:
    found = _DATE_IN_WORDS.search(written[:100])
    if not found:
        return ""
    from dateutil.parser import parse

    try:
        return str(parse(found[0]).date().isoformat())
    except ValueError:
        return ""


def date_in_address(url: str) -> str:
    found = _DATED_PATH.search(url)
    return iso_date(found[1]) if found else ""

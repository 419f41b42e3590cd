"""An Excel workbook: pages, people, the source of each fact, and how the result was made."""

import io
from collections.abc import Callable, Iterable, Iterator

from xlsxwriter import Workbook

from disambig.export.captions import FACT_HEADINGS, language_name, method
from disambig.records import Clustering
from disambig.text.urls import host, is_web_address
from disambig.wording import printable

Row = tuple[object, ...]
_MOST_LINKS, _LONGEST_LINK = 65_530, 2_079  # Excel's limits for a sheet and for an address


def _pages(result: Clustering) -> Iterator[Row]:
    placed = [(p.id, p.label, page) for p in result.people for page in p.pages]
    for person, label, id_ in placed + [("", "", page) for page in result.set_aside]:
        page, aside = result.pages[id_], result.set_aside.get(id_, "")
        sure = None if aside else result.confidence.get(id_)
        described = (page.title, page.url, language_name(page.language), page.fetched[:10])
        yield person, label, id_, *described, sure, page.warning, aside, page.passage


def _people(result: Clustering) -> Iterator[Row]:
    for person in result.people:
        facts = (
            "; ".join(fact.text for fact in person.facts if fact.kind == kind)
            for kind in ("summary", *FACT_HEADINGS)
        )
        pages = [result.pages[page] for page in person.pages]
        sites = "; ".join(dict.fromkeys(host(page.url) for page in pages if page.url))
        languages = "; ".join(map(language_name, dict.fromkeys(page.language for page in pages)))
        yield person.id, person.label, len(pages), *facts, sites, languages


def _facts(result: Clustering) -> Iterator[Row]:
    for person in result.people:
        for fact in person.facts:
            heading, url = FACT_HEADINGS.get(fact.kind, "Summary"), result.pages[fact.page].url
            yield person.id, person.label, heading, fact.text, fact.page, url


def _method(result: Clustering) -> Iterator[Row]:
    yield "Algorithm", method(result)
    yield from (("Note", note) for note in result.notes)
    yield from ((f"Correction {note.made[:10]}".strip(), note.words) for note in result.corrections)
    yield from ((key, str(value)) for key, value in result.settings.items())


_WHO = {"Person": 9, "Label": 40}
_PAGE = {"Page": 8, "Title": 45, "URL": 45, "Language": 12, "Fetched": 12, "Confidence": 13}
_ENTRY = {"Pages": 8, "Summary": 60} | dict.fromkeys(FACT_HEADINGS.values(), 26)
# Each sheet's rows, and its headings after the name's, with their widths.
_SHEETS: dict[str, tuple[Callable[[Clustering], Iterator[Row]], dict[str, int]]] = {
    "Pages": (_pages, _WHO | _PAGE | {"Warning": 24, "Set aside": 20, "Passage": 90}),
    "People": (_people, _WHO | _ENTRY | {"Sites": 30, "Languages": 20}),
    "Facts": (_facts, _WHO | {"Kind": 14, "Quotation": 60, "Page": 8, "URL": 45}),
    "Method": (_method, {"Item": 24, "Value": 90}),
}


def as_xlsx(results: Iterable[Clustering]) -> Iterator[bytes]:
    """Text is written as text, so nothing from a page can be a formula."""
    every, data = list(results), io.BytesIO()
    with Workbook(data, {"in_memory": True}) as book:
        bold, percent = book.add_format({"bold": True}), book.add_format({"num_format": "0%"})
        for title, (rows_of, headings) in _SHEETS.items():
            sheet, columns = book.add_worksheet(title), {"Name": 22} | headings
            for column, (heading, width) in enumerate(columns.items()):
                sheet.set_column(column, column, width)
                sheet.write_string(0, column, heading, bold)
            rows = [(result.name, *row) for result in every for row in rows_of(result)]
            for number, row in enumerate(rows, 1):
                for column, (heading, value) in enumerate(zip(columns, row, strict=True)):
                    if isinstance(value, int | float):
                        look = percent if heading == "Confidence" else None
                        sheet.write_number(number, column, value, look)
                    elif text := printable(str(value or "")):
                        linked = heading == "URL" and number <= _MOST_LINKS and _linkable(text)
                        (sheet.write_url if linked else sheet.write_string)(number, column, text)
            sheet.freeze_panes(1, 0)
            sheet.autofilter(0, 0, len(rows), len(columns) - 1)
    yield data.getvalue()


def _linkable(url: str) -> bool:
    return is_web_address(url) and url[:4].islower() and 3 * len(url) <= _LONGEST_LINK

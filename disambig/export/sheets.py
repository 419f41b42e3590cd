"""What each sheet of the workbook holds. A row maps headings to values."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from disambig.clustering import Clustering, PageReason
from disambig.export import Result
from disambig.export.captions import FACT_HEADINGS, conflict_words, fact_words, known_about, method
from disambig.matching.verdicts import NO_DETAILS, VERDICTS, Matching, reasons_in_words
from disambig.records import Listing
from disambig.subjects import subject_column
from disambig.text.language import language_name
from disambig.text.urls import host

Row = dict[str, object]
_COUNTS = (*map(str.title, VERDICTS), "Checked")


def with_own(row: Row, own: Mapping[str, str]) -> Row:
    """The user's columns come last, and never replace one of ours."""
    return row | {f"{key} (yours)" if key in row else key: value for key, value in own.items()}


def _reasons(reasons: tuple[PageReason, ...]) -> Row:
    return {
        "Reasons for": reasons_in_words(reasons, "for"),
        "Reasons against": reasons_in_words(reasons, "against"),
    }


def split_reference(own: Mapping[str, str]) -> tuple[str, dict[str, str]]:
    """The user's reference, whatever its header, and their other columns."""
    header = next((header for header in own if subject_column(header) == "ref"), "")
    return own.get(header, ""), {key: value for key, value in own.items() if key != header}


def _subjects(result: Result) -> Iterator[Row]:
    if isinstance(result, Clustering):  # One of the list, of whom only the name is known.
        ref, own = split_reference(result.details)
        listed: Row = {"Ref": ref, "Name": result.name, "Result": NO_DETAILS}
        yield with_own(listed | {"Pages": len(result.pages)} | dict.fromkeys(_COUNTS), own)
        return
    subject = result.subject
    counts = {verdict.title(): len(result.having(verdict)) for verdict in VERDICTS}
    row: Row = {"Ref": subject.ref, "Name": subject.name, "Result": result.outcome}
    row |= {"Pages": len(result.pages), **counts}
    row |= {"Checked": sum(page.check is not None for page in result.pages)}
    yield with_own(row | known_about(subject), subject.details)


def _verdicts(result: Matching) -> Iterator[Row]:
    subject = result.subject
    for judged in result.pages:
        page, check = result.listings[judged.page], judged.check
        row: Row = {
            "Ref": subject.ref,
            "Name": subject.name,
            "Verdict": judged.verdict,
            "Probability": judged.probability,
            "Page": page.id,
            "Title": page.title,
            "URL": page.url,
            **_reasons(judged.reasons),
            "Checked": check.words if check else "",
            "Note": check.note if check else "",
            "Fetched": page.fetched[:10],
            "SHA-256": page.sha256,
            "Warning": page.warning,
            "Passage": page.passage,
        }
        # The page's own row may describe a namesake on the user's list.
        of_page = {key: value for key, value in page.details.items() if not subject_column(key)}
        yield with_own(row, of_page | dict(subject.details))


def _pages(result: Clustering) -> Iterator[Row]:
    placed = [(p.id, p.label, page) for p in result.people for page in p.pages]
    corrected = {page: note.signature for note in result.corrections for page in note.placed}
    for person, label, id_ in placed + [("", "", page) for page in result.set_aside]:
        page, aside = result.pages[id_], result.set_aside.get(id_, "")
        row: Row = {
            "Name": result.name,
            "Person": person,
            "Label": label,
            "Page": id_,
            "Title": page.title,
            "URL": page.url,
            "Language": language_name(page.language),
            "Fetched": page.fetched[:10],
            "Confidence": None if aside else result.confidence.get(id_),
            "Warning": page.warning,
            "Set aside": aside,
            "Passage": page.passage,
            **_reasons(result.reasons.get((person, id_), ())),
            "Checked": f"Corrected {corrected[id_]}".strip() if id_ in corrected else "",
            "SHA-256": page.sha256,
            "Similar topic only": "yes" if id_ in result.only_resembles else "",
        }
        yield with_own(row, page.details)


def _people(result: Clustering) -> Iterator[Row]:
    for person in result.people:
        pages: list[Listing] = [result.pages[page] for page in person.pages]
        facts = {
            heading: "; ".join(fact_words(fact) for fact in person.facts if fact.kind == kind)
            for kind, heading in {"summary": "Summary", **FACT_HEADINGS}.items()
        }
        languages = dict.fromkeys(page.language for page in pages)
        yield {
            "Name": result.name,
            "Person": person.id,
            "Label": person.label,
            "Pages": len(pages),
            **facts,
            "Conflicts": "; ".join(
                f"{conflict_words(*pair)}: {' and '.join(map(fact_words, pair))}"
                for pair in person.conflicts
            ),
            "Sites": "; ".join(dict.fromkeys(host(page.url) for page in pages if page.url)),
            "Languages": "; ".join(map(language_name, languages)),
        }


def _facts(result: Clustering) -> Iterator[Row]:
    for person in result.people:
        for fact in (fact for fact in person.facts if fact.kind != "dates"):
            yield {
                "Name": result.name,
                "Person": person.id,
                "Label": person.label,
                "Kind": FACT_HEADINGS.get(fact.kind, "Summary"),
                "Quotation": fact.text,
                "Page": fact.page,
                "URL": result.pages[fact.page].url,
            }


def _names(result: Clustering) -> Iterator[Row]:
    row: Row = {
        "Name": result.name,
        "Pages": len(result.pages),
        "People": len(result.people),
        "Set aside": len(result.set_aside),
        "Corrections": len(result.corrections),
    }
    yield with_own(row, result.details)


def _method(result: Result) -> Iterator[Row]:
    items = [("Algorithm", method(result))] if result.config else []
    if isinstance(result, Matching) and result.problem:
        items.append(("Failed", result.problem))
    items += [("Note", note) for note in result.notes]
    if isinstance(result, Clustering):
        items += [(f"Correction {n.signature}".strip(), n.words) for n in result.corrections]
    items += [(key, str(value)) for key, value in result.settings.items()]
    for item, value in items:
        yield {"Name": result.name, "Item": item, "Value": value}


# Each sheet's title, the kind of result that it is about, and its rows for one result.
_SHEETS: list[tuple[str, Any, Callable[[Any], Iterator[Row]]]] = [
    ("Verdicts", Matching, _verdicts),
    ("Pages", Clustering, _pages),
    ("People", Clustering, _people),
    ("Facts", Clustering, _facts),
    ("Method", Result, _method),
    ("Names", Clustering, _names),
]


def sheets(results: Sequence[Result]) -> Iterator[tuple[str, list[Row]]]:
    """Each with its title. Where anybody was looked for, the first lists everybody."""
    if any(isinstance(result, Matching) for result in results):
        yield "Subjects", [row for result in results for row in _subjects(result)]
    for title, kind, rows_of in _SHEETS:
        if chosen := [result for result in results if isinstance(result, kind)]:
            yield title, [row for result in chosen for row in rows_of(result)]

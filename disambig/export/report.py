"""A report in one HTML file that prints well and loads nothing."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import partial

from disambig.export import Result
from disambig.export.cards import Cards, style, templates
from disambig.export.verdict_cards import verdict_style
from disambig.matching.verdicts import Matching
from disambig.records import Clustering, Person, digest
from disambig.wording import counted


def as_html(results: Iterable[Result]) -> Iterator[bytes]:
    every = list(results)
    names = {result.name for result in every}
    title = min(names) if len(names) == 1 else f"Report on {counted(len(names), 'name')}"
    yield _render(every, title, one_person=False)


def person_report(result: Clustering, person: Person) -> bytes:
    """One person alone: it holds no page of a namesake's."""
    return _render([only(result, person)], f"{result.name}: {person.label}", one_person=True)


def only(result: Clustering, person: Person) -> Clustering:
    """The result cut down to one person and the corrections that touch their pages."""
    own = set(person.pages)
    others = {page for other in result.people if other.id != person.id for page in other.pages}
    pages = {
        id_: replace(page, warning=page.warning or "also under someone else")
        if id_ in own and id_ in others
        else page
        for id_, page in result.pages.items()
    }
    notes = tuple(note for note in result.corrections if own.intersection(note.pages))
    return replace(result, people=(person,), set_aside={}, pages=pages, corrections=notes)


def _render(results: Sequence[Result], title: str, one_person: bool) -> bytes:
    parts = [
        (result, None if isinstance(result, Matching) else _cards(result)) for result in results
    ]
    page = templates().get_template("report.html")
    html = page.render(
        parts=parts,
        title=title,
        one_person=one_person,
        today=date.today(),
        style=style() + verdict_style(),
    )
    return html.encode(errors="replace")


def _cards(result: Clustering) -> Cards:
    return Cards(result, partial(_anchor, result.name))


def _anchor(name: str, kind: str, id_: str) -> dict[str, str]:
    return {"href": f"#{kind}-{digest(name, id_)[:12]}", "data-source": id_}

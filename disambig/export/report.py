"""A report in one HTML file that prints well and loads nothing."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import partial

from disambig.export.cards import Cards, style, templates
from disambig.records import Clustering, Person, digest
from disambig.wording import counted


def as_html(results: Iterable[Clustering]) -> Iterator[bytes]:
    every = list(results)
    title = every[0].name if len(every) == 1 else f"Report on {counted(len(every), 'name')}"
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


def _render(results: Sequence[Clustering], title: str, one_person: bool) -> bytes:
    names = [Cards(result, partial(_anchor, result.name)) for result in results]
    page = templates().get_template("report.html")
    html = page.render(
        names=names, title=title, one_person=one_person, today=date.today(), style=style()
    )
    return html.encode(errors="replace")


def _anchor(name: str, kind: str, id_: str) -> dict[str, str]:
    return {"href": f"#{kind}-{digest(name, id_)[:12]}", "data-source": id_}

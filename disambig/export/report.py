"""A report in one HTML file that prints well and loads nothing."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import partial

from disambig.clustering import Clustering
from disambig.export import Result
from disambig.export.cards import Cards, style, templates
from disambig.export.verdict_cards import verdict_style
from disambig.matching.verdicts import Matching
from disambig.records import digest
from disambig.wording import counted


def as_html(results: Iterable[Result]) -> Iterator[bytes]:
    every = list(results)
    names = {result.name for result in every}
    title = min(names) if len(names) == 1 else f"Report on {counted(len(names), 'name')}"
    yield _render(every, title, one_person=False)


def person_report(result: Clustering) -> bytes:
    """Of a result that `one_person.only` has cut down."""
    return _render([result], f"{result.name}: {result.people[0].label}", one_person=True)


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

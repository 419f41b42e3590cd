"""People and pages as HTML, the same in the app and in the report."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from disambig.clustering import UNSURE, Clustering, Person
from disambig.export import captions
from disambig.export.colours import person_colour
from disambig.export.highlight import highlight
from disambig.text.language import language_name
from disambig.text.urls import host, is_web_address, url_key
from disambig.wording import counted

_FOLDER = Path(__file__).with_name("templates")


@cache
def templates() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_FOLDER),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(
        colour=person_colour,
        highlight=highlight,
        host=host,
        url_key=url_key,
        is_web_address=is_web_address,
        language_name=language_name,
        counted=counted,
        captions=captions,
    )
    return environment


@cache
def style() -> Markup:
    return Markup((_FOLDER / "cards.css").read_text(encoding="utf-8"))


@dataclass(frozen=True)
class Cards:
    """Draws the parts of one result with the macros of `cards.html`.

    `leads_to("page" or "person", id)` gives the attributes of a link to one.
    """

    result: Clustering
    leads_to: Callable[[str, str], Mapping[str, str]]
    misplaced: Mapping[str, str] = field(default_factory=dict)  # page id -> what the gold says
    marked: Sequence[str] = ()  # words to highlight

    def draw(self, macro: str, *arguments: Any, **options: Any) -> Markup:
        module = templates().get_template("cards.html").module
        return Markup(getattr(module, macro)(self, *arguments, **options))

    def sites(self, person: Person) -> list[str]:
        return _commonest(host(self.result.pages[page].url) for page in person.pages)

    def languages(self, person: Person) -> list[str]:
        return _commonest(self.result.pages[page].language for page in person.pages)

    def is_doubtful(self, page: str) -> bool:
        return self.result.confidence.get(page, 1) < UNSURE

    def doubtful(self, person: Person) -> int:
        return sum(map(self.is_doubtful, person.pages))

    def resembling(self, person: Person) -> list[str]:
        return [page for page in person.pages if page in self.result.only_resembles]

    def tied(self, person: Person) -> list[str]:
        return [page for page in person.pages if page not in self.result.only_resembles]

    @cached_property
    def under(self) -> dict[str, list[Person]]:
        """For each page, the people that it is under."""
        people: dict[str, list[Person]] = {page: [] for page in self.result.pages}
        for person in self.result.people:
            for page in person.pages:
                people[page].append(person)
        return people

    @cached_property
    def corrected(self) -> set[str]:
        return {page for note in self.result.corrections for page in note.placed}


def _commonest(values: Iterable[str]) -> list[str]:
    return [value for value, _ in Counter(filter(None, values)).most_common()]

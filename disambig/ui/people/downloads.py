"""What the People screen hands over."""

from dataclasses import replace
from functools import partial

from disambig.clustering import Clustering, Person
from disambig.export import FORMATS, export
from disambig.export.captions import file_stem
from disambig.export.one_person import only
from disambig.export.report import person_report
from disambig.justify import with_reasons
from disambig.profiles.entries import Profiles
from disambig.records import Search
from disambig.ui import cards, state
from disambig.ui.download_menu import download_menu

_FOR_ONE = ("html", "xlsx", "csv")


def downloads(view: state.View, person: Person | None = None) -> None:
    """For everyone, or for one person."""
    search = state.search()
    result = replace(view.clustering, answer_file=search.answer_file)
    download_menu(
        file_stem(f"{view.corpus.name} {person.label}" if person else view.corpus.name),
        partial(_file, search, result, cards.profiles(view), person),
        caption="This person's pages only" if person else "Everyone of this name",
        kinds=_FOR_ONE if person else (*_FOR_ONE, "json", "weps"),
    )


def _file(
    search: Search, result: Clustering, profiles: Profiles, person: Person | None, kind: str
) -> bytes:
    if FORMATS[kind].profiles:
        result = with_reasons(search, profiles.corpus, result)
    if person:
        result = only(profiles.corpus, result, profiles.of(person))
        if kind == "html":
            return person_report(result)
    elif FORMATS[kind].profiles:
        result = replace(result, people=tuple(map(profiles.of, result.people)))
    return b"".join(export([result], kind))

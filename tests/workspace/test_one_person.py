"""What is handed over about one person says nothing about a namesake."""

import io
import zipfile

import pytest

from disambig.config import PRESETS
from disambig.corrections import actions
from disambig.decisions import Grouping
from disambig.export import export
from disambig.export.one_person import only
from disambig.export.report import person_report
from disambig.features.corpus import read_search
from disambig.justify import with_reasons
from disambig.pipeline import separate
from disambig.profiles.entries import Profiles
from tests.support import search_of

DOCTOR = "Ana Ruiz is a cardiologist at Triana Hospital in Seville."
CELLIST = "Ana Ruiz is a cellist with the Danube Orchestra in Vienna."
SEARCH = search_of(
    *[{"title": "Heart news", "text": DOCTOR}] * 2,
    *[{"title": "Concert notes", "text": CELLIST}] * 3,
    {"title": "Two of a name", "text": f"Our readers ask. {CELLIST} {DOCTOR} She likes it there."},
)
OF_THE_CELLIST = ("ellist", "Danube", "Vienna", "Concert", "Musician")


def file_about_the_doctor(clusters, kind, *acts):
    corpus, said = read_search(SEARCH), []

    def people():
        return separate(corpus, PRESETS["atc"], said, group=lambda *_: Grouping(clusters))[1]

    def under(page):
        return next(person for person in people().people if page in person.pages)

    for act in acts:
        said += act(people(), under)
    result = with_reasons(SEARCH, read_search(SEARCH), people())
    alone = only(corpus, result, Profiles(corpus, result).of(under("1")))
    if kind == "html":
        return person_report(alone).decode()
    data = b"".join(export([alone], kind))
    if kind == "csv":
        return data.decode()
    with zipfile.ZipFile(io.BytesIO(data)) as book:
        return " ".join(book.read(part).decode() for part in book.namelist())


@pytest.mark.parametrize("kind", ["html", "xlsx", "csv"])
def test_corrections_give_away_no_namesakes_label_or_title(kind):
    written = file_about_the_doctor(
        [(0, 1, 2), (3, 4), (5,)],
        kind,
        lambda seen, under: actions.rename(seen, under("4"), "Musician"),
        lambda seen, under: actions.move(seen, ["3"], under("3"), under("4")),
    )
    assert "Heart news" in written
    assert kind == "csv" or "Placed 1 other page elsewhere" in written
    assert [word for word in OF_THE_CELLIST if word in written] == []


@pytest.mark.parametrize("kind", ["html", "xlsx"])
@pytest.mark.parametrize("cellists", [(2, 3, 4), (2, 3, 4, 5)], ids=["under one", "under both"])
def test_a_page_about_both_is_quoted_only_where_it_speaks_of_this_one(kind, cellists):
    written = file_about_the_doctor([(0, 1, 5), cellists], kind)
    assert "Seville. She likes it there." in written and "also about someone else" in written
    assert [word for word in OF_THE_CELLIST if word in written] == []

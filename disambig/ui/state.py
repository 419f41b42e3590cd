"""All that screens need: the choices made, the open search, and its people."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import streamlit as st

from disambig.algorithms import group_pages
from disambig.clustering import Clustering
from disambig.config import Config
from disambig.corrections.identity import Known, Rosters
from disambig.corrections.records import Correction
from disambig.decisions import Grouping
from disambig.features.corpus import Corpus, read_search
from disambig.pipeline import run_key, separate
from disambig.records import Gold, Page, Search, digest
from disambig.ui import library
from disambig.ui.choices import choose, chosen, config_from_name
from disambig.ui.library import (
    collection,
    history_of,
    import_search,
    is_saved,
    open_path,
    save,
    search,
    source,
    store,
    uploaded,
)
from disambig.ui.models import prepare
from disambig.ui.own_settings import config, set_config
from disambig.workspace.history import History, Record, Work
from disambig.workspace.store import DEMO

__all__ = [
    "DEMO",
    "add_pages",
    "choose",
    "chosen",
    "collection",
    "config",
    "config_from_name",
    "import_search",
    "is_saved",
    "open_path",
    "save",
    "search",
    "set_config",
    "source",
    "store",
    "uploaded",
]


def saved_configs() -> dict[str, Config]:
    return store().configs()


def save_config(title: str, settings: Config) -> None:
    store().save_config(title, settings)


def delete_config(title: str) -> None:
    store().delete_config(title)


@st.cache_resource(max_entries=6, show_spinner="Reading the pages…")
def _corpus(digest: str, _search: Search) -> Corpus:
    return read_search(_search)


def corpus_of(one: Search) -> Corpus:
    return _corpus(one.digest, one)


@st.cache_resource(max_entries=10, show_spinner="Separating the people…")
def grouping_of(run: str, _corpus: Corpus, _config: Config) -> Grouping:
    return group_pages(_corpus, _config)


@st.cache_resource(max_entries=12, show_spinner=False)
def _people(
    key: str,
    _corpus: Corpus,
    _config: Config,
    _found: Grouping,
    _corrections: Sequence[Correction],
    _rosters: Rosters,
) -> tuple[Grouping, Clustering, list[Known]]:
    return separate(_corpus, _config, _corrections, rosters=_rosters, group=lambda *_: _found)


@dataclass(frozen=True, eq=False, kw_only=True)
class View:
    """One name under one configuration, with the user's corrections: what most screens show."""

    corpus: Corpus
    config: Config
    found: Grouping  # by the algorithm alone
    grouping: Grouping
    clustering: Clustering
    roster: Sequence[Known]
    gold: Gold | None
    history: History
    record: Record
    key: str  # changes whenever the people might; for caches

    @property
    def corrections(self) -> tuple[Correction, ...]:
        return self.record.corrections

    @cached_property
    def uncorrected(self) -> "View":
        """The algorithm's own answer, which is what scores are about."""
        if not self.corrections:
            return self
        return _view(self.corpus, self.config, self.gold, self.history, Record())


def _view(
    corpus: Corpus, settings: Config, gold: Gold | None, history: History, record: Record
) -> View:
    run, rosters = run_key(settings, corpus.digest), history.rosters()
    found = grouping_of(run, corpus, settings)
    said = (str(one.number) for one in record.corrections)
    key = digest(run, str(history.database.file), history.collection, repr(rosters), *said)
    grouping, clustering, roster = _people(
        key, corpus, settings, found, record.corrections, rosters
    )
    return View(
        corpus=corpus,
        config=settings,
        found=found,
        grouping=grouping,
        clustering=clustering,
        roster=roster,
        gold=gold,
        history=history,
        record=record,
        key=key,
    )


def view(other: Config | None = None) -> View:
    """The chosen name under the chosen configuration, or under `other`."""
    current, settings = search(), other or config()
    corpus, history = corpus_of(current), history_of(source(), current)
    prepare(settings, corpus)
    gold = collection().gold.get(corpus.name)
    return _view(corpus, settings, gold, history, history.read())


def add_pages(pages: Iterable[Page], by_id: bool = False) -> int:
    """Add to the open search, whose people keep their ids and labels. Returns how many were new."""
    before = view()
    work = Work(rosters={before.config.to_toml(): before.roster}, settings=before.config)
    return library.add_pages(pages, by_id, work)

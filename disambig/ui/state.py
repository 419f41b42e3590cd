"""All that screens need: the choices made, the open search, and its people."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import streamlit as st

from disambig.algorithms import group_pages
from disambig.config import Config
from disambig.corrections.applying import correct
from disambig.corrections.describing import recognise
from disambig.corrections.identity import Known
from disambig.corrections.records import Correction, consistent
from disambig.decisions import Grouping
from disambig.features.corpus import Corpus, read_search
from disambig.pipeline import run_key
from disambig.records import Clustering, Gold, Search, digest
from disambig.ui.choices import choose, chosen, config, config_from_name, set_config
from disambig.ui.library import (
    add_pages,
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
from disambig.workspace.history import History, Record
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


@st.cache_resource(max_entries=8, show_spinner="Separating the people…")
def _group(run: str, _corpus: Corpus, _config: Config) -> Grouping:
    return group_pages(_corpus, _config)


@st.cache_resource(max_entries=12, show_spinner=False)
def _people(
    key: str,
    _corpus: Corpus,
    _config: Config,
    _found: Grouping,
    _corrections: Sequence[Correction],
    _known: Sequence[Known],
) -> tuple[Grouping, Clustering, list[Known]]:
    kept, waiting = consistent(_corrections)
    grouping = correct(_corpus, _found, kept)
    if waiting:
        note = f"Not applied, because later corrections contradict them: {len(waiting)} earlier."
        grouping = replace(grouping, notes=(*grouping.notes, note))
    return grouping, *recognise(_corpus, _config, grouping, kept, _known)


@dataclass(frozen=True, eq=False)
class View:
    """One name under one configuration, with the user's corrections: what most screens show."""

    corpus: Corpus
    config: Config
    grouping: Grouping
    clustering: Clustering
    gold: Gold | None
    history: History
    record: Record
    key: str  # changes whenever the people might; for caches
    _run: str

    @property
    def corrections(self) -> tuple[Correction, ...]:
        return self.record.corrections

    @cached_property
    def uncorrected(self) -> "View":
        """The algorithm's own answer, which is what scores are about."""
        if not self.corrections:
            return self
        return _view(self._run, self.corpus, self.config, self.gold, self.history, Record())


def _view(
    run: str,
    corpus: Corpus,
    settings: Config,
    gold: Gold | None,
    history: History,
    record: Record,
    remember: bool = False,
) -> View:
    found, known = _group(run, corpus, settings), history.roster(settings.to_toml())
    said = (str(one.number) for one in record.corrections)
    key = digest(run, str(history.database.file), history.collection, *said)
    grouping, clustering, now = _people(key, corpus, settings, found, record.corrections, known)
    if remember and now != known:
        history.keep_roster(settings.to_toml(), now)
    return View(corpus, settings, grouping, clustering, gold, history, record, key, run)


def view(other: Config | None = None) -> View:
    """The chosen name under the chosen configuration, or under `other`."""
    current, settings = search(), other or config()
    corpus, history = corpus_of(current), history_of(source(), current)
    prepare(settings, corpus)
    run = run_key(settings, corpus.digest)
    gold = collection().gold.get(corpus.name)
    return _view(run, corpus, settings, gold, history, history.read(), settings == config())

"""What the user has chosen. It holds across screens, and stands in the URL for bookmarks."""

from dataclasses import dataclass
from pathlib import Path

import streamlit as st

from disambig import paths
from disambig.algorithms import group_pages
from disambig.config import DEFAULT, PRESETS, Config, configure, parse_settings
from disambig.decisions import Grouping
from disambig.errors import InputError
from disambig.features.corpus import Corpus, read_search
from disambig.pipeline import describe
from disambig.records import Clustering, Collection, Gold, Search
from disambig.sources import load
from disambig.ui.server import is_shared

DEMO = "demo"


def chosen(key: str, default: str = "") -> str:
    """A choice of this visit, or else of the URL that it began with."""
    value: str = st.session_state.setdefault(f"chosen.{key}", st.query_params.get(key, default))
    return value


def choose(**choices: str) -> None:
    for key, value in choices.items():
        st.session_state[f"chosen.{key}"] = value


def keep_in_url() -> None:
    for key in ("source", "name", "config"):
        if (value := chosen(key)) and st.query_params.get(key) != value:
            st.query_params[key] = value


@st.cache_resource(max_entries=4, show_spinner="Opening the collection…")
def _load(path: Path, modified: int) -> Collection:
    return load(path)


def open_source(source: str) -> Collection:
    if source != DEMO and is_shared():
        raise InputError("A shared app does not open files on its server.")
    path = paths.demo() if source == DEMO else Path(source).expanduser()
    return _load(path, path.stat().st_mtime_ns if path.exists() else 0)


def collection() -> Collection:
    return open_source(chosen("source") or DEMO)


def search() -> Search:
    current = collection()
    return current[chosen("name")] if chosen("name") in current.names else current.searches[0]


def config_from_name(name: str) -> Config:
    """The inverse of `Config.name`. A link may not name a file or a server for us to use."""
    preset, *assignments = name.split() or [DEFAULT]
    settings = {
        key: value
        for key, value in parse_settings(assignments).items()
        if key in Config.model_fields and not Config.model_fields[key].json_schema_extra
    }
    return configure(PRESETS.get(preset, PRESETS[DEFAULT]), **settings)


def config() -> Config:
    if "config" not in st.session_state:
        st.session_state["config"] = config_from_name(chosen("config"))
    current: Config = st.session_state["config"]
    return current


def set_config(new: Config) -> None:
    st.session_state["config"] = new
    choose(config=new.name)


@st.cache_resource(max_entries=6, show_spinner="Reading the pages…")
def _corpus(digest: str, _search: Search) -> Corpus:
    return read_search(_search)


def corpus_of(one: Search) -> Corpus:
    return _corpus(one.digest, one)


@dataclass(frozen=True, eq=False)
class View:
    """One name under one configuration: what most screens show."""

    corpus: Corpus
    config: Config
    grouping: Grouping
    clustering: Clustering
    gold: Gold | None


@st.cache_resource(max_entries=8, show_spinner="Separating the people…")
def _cluster(
    digest: str, settings: str, _corpus: Corpus, _config: Config
) -> tuple[Grouping, Clustering]:
    grouping = group_pages(_corpus, _config)
    return grouping, describe(_corpus, _config, grouping)


def view(other: Config | None = None) -> View:
    """The chosen name under the chosen configuration, or under `other`."""
    corpus, settings = corpus_of(search()), other or config()
    grouping, clustering = _cluster(corpus.digest, settings.to_toml(), corpus, settings)
    return View(corpus, settings, grouping, clustering, collection().gold.get(corpus.name))

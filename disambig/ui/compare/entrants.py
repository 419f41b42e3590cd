"""What is being compared. The address bar holds it all, as `with=[TITLE: ]WHAT` for each column.

WHAT is a configuration's name, or else the key of something that the user has kept in the
workspace: settings that a link may not carry, or another system's answers. The key is random, so
that no one else can write a link that uses the user's file or server.
"""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import streamlit as st

from disambig.clustering import Clustering
from disambig.config import PRESETS, Config, from_toml, preset_named, split_name
from disambig.config.outside import from_outside
from disambig.errors import InputError
from disambig.evaluation.outside_answers import matched_answers, under_names
from disambig.records import Gold
from disambig.ui import state
from disambig.ui.text import numbered
from disambig.workspace.attachments import WHOLE_COLLECTION

FEWEST, MOST_CONFIGS, MOST_COLUMNS = 2, 6, 7
LONGEST_TITLE = 40
GOLD = "Known answer"
_USUAL = ("evidence", "atmc", "hac")
_SETTINGS, _ANSWERS = "settings.", "answers."  # how the keys begin


@dataclass(frozen=True, kw_only=True)
class Outsider:
    """Another system's answers, by name."""

    key: str
    answers: Mapping[str, Clustering]


@dataclass(frozen=True)
class NotRestored:
    """A column that a link names and that cannot be shown. Nothing else takes its title."""

    reason: str


System = Config | Outsider | NotRestored


@dataclass(frozen=True, kw_only=True)
class Entrant:
    title: str
    what: str
    system: System

    @property
    def label(self) -> str:
        if self.title:
            return self.title
        return self.system.name if isinstance(self.system, Config) else "Not restored"


def entrants() -> list[Entrant]:
    """A first visit compares the chosen configuration with the usual ones."""
    linked = list(map(_restored, state.chosen("with").splitlines()[:MOST_COLUMNS]))
    if len(linked) >= FEWEST:
        return linked
    usual = dict.fromkeys([state.config(), *(PRESETS[preset] for preset in _USUAL)])
    spare = [config for config in usual if config not in [one.system for one in linked]]
    listed = linked + list(map(entered, spare[: 1 if linked else len(_USUAL)]))
    set_entrants(listed)
    return listed


def set_entrants(listed: Sequence[Entrant]) -> None:
    lines = (f"{one.title}: {one.what}" if one.title else one.what for one in listed)
    state.choose(**{"with": "\n".join(lines)})


def systems() -> dict[str, System]:
    """By labels that differ."""
    listed = entrants()
    labels = numbered([GOLD, *(one.label for one in listed)])[1:]
    return {label: one.system for label, one in zip(labels, listed, strict=True)}


def entered(config: Config, title: str = "") -> Entrant:
    what = config.name
    if _restored(what).system != config:
        what = _SETTINGS + secrets.token_hex(8)
        # Settings belong to no collection, and the demo is the one that is always there.
        state.store().attach(state.DEMO, what, {WHOLE_COLLECTION: config.to_toml()})
    return Entrant(title=title, what=what, system=config)


def entered_answers(files: Mapping[str, Gold], title: str) -> Entrant:
    """They are kept with the open collection, until they or it are removed."""
    about = under_names(files, state.collection().names)
    own = {name: list(map(sorted, answer.people)) for name, answer in about.items()}
    outsider = Outsider(key=_ANSWERS + secrets.token_hex(8), answers=_matched(own))
    state.store().attach(state.source().id, outsider.key, own)
    return Entrant(title=title, what=outsider.key, system=outsider)


def forget(entrant: Entrant) -> None:
    if isinstance(entrant.system, Outsider):
        state.store().detach(state.source().id, entrant.what)
        _kept_answers.clear()


def _restored(line: str) -> Entrant:
    title, _, what = line.rpartition(": ")
    try:
        system = _system(what)
    except InputError as error:
        system = NotRestored(f"This column could not be restored. {error}")
    return Entrant(title=title[:LONGEST_TITLE], what=what, system=system)


def _system(what: str) -> System:
    if what.startswith(_ANSWERS):
        sizes = repr([(search.name, len(search.pages)) for search in state.collection()])
        return _kept_answers(state.store().folder, state.source().id, sizes, what)
    if what.startswith(_SETTINGS):
        if kept := state.store().attached(state.DEMO, what):
            return from_toml(kept[WHOLE_COLLECTION])
        raise InputError("Its settings name a file or a server, and are not in this workspace.")
    preset, settings = split_name(what)
    config, refused = from_outside(preset_named(preset), settings)
    if refused:
        raise InputError(f"A link cannot set {' or '.join(refused)}.")
    return config


@st.cache_resource(max_entries=MOST_COLUMNS, show_spinner=False)
def _kept_answers(workspace: Path, source: str, sizes: str, key: str) -> Outsider:
    if kept := state.store().attached(source, key):
        return Outsider(key=key, answers=_matched(kept))
    raise InputError("Its answers were removed, or belong to another collection or workspace.")


def _matched(clusters: Mapping[str, Sequence[Sequence[str]]]) -> dict[str, Clustering]:
    pages = {search.name: [page.id for page in search.pages] for search in state.collection()}
    return matched_answers(clusters, pages)

"""What the user has chosen. It holds across screens, and stands in the URL for bookmarks."""

import re

import streamlit as st

from disambig.config import DEFAULT, PRESETS, Config, configure
from disambig.errors import InputError
from disambig.features.encoder_files import is_on_disk

_IN_URL = ("source", "name", "config", "person", "page")


def chosen(key: str, default: str = "") -> str:
    """A choice of this visit, or else of the URL that it began with."""
    value: str = st.session_state.setdefault(f"chosen.{key}", st.query_params.get(key, default))
    return value


def choose(**choices: str) -> None:
    if any(choices.get(key, chosen(key)) != chosen(key) for key in ("source", "name")):
        choices = {"person": "", "page": ""} | choices
    for key, value in choices.items():
        st.session_state[f"chosen.{key}"] = value


def follow_url() -> None:
    """Take up what the browser's Back or Forward button has changed since the last run."""
    screen, written = st.session_state.get("chosen.written", ("", {}))
    changed = {key: now for key in written if (now := st.query_params.get(key, "")) != written[key]}
    # Going to another screen empties the URL, which is no wish to leave the search.
    closable = ("person", "page") if screen == st.context.url else ()
    wishes = {key: now for key, now in changed.items() if now or key in closable}
    choose(**wishes)
    if "config" in wishes:
        st.session_state.pop("config", None)


def keep_in_url() -> None:
    ours = {key: chosen(key) for key in _IN_URL}
    st.session_state["chosen.written"] = st.context.url, ours
    shown = st.query_params.to_dict()
    wanted = {key: value for key, value in (shown | ours).items() if value}
    if wanted != shown:
        st.query_params.from_dict(wanted)  # at once, to make one step in the browser's history


def warn(message: str) -> None:
    """Have the next `warnings` say that a choice could not be followed."""
    st.session_state.setdefault("warnings", []).append(message)


def warnings() -> list[str]:
    waiting: list[str] = st.session_state.pop("warnings", [])
    return waiting


def _link_may_set(setting: str, value: str) -> bool:
    """A link may not name a file or a server for us to use, or start a download."""
    if setting == "encoder" and value == "multilingual":
        return is_on_disk(value)
    return setting in Config.model_fields and not Config.model_fields[setting].json_schema_extra


def config_from_name(name: str) -> Config:
    """The inverse of `Config.name`, as far as a link is trusted."""
    preset, *_ = name.split() or [DEFAULT]
    if preset not in PRESETS:
        raise InputError(f'There is no algorithm "{preset}".')
    settings = dict(re.findall(r" (\w+)=(\S*)", name))
    if refused := [key for key, value in settings.items() if not _link_may_set(key, value)]:
        warn(f"A link cannot set {' or '.join(refused)}. If you need it, see More settings.")
    return configure(PRESETS[preset], **{k: v for k, v in settings.items() if k not in refused})


def config() -> Config:
    if "config" not in st.session_state:
        try:
            st.session_state["config"] = config_from_name(chosen("config"))
        except InputError as error:
            warn(f"The link's settings were not used. {error}")
            set_config(PRESETS[DEFAULT])
    current: Config = st.session_state["config"]
    return current


def set_config(new: Config) -> None:
    st.session_state["config"] = new
    choose(config=new.name)

"""What the user has chosen. It holds across screens, and stands in the URL for bookmarks."""

import streamlit as st

from disambig.config import DEFAULT, PRESETS, Config, preset_named, split_name
from disambig.config.outside import from_outside
from disambig.errors import InputError

_REPEATED = ("with",)


def from_url(key: str) -> str:
    """A key's value in the URL; for a key that may be repeated, a line for each value."""
    values = st.query_params.get_all(key)
    return "\n".join(values if key in _REPEATED else values[-1:])


def chosen(key: str, default: str = "") -> str:
    """A choice of this visit, or else of the URL that it began with."""
    value: str = st.session_state.setdefault(f"chosen.{key}", from_url(key) or default)
    return value


def choose(**choices: str) -> None:
    if any(choices.get(key, chosen(key)) != chosen(key) for key in ("source", "name")):
        choices = {"person": "", "page": "", "subject": ""} | choices
    for key, value in choices.items():
        st.session_state[f"chosen.{key}"] = value


def warn(message: str) -> None:
    """Have the next `warnings` say that a choice could not be followed."""
    st.session_state.setdefault("warnings", []).append(message)


def warnings() -> list[str]:
    waiting: list[str] = st.session_state.pop("warnings", [])
    return waiting


def config_from_name(name: str) -> Config:
    """The configuration that a link names, as far as a link is trusted."""
    preset, settings = split_name(name or DEFAULT)
    wished, refused = from_outside(preset_named(preset), settings)
    if refused:
        warn(f"A link cannot set {' or '.join(refused)}. If you need it, see More settings.")
    return wished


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

"""A form for a configuration, generated from the settings that its algorithm declares."""

from collections.abc import Callable, Collection
from typing import Any

import streamlit as st

from disambig.config import Config, all_presets, configure, preset_summary
from disambig.config.changes import choices, setting_schema
from disambig.errors import InputError
from disambig.ui.server import is_shared
from disambig.ui.text import plain

_LONGEST_SLIDER = 100  # whole steps; a wider range is easier to type


def _hidden(config: Config, setting: str) -> bool:
    """A visitor may not point a shared server at a file or a host."""
    return is_shared() and config.names_resource(setting)


def _offered(config: Config, setting: str) -> list[str]:
    """A setting's values, without those that would need a hidden setting to be filled in."""

    def within_reach(value: str) -> bool:
        brought = config.model_copy(update={setting: value}).settings()
        return not any(_hidden(config, s) and not brought[s] for s in brought if not config.uses(s))

    return list(filter(within_reach, choices(config, setting)))


def preset_picker(config: Config, key: str, change: Callable[[Config], None]) -> None:
    """Choose the preset to start from. It shows the one nearest to `config`."""
    widget = f"{key}.preset"
    st.session_state[widget] = config.preset
    st.selectbox(
        "Algorithm",
        list(all_presets()),
        key=widget,
        on_change=lambda: change(all_presets()[st.session_state[widget]]),
    )
    st.caption(plain(preset_summary(config.preset)))


def settings_form(
    config: Config, key: str, change: Callable[[Config], None], skip: Collection[str] = ()
) -> None:
    """One control for each setting of `config`'s algorithm.

    The controls hold no state: they show `config`, and an edit calls `change` with the new
    configuration before the next run. `key` tells apart several forms on one screen.
    """
    # A refused edit stays on the form, because a second edit may complete it: choosing to
    # translate brings up the field for the server that it needs.
    draft = f"{key}.draft"
    base, pending, refusal = st.session_state.get(draft, (None, {}, ""))
    if base != config:
        pending, refusal = {}, ""
        st.session_state.pop(draft, None)

    def edit(setting: str) -> None:
        edits = pending | {setting: _tidy(st.session_state[f"{key}.{setting}"])}
        edits = {s: value for s, value in edits.items() if config.model_copy(update=edits).uses(s)}
        st.session_state.pop(draft, None)
        try:
            change(configure(config, **edits))
        except InputError as error:
            st.session_state[draft] = config, edits, str(error)

    if refusal:
        st.warning(plain(f"Not applied yet. {refusal}"))
    shown = config.model_copy(update=pending)
    settings = [
        s for s in shown.settings() if s not in ("algorithm", *skip) and not _hidden(config, s)
    ]
    for setting in settings:
        st.session_state[f"{key}.{setting}"] = getattr(shown, setting)
        _control(shown, setting, key=f"{key}.{setting}", on_change=edit, args=(setting,))
    if not settings:
        st.caption("There is nothing more to set.")


def _tidy(value: object) -> object:
    if isinstance(value, float):
        return round(value, 6)  # a slider's steps do not add up exactly
    return value.strip() if isinstance(value, str) else value


def _control(config: Config, setting: str, **wiring: Any) -> None:
    declared = setting_schema(type(config), setting)
    label, kind = declared["title"], declared.get("type")
    wiring["help"] = declared.get("description")
    low: Any = declared.get("minimum")
    high: Any = declared.get("maximum")
    bounded = low is not None and high is not None
    if "enum" in declared:
        st.selectbox(label, _offered(config, setting), **wiring)
    elif kind == "boolean":
        st.toggle(label, **wiring)
    elif kind == "integer" and bounded and high - low <= _LONGEST_SLIDER:
        st.slider(label, int(low), int(high), **wiring)
    elif kind == "integer":
        st.number_input(label, low, high, step=1, **wiring)
    elif kind == "number" and bounded:
        st.slider(label, float(low), float(high), step=(high - low) / 100, **wiring)
    elif kind == "number":
        ends = (None if end is None else float(end) for end in (low, high))
        st.number_input(label, *ends, step=0.01, **wiring)  # type: ignore[call-overload]
    else:
        st.text_input(label, **wiring)

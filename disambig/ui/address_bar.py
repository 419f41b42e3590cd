"""Choices in the address bar, so that a view can be bookmarked and the Back button works."""

import streamlit as st

from disambig.ui.choices import choose, chosen, from_url
from disambig.workspace.store import DEMO

_ON_EVERY_SCREEN = ("name", "config", "person", "page")
_CLOSED_BY_A_SCREENS_LINK = ("person", "page")

# Streamlit adds a step to the browser's history for the screen and for each change of the query,
# and has no way to replace one. This keeps one step for each thing that the user does.
_ONE_STEP_AN_ACTION = """
export default function () {
  if (Object.hasOwn(history, "pushState")) return;
  let acted = false;
  for (const kind of ["pointerdown", "keydown", "input"]) {
    addEventListener(kind, () => { acted = true; }, true);
  }
  history.pushState = (...step) => {
    History.prototype[acted ? "pushState" : "replaceState"].apply(history, step);
    acted = false;
  };
}
"""


def _written() -> dict[str, str]:
    """What the address bar was last known to hold, by key."""
    written: dict[str, str] = st.session_state.setdefault("chosen.written", {})
    return written


def in_url(key: str, value: str) -> None:
    """A value of several lines repeats the key, and an empty one removes it."""
    _written()[key] = value
    if value == from_url(key):
        return
    if value:
        st.query_params[key] = value.split("\n")
    else:
        del st.query_params[key]


def keep_in_url() -> None:
    """Write the choices that hold on every screen."""
    st.components.v2.component("history_steps", js=_ONE_STEP_AN_ACTION)(key="history-steps")
    # Never left out, so that only following a link to a screen empties the query.
    in_url("source", chosen("source") or DEMO)
    for key in _ON_EVERY_SCREEN:
        in_url(key, chosen(key))


def follow_url() -> None:
    """Take up what the browser's Back or Forward button has changed since the last run."""
    written = _written()
    same_screen = st.session_state.get("chosen.screen") == st.context.url
    st.session_state["chosen.screen"] = st.context.url
    if not st.query_params:
        if same_screen:
            unchanged = (k for k in _CLOSED_BY_A_SCREENS_LINK if chosen(k) == written.get(k))
            choose(**dict.fromkeys(unchanged, ""))
        written.update(dict.fromkeys(written, ""))
        return
    shown = {key: from_url(key) for key in written}
    if shown == written:
        return
    if shown["config"] != chosen("config"):
        st.session_state.pop("config", None)
    choose(**shown)
    written.update(shown)
    # Pages that the address names belong to the name that it has.
    for key in shown:
        st.session_state.pop(f"belongs.{key}", None)

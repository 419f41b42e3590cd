"""The choice of collection, name and algorithm."""

from collections.abc import Callable, Mapping

import streamlit as st
from markupsafe import Markup

from disambig.config import configure
from disambig.ui import choices, state
from disambig.ui.saved import settings_saver
from disambig.ui.server import is_shared
from disambig.ui.settings import preset_picker, settings_form
from disambig.ui.text import numbered, plain, show
from disambig.workspace.store import Source

_ABOUT_ALL_NAMES = ("collection", "names", "tables")
_WITHOUT_THE_ALGORITHM = ("add", "annotate", "collection", "compare", "tables")
_ENDS = Markup(
    '<div style="display:flex;justify-content:space-between;gap:1em;margin-top:-1.4rem;'
    'font-size:0.8rem;opacity:0.75"><span>Never miss a page</span>'
    '<span style="text-align:right">Never mix people</span></div>'
)


def _picker(
    label: str, options: Mapping[str, str], current: str | None, pick: Callable[[str], None]
) -> None:
    """A selectbox that follows the state, since other screens change it too."""
    key = f"sidebar.{label}"
    st.session_state[key] = current
    st.selectbox(
        label,
        list(options),
        index=None if current is None else 0,
        key=key,
        format_func=options.__getitem__,
        on_change=lambda: pick(st.session_state[key]) if st.session_state[key] else None,
    )


def source_titles(sources: Mapping[str, Source]) -> dict[str, str]:
    """By id. Of those with one title, the oldest keeps it and the rest are numbered."""
    titles = numbered(one.title for one in reversed(list(sources.values())))
    return dict(zip(sources, reversed(titles), strict=True))


def _caution() -> None:
    key = "sidebar.caution"
    st.session_state[key] = state.config().settings()["caution"]

    def change() -> None:
        state.set_config(configure(state.config(), caution=round(st.session_state[key], 2)))

    st.slider(
        "Caution",
        0.0,
        1.0,
        step=0.05,
        format=" ",
        key=key,
        on_change=change,
        help="To the left, doubtful pages are put with a person. To the right, they are left out.",
    )
    show(_ENDS)


def _saved_settings() -> None:
    settings_saver()
    if saved := state.saved_configs():
        current = next((title for title in saved if saved[title] == state.config()), None)
        titles = {title: title for title in saved}
        _picker("Saved settings", titles, current, lambda title: state.set_config(saved[title]))


def _algorithm() -> None:
    preset_picker(state.config(), "sidebar", state.set_config)
    if state.config().uses("caution"):
        _caution()
    with st.expander("More settings"):
        settings_form(state.config(), "sidebar", state.set_config, skip=("caution",))
        _saved_settings()


def _is_about_one_name(screen: str) -> bool:
    if screen == "compare":
        return state.chosen("tab") not in ("collection", "thresholds")
    if screen == "annotate":
        return state.chosen("text") not in ("all", "pasted")
    return screen not in _ABOUT_ALL_NAMES


def sidebar(screen: str) -> None:
    """Only the controls that act on the screen with this path."""
    source, name = state.source(), state.search().name
    state.config()  # so that a link's settings are checked on any screen
    if screen != "annotate" or state.chosen("text") != "pasted":
        titles = source_titles(state.store().sources())
        _picker("Collection", titles, source.id, lambda new: state.choose(source=new, name=""))
    if _is_about_one_name(screen):
        names = {one: one for one in state.collection().names}
        _picker("Name", names, name, lambda new: state.choose(name=new))
    if screen not in _WITHOUT_THE_ALGORITHM:
        _algorithm()


def visitors_warning() -> None:
    if is_shared():
        st.info(
            "This app is shared. Only you see what you add, and **reloading or closing this tab "
            "erases your work**. To keep a search, export it under More, Saved searches.",
            icon=":material/timer:",
        )


def notices() -> None:
    """What could not be done as a link or an earlier choice asked."""
    for message in choices.warnings():
        st.warning(plain(message))

"""Cards in the app: their profiles, their style, and links that keep the visit's state."""

from urllib.parse import urlencode

import streamlit as st
from markupsafe import Markup

from disambig.evaluation.scores import misplaced
from disambig.export.cards import Cards, style
from disambig.profiles.entries import Profiles
from disambig.ui import state

_SCREENS = {"page": "reader", "person": "people"}
# An ordinary link would load the app afresh. With a modifier key it still opens a new tab.
_FOLLOW_LINKS = """
export default function ({ setTriggerValue }) {
  document.onclick = (event) => {
    const link = event.target.closest?.(".dg a[data-kind]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    setTriggerValue("followed", { kind: link.dataset.kind, id: link.dataset.id });
  };
  return () => { document.onclick = null; };
}
"""
_OUT_OF_SIGHT = ".st-key-cards-links { position: absolute; }"


def begin(view: state.View) -> Cards:
    """Call once, at the top of a screen that draws cards."""
    st.html(str(Markup("<style>{}{}</style>").format(style(), _OUT_OF_SIGHT)))
    links = st.components.v2.component("card_links", js=_FOLLOW_LINKS)
    if followed := links(key="cards-links", on_followed_change=lambda: None).followed:
        go_to(followed["kind"], followed["id"])
    wrong = misplaced(view.clustering.clusters, view.gold) if view.gold and view.gold.people else {}
    choices = {key: state.chosen(key) for key in ("source", "name", "config") if state.chosen(key)}

    def leads_to(kind: str, id_: str) -> dict[str, str]:
        screen = "reader" if kind == "page" else "./"
        address = f"{screen}?{urlencode(choices | {kind: id_})}"
        return {"href": address, "data-kind": kind, "data-id": id_}

    return Cards(view.clustering, leads_to, wrong)


def go_to(kind: str, id_: str) -> None:
    """Open a "page" in the reader or a "person" on the People screen; "" is everyone."""
    state.choose(**{kind: id_})
    st.switch_page(f"pages/{_SCREENS[kind]}.py")


def profiles(view: state.View) -> Profiles:

    return _profiles(view.key, view)


@st.cache_resource(max_entries=4, show_spinner=False)
def _profiles(key: str, _view: state.View) -> Profiles:
    return Profiles(_view.corpus, _view.clustering)


def shown_so_far(key: str, step: int) -> int:
    """How much of a long list to draw."""
    count: int = st.session_state.get(_counter(key), step)
    return count


def show_more(key: str, step: int, total: int, what: str) -> None:
    count = shown_so_far(key, step)
    if total > count:
        label = f"Show more {what} ({total - count:,} left)"
        more = {_counter(key): count + 2 * step}
        st.button(label, key=f"more.{key}", on_click=st.session_state.update, args=(more,))


def _counter(key: str) -> str:
    return f"shown.{state.chosen('source')}.{state.chosen('name')}.{key}"

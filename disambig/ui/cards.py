"""Cards in the app: their profiles, their style, and links that keep the visit's state."""

from urllib.parse import urlencode

import streamlit as st
from markupsafe import Markup

from disambig.export.cards import Cards, style
from disambig.profiles.entries import Profiles
from disambig.ui import state
from disambig.ui.text import show

_SCREENS = {"page": "reader", "person": "people"}
# Starts each new person or page at the top, and follows links in cards.
# An ordinary link would load the app afresh. With a modifier key it still opens a new tab.
_FOLLOW_LINKS = """
export default function ({ data, setTriggerValue }) {
  const main = document.querySelector('[data-testid="stMain"]');
  if (window.cardsPlace !== data.place) main?.scrollTo(0, 0);
  window.cardsPlace = data.place;
  document.onclick = (event) => {
    const link = event.target.closest?.(".dg a[data-kind]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    setTriggerValue("followed", { kind: link.dataset.kind, id: link.dataset.id });
  };
  return () => { document.onclick = null; };
}
"""


def begin(view: state.View) -> Cards:
    """Call once, at the top of a screen that draws cards."""
    show(Markup("<style>{}</style>").format(style()))
    links = st.components.v2.component("card_links", js=_FOLLOW_LINKS)
    place = {"place": f"{view.corpus.name} {state.chosen('person')} {state.chosen('page')}"}
    if followed := links(key="cards-links", data=place, on_followed_change=lambda: None).followed:
        go_to(followed["kind"], followed["id"])
    choices = {key: state.chosen(key) for key in ("source", "name", "config") if state.chosen(key)}

    def leads_to(kind: str, id_: str) -> dict[str, str]:
        screen = "reader" if kind == "page" else "./"
        address = f"{screen}?{urlencode(choices | {kind: id_})}"
        return {"href": address, "data-kind": kind, "data-id": id_}

    return Cards(view.clustering, leads_to)


def go_to(kind: str, id_: str) -> None:
    """Open a "page" in the reader or a "person" on the People screen; "" is everyone."""
    state.choose(**{kind: id_})
    st.switch_page(f"pages/{_SCREENS[kind]}.py")


def profiles(view: state.View) -> Profiles:
    return _profiles(view.key, view)


@st.cache_resource(max_entries=4, show_spinner=False)
def _profiles(key: str, _view: state.View) -> Profiles:
    return Profiles(_view.corpus, _view.clustering)

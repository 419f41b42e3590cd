"""What a comparison found in common, and the passages where the pages say it."""

import streamlit as st
from markupsafe import Markup

from disambig.charts.base import page_label, shorten
from disambig.decisions import Decision
from disambig.explain.passages import passages_with, without_parts
from disambig.explain.people import homes
from disambig.explain.reasons import Step
from disambig.export.colours import SKY, tint
from disambig.export.highlight import highlight
from disambig.text.urls import host
from disambig.ui import controls, state
from disambig.ui.decisions.waterfall import show_waterfall
from disambig.ui.people_key import chip
from disambig.ui.text import link, show
from disambig.wording import counted

_MOST_MARKED = 15
_LEADS = {
    "words": ("In common:", 10),
    "link": ("One links to the other:", 2),
    "hub": ("Both link to:", 3),
}
_TAGS = Markup(
    '<div style="display:flex;flex-wrap:wrap;gap:.3em;font-size:.875rem"><b>{}</b>{}</div>'
)
_TAG = Markup(
    '<span style="background:{};border-radius:.3em;padding:.1em .45em;overflow-wrap:anywhere">'
    "{}</span>"
)


def in_common(decision: Decision | None) -> None:
    for kind, (lead, most) in _LEADS.items():
        found = _texts(decision, kind)
        found = without_parts(found) if kind == "words" else found
        tags = [_TAG.format(tint(SKY), shorten(text, 80)) for text in found[:most]]
        tags += [Markup("<span>and more</span>")] * (len(found) > most)
        if tags:
            show(_TAGS.format(lead, Markup().join(tags)))


def _texts(decision: Decision | None, kind: str) -> list[str]:
    return [one.text for one in decision.evidence if one.kind == kind] if decision else []


def side_by_side(
    view: state.View, first: int, second: int, step: Step | None, decision: Decision | None
) -> None:
    """A page from each side of the step: the chosen one, where it is on that side."""
    groups = (step.near, step.far) if step else ((first,), (second,))
    for column, group, picked in zip(st.columns(2), groups, (first, second), strict=True):
        with column.container(border=True, height="stretch"):
            page = picked if picked in group else group[0]
            page_card(view, page, _texts(decision, "words")[:_MOST_MARKED], f"side.{picked}")
            if len(group) > 1:
                st.caption(f"Compared together with {counted(len(group) - 1, 'other page')}.")
    if decision and len(_texts(decision, "clue")) > 1:
        st.subheader("How the clues add up", anchor=False)
        show_waterfall(decision, "clues")


@st.cache_resource(max_entries=32, show_spinner=False)
def _passages(corpus: str, page: int, words: list[str], _text: str, _besides: str) -> list[str]:
    return passages_with(_text, words, _besides)


def page_card(view: state.View, page: int, words: list[str], key: str) -> None:
    """A page's title, whose it is, and its passages with the name and `words` marked."""
    corpus, listing = view.corpus, view.corpus.listings[page]
    besides = f"{listing.title} {listing.passage}"
    more = _passages(corpus.digest, page, words, corpus.documents[page].text, besides)
    people = homes(view.clustering.people).get(listing.id, ())
    aside = f"Set aside: {view.clustering.set_aside.get(listing.id, '')}"
    paragraph = Markup('<p style="font-size:.9rem;margin:.6em 0 0">{}</p>')
    show(
        Markup(
            '<div style="overflow-wrap:anywhere"><b>{}</b>'
            '<div style="font-size:.85rem">{}<br>{}</div>{}</div>'
        ).format(
            highlight(page_label(listing, 120), "", words),
            link(listing.url, host(listing.url)),
            Markup("<br>").join(map(chip, people)) or aside,
            Markup().join(
                paragraph.format(highlight(text, corpus.name, words))
                for text in (listing.passage, *(f"… {text}" for text in more))
            ),
        )
    )
    if st.button("Read this page", key=f"read.{key}", icon=":material/article:", type="tertiary"):
        controls.go_to("reader", page=listing.id)

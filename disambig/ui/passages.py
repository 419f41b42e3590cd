"""What a comparison found in common, and the passages where the pages say it."""

from math import ceil

import streamlit as st
from markupsafe import Markup

from disambig.charts.base import page_label, shorten
from disambig.decisions import Decision
from disambig.explain.passages import passages_with, without_parts
from disambig.explain.people import homes
from disambig.explain.reasons import Step
from disambig.explain.shared_words import SharedWords, shared_words
from disambig.export.colours import SKY, tint
from disambig.export.highlight import highlight
from disambig.features.corpus import Corpus
from disambig.text.urls import host
from disambig.ui import controls, state
from disambig.ui.decisions.waterfall import show_quotes, show_waterfall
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
_BRIEF = Markup('<div style="font-size:.9rem;overflow-wrap:anywhere"><b>{}</b> {}<br>{}</div>')
_TAG = Markup(
    '<span style="background:{};border-radius:.3em;padding:.1em .45em;overflow-wrap:anywhere">'
    "{}</span>"
)


def words_in_common(
    corpus: Corpus, step: Step | None, decision: Decision | None, pair: tuple[int, int]
) -> SharedWords:
    """On a page from each side of the step: the one of `pair`, where it shows any."""
    sides = (step.near, step.far) if step else ((pair[0],), (pair[1],))
    return shared_words(corpus.tokens, _texts(decision, "words")[:_MOST_MARKED], sides, pair)


def in_common(decision: Decision | None, shared: SharedWords, *, briefly: bool = False) -> None:
    for kind, (lead, usual) in _LEADS.items():
        found = without_parts(shared.phrases) if kind == "words" else _texts(decision, kind)
        most = ceil(usual / 3) if briefly else usual
        tags = [
            _TAG.format(tint(SKY), shorten(text, 40 if briefly else 80)) for text in found[:most]
        ]
        if len(found) > most:
            tags.append(Markup("<span>and more</span>"))
        if tags:
            show(_TAGS.format(lead, Markup().join(tags)))


def _texts(decision: Decision | None, kind: str) -> list[str]:
    return [one.text for one in decision.evidence if one.kind == kind] if decision else []


def side_by_side(
    view: state.View, step: Step | None, decision: Decision | None, shared: SharedWords
) -> None:
    sizes = (len(step.near), len(step.far)) if step else (1, 1)
    for side, column in enumerate(st.columns(2)):
        with column.container(border=True, height="stretch"):
            page_card(view, shared.pages[side], list(shared.marks[side]), f"side.{side}")
            if sizes[side] > 1:
                st.caption(f"Compared together with {counted(sizes[side] - 1, 'other page')}.")
    if decision and len(_texts(decision, "clue")) > 1:
        st.subheader("How the clues add up", anchor=False)
        show_quotes(decision, view.corpus.ids, flipped=bool(step and step.flipped))
        show_waterfall(decision, "clues")


@st.cache_resource(max_entries=32, show_spinner=False)
def _passages(corpus: str, page: int, words: list[str], _text: str, _besides: str) -> list[str]:
    return passages_with(_text, words, _besides)


def page_brief(corpus: Corpus, page: int) -> None:
    """A page's title, its site and the words around the name."""
    listing = corpus.listings[page]
    passage = highlight(shorten(listing.passage, 200), corpus.name)
    site = link(listing.url, host(listing.url))
    show(_BRIEF.format(page_label(listing, 70), site, passage))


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

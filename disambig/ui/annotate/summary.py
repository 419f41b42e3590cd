"""What some pages mention, in a few lines."""

from collections import Counter
from collections.abc import Iterable, Sequence

import streamlit as st
from markupsafe import Markup

from disambig.annotate.annotated import annotate_entities, annotate_references
from disambig.annotate.classes.pairing import word_classes
from disambig.annotate.classes.slots import SlotIndex
from disambig.annotate.entities.knowledge import HOW_TO_BUILD
from disambig.annotate.marks import Mark
from disambig.annotate.resources import HOW_TO_GET_CATALOGUE
from disambig.annotate.texts import Text
from disambig.ui import state
from disambig.ui.annotate import lookups
from disambig.ui.text import link, show

_SHOWN = 25
_CLASSES_SHOWN = 5
_LINKED_CHARACTERS = 300_000  # shared among the pages, so that the panel opens in about a second


def show_marked(html: Markup) -> None:
    """Draw marked text so that a link can be told from what is only underlined."""
    style = Markup(
        "<style>.annotated a[href] {color: light-dark(#0a63a0, #6cb6f0)} "
        ".annotated u {text-decoration-style: dotted}</style>"
    )
    show(Markup('<div class="annotated">{}</div>').format(html) + style)


def tally(marks: Iterable[Mark], limit: int = _SHOWN) -> Markup:
    """Each thing once, the most mentioned first."""
    counts = Counter((mark.label, mark.url) for mark in marks)
    items = [
        link(url, label) + (f" ({count})" if count > 1 else "")
        for (label, url), count in counts.most_common(limit)
    ]
    more = [f"and {len(counts) - limit:,} more"] if len(counts) > limit else []
    return Markup(" · ").join(items + more)


def _line(heading: str, body: Markup, otherwise: str) -> None:
    show_marked(Markup("<b>{}</b><br>{}").format(heading, body or otherwise))


def summary(pages: Sequence[str]) -> None:
    demo, name = lookups.is_demo(), state.search().name
    if base := lookups.knowledge_base(demo):
        length = _LINKED_CHARACTERS // max(len(pages), 1)
        linked = annotate_entities([Text("", page[:length], name=name) for page in pages], base)
        _line("Entities", tally(f.mark for page in linked for f in page.found), "None found.")
        if any(len(page) > length for page in pages):
            st.caption(f"From the first {length:,} characters of each page.")
    else:
        st.caption(lookups.NO_KNOWLEDGE_BASE + HOW_TO_BUILD)

    catalogue = lookups.catalogue(demo)
    cited = annotate_references([Text("", page) for page in pages], catalogue)
    references = tally(found.mark for page in cited for found in page.found)
    _line("Legal references", references, "None found.")
    if references and not catalogue:
        st.caption(f"Links need a catalogue. {HOW_TO_GET_CATALOGUE}")

    classes = word_classes(SlotIndex(pages))[:_CLASSES_SHOWN]
    groups = Markup("<br>").join(", ".join(found.words[:12]) for found in classes)
    _line("Words used alike", groups, "There is too little text to tell.")

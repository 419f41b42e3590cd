"""The parts of the Annotate screen: what to annotate, and a tab for each annotator."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import streamlit as st
from markupsafe import Markup

from disambig import limits
from disambig.annotate import annotated, resources
from disambig.annotate.annotated import Annotated, Found
from disambig.annotate.classes.pairing import WordClass, word_classes
from disambig.annotate.classes.slots import SlotIndex
from disambig.annotate.entities.coherence import Method
from disambig.annotate.entities.knowledge import HOW_TO_BUILD
from disambig.annotate.entities.linker import LinkOptions
from disambig.annotate.entities.neel import neel_line
from disambig.annotate.legal.crf import Crf
from disambig.annotate.marks import Mark, marked_html
from disambig.annotate.texts import Text, collection_texts, fetch_titles, plain_texts
from disambig.export.spreadsheet import to_csv
from disambig.records import digest
from disambig.ui import controls, state
from disambig.ui.annotate import lookups, uploads
from disambig.ui.annotate.summary import show_marked, tally
from disambig.ui.text import link, plain
from disambig.wording import counted

_METHODS: dict[Method, str] = {
    "jaccard": "By the other mentions (Jaccard)",
    "tagme": "By the other mentions (TagMe)",
    "commonness": "Always the commonest meaning",
}
_COLUMNS = {
    "slot": st.column_config.Column("Typical place", width=170),
    "size": st.column_config.Column("Size", width=60),
    "words": st.column_config.Column("Words", width=700),
    "word": st.column_config.Column("Word", width=170),
    "count": st.column_config.Column("Times", width=60),
    "pages": st.column_config.Column("Pages", width=700),
}
_HASHTAGS = "annotate.hashtags"
_TEXTS_SHOWN = 100
_MARKS_SHOWN = 200  # of one text
_MARGIN = 120  # characters shown on either side of a mark


@dataclass(frozen=True)
class Material:
    texts: list[Text]
    posts: list[Text]  # the same, cut up for entity links
    demo: bool  # whether it is about the demo's invented people


def choose_material() -> Material | None:
    collection, search = state.collection(), state.search()
    labels = {"name": f"Pages of {plain(search.name)}", "all": "All names", "pasted": "Pasted text"}
    if len(collection) == 1:
        del labels["all"]
    chosen = controls.choice(st.radio, "Text to annotate", "text", labels, horizontal=True)
    if chosen == "pasted":
        return _pasted()
    searches = collection.searches if chosen == "all" else [search]
    texts = collection_texts(searches, lambda one: state.corpus_of(one).documents)
    return Material(texts, texts, lookups.is_demo())


def _pasted() -> Material | None:
    example = resources.demo_file("text.txt").read_text("utf-8").strip()
    text = st.text_area(
        "Your text",
        key="annotate.text",
        height=170,
        max_chars=limits.PASTED_CHARACTERS,
        placeholder="Posts (one a line), a ruling, or any other text",
        persist_state="session",
    )
    with st.container(horizontal=True):
        st.button("Annotate", type="primary")  # pressing it takes the focus, which sends the text
        st.button(
            "Use an example", on_click=st.session_state.update, args=({"annotate.text": example},)
        )
        if text:
            st.button("Clear", on_click=st.session_state.update, args=({"annotate.text": ""},))
    if not text.strip():
        return None
    whole, posts = plain_texts(text, "Your text"), plain_texts(text, "Your text", by_line=True)
    return Material(whole, posts, text == example)


@st.cache_data(max_entries=4, show_spinner="Fetching the linked pages…")
def _titles(urls: list[str]) -> dict[str, str]:
    return fetch_titles(urls)


def _option(label: str, *, on: bool = False) -> bool:
    """A checkbox that keeps its value while another tab or screen is open."""
    return st.checkbox(label, on, key=f"annotate.{label}", persist_state="session")


def entities_tab(material: Material) -> None:
    base = lookups.knowledge_base(material.demo)
    if not base:
        st.info(lookups.NO_KNOWLEDGE_BASE + HOW_TO_BUILD)
        return
    origin = "a small invented wiki" if material.demo else plain(base.name)
    st.caption(
        f"Names and topics, linked to their articles in {origin}. The searched name is left "
        "unlinked, since an article may be about a namesake."
    )
    with st.expander("Options"):
        whole_pages = _option("Read whole pages, not only their search snippets")
        titles = st.checkbox("Use the titles of linked pages (visits those addresses)")
        options = LinkOptions(
            normalise=_option("Split hashtags and expand informal spellings", on=True),
            filter=_option("Skip phrases and meanings that are seldom linked", on=True),
            prune=_option("Drop weak links", on=True),
            method=st.radio(
                "Choose between meanings",
                list(_METHODS),
                format_func=_METHODS.get,
                key="annotate.method",
                persist_state="session",
            ),
        )
        uploads.uploader(
            _HASHTAGS, "Hashtag definitions: a table with hashtag and definition columns"
        )
    uploads.reminder(_HASHTAGS, "hashtag definitions")
    table = uploads.kept(_HASHTAGS)
    hashtags = resources.read_hashtags(Path(table.name), table.data) if table else None
    with st.spinner("Linking…"):
        found = annotated.annotate_entities(
            material.posts,
            base,
            options,
            hashtags=hashtags,
            titles=_titles if titles else None,
            whole_pages=whole_pages,
        )
    neel = "".join(neel_line(post.source.id, post.found) + "\n" for post in found)
    _show_found(found, "entity link", "entities", neel)


def legal_tab(material: Material) -> None:
    st.caption(
        "Argentine laws, decrees, resolutions, dispositions, decisions, case files and articles. "
        "Those in the catalogue are links; the others are underlined."
    )
    # Below the uploader it would move while the options slide open, and a click could miss it.
    with_crf = _option("Add what the trained model (CRF) finds")
    with st.expander("Options"):
        uploads.uploader(
            lookups.UPLOADED_CATALOGUE, "Catalogue: a table with title and url columns"
        )
    catalogue = lookups.catalogue(material.demo)
    if not catalogue:
        st.info(
            f"Links need a catalogue. {resources.HOW_TO_GET_CATALOGUE} Or add one under Options."
        )
    crf = Crf(resources.crf_path()) if with_crf else None
    with st.spinner("Looking for references…"):
        found = annotated.annotate_references(material.texts, catalogue, crf)
    _show_found(found, "legal reference", "legal-references")


def _show_found(found: Sequence[Annotated[Found]], noun: str, file: str, neel: str = "") -> None:
    having = [result for result in found if result.found]
    if not having:
        st.info(f"No {noun} was found.")
        return
    marks = [each.mark for result in having for each in result.found]
    st.subheader(counted(len(marks), noun))
    show_marked(tally(marks))
    with st.container(horizontal=True):
        _download("table (CSV)", f"{file}.csv", lambda: to_csv(annotated.found_rows(found)))
        _download("linked text (HTML)", f"{file}.html", lambda: annotated.found_html(file, found))
        if neel:
            _download("NEEL file", f"{file}.tsv", lambda: neel)
    show_marked(Markup().join(map(_excerpts, having[:_TEXTS_SHOWN])))
    if len(having) > _TEXTS_SHOWN or any(len(result.found) > _MARKS_SHOWN for result in having):
        st.caption("Only the first are shown here; the downloads have them all.")


def _download(label: str, file: str, content: Callable[[], str]) -> None:
    encoding = "utf-8-sig" if file.endswith(".csv") else "utf-8"  # Excel needs the mark for accents
    st.download_button(
        f"Download {label}", lambda: content().encode(encoding, "replace"), file, on_click="ignore"
    )


def _excerpts(result: Annotated[Found]) -> Markup:
    """The stretches of a text around its marks, under a note of where it is from."""
    text, stretches = result.text, list[list[Mark]]()
    for mark in (found.mark for found in result.found[:_MARKS_SHOWN]):
        if not stretches or mark.start - stretches[-1][-1].end > 2 * _MARGIN:
            stretches.append([])
        stretches[-1].append(mark)
    parts = []
    for marks in stretches:
        start = text.rfind(" ", 0, max(marks[0].start - _MARGIN, 0)) + 1
        end = text.find(" ", marks[-1].end + _MARGIN)
        start, end = max(start, marks[0].start - 2 * _MARGIN), len(text) if end < 0 else end
        end = min(end, marks[-1].end + 2 * _MARGIN)
        before, after = "… " if start > 0 else "", " …" if end < len(text) else ""
        parts.append(before + marked_html(text, marks, start, end) + after)
    source = result.source
    origin = (
        link(source.url, f"Page {source.id}") if source.url else source.title or f"Line {source.id}"
    )
    return Markup(
        '<p style="white-space:pre-line;max-width:60rem;overflow-wrap:anywhere">'
        '<small style="opacity:.7">{}</small>\n{}</p>'
    ).format(origin, Markup("\n").join(parts))


@st.cache_resource(max_entries=2, show_spinner="Comparing how words are used…")
def _classes(key: str, _texts: list[str]) -> tuple[SlotIndex, list[WordClass]]:
    index = SlotIndex(_texts)
    return index, word_classes(index)


def classes_tab(material: Material) -> None:
    texts = [text.text for text in material.texts]
    index, classes = _classes(digest(*texts), texts)
    st.caption("Words that stand in the same places, such as months, towns or job titles.")
    query = st.text_input(
        "Look for a word, or for what fills the * in a phrase",
        placeholder="at * University",
        key="annotate.query",
        persist_state="session",
    )
    if "*" in query:
        rows = annotated.filler_rows(index.fillers(query), material.texts)
        heading, nothing = counted(len(rows), "word"), "No text has that phrase."
    else:
        rows = annotated.class_rows(each for each in classes if not query.strip() or query in each)
        heading = counted(len(rows), "class", "classes")
        nothing = "No class has that word." if classes else (
            f"{counted(len(index), 'word')} are too few for classes to show. "
            "A phrase with a *, such as “of * and”, works on any amount of text."
        )  # fmt: skip
    if not rows:
        st.info(nothing)
        return
    st.subheader(heading)
    st.dataframe(rows, hide_index=True, column_config=_COLUMNS)
    _download("table (CSV)", "word-classes.csv", lambda: to_csv(rows))

"""The Links screen: the map of pages, and a panel about whatever was clicked."""

from collections import Counter
from collections.abc import Sequence

import plotly.graph_objects as go
import streamlit as st
from markupsafe import Markup

from disambig.charts.base import page_label, shorten
from disambig.charts.link_map import EDGE_WORDS, links_chart
from disambig.clustering import Person
from disambig.explain.graph import Graph, Hub, graph_of
from disambig.explain.layout import Layout, lay_out
from disambig.explain.people import homes, positions
from disambig.ui import controls, state
from disambig.ui.chart import chart, mark_points
from disambig.ui.passages import page_card
from disambig.ui.people_key import colour_picker, people_key
from disambig.ui.text import plain, show
from disambig.wording import counted

_MOST_LISTED = 12
# On a phone the map narrows but its figure stays as tall, so the empty part is cut off.
_NARROW = Markup(
    "<style>@media (max-width:640px){{.st-key-map{{max-height:calc({}vw + 4rem);overflow:hidden}}}}"
    "</style>"
)


@st.cache_resource(max_entries=4, show_spinner="Drawing the map…")
def _map(key: str, _view: state.View) -> tuple[Graph, Layout]:
    clusters = positions((person.pages for person in _view.clustering.people), _view.corpus.ids)
    graph = graph_of(_view.corpus, _view.grouping.stages)
    return graph, lay_out(clusters, len(_view.corpus), graph)


@st.cache_resource(max_entries=4, show_spinner=False)
def _figure(
    key: str, kinds: list[str], as_found: bool, _view: state.View, _people: Sequence[Person]
) -> go.Figure:
    pages, found = _view.corpus.listings, _view.clustering.people
    return links_chart(*_map(key, _view), pages, found, homes(_people), kinds)


def link_map() -> None:
    view = state.view()
    if not len(view.corpus):
        st.info("This name has no pages.")
        return
    controls.forget_with_name("node")
    key, ids, pages = controls.view_key(view), view.corpus.ids, view.corpus.listings
    graph, layout = _map(key, view)
    counts = Counter(edge.kind for edge in graph.edges) + Counter(shared=len(graph.hubs))
    with st.container(horizontal=True, gap="medium"):
        options = {kind: f"{words} ({counts[kind]:,})" for kind, words in EDGE_WORDS.items()}
        kinds = controls.switches("Show", "without", options)
        people = colour_picker(view)
    plot, panel = st.columns([7, 3], gap="medium")

    def click(what: str) -> None:
        kind, _, number = what.partition(":")
        st.session_state["clicked line"] = None if kind == "page" else (key, kind, int(number))
        state.choose(node=ids[int(number)] if kind == "page" else "")

    with panel:
        labels = {page.id: page_label(page, 60) for page in pages}
        hint = "Click the map, or choose here"
        node = controls.choice(
            st.selectbox, "Page", "node", labels, "", index=None, placeholder=hint
        )
        on_map, kind, number = st.session_state.get("clicked line") or ("", "", 0)
        if node:
            _page(view, graph, ids.index(node))
        elif on_map == key and kind == "hub":
            _hub(view, graph.hubs[number])
        elif on_map == key:
            edge = graph.edges[number]
            st.write(f"**{EDGE_WORDS[edge.kind]}**: {plain(edge.why)}")
            for page in (edge.left, edge.right):
                st.caption(plain(page_label(pages[page])))
            _ask_why(view, edge.left, edge.right, "Why together, or apart?")
        else:
            people_key(people, 14, stacked=True)
    with plot:
        figure = _figure(key, kinds, people is view.clustering.people, view, people)
        chart(figure, "map", "Pages grouped by person, with their links", click, zoom=True)
        mark_points(figure, "map", f"page:{ids.index(node)}" if node else None)
        overlapping = any(len(under) > 1 for under in homes(people).values())
        st.caption(_caption(graph, counts["blocked"] > 0, overlapping))
        show(_NARROW.format(round(95 * layout.height / layout.width)))


def _caption(graph: Graph, blocked: bool, overlapping: bool) -> str:
    words = (
        "A grey disc holds the pages found for one person. A hollow dot is a person's only page."
    )
    if overlapping:
        words += " A dot in two colours is about two people."
    if graph.hubs:
        words += " A small diamond is an address to which several pages link."
    if blocked:
        words += " A cross marks a page's strongest match that a rule blocked."
    if graph.links_left_out:
        words += f" For legibility, {counted(graph.links_left_out, 'direct link')} are left out."
    if graph.hubs_left_out:
        words += f" The {graph.hubs_left_out:,} most widely shared addresses are left out."
    return words


def _page(view: state.View, graph: Graph, page: int) -> None:
    with st.container(border=True):
        page_card(view, page, [], "node")
    touching = [
        (edge.left + edge.right - page, f"{EDGE_WORDS[edge.kind]}: {edge.why}")
        for edge in graph.edges
        if page in (edge.left, edge.right)
    ] + [
        (other, f"Both link to {shorten(hub.addresses[0], 60)}")
        for hub in graph.hubs
        if page in hub.pages
        for other in hub.pages
        if other != page
    ]
    reasons: dict[int, list[str]] = {}
    for other, words in touching:
        reasons.setdefault(other, []).append(words)
    st.write(f"**Connected to {counted(len(reasons), 'page')}**" if reasons else "No connections.")
    for other in list(reasons)[:_MOST_LISTED]:
        with st.container(gap=None):
            _ask_why(view, page, other, plain(page_label(view.corpus.listings[other], 28)))
            st.caption("  \n".join(map(plain, reasons[other][:3])))
    if len(reasons) > _MOST_LISTED:
        st.caption(f"And {len(reasons) - _MOST_LISTED:,} more.")


def _hub(view: state.View, hub: Hub) -> None:
    st.write(f"**{len(hub.pages)} pages link to**")
    st.caption("  \n".join(plain(shorten(address, 120)) for address in hub.addresses[:5]))
    for page in hub.pages[:_MOST_LISTED]:
        listing = view.corpus.listings[page]
        label, picked = plain(page_label(listing, 28)), {"node": listing.id}
        st.button(label, f"linking.{page}", on_click=state.choose, kwargs=picked, type="tertiary")


def _ask_why(view: state.View, first: int, second: int, label: str) -> None:
    ids = view.corpus.ids
    if st.button(label, f"why.{second}", icon=":material/balance:", type="tertiary"):
        controls.go_to("decisions", first=ids[first], second=ids[second], tab="comparisons")

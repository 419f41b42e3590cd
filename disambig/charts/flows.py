"""How pages pass from one clustering to another."""

from collections import Counter
from collections.abc import Mapping, Sequence

import plotly.graph_objects as go

from disambig.charts.base import figure, page_label, safe
from disambig.explain.people import NOBODY, OTHERS, SINGLES, Flow
from disambig.export import colours
from disambig.records import Listing, Person
from disambig.wording import counted

_POOLS = {OTHERS: "Smaller groups", SINGLES: "People with one page", NOBODY: "Under no one"}


def flow_chart(
    flows: Sequence[Flow],
    left: Sequence[Person],
    right: Sequence[Person],
    pages: Mapping[str, Listing],
) -> go.Figure:
    sizes = Counter[tuple[int, str]]()
    for flow in flows:
        sizes.update({(0, flow.source): len(flow.pages), (1, flow.target): len(flow.pages)})
    nodes = {node: place for place, node in enumerate(sizes)}
    people = [{person.id: person for person in side} for side in (left, right)]

    def colour(person: str) -> str:
        return colours.person_colour("" if person in _POOLS else person)

    def words(side: int, person: str) -> str:
        return _POOLS.get(person) or people[side][person].label

    def listed(flow: Flow) -> str:
        titles = [safe(page_label(pages[page], 50)) for page in flow.pages[:5]]
        more = ["…"] * (len(flow.pages) > 5)
        return "<br>".join([f"<b>{counted(len(flow.pages), 'page')}</b>", *titles, *more])

    sankey = go.Sankey(
        arrangement="fixed",
        textfont={"size": 12, "shadow": "none"},
        valueformat="d",
        node={
            "label": [safe(words(*node), 30) for node in nodes],
            "customdata": [safe(words(*node)) for node in nodes],
            "color": [colour(person) for _, person in nodes],
            "line": {"width": 0},
            "pad": 12,
            "thickness": 14,
            "hovertemplate": "%{customdata}<extra></extra>",
        },
        link={
            "source": [nodes[0, flow.source] for flow in flows],
            "target": [nodes[1, flow.target] for flow in flows],
            "value": [len(flow.pages) for flow in flows],
            "color": [
                colours.tint(colour(f.source if f.target in _POOLS else f.target), 0.3)
                for f in flows
            ],
            "customdata": list(map(listed, flows)),
            "hovertemplate": "%{customdata}<extra></extra>",
        },
    )
    tallest = max(Counter(side for side, _ in nodes).values(), default=0)
    return figure([sankey], max(240, 36 * tallest + 60), margin={"l": 2, "r": 2, "t": 8, "b": 14})

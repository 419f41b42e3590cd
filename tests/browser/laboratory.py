"""Reading and clicking the laboratory's charts and tables."""

import csv
from urllib.parse import parse_qs, urlsplit

from tests.support import settle

NAME = "John Kennedy"


def query(tab):
    return {key: values[-1] for key, values in parse_qs(urlsplit(tab.url).query).items()}


def traces(tab, chart):
    plot = tab.locator(f".st-key-{chart} .js-plotly-plot")
    plot.locator(".point").first.wait_for(state="attached")
    return plot, plot.evaluate("p => p._fullData.map(t => ({name: t.name, data: t.customdata}))")


def hover_point(tab, chart, data):
    """Move the mouse to the point that has this custom data, and give the text that appears."""
    plot, _ = traces(tab, chart)
    plot.scroll_into_view_if_needed()
    tab.mouse.move(0, 0)
    plot.locator(".hovertext").wait_for(state="detached")
    tab.mouse.move(*_middle(plot, data))  # in one step: Plotly clicks the point last hovered
    return plot.locator(".hovertext").first.text_content()


def _middle(plot, data):
    return plot.evaluate(
        """(plot, data) => {
            const point = [...plot.querySelectorAll('.point')].find(p => p.__data__.data === data);
            const box = point.getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2];
        }""",
        data,
    )


def click_point(tab, chart, data):
    hover_point(tab, chart, data)
    tab.mouse.click(*_middle(traces(tab, chart)[0], data), delay=30)
    settle(tab)


def marked(tab, chart):
    """The custom data of the points that are framed."""
    return traces(tab, chart)[0].evaluate(
        """plot => [...plot.querySelectorAll('.point')]
            .filter(p => getComputedStyle(p).outlineStyle == 'solid').map(p => p.__data__.data)"""
    )


def press(tab, name, role="button"):
    tab.get_by_role(role, name=name).first.click()
    settle(tab)


def downloaded(tab, table, kind="CSV"):
    with tab.expect_download() as download:
        tab.locator(f".st-key-table-{table}-files").get_by_role("button", name=kind).click()
    text = download.value.path().read_text("utf-8-sig")
    return list(csv.DictReader(text.splitlines())) if kind == "CSV" else text

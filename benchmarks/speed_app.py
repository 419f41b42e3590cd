"""The app as users feel it: the time from a click to the finished screen, and its memory."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median
from threading import Barrier

import psutil
from playwright.sync_api import Page as Tab
from playwright.sync_api import expect, sync_playwright

import disambig
from benchmarks import speed_inputs
from benchmarks.stopwatch import megabytes
from disambig.records import Page
from tests.support import App, launch_chromium, pick, settle

_READING_MILLISECONDS = 5_000  # that a user spends on the people before going on

# Charts are drawn after the script has finished, so a stalled page counts as busy too.
_STOPWATCH = """
addEventListener('pointerup', () => window.clickedAt = performance.now(), true);
setInterval(() => {
    const now = performance.now(), stalled = now - window.tickedAt > 80;
    const busy = document.querySelector(
        '[data-test-script-state="running"], [data-test-script-state="rerunRequested"],'
        + '[data-testid="stSkeleton"], [data-stale="true"], .stPlotlyChart:not(:has(.main-svg))');
    if (busy || window.wasBusy || stalled) window.finishedAt = now;
    window.wasBusy = busy;
    window.tickedAt = now;
}, 10);
"""


def _elapsed(tab: Tab) -> float:
    settle(tab)
    seconds: float = tab.evaluate("(window.finishedAt - window.clickedAt) / 1000")
    if not seconds > 0:
        raise RuntimeError("the click did nothing")
    return seconds


def _open(tab: Tab, screen: str) -> None:
    tab.get_by_role("link", name=screen).first.click()


def _actions(tab: Tab, name: str, number: int) -> Iterator[str]:
    """Does one action after another, and names each."""
    pick(tab, "Name", name)
    yield "changing name"
    for preset in ("atmc", "evidence"):
        pick(tab, "Algorithm", preset)
        yield f"changing to `{preset}`"
    tab.get_by_role("button", name="See all").first.click()
    yield "opening a person"
    tab.get_by_role("button", name="Fix page").nth(1).click()
    tab.get_by_role("menuitem", name="Take out").click()
    yield "making a correction"
    tab.get_by_role("button", name="All people").click()
    yield "back to all people"
    for screen in ("Review", "Links", "Decisions"):
        _open(tab, screen)
        yield f"opening {screen}"
    second = tab.get_by_role("combobox", name="Second page")
    second.fill(f"#{number + 20} ")
    tab.get_by_role("option").first.click()
    yield "opening a decision"
    _open(tab, "People")
    yield "opening People"


def interactions(scratch: Path, pages: Sequence[tuple[Page, Path]], count: int) -> dict[str, float]:
    """Median seconds for each action, on two names of `count` pages that were opened before."""
    root, names = scratch / f"browser-{count}", [speed_inputs.NAME, "Thomas Bakers"]
    speed_inputs.write_name(root, names[0], pages[:count])
    speed_inputs.write_name(root, names[1], pages[-count:])
    seconds = defaultdict(list)
    with App(scratch / f"home-{count}") as app, sync_playwright() as playwright:
        tab = launch_chromium(playwright).new_page(viewport={"width": 1366, "height": 900})
        tab.add_init_script(_STOPWATCH)
        app.visit(tab, source=root, name=names[1])
        for number in range(5):
            for action in _actions(tab, names[number % 2], number):
                seconds[action].append(_elapsed(tab))
    return {action: median(times[2:]) for action, times in seconds.items()}


def first_visits(scratch: Path, pages: Sequence[tuple[Page, Path]], count: int) -> dict[str, float]:
    """Median seconds to open each laboratory screen for a name that it has not shown before."""
    root, names = (
        scratch / f"first-{count}",
        [speed_inputs.NAME + ending for ending in ("", "s", "y")],
    )
    for number, name in enumerate(names):
        speed_inputs.write_name(root, name, pages[number * 10 :][:count])
    seconds = defaultdict(list)
    with App(scratch / f"home-first-{count}") as app, sync_playwright() as playwright:
        tab = launch_chromium(playwright).new_page(viewport={"width": 1366, "height": 900})
        tab.add_init_script(_STOPWATCH)
        for name in names:
            app.visit(tab, source=root, name=name)
            tab.wait_for_timeout(_READING_MILLISECONDS)
            for screen in ("Links", "Decisions", "Compare"):
                _open(tab, screen)
                seconds[f"first visit to {screen}"].append(_elapsed(tab))
    return {action: median(times) for action, times in seconds.items()}


def memory_over_interactions(scratch: Path, source: Path) -> list[tuple[int, float]]:
    """Five users change names at once, and each answer is checked against the library's."""
    users, rounds, changes = 5, 4, 10
    collection = disambig.load(source)
    labels = {
        search.name: disambig.disambiguate(search, "atmc").people[0].label for search in collection
    }
    names = [name for name in labels if len(collection[name].pages) > 20]
    readings: list[tuple[int, float]] = []

    with App(scratch / "home-load") as app:

        def read_memory() -> None:
            done = (len(readings) + 1) * users * changes
            readings.append((done, megabytes(psutil.Process(app.process.pid))))

        together = Barrier(users, read_memory, timeout=600)

        def browse(user: int) -> None:
            with sync_playwright() as playwright:
                tab = launch_chromium(playwright).new_page()
                app.visit(tab, source=source, config="atmc")
                for step in range(1, rounds * changes + 1):
                    name = names[(user * 5 + step) % len(names)]
                    pick(tab, "Name", name)
                    expect(tab.get_by_role("heading", name=name, exact=True)).to_be_visible()
                    expect(tab.get_by_text(labels[name], exact=True).first).to_be_visible()
                    if step % changes == 0:
                        together.wait()

        with ThreadPoolExecutor(users) as pool:
            list(pool.map(browse, range(users)))
    return readings

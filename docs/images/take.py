"""Take the documentation's screenshots on the demo: python -m docs.images.take [SCREEN]..."""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support import App, launch_chromium, settle

# File name -> the screen, the height of the window, and the view.
SHOTS = {
    "people": ("", 860, {}),
    "match": ("match", 860, {}),
    "decisions": ("decisions", 1140, {"config": "atmc"}),
    "links": ("links", 860, {"colour": "gold"}),
    "compare": ("compare", 2720, {}),
    "collection": ("collection", 800, {}),
}


def main(wanted: list[str]) -> None:
    with tempfile.TemporaryDirectory() as home, App(home) as app, sync_playwright() as playwright:
        tab = launch_chromium(playwright).new_page()
        for name in wanted or SHOTS:
            screen, height, view = SHOTS[name]
            tab.set_viewport_size({"width": 1366, "height": height})
            app.visit(tab, screen, **view)
            tab.get_by_role("button", name="Stop").wait_for(state="detached", timeout=180_000)
            settle(tab)
            tab.screenshot(path=Path(__file__).with_name(f"{name}.png"))


if __name__ == "__main__":
    main(sys.argv[1:])

"""No click is lost to a redraw, however slowly the server draws."""

import re
import sys

import pytest
from playwright.sync_api import expect

from disambig import paths
from tests.support import App, settle
from tests.web.add_screen import way

SCREENS = sorted(file.stem for file in (paths.app_root() / "pages").glob("*.py"))
# Streamlit merges what is drawn in quick succession. On a busy machine each step arrives alone.
SLOW_SERVER = """
import time
from streamlit.runtime.forward_msg_queue import ForwardMsgQueue
from disambig.cli import main

def pause_after_a_placeholder(queue, message, enqueue=ForwardMsgQueue.enqueue):
    enqueue(queue, message)
    if message.delta.new_element.HasField("empty"):
        time.sleep(0.2)

ForwardMsgQueue.enqueue = pause_after_a_placeholder
main()
"""
WATCH_CONTROLS = """() => {
    const top = control => control.getBoundingClientRect().top;
    const controls = [...document.querySelectorAll('.stMain :is(button, input, textarea)')]
        .filter(control => control.offsetParent).map(control => [control, top(control)]);
    window.disturbed = new Set();
    new MutationObserver(() => {
        for (const [control, was] of controls)
            if (!control.isConnected || Math.abs(top(control) - was) > 4)
                window.disturbed.add(control.innerText || control.ariaLabel);
    }).observe(document.body, {childList: true, subtree: true});
}"""


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    command = [sys.executable, "-c", SLOW_SERVER, "app", "--no-browser", "--port"]
    with App(tmp_path_factory.mktemp("clicks"), command=command) as running:
        yield running


def test_a_click_straight_after_typing_counts(app, tab):
    """Leaving the field starts a redraw while the mouse button is down."""
    app.visit(tab, "add", config="atc")
    form = way(tab, "Open a folder")
    form.get_by_label("Folder, zip or table").fill("/no/such/folder")
    form.get_by_role("button", name="Open", exact=True).click(delay=400)
    expect(form.get_by_text("/no/such/folder does not exist")).to_be_visible()


@pytest.mark.slow
@pytest.mark.parametrize("screen", SCREENS)
def test_a_redraw_leaves_every_control_in_its_place(app, tab, screen):
    path = "" if screen == "people" else screen
    app.visit(tab, path, config="atc")
    # A screen may start work in the background, whose result is a change and no mere redraw.
    expect(tab.get_by_role("progressbar")).to_have_count(0, timeout=180_000)
    app.visit(tab, path, config="atc", name="Nobody Known")
    expect(tab.get_by_text(re.compile("has no name"))).to_be_visible()  # gone after the redraw
    tab.evaluate(WATCH_CONTROLS)
    tab.locator(".stMain").get_by_role("heading").first.click()
    tab.keyboard.press("r")  # Streamlit's key for drawing again
    expect(tab.get_by_text(re.compile("has no name"))).to_have_count(0)
    settle(tab)
    assert tab.evaluate("[...window.disturbed]") == []

"""Steps on the Add pages screen, for browser tests."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.support import App, settle
from tests.web.real_web import NAME
from tests.web.sites import Site, fenced_in


@contextmanager
def fenced_app(home, *options, **settings):
    """The app, failing the test if it tries to reach anything but loopback."""
    with Site() as fence, App(home, *options, **fenced_in(fence, **settings)) as running:
        yield running
    assert not fence.hits, f"the app tried to reach {list(fence.hits)}"


def press(within, name):
    within.get_by_role("button", name=name).first.click()


def way(tab, name):
    tab.get_by_role("tab", name=name).click()
    return tab.get_by_role("tabpanel", name=name)


def paste(tab, links, name=NAME):
    form = way(tab, "Paste links")
    if name:
        form.get_by_label("The person's name").fill(name)
    form.get_by_label("Links to pages").fill(links)
    press(form, "Find the people")


def upload(tab, files, place=0):
    payload = [
        {"name": name, "mimeType": "", "buffer": data if isinstance(data, bytes) else data.encode()}
        for name, data in files.items()
    ]
    way(tab, "Upload files").locator("input[type=file]").nth(place).set_input_files(payload)
    expect(tab.get_by_role("button", name="Read the files")).to_be_enabled()
    settle(tab)


def arrives_at(tab, heading):
    expect(tab.get_by_role("heading", name=heading, exact=True)).to_be_visible(timeout=180_000)
    settle(tab)

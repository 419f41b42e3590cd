"""Helpers for tests and benchmarks: made-up searches, the command line, the app in a browser."""

import os
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from urllib.parse import urlencode

from disambig.records import InMemory, Page, Search

CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("google-chrome")
_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.*, EXCLUDE localhost",
]

# The page counts as idle until the server's first answer, however long that takes.
_NOTE_REQUESTS = """
    window.realSend ??= WebSocket.prototype.send;
    WebSocket.prototype.send = function (data) {
        const RERUN_SCRIPT = 0x5a;  // the protobuf tag of BackMsg's field 11
        if (data[0] === RERUN_SCRIPT) window.awaitingRun = true;
        this.onmessage = () => { window.awaitingRun = false; window.idleSince = 0; };
        window.realSend.call(this, data);
    };"""


def search_of(*pages, name="Ana Ruiz"):
    """Each page is its text, or a dict of Page fields in which `html` stands for the body."""
    built = []
    for number, page in enumerate(pages, 1):
        fields = {"text": page} if isinstance(page, str) else dict(page)
        if "html" in fields:
            fields["body"] = InMemory(fields.pop("html").encode())
        built.append(Page(**{"id": str(number), **fields}))
    return Search(name, tuple(built))


def run_cli(*arguments, **options):
    command = [sys.executable, "-m", "disambig", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=600, **options)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class App:
    """The app as a process of its own. Use it in `with`; `start` after `stop` restarts it."""

    def __init__(self, home, *options, command=None, cwd=None, **environment):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        own = [sys.executable, "-m", "disambig", "app", "--no-browser", "--port"]
        self._command = [*(command or own), str(self.port), *options]
        self._environment = {**os.environ, "DISAMBIG_HOME": str(home), **environment}
        self._cwd = cwd

    def start(self):
        self.process = subprocess.Popen(
            self._command, env=self._environment, cwd=self._cwd, stdout=subprocess.DEVNULL
        )
        deadline = time.monotonic() + 120
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                urllib.request.urlopen(f"{self.url}/_stcore/health", timeout=5).close()
                return self
            except OSError:
                time.sleep(0.1)
        self.stop()
        raise RuntimeError("the app did not start")

    def stop(self, *_):
        self.process.terminate()
        try:
            self.process.wait(10)
        except subprocess.TimeoutExpired:
            self.process.kill()

    __enter__, __exit__ = start, stop

    def visit(self, tab, screen="", **query):
        tab.add_init_script(_NOTE_REQUESTS)
        tab.goto(f"{self.url}/{screen}?{urlencode(query)}")
        settle(tab)


def launch_chromium(playwright):
    return playwright.chromium.launch(executable_path=CHROMIUM, args=_QUIET)


def settle(tab):
    """Wait until the script has run and drawn, and fail if it crashed."""
    tab.wait_for_function(
        """() => {
            const idle = document.querySelector('[data-test-script-state="notRunning"]')
                && document.querySelector('.stMain .stElementContainer')
                && !window.awaitingRun
                && !document.querySelector('[data-testid="stSkeleton"], [data-stale="true"]');
            window.idleSince = idle ? window.idleSince || Date.now() : 0;
            if (!idle || Date.now() - window.idleSince < 400) return false;
            window.idleSince = 0;
            return true;
        }""",
        polling=50,
        timeout=180_000,
    )
    assert tab.get_by_test_id("stException").count() == 0


def pick(tab, label, option):
    """Choose an option of a selectbox."""
    box = tab.get_by_test_id("stSelectbox").filter(has=tab.get_by_text(label, exact=True))
    box.get_by_role("combobox").click()
    box.get_by_role("combobox").fill(option)
    tab.get_by_role("option").filter(has_text=option).first.click()
    settle(tab)


def open_screen(tab, title):
    """Go to a screen by the navigation, in the bar or under More."""
    link = tab.get_by_test_id("stHeader").get_by_role("link", name=title)
    if not link.count():
        tab.get_by_test_id("stHeader").get_by_role("button", name="More").first.click()
        link = tab.get_by_role("menuitem", name=title)
    link.first.click()
    settle(tab)

"""How much the app does again when a search grows, from the upload to the finished screen.

Run as a module, this is the app, writing a line to a file for each page read or encoded.
"""

import os
import shutil
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from unittest.mock import patch

import psutil
from playwright.sync_api import Page as Tab
from playwright.sync_api import expect, sync_playwright

from benchmarks.speed_inputs import NAME, write_name
from disambig import cli
from disambig.features import corpus
from disambig.features.encoder import Encoder
from disambig.records import Page
from disambig.text.documents import read_page
from tests.support import App, launch_chromium, settle

_LOG_VARIABLE = "DISAMBIG_WORK_LOG"
_LONGEST_WAIT = 180_000  # milliseconds


@dataclass(frozen=True, kw_only=True)
class WorkDone:
    read: int
    encoded: int
    seconds: float  # of the server's processor time


def work_as_search_grows(
    scratch: Path, uploads: Iterable[Sequence[tuple[Page, Path]]]
) -> Iterator[WorkDone]:
    """The first upload makes the search, and each of the others is added to it."""
    log = scratch / "log"
    scratch.mkdir()
    command = [sys.executable, "-m", __name__, "app", "--no-browser", "--port"]
    with (
        App(scratch / "home", command=command, **{_LOG_VARIABLE: str(log)}) as app,
        sync_playwright() as playwright,
    ):
        tab = launch_chromium(playwright).new_page()
        server = psutil.Process(app.process.pid)
        app.visit(tab, "add")
        for number, pages in enumerate(uploads):
            folder = write_name(scratch / str(number), NAME, pages)
            if number:
                _add_more(tab)
            log.write_text("")
            before = _processor_seconds(server)
            _upload(tab, shutil.make_archive(str(folder), "zip", folder))
            done = Counter(log.read_text().split())
            seconds = _processor_seconds(server) - before
            yield WorkDone(read=done["read"], encoded=done["encoded"], seconds=seconds)


def _add_more(tab: Tab) -> None:
    tab.get_by_role("link", name="Add pages").first.click()
    tab.get_by_text("The open search for").click()
    settle(tab)


def _upload(tab: Tab, file: str) -> None:
    """Returns when the people are on the screen."""
    tab.get_by_role("tab", name="Upload files").click()
    panel = tab.get_by_role("tabpanel", name="Upload files")
    panel.locator("input[type=file]").first.set_input_files(file)
    button = tab.get_by_role("button", name="Read the files")
    expect(button).to_be_enabled(timeout=_LONGEST_WAIT)
    settle(tab)
    button.click()
    tab.get_by_role("button", name="See the people").click(timeout=_LONGEST_WAIT)
    expect(tab.get_by_role("button", name="See all").first).to_be_visible(timeout=_LONGEST_WAIT)
    settle(tab)


def _processor_seconds(process: psutil.Process) -> float:
    times = process.cpu_times()
    return float(times.user + times.system)


def _note(work: str, pages: int) -> None:
    with Path(os.environ[_LOG_VARIABLE]).open("a") as log:
        log.write(f"{work}\n" * pages)


def _serve() -> None:
    encode = Encoder.encode

    def noted_read(*arguments: Any) -> Any:
        _note("read", 1)
        return read_page(*arguments)

    def noted_encode(encoder: Encoder, texts: Sequence[str], *options: Any) -> Any:
        _note("encoded", len(texts))
        return encode(encoder, texts, *options)

    with (
        patch.object(corpus, "read_page", noted_read),
        patch.object(Encoder, "encode", noted_encode),
    ):
        cli.main()


if __name__ == "__main__":
    _serve()

"""Every way of starting the app."""

import subprocess
import sys
import time
import zipfile
from pathlib import Path

import joblib
import psutil
import pytest
from playwright.sync_api import expect

from tests.support import App

ROOT = Path(__file__).parents[2]
SCREENS = [page.stem for page in sorted(ROOT.glob("pages/*.py"))]
STREAMLIT = [sys.executable, "-m", "streamlit", "run", "app.py", "--server.headless=true"]


def shows_the_demo(tab):
    expect(tab.get_by_test_id("stSidebar").get_by_text("Collection", exact=True)).to_be_visible()
    expect(tab.get_by_test_id("stAlertContentError")).to_have_count(0)
    expect(tab.get_by_test_id("stMain").get_by_role("heading").first).to_be_visible()
    expect(tab.get_by_text("Page not found")).to_have_count(0)


@pytest.mark.parametrize("screen", SCREENS)
def test_a_deep_link_works_on_a_cold_server(tab, tmp_path, screen):
    with App(tmp_path, command=[*STREAMLIT, "--server.port"], cwd=ROOT) as app:
        app.visit(tab, screen)
        shows_the_demo(tab)


def test_the_wheel_runs_outside_the_checkout_on_loopback_and_tells_no_one(tab, tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True)
    installed = tmp_path / "installed"
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(installed)
    requested = []
    tab.on("request", lambda request: requested.append(request.url))
    with App(tmp_path / "home", cwd=tmp_path, PYTHONPATH=str(installed)) as app:
        app.visit(tab)
        shows_the_demo(tab)
        expect(tab.get_by_role("heading", name="Adrian Kestwick").first).to_be_visible()
        sockets = psutil.Process(app.process.pid).net_connections()
    assert {s.laddr.ip for s in sockets if s.status == psutil.CONN_LISTEN} == {"127.0.0.1"}
    assert all(url.startswith((app.url, "data:", "blob:")) for url in requested)
    assert (installed / "disambig/_app/data/demo").is_dir()


ENDLESS_RUN = """
import os, time
from disambig.cli import main
from disambig.records import Page, Search
from disambig.runs.background import Run
from disambig.runs.tasks import Task

def work(search):
    os.write(2, b"begun\\n")
    time.sleep(600)

pages = [Page(number) for number in range(200)]
Run([Task(work, reads=False)], [Search("Ana Ruiz", pages), Search("Tom Baker", pages)])
main()
"""


@pytest.mark.skipif(joblib.cpu_count() < 2, reason="with one core there are no workers")
def test_a_stopped_app_does_not_wait_for_its_workers(tmp_path, capfd):
    command = [sys.executable, "-c", ENDLESS_RUN, "app", "--no-browser", "--port"]
    with App(tmp_path, command=command) as app:
        said = ""
        while said.count("begun") < 2 and app.process.poll() is None:
            time.sleep(0.1)
            said += capfd.readouterr().err
        app.process.terminate()
        app.process.wait(60)
    assert said.count("begun") == 2
    assert "Traceback" not in capfd.readouterr().err

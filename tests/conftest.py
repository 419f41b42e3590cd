import os
import shutil
from pathlib import Path

import pytest

import disambig
from disambig.features.encoder_files import FOLDER_VARIABLE, SOURCES, encoder_files, ensure_encoder


@pytest.fixture(scope="session", autouse=True)
def _own_home(tmp_path_factory):
    """No test touches the user's workspace or cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DISAMBIG_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(scope="session")
def _only_english_model(tmp_path_factory):
    folder, model = tmp_path_factory.mktemp("models"), SOURCES["english"]
    if not ensure_encoder("english"):
        copy = folder / Path(model.repository).name
        copy.mkdir()
        for file in encoder_files("english"):
            shutil.copy(file, copy)
    return folder


@pytest.fixture(scope="session", autouse=True)
def _no_large_download(_only_english_model):
    """Pages in other languages get the English model, unless a test asks for `every_model`."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(FOLDER_VARIABLE, str(_only_english_model))
        yield


@pytest.fixture
def every_model(monkeypatch):
    monkeypatch.delenv(FOLDER_VARIABLE)


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An empty workspace and cache for one test."""
    monkeypatch.setenv("DISAMBIG_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def data():
    folder = os.environ.get("DISAMBIG_TEST_DATA")
    if not folder:
        pytest.skip("set DISAMBIG_TEST_DATA to the folder of real collections")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def weps1(data):
    return disambig.load(data / "weps1-train.zip")


@pytest.fixture(scope="session")
def demo():
    return disambig.load(disambig.demo())


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"CI may not skip a test: {report.longrepr}"
    return report

import pytest


@pytest.fixture(autouse=True)
def _no_fetching(monkeypatch):
    monkeypatch.setattr("disambig.sources.web.fetch_pages", lambda *_: pytest.fail("fetched"))

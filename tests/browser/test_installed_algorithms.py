import os

from playwright.sync_api import expect

from tests.core.their_package import install_in
from tests.support import App, open_screen, pick


def test_an_installed_algorithm_works_on_the_screens_and_a_link_names_no_code(tab, tmp_path):
    install_in(tmp_path)
    (tmp_path / "trap.py").write_text("open(__file__ + '.imported', 'w').close()")
    path = os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")])
    with App(tmp_path / "home", PYTHONPATH=path) as app:
        app.visit(tab, config="trap:run")
        expect(tab.get_by_text("The link's settings were not used.")).to_be_visible()
        pick(tab, "Algorithm", "runs")
        expect(tab.get_by_text("Runs of neighbouring pages", exact=True)).to_be_visible()
        assert "config=runs" in tab.url
        tab.get_by_text("More settings").click()
        expect(tab.get_by_role("spinbutton", name="Length")).to_have_value("2")
        for screen in ("Review", "Decisions", "Links", "Compare"):
            open_screen(tab, screen)
    assert not (tmp_path / "trap.py.imported").exists()

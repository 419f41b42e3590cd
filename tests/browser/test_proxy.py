"""The app behind a real nginx, and what its visitors leave on the server."""

import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

import pytest
from playwright.sync_api import expect

from disambig.records import Collection
from disambig.workspace.archive import pack
from disambig.workspace.history import Work
from disambig.workspace.store import Workspace
from tests.support import App, free_port, search_of, settle

OWNERS, VISITORS = "Olga Ownersdottir", "Quentin Zebrafish"
# The lines of docs/privacy.md.
AS_DOCUMENTED = """
    proxy_set_header Host $http_host;
    proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
"""
NGINX = """
daemon off; master_process off; pid {folder}/pid; error_log stderr; events {{}}
http {{
    access_log off;
    client_body_temp_path {folder}; proxy_temp_path {folder}; fastcgi_temp_path {folder};
    uwsgi_temp_path {folder}; scgi_temp_path {folder};
    server {{
        listen 127.0.0.1:{port};
        location / {{
            proxy_pass {app};
            proxy_http_version 1.1;
            proxy_set_header Upgrade $http_upgrade;
            proxy_set_header Connection "upgrade";
            {headers}
        }}
    }}
}}
"""


def wait_until(condition):
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.2)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def nginx(app, folder, headers):
    if not (program := shutil.which("nginx")):
        pytest.skip("put nginx on PATH")
    port, settings = free_port(), folder / "nginx.conf"
    settings.write_text(NGINX.format(folder=folder, port=port, app=app.url, headers=headers))
    with subprocess.Popen([program, "-e", "stderr", "-c", settings]) as proxy:
        try:
            wait_until(lambda: is_listening(port))
            yield f"http://127.0.0.1:{port}"
        finally:
            proxy.terminate()


def owners_search(home):
    search = search_of(f"{OWNERS} paints", name=OWNERS)
    return Workspace(home).save(Collection(OWNERS, (search,)))


def import_a_search(tab, url):
    tab.goto(f"{url}/workspace?config=one-in-one")
    settle(tab)
    data = pack(search_of(f"{VISITORS} keeps bees", name=VISITORS), None, Work())
    file = {"name": "mine.disambig", "mimeType": "application/zip", "buffer": data}
    tab.locator("input[type=file]").set_input_files(file)
    expect(tab.get_by_text(f"Imported {VISITORS}")).to_be_visible()
    settle(tab)


def traces(home):
    """The folders of the cache that hold the visitor's text."""
    found = set()
    for file in home.rglob("*"):
        with suppress(OSError):  # a folder, or just erased
            if b"Zebrafish" in file.read_bytes():
                found.add(file.relative_to(home).parts[1])
    return found


def test_a_proxy_never_hands_out_the_owners_workspace(tab, home, tmp_path):
    source = owners_search(home)
    with App(home) as app:
        for headers in (AS_DOCUMENTED, ""):
            with nginx(app, tmp_path, headers) as url:
                tab.goto(f"{url}/workspace?source={source}&config=one-in-one")
                expect(tab.get_by_text("not in this workspace")).to_be_visible()
                settle(tab)
                expect(tab.locator(".stMain")).to_contain_text("erases your work")
                assert OWNERS not in tab.content()
        app.visit(tab, "workspace", source=source, config="one-in-one")
        expect(tab.get_by_role("heading", name=f"Export {OWNERS}")).to_be_visible()
        expect(tab.get_by_text("erases your work")).to_have_count(0)


def test_a_shared_app_erases_a_visit_soon_after_it_ends_or_after_a_crash(tab, home, tmp_path):
    source = owners_search(home)
    shared = App(home, "--shared", STREAMLIT_SERVER_DISCONNECTED_SESSION_TTL="1")
    with shared as app, nginx(app, tmp_path, AS_DOCUMENTED) as url:
        app.visit(tab, source=source, config="one-in-one")
        expect(tab.get_by_text("not in this workspace")).to_be_visible()

        import_a_search(tab, url)
        tab.wait_for_timeout(7_000)  # past a sweep, which spares a visit that goes on
        assert traces(home) == {"visits", "names"}
        tab.goto("about:blank")
        wait_until(lambda: not traces(home))

        import_a_search(tab, url)
        app.process.kill()
        app.process.wait()
        assert "visits" in traces(home)
        app.start()
        assert not traces(home)
    assert source in Workspace(home).sources()

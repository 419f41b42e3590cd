"""No command harms a file, reads its own results or passes on a password."""

import errno
import io
import os
import zipfile

import pytest
from typer.testing import CliRunner

from disambig import disambiguate
from disambig.cli import commands
from disambig.cli.destination import destination
from disambig.errors import InputError
from disambig.records import Page
from disambig.sources import load
from disambig.text.documents import read_page
from disambig.whole_files import write_whole
from tests.files.builders import BIO, NAME, PNG, html, results, write
from tests.support import search_of

ENDINGS = ["txt", "json", "csv", "xlsx", "html", "xml", "zip"]


def run(*arguments):
    return CliRunner().invoke(commands, list(map(str, arguments)), catch_exceptions=False)


def cluster(source, out, *options):
    quick = ["--config", "all-in-one", "--fetch", "none", "--jobs", "1"]
    return run("cluster", source, "--name", NAME, "--out", out, *quick, *options)


def unpacked(path):
    data = path.read_bytes()
    if not data.startswith(b"PK"):
        return data
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return b"".join(map(archive.read, archive.namelist()))


@pytest.mark.parametrize("ending", ENDINGS)
def test_an_interrupted_run_leaves_the_earlier_file(tmp_path, ending):
    def interrupted():
        yield disambiguate(search_of(BIO), "all-in-one")
        raise KeyboardInterrupt

    out = write(tmp_path / "out" / f"people.{ending}", "earlier")
    with pytest.raises(KeyboardInterrupt):
        destination(None, out).write(interrupted())
    assert (out.read_text(), list(out.parent.iterdir())) == ("earlier", [out])


def test_a_full_disk_leaves_the_earlier_file(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    out = write(tmp_path / "out" / "people.xlsx", "earlier")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match=r"people\.xlsx cannot be written: no space left"):
        write_whole(out, [b"new"])
    assert (out.read_text(), list(out.parent.iterdir())) == ("earlier", [out])


@pytest.mark.skipif(os.name != "posix", reason="needs permissions and symbolic links")
def test_a_replaced_file_stays_private_and_a_link_stays_a_link(tmp_path):
    real, link = write(tmp_path / "real.csv", "earlier"), tmp_path / "link.csv"
    real.chmod(0o600)
    link.symlink_to(real)
    write_whole(link, [b"new"])
    assert (link.is_symlink(), real.read_text(), real.stat().st_mode & 0o777) == (
        True,
        "new",
        0o600,
    )


@pytest.mark.parametrize("file", ["pages/1.txt", "pages/urls.csv", "fixes.csv"])
def test_nothing_that_is_read_is_overwritten(tmp_path, file):
    files = {
        "pages/1.txt": BIO,
        "pages/urls.csv": "file,url\n1.txt,https://a.example\n",
        "fixes.csv": "page_a,page_b,same\n",
    }
    write(tmp_path, files)
    with pytest.raises(InputError, match="is one of the inputs"):
        cluster(tmp_path / "pages", tmp_path / file, "--corrections", tmp_path / "fixes.csv")
    assert (tmp_path / file).read_text() == files[file]


def test_annotating_does_not_overwrite_its_text(tmp_path):
    text = write(tmp_path / "a.txt", BIO)
    with pytest.raises(InputError, match="is one of the inputs"):
        run("annotate", "classes", text, "--out", text)


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_report_beside_the_pages_is_replaced_but_never_read(tmp_path, ending):
    folder = write(tmp_path / "pages", {"1.txt": BIO, "2.txt": BIO})
    before = load(folder, NAME)
    for _ in range(2):
        ran = cluster(folder, folder / f"people.{ending}")
    after = load(folder, NAME)
    assert (after.searches, after.gold) == (before.searches, {})
    assert "results that Disambig wrote" in ran.stderr
    assert ran.stderr.endswith("Used 2 of 3 files.\n")


@pytest.mark.parametrize("ending", ENDINGS)
def test_every_format_flags_a_page_without_the_name_and_has_no_password(tmp_path, ending):
    secret = "bob:hunter2@intranet.example/a"
    table = (
        f"name,id,url,text,note\n{NAME},1,https://{secret},{BIO} See ftp://{secret},\n"
        f"{NAME},2,{secret}b,This domain is for sale.,From https://{secret}\n"
    )
    out = tmp_path / f"people.{ending}"
    said = cluster(write(tmp_path / "a.csv", table), out).stderr
    assert b"never mentions the name" in unpacked(out)
    assert b"hunter2" not in unpacked(out) + said.encode()


def test_passwords_go_whatever_the_source(tmp_path):
    secret = "https://bob:hunter2@a.example"
    saved = f"<!-- saved from url=(0030){secret} -->" + html(f"{BIO} {secret}", secret)
    listed = results(NAME, 1).replace("https://a.example", secret)
    pages = [
        *load(write(tmp_path / "a.html", saved), NAME)[NAME].pages,
        *load(write(tmp_path / "weps", {"Ana_Ruiz.xml": listed}))[NAME].pages,
        Page("1", secret),
    ]
    for page in pages:
        assert page.url.startswith("https://a.example")
        assert "hunter2" not in repr(read_page(page, NAME))
    address = "Write to ana@a.example or see https://a.example:8080/@ana"
    assert Page("1", text=address).text == address


def test_an_unreadable_file_is_listed_by_its_name(tmp_path):
    search = load(write(tmp_path / "a", {"1.txt": BIO, "scan 2.pdf": PNG}), NAME)[NAME]
    found = disambiguate(search, "all-in-one")
    assert found.pages["scan 2"].title == "scan 2.pdf"


def test_a_name_without_pages_is_in_every_format(tmp_path):
    table = write(tmp_path / "a.csv", f"name,text\n{NAME},{BIO}\nOdo Farrowby,\n")
    for ending in set(ENDINGS) - {"xml"}:
        out = tmp_path / f"people.{ending}"
        run("cluster", table, "--config", "hac", "--jobs", "1", "--out", out)
        assert b"Odo Farrowby" in unpacked(out), ending


@pytest.mark.parametrize("ending", ["txt", "json", "csv", "xlsx", "html"])
def test_verdicts_beside_the_pages_are_never_read(tmp_path, ending):
    folder = write(tmp_path / "pages", {"1.txt": BIO, "2.txt": BIO})
    options = ["--name", NAME, "--place", "Sevilla", "--config", "evidence-lexical", "--jobs", "1"]
    for _ in range(2):
        ran = run("match", folder, *options, "--out", folder / f"verdicts.{ending}")
    assert f"(results that Disambig wrote): verdicts.{ending}" in ran.stderr


@pytest.mark.parametrize("ending", ["txt", "json", "csv"])
def test_facts_beside_the_pages_are_never_read(tmp_path, ending):
    folder = write(tmp_path / "pages", {"1.txt": BIO, "2.txt": BIO})
    for _ in range(2):
        ran = run("facts", folder, "--name", NAME, "--jobs", "1", "--out", folder / f"a.{ending}")
    assert f"(results that Disambig wrote): a.{ending}" in ran.stderr

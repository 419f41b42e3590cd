import gzip
import resource
import subprocess
import sys
import zipfile

import openpyxl
import pytest

from disambig import limits
from disambig.errors import InputError
from disambig.sources import load
from disambig.text.documents import read_page
from tests.files.builders import BIO, NAME, docx, ids, read, write, zipped

MEGABYTE = bytes(limits.MB)
LOAD = """
import sys
from disambig.errors import InputError
from disambig.sources import load
from disambig.text.documents import read_page
import disambig.sources.web
del disambig.sources.web.fetch_pages  # nothing may be fetched
try:
    print(*(read_page(page).problem for page in load(sys.argv[1], "Ana Ruiz").searches[0].pages))
except InputError as error:
    print(error)
"""


def sparse(path, size):
    with path.open("wb") as file:
        file.truncate(size)


def claiming(path, member, size, count=1):
    """A zip whose listing promises more than anybody would want to unpack."""
    with zipfile.ZipFile(path, "w") as archive:
        for number in range(count):
            archive.writestr(f"{number}{member}", "x")
            archive.filelist[-1].file_size = size


def many_files(path):
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("a", "")
        archive.filelist *= limits.FILES + 1


def stray_cell(path):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD400000"] = "url", "x"
    book.save(path)


def nested(path):
    data = zipped({"a.txt": BIO})
    for _ in range(limits.ZIP_DEPTH):
        data = zipped({"a.zip": data})
    path.write_bytes(data)


PAST = {
    "page.pdf": (lambda path: sparse(path, 5_000 * limits.MB), "limit of 25 MB"),
    "table.csv": (lambda path: sparse(path, 5_000 * limits.MB), "limit of 1,000 MB"),
    "bomb.csv.gz": (
        lambda path: write(path, gzip.compress(MEGABYTE) * 5_000 + b"\xff" * 4),
        "1,000 MB",
    ),
    "rows.csv": (lambda path: write(path, "text\n" + "a\n" * 5_000_000), "500,000 rows"),
    "links.csv": (lambda path: write(path, "url\n" + "a.invalid\n" * 5_001), "5,000 a name"),
    "stray.xlsx": (stray_cell, "20,000,000 cells"),
    "member.zip": (lambda path: claiming(path, ".pdf", 4_000 * limits.MB), "limit of 25 MB"),
    "bomb.zip": (lambda path: claiming(path, ".txt", 1_000 * limits.MB, 51), "when unpacked"),
    "inner.zip": (lambda path: claiming(path, ".zip", 6_000 * limits.MB), "of inner zips"),
    "files.zip": (many_files, "500,000 files"),
    "nested.zip": (nested, "nested over 3 deep"),
}


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the memory cap")
@pytest.mark.parametrize("file", PAST)
def test_input_past_a_limit_is_refused_under_a_memory_cap(tmp_path, monkeypatch, file):
    make, message = PAST[file]
    make(tmp_path / file)
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")
    run = subprocess.run(
        [sys.executable, "-c", LOAD, tmp_path / file],
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (500 * limits.MB,) * 2),
    )
    assert message in run.stdout, run.stderr


def test_a_gzip_that_hides_its_size_is_measured(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "TABLE_BYTES", 3 * limits.MB)
    with pytest.raises(InputError, match="over 3 MB"):
        load(write(tmp_path / "a.csv.gz", gzip.compress(MEGABYTE) * 500))


def test_a_word_file_that_unpacks_too_far_is_set_aside():
    assert "25 MB when unpacked" in read(docx("a" * limits.PAGE_BYTES)).problem


def test_an_archive_stays_inside_itself(tmp_path):
    secret = write(tmp_path / "secret.txt", "secret")
    path = write(tmp_path / "in" / "a.zip", {"../../up.txt": BIO, "/root.txt": BIO})
    with zipfile.ZipFile(path, "a") as archive:
        link = zipfile.ZipInfo("link.txt")
        link.external_attr = 0o120777 << 16
        archive.writestr(link, str(secret))
    collection = load(path, NAME)
    assert [read_page(page).text.strip() for page in collection[NAME].pages] == [BIO, BIO]
    assert sorted(file.name for file in tmp_path.rglob("*")) == ["a.zip", "in", "secret.txt"]


def test_links_out_of_a_folder_are_not_followed(tmp_path):
    folder = write(tmp_path / "pages", {"a.txt": BIO, "b.txt": BIO})
    (folder / "secret.txt").symlink_to(write(tmp_path / "secret.txt", "secret"))
    (folder / "loop").symlink_to(folder)
    collection = load(folder, NAME)
    assert ids(collection) == ["a", "b"]
    assert {one.place for one in collection.account.left_out} == {"secret.txt", "loop"}


def test_one_damaged_member_costs_one_page(tmp_path):
    path = tmp_path / "a.zip"
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("a.txt", BIO)
        archive.writestr("b.txt", "this will rot")
    path.write_bytes(path.read_bytes().replace(b"will rot", b"has rot!"))
    problems = [read_page(page).problem for page in load(path, NAME)[NAME].pages]
    assert problems == ["", "the file is damaged or incomplete"]


def test_a_zip_with_a_password_says_so(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("a.txt", BIO)
        archive.filelist[0].flag_bits |= 1
    with pytest.raises(InputError, match="has a password"):
        load(tmp_path / "a.zip", NAME)

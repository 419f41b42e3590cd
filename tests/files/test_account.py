"""What was given is what was used plus what was reported, for sources made at random."""

import csv
import io
import random
from collections import Counter
from dataclasses import dataclass, field
from itertools import count

import pytest

from disambig.errors import InputError
from disambig.paths import demo
from disambig.sources import load
from tests.files.builders import BIO, NAME, PNG, html, workbook, write

NAMES = [NAME, "Na Quillon", "Lư Văn Hùng", "Lữ Văn Hưng", "अमित वेलणकर", "अमिता वेलणकर", "王伟"]
LINK_HEADERS = ["Link", "Website", "LinkedIn", "News article", "Post", "Document", "Thumbnail"]


@dataclass
class Source:
    """Makes up a source, and keeps its own record of all that it put in."""

    random: random.Random
    given: Counter = field(default_factory=Counter)
    facts: list = field(default_factory=list)  # (name, a link or text or None, its row, its sheet)
    numbers: count = field(default_factory=count)

    def rows(self, place, sheet="", titled=""):
        """`place` is that of a row, up to its number; `titled` is the name in a sheet's title."""
        choose, chance = self.random.choice, self.random.random
        headers = self.random.sample(LINK_HEADERS, choose([1, 2, 3]))
        headers += ["Text"] * (chance() < 0.4) + ["Class"] * (chance() < 0.4)
        headers += [] if titled else ["Name"]
        self.random.shuffle(headers)
        rows = [["Our alumni"], []] if chance() < 0.3 and not titled else []
        self.given["row"] += bool(rows)
        rows.append(headers)
        for number in range(self.random.randint(1, 6)):
            name, fullness = titled or choose(NAMES), choose([0, 0.5, 1]) if number else 1
            cells = {h: self.cell(h) if chance() < fullness else "" for h in headers}
            if "Name" in cells:
                cells["Name"] = name
            rows.append(list(cells.values()))
            if any(cells.values()):
                self.given["row"] += 1
                parts = [p for h in (*LINK_HEADERS, "Text") for p in cells.get(h, "").split(", ")]
                where = f"{place} {len(rows)}"
                self.facts += [(name, part, where, sheet) for part in [None, *filter(None, parts)]]
        return rows

    def cell(self, header):
        if header not in LINK_HEADERS:
            return f"Words number {next(self.numbers)}"
        links = [
            f"https://a.example/{next(self.numbers)}" for _ in range(self.random.randint(1, 2))
        ]
        self.given["link"] += len(links)
        return ", ".join(links)

    def csv(self):
        text = io.StringIO()
        csv.writer(text, delimiter=self.random.choice(",;\t")).writerows(self.rows("a.csv, line"))
        return "a.csv", text.getvalue()

    def excel(self):
        titles = ["Sheet1", *self.random.sample(["2024", *NAMES], self.random.randint(0, 3))]
        sheets = {
            title: self.rows(
                f"a.xlsx, sheet {title}, row", f"a.xlsx, sheet {title}", title * (title in NAMES)
            )
            for title in titles
        }
        hidden = [title for title in titles[1:] if self.random.random() < 0.2]
        self.given["sheet"] += len(titles)
        return "a.xlsx", workbook(sheets, hidden)


@pytest.mark.parametrize("seed", range(150))
def test_every_sheet_row_link_and_name_is_used_or_reported(tmp_path, seed):
    source = Source(random.Random(seed))
    file, data = source.excel() if seed % 2 else source.csv()
    try:
        collection = load(write(tmp_path / file, data), fetch="none")
    except InputError as error:  # Only a table with nothing but thumbnails has no page at all.
        assert "has no row with a link" in str(error)
        assert seed % 2 or "Thumbnail" in data
        return
    reported = {omission.place: omission.reason for omission in collection.account.left_out}
    used = {(search.name, None) for search in collection}
    used |= {(s.name, part) for s in collection for p in s.pages for part in (p.url, p.text)}
    for name, part, row, sheet in source.facts:
        places = (f"{part} in {row}", row, sheet)
        is_reported = any(place in reported for place in places)
        assert (name, part) in used or is_reported, (name, part, row)
        assert not (part and (name, part) in used and is_reported), (name, part, row)
    assert set(collection.names) <= {name for name, *_ in source.facts}
    if "a hidden sheet" not in reported.values():  # Its rows are reported as one.
        assert collection.account.given == {"file": 1, **+source.given}


@pytest.mark.parametrize("seed", range(40))
def test_every_file_is_used_or_reported(tmp_path, seed):
    kinds = {
        "2.txt": BIO,
        "7.html": html(BIO),
        "7_files/advert.html": "Buy",
        "photo.png": PNG,
        "README.md": BIO,
        "style.css": "p {}",
        "broken.zip": "not a zip",
        "budget.csv": "month,euros\nMay,3\n",
        "results.txt": "Ana Ruiz: 1 person in 1 page\n  p1  Cardiologist\n",
    }
    chance = random.Random(seed).random
    folders = ("Ana Ruiz/", "Ana Ruiz/old/", "")
    files = {f + path: data for f in folders for path, data in kinds.items() if chance() < 0.4}
    files["Ana Ruiz/1.txt"] = BIO
    collection = load(write(tmp_path / ("a.zip" if seed % 2 else "a"), files), NAME, fetch="none")
    reported = [one.place for one in collection.account.left_out if one.kind == "file"]
    used = Counter(page.file_name for page in collection[NAME].pages)
    assert set(reported) <= set(files)
    assert used == Counter(path.rpartition("/")[2] for path in set(files) - set(reported))
    assert collection.account.given["file"] == len(files)
    assert "results.txt" not in used


def test_the_account_in_words(tmp_path):
    sheets = {
        "People": [
            ["Alumni"],
            ["Name", "Link", "Photo"],
            ["n/a", "https://a.example/1"],
            [NAME, "https://a.example/2", "https://a.example/2.jpg"],
            ["Bo Li", "ask her"],
            ["Total: 2"],
            ["Checked in May."],
        ],
        "Costs": [["Month", "Euros"], ["May", 3]],
    }
    collection = load(write(tmp_path / "a.xlsx", workbook(sheets)), fetch="none")
    assert collection.account.summary() == (
        "Used 1 file, 1 of 2 sheets, 2 of 6 rows and 1 of 4 links."
    )
    row = "a.xlsx, sheet People, row"
    assert collection.notes == (
        "No pages or links are given for Bo Li.",
        "Left out (its columns, Month, Euros, do not fit): a.xlsx, sheet Costs.",
        f"Left out (no name is given): {row} 3; https://a.example/1 in {row} 3.",
        f"Left out (neither a name nor a page): {row} 6, 7.",
        f"Left out (not a web address): “ask her” in {row} 5.",
    )
    assert collection.account.reasons(routine=True) == [
        f"Left out (above the header): {row} 1.",
        f"Left out (Photo is not a column of pages): https://a.example/2.jpg in {row} 4.",
    ]


def test_the_rows_of_other_names_are_not_counted_as_used(tmp_path):
    table = write(tmp_path / "a.csv", "name,url\nAna Ruiz,a.example\nBo Li,b.example\n")
    collection = load(table, NAME, fetch="none")
    assert collection.account.summary() == "Used 1 file, 1 of 2 rows and 1 of 2 links."
    assert not collection.notes


def test_the_pages_of_other_weps_names_are_left_out_as_not_asked_for():
    account = load(demo(), name="Adrian Kestwick").account
    reasons = {one.reason for one in account.left_out if "web_pages/Sanne" in one.place}
    assert reasons == {"of a name that was not asked for"}

"""Collections of chosen sizes and formats, made from real pages or made up."""

import random
import re
import shutil
from collections.abc import Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, tostring

import pandas as pd
from wordfreq import top_n_list

from disambig.records import Collection, Page

NAME = "Thomas Baker"


def real_pages(collection: Collection, folder: Path) -> list[tuple[Page, Path]]:
    """Every distinct page, rewritten to be about NAME, in a seeded random order."""
    folder.mkdir()
    pages: dict[bytes, tuple[Page, Path]] = {}
    for search in collection:
        first, *_, last = (re.escape(word.encode()) for word in search.name.split())
        for page in search.pages:
            if page.body and (data := page.body.read()) and data not in pages:
                file = folder / str(len(pages))
                pages[data] = page, file
                for old, new in zip((first, last), NAME.encode().split(), strict=True):
                    data = re.sub(old, new, data, flags=re.IGNORECASE)
                file.write_bytes(data)
    return random.Random(0).sample(list(pages.values()), len(pages))


def write_name(root: Path, name: str, pages: Sequence[tuple[Page, Path]]) -> Path:
    """Add a name to a collection in WePS-2's layout."""
    stem = name.replace(" ", "_")
    folder = root / "web_pages" / stem
    folder.mkdir(parents=True)
    results = Element("corpus", searchString=name)
    for rank, (page, file) in enumerate(pages, 1):
        doc = SubElement(results, "doc", rank=str(rank), url=page.url, title=page.title)
        SubElement(doc, "snippet").text = page.snippet
        (folder / f"{rank:03}.html").hardlink_to(file)
    (root / f"{stem}.xml").write_bytes(tostring(results, "utf-8"))
    return root


def write_names(root: Path, count: int, pages: Sequence[tuple[Page, Path]]) -> Path:
    """`count` names of 200 pages each."""
    for number in range(count):
        middle = "".join(chr(ord("a") + int(digit)) for digit in f"{number:03}").title()
        name = NAME.replace(" ", f" {middle} ")
        write_name(root, name, random.Random(number).sample(pages, 200))
    return root


def write_formats(root: Path, texts: Collection, count: int) -> dict[str, Path]:
    """The same `count` pages of text in each kind of source."""
    folder = root / f"{count}-texts"
    (folder / "text").mkdir(parents=True)
    pages = [page for search in texts for page in search.pages][:count]
    longest_cell = 32_000  # Excel's limit
    table = pd.DataFrame({"title": p.title, "text": p.text[:longest_cell]} for p in pages)
    table.to_csv(folder / "pages.csv", index=False)
    table.to_json(folder / "pages.json", orient="records")
    table.to_json(folder / "pages.jsonl.gz", orient="records", lines=True)
    table.to_excel(folder / "pages.xlsx", index=False, engine="xlsxwriter")
    for number, text in enumerate(table["text"]):
        (folder / "text" / f"{number}.txt").write_text(text, encoding="utf-8")
    tables = {f"table, {file.name.partition('.')[2]}": file for file in folder.glob("pages.*")}
    zipped = Path(shutil.make_archive(str(folder / "text"), "zip", folder / "text"))
    return dict(sorted(tables.items())) | {"text files": folder / "text", "zip of them": zipped}


def write_short_pages(file: Path, count: int) -> Path:
    """A labelled table of made-up pages of about 60 words, a tenth as many people as pages.

    Each person has an employer, a colleague and a subject. A few have most of the pages.
    """
    rng = random.Random(0)
    words = [word for word in top_n_list("en", 60_000) if word.isascii() and word.isalpha()]
    everyday, telling, rare = words[:3_000], words[5_000:25_000], words[25_000:]
    people = [
        ([word.title() for word in rng.sample(rare, 3)], rng.sample(telling, 25))
        for _ in range(count // 10)
    ]
    fame = [1 / rank for rank in range(1, len(people) + 1)]
    rows = []
    for number, person in enumerate(rng.choices(range(len(people)), fame, k=count)):
        (employer, given, surname), subject = people[person]
        text = (
            f"{NAME} works at {employer} Institute on {' '.join(rng.sample(subject, 10))} "
            f"with {given} {surname}. {' '.join(rng.sample(everyday, 40)).capitalize()}."
        )
        url = f"https://site{number}.example/"
        rows.append({"name": NAME, "url": url, "text": text, "language": "en", "person": person})
    pd.DataFrame(rows).to_csv(file, index=False)
    return file

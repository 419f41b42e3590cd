"""The annotators as whole commands, each on a small input and on one ten times as large."""

import zipfile
from collections.abc import Iterator
from pathlib import Path

import disambig
from benchmarks.stopwatch import growth, time_module

_SNIPPETS, _LAWS = (200, 2_000), (100, 1_000)


def _write_snippets(data: Path, file: Path, count: int) -> Path:
    pages = (page for search in disambig.load(data / "weps2") for page in search.pages)
    lines = [f"{page.title} {page.snippet}" for page in pages][:count]
    file.write_text("\n".join(lines), encoding="utf-8")
    return file


def _write_laws(data: Path, folder: Path, count: int) -> Path:
    with zipfile.ZipFile(data / "companions/laws.zip") as laws:
        laws.extractall(folder, laws.namelist()[:count])
    return folder


def annotators(data: Path, scratch: Path) -> Iterator[tuple[str, ...]]:
    """A header and rows, as each part of `benchmarks.speed` gives."""
    home = scratch / "annotators"
    posts = [_write_snippets(data, scratch / f"{n}-snippets.txt", n) for n in _SNIPPETS]
    laws = [_write_laws(data, scratch / f"{n}-laws", n) for n in _LAWS]

    def row(what: str, command: str, sources: list[Path], *options: object) -> tuple[str, ...]:
        timings = [
            time_module("disambig", "annotate", command, source, *options, home=home)
            for source in sources
        ]
        return growth(what, *timings) if len(timings) > 1 else (what, "", str(timings[0]), "")

    of_posts, of_laws = (
        "{:,} and {:,} snippets".format(*_SNIPPETS),
        "{:,} and {:,} laws".format(*_LAWS),
    )
    yield "`annotate`", "small", "large", "time"
    yield row("`build`, 106 articles", "build", [data / "companions/enwiki-sample.xml.bz2"])
    yield row(f"`entities`, {of_posts}", "entities", posts)
    yield row(f"`legal`, {of_laws}", "legal", laws)
    yield row(f"`train`, {of_laws}", "train", laws)
    yield row(f"`legal --crf`, {of_laws}", "legal", laws, "--crf")
    yield row("`catalogue`, 30,980 rows", "catalogue", [data / "companions/laws-catalogue.csv.gz"])
    yield row(f"`legal` with that catalogue, {of_laws}", "legal", laws)
    yield row(f"`classes`, {of_laws}", "classes", laws)

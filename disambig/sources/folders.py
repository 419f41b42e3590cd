"""Whose pages are these files? A folder for each name, or all of one name."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from posixpath import basename

from disambig.records import Page, name_key
from disambig.sources.entries import Entry
from disambig.sources.ledger import OTHER_COLLECTION, Ledger
from disambig.sources.page_files import PageFile, folder_key, split_ending
from disambig.sources.questions import choose_folder
from disambig.text.documents import read_page
from disambig.text.names import UNSPACED, tidy_name

_SAMPLE = 4
_NAME_LIKE = re.compile(rf"[^\W\d_]+(?:[ .,'’\-]+[^\W\d_]+){{1,6}}\.?|[{UNSPACED}가-힣]{{2,}}")
# What Chrome, Edge and SingleFile write at the top of a page that they save.
_ORIGIN = re.compile(
    rb"(?:saved from url=\(\d+\)|\n url: |Snapshot-Content-Location: )(https?://[^\s<>]+)"
)

Groups = dict[str, list[PageFile]]


@dataclass(frozen=True)
class Owners:
    """`known` holds the keys of names from elsewhere; `given` is the name that the user gave."""

    source: str
    known: frozenset[str]
    given: str

    def assign(self, pages: list[PageFile], wanted: str | None, ledger: Ledger) -> Groups:
        """Pages by name; under "" where nothing tells."""
        levels = self._levels(pages, 0)
        if not levels:
            return {self._sole_name(pages): pages}
        groups = levels[choose_folder(self.source, sorted(levels), wanted)[0]]
        placed = {page for level in levels.values() for group in level.values() for page in group}
        for page in pages:
            if page in placed:
                ledger.explain(page.path, OTHER_COLLECTION, routine=True)
            else:
                ledger.explain(page.path, "in no name's folder")
        named: Groups = {}
        for folder, group in groups.items():
            named.setdefault(tidy_name(folder), []).extend(group)
        return named

    def _levels(self, pages: list[PageFile], depth: int) -> dict[str, Groups]:
        """Each folder whose subfolders are names, with their pages."""
        groups: Groups = {}
        for page in pages:
            if len(page.folders) > depth:
                groups.setdefault(page.folders[depth], []).append(page)
        if not groups or depth > 20:
            return {}
        here = {"/".join(next(iter(groups.values()))[0].folders[:depth]): groups}
        if self._are_names(groups):
            return here
        below = (self._levels(group, depth + 1) for group in groups.values())
        deeper = {folder: found for level in below for folder, found in level.items()}
        look_like_names = len(groups) > 1 and all(map(_is_name_like, groups))
        return deeper or (here if look_like_names and not self.given else {})

    def _are_names(self, groups: Groups) -> bool:
        if any(folder_key(folder) in self.known for folder in groups):
            return True
        likely = [folder for folder in groups if _is_name_like(folder)][:_SAMPLE]
        if not any(_mentioned(tidy_name(folder), groups[folder]) for folder in likely):
            return False
        # Folders by subject, such as "Real Madrid", hold pages of the one name.
        return not self.given or not all(_mentioned(self.given, g) for g in groups.values())

    def _sole_name(self, pages: list[PageFile]) -> str:
        own = tidy_name(split_ending(self.source)[0])
        return self.given or (own if _is_name_like(own) and _mentioned(own, pages) else "")


def _is_name_like(folder: str) -> bool:
    return bool(_NAME_LIKE.fullmatch(tidy_name(folder)))


def _mentioned(name: str, pages: Sequence[PageFile]) -> bool:
    sample = pages[:: max(len(pages) // _SAMPLE, 1)]
    return any(read_page(Page("", body=page.body), name).mentioned for page in sample)


def file_entries(name: str, pages: list[PageFile]) -> dict[PageFile, Entry]:
    """In natural order. A page's id is its file's name, with as little else as tells it apart."""
    pages = sorted(
        pages, key=lambda page: re.sub(r"\d+", lambda n: n[0].zfill(12), page.path.lower())
    )
    ids = {page: page.stem for page in pages}
    for longer in (lambda page: page.path.rpartition("/")[2], lambda page: page.path):
        counts = Counter(ids.values())
        ids = {page: own if counts[own] == 1 else longer(page) for page, own in ids.items()}
    return {
        page: Entry(
            name=name,
            page=Page(ids[page], _origin(page), body=page.body, file_name=basename(page.path)),
            file=page.path,
            where=page.path,
            origins=page.origins,
        )
        for page in pages
    }


def _origin(page: PageFile) -> str:
    found = _ORIGIN.search(page.file.head(1024)) if "ht" in page.ending else None
    return found[1].decode(errors="replace") if found else ""


def keys_of(names: Sequence[str]) -> frozenset[str]:
    return frozenset(map(name_key, set(names))) - {""}

"""Any other source: pages in files, rows of tables and lists of links, matched to each other."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from disambig import limits
from disambig.errors import InputError
from disambig.sources.entries import Entry
from disambig.sources.folders import Owners, file_entries, keys_of
from disambig.sources.gold import read_gold_table
from disambig.sources.page_files import PAGE_ENDINGS, PageFile, PageIndex, page_files, split_ending
from disambig.sources.questions import WhichColumns, choose, some
from disambig.sources.table import ENDINGS, read_table
from disambig.sources.tree import File, Tree
from disambig.text.decoding import decode
from disambig.text.formats import unwrapped

CONTENT = [("url", "snippet", "text", "coauthors", "venue")]
REFERENCES = [("file", "id", "url", "rank", "snippet", "text")]

GOLD_FILE = re.compile(
    r"(?i)(?:^|/)[^/]*(?:gold|truth)[^/]*\.(?:txt|csv|tsv|xlsx?|jsonl?)(?:\.gz)?$"
)
_LINK = re.compile(r"https?://|www\.")


@dataclass
class Reading:
    """What the user asked for, and what they should be told."""

    title: str
    name: str
    collection: str | None
    columns: Mapping[str, str]
    links: bool  # whether a file may be a list of links, rather than a text to read
    notes: list[str] = field(default_factory=list)


def read_lone_file(path: str, file: File, reading: Reading) -> list[Entry] | None:
    """A table or a list of links; None for a file that is itself a page."""
    if ENDINGS.search(path) or path.lower().endswith(".gz") or reading.columns:
        return read_table(path, file, reading.columns, CONTENT, reading.notes, reading.name)
    if _has_header(file):
        try:
            return read_table(path, file, {}, CONTENT, reading.notes)
        except WhichColumns:
            pass
    is_text = not file.head(8).startswith((b"%PDF", b"PK\x03\x04"))
    return _listed(path, file) or None if reading.links and is_text else None


def _has_header(file: File) -> bool:
    """As when Excel saves a table as text."""
    first = decode(file.head()).lstrip().partition("\n")[0]
    return first.startswith(("{", "[")) or bool(re.match(r'[\w" ]{1,30}[\t,;|][\w"]', first))


def _listed(path: str, file: File) -> list[Entry]:
    from disambig.sources.web import listed_pages

    pages = listed_pages(unwrapped(file.read(limits.PAGE_BYTES, path)))
    return [Entry("", replace(page, id=""), wanted=True, where=path) for page in pages]


def _may_list_links(page: PageFile) -> bool:
    """Among other files, text is a list only if nearly every line has a link."""
    if page.ending != "txt":
        return "ht" in page.ending
    lines = [line for line in decode(page.file.head()).splitlines() if line.strip()]
    linked = sum(bool(_LINK.search(line)) and len(line.split()) < 12 for line in lines)
    return linked > 0 and linked >= 0.7 * len(lines)


def read_general(tree: Tree, described: list[Entry] | None, reading: Reading) -> list[Entry]:
    """`described` is what the user's metadata says; without it, the tree's own tables serve."""
    tables = [path for path in tree if ENDINGS.search(path) and not _is_asset(path)]
    pages = page_files({p: f for p, f in tree.items() if not ENDINGS.search(p)})
    if not any(page.ending in PAGE_ENDINGS or page.stem.isdigit() for page in pages):
        if described is None and tables:
            chosen = choose(reading.title, tables, reading.collection)
            return read_table(chosen, tree[chosen], reading.columns, CONTENT, reading.notes)
        if described is None or not pages:
            raise InputError(
                f"{reading.title} holds no pages, tables or WePS result lists, "
                f"only {some([path.rpartition('/')[2] for path in tree], 3)}."
            )
    rows = described if described is not None else _own_rows(tree, tables, reading)
    names = keys_of([row.name for row in rows])
    index = PageIndex(pages)
    matched = [index.find(row.name, row.file, names) if row.file else None for row in rows]
    if described is not None and not any(matched):
        raise InputError(
            f"No row of the metadata matches a file in {reading.title}: it needs an id or a file "
            f"column with each page's file name, such as {pages[0].path.rpartition('/')[2]}."
        )
    claimed = {page: row.name for row, page in zip(rows, matched, strict=True) if page and row.name}
    owners = Owners(reading.title, names | keys_of([reading.name]), "" if names else reading.name)
    rest = [page for page in pages if page not in claimed]
    groups = owners.assign(rest, reading.collection, reading.notes) if rest else {}
    if names and "" in groups:
        unowned = groups.pop("")
        if len(names) == 1:
            groups[next(row.name for row in rows if row.name)] = unowned
        else:
            reading.notes.append(f"No row names {some([p.path for p in unowned], 5)}; left out.")
    for page, name in claimed.items():
        groups.setdefault(name, []).append(page)
    files = {p: e for name, group in groups.items() for p, e in file_entries(name, group).items()}

    entries = [
        _joined(row, files[page]) if page else row
        for row, page in zip(rows, matched, strict=True)
        if page is None or page in files
    ]
    # A row without a file ending stands for the page in all its formats.
    pairs = [(row, page) for row, page in zip(rows, matched, strict=True) if page]
    used = {(p.folders, p.stem, split_ending(row.file)[1] and p.ending) for row, p in pairs}
    for page, entry in files.items():
        if not any((page.folders, page.stem, ending) in used for ending in ("", page.ending)):
            # Reading every page to see whether it lists links suits an upload, not a collection.
            is_list = reading.links and len(files) <= 500 and _may_list_links(page)
            listed = _listed_or_none(page) if is_list else []
            entries += [replace(link, name=entry.name) for link in listed] or [entry]
    return entries


def _listed_or_none(page: PageFile) -> list[Entry]:
    try:
        return _listed(page.path, page.file)
    except InputError:  # read as a page, it is set aside with the reason
        return []


def _is_asset(path: str) -> bool:
    return "_files/" in path


def _own_rows(tree: Tree, tables: list[str], reading: Reading) -> list[Entry]:
    rows = []
    for path in tables:
        try:
            rows += read_table(path, tree[path], reading.columns, REFERENCES, reading.notes)
        except InputError as error:
            if reading.columns or (
                len(tables) == 1 and isinstance(error, WhichColumns) and _has_links(error)
            ):
                raise
            reading.notes.append(f"{getattr(error, 'problem', error)} It was left out.")
    return rows


def _has_links(question: WhichColumns) -> bool:
    return any(_LINK.match(cell) for row in question.sample for cell in row)


def _joined(row: Entry, saved: Entry) -> Entry:
    page = replace(
        row.page,
        id=row.page.id or saved.page.id,
        url=row.page.url or saved.page.url,
        body=saved.page.body,
    )
    return replace(row, name=row.name or saved.name, page=page, file=saved.file, wanted=False)


def own_gold(tree: Tree, reading: Reading) -> tuple[Tree, list[Entry], str]:
    """The tree without the files that are called gold, their labels, and their names."""
    labelled, paths = [], []
    for path in filter(GOLD_FILE.search, tree if len(tree) > 1 else ()):
        try:
            labelled += read_gold_table(path, tree[path], {}, reading.notes)
            paths.append(path)
        except InputError as error:  # it is then read as any other file: a page about Goldberg
            if ENDINGS.search(path) and not reading.columns:
                reading.notes.append(f"Not used as gold: {error}")
    return {p: f for p, f in tree.items() if p not in paths}, labelled, some(paths)

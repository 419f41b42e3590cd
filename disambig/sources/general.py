"""Any other source: pages in files, rows of tables and lists of links, matched to each other."""

import re
from dataclasses import replace

from disambig import limits
from disambig.errors import InputError
from disambig.records import InMemory
from disambig.sources.entries import Entry
from disambig.sources.folders import Owners, file_entries, keys_of
from disambig.sources.link_lists import listed_entries
from disambig.sources.page_columns import COLUMNS
from disambig.sources.page_files import PAGE_ENDINGS, PageFile, PageIndex, page_files, split_ending
from disambig.sources.questions import Question, WhichColumns, WhichEncoding, choose, some
from disambig.sources.rows import read_rows
from disambig.sources.source_reading import SourceReading
from disambig.sources.table import CONTENT, ENDINGS, REFERENCES, read_table
from disambig.sources.tree import File, Tree
from disambig.sources.web.saved import EmptyList
from disambig.text.decoding import decode, is_guessed
from disambig.text.formats import is_plain_text

# Reading every page to see whether it lists links suits an upload, not a collection.
_MOST_FILES_WITH_LISTS = 500
_HEADER_LINE = re.compile(r'[{\[]|[\w" ]{1,30}[\t,;|][\w"]')

Matched = list[tuple[Entry, PageFile | None]]  # each row, with the file that it refers to


def read_lone_file(path: str, file: File, reading: SourceReading) -> list[Entry]:
    """A table or a list of links; nothing for a file that is itself a page."""
    is_named_as_table = ENDINGS.search(path) or path.lower().endswith(".gz")
    if is_named_as_table or reading.columns or _has_known_header(path, file, reading):
        return read_table(path, file, CONTENT, reading)
    return listed_entries(path, file, reading, alone=True) if reading.links else []


def _has_known_header(path: str, file: File, reading: SourceReading) -> bool:
    """As when Excel saves a table as text."""
    if not _HEADER_LINE.match(decode(file.head()).lstrip()):
        return False
    data = file.read(limits.TABLE_BYTES, path)
    try:
        rows = read_rows(path, COLUMNS, CONTENT, data=data, reading=reading.apart())
    except WhichColumns:
        return False
    return any(row.layout.found for row in rows)


def read_general(tree: Tree, described: list[Entry] | None, reading: SourceReading) -> list[Entry]:
    """`described` is what the user's metadata says; without it, the tree's own tables serve."""
    tables = [path for path in tree if ENDINGS.search(path) and "_files/" not in path]
    pages = page_files({p: f for p, f in tree.items() if not ENDINGS.search(p)})
    for path in tree.keys() - tables - {page.path for page in pages}:
        is_document = "_files/" not in path and split_ending(path)[1] in ("pdf", "docx", "html")
        reason = "a README, a licence, a program's file or a part of a saved page"
        reading.ledger.explain(path, reason, routine=not is_document)
    if not any(page.ending in PAGE_ENDINGS or page.stem.isdigit() for page in pages):
        if described is None and tables:
            return _read_one_table(tree, tables, reading)
        if described is None or not pages:
            raise InputError(
                f"{reading.title} holds no pages, tables or WePS result lists, "
                f"only {some([path.rpartition('/')[2] for path in tree], 3)}."
            )
    rows = described if described is not None else _own_rows(tree, tables, reading)
    for path in tables if described is not None else ():
        reading.ledger.explain(path, "the metadata that you gave is used instead")
    names, index = keys_of([row.name for row in rows]), PageIndex(pages)
    matched = [(row, index.find(row.name, row.file, names) if row.file else None) for row in rows]
    if described is not None and not any(page for _, page in matched):
        raise InputError(
            f"No row of the metadata matches a file in {reading.title}: it needs an id or a file "
            f"column with each page's file name, such as {pages[0].path.rpartition('/')[2]}."
        )
    files = {
        page: _decoded(entry, page, reading)
        for name, group in _by_owner(pages, matched, reading).items()
        for page, entry in file_entries(name, group).items()
    }
    entries = []
    for row, page in matched:
        if page is None or page in files:
            entries.append(_joined(row, files[page]) if page else row)
        else:
            reading.ledger.explain(row.where, "its file was left out")
    return entries + _undescribed(files, matched, reading)


def _read_one_table(tree: Tree, tables: list[str], reading: SourceReading) -> list[Entry]:
    chosen = choose(reading.title, tables, reading.collection)
    for path in tables:
        reading.ledger.explain(path, "another table was chosen", routine=True)
    return read_table(chosen, tree[chosen], CONTENT, reading)


def _by_owner(
    pages: list[PageFile], matched: Matched, reading: SourceReading
) -> dict[str, list[PageFile]]:
    """The files by name: as a row says, or else as their folder does."""
    names = keys_of([row.name for row, _ in matched])
    claimed = {page: row.name for row, page in matched if page and row.name}
    owners = Owners(reading.title, names | keys_of([reading.name]), "" if names else reading.name)
    rest = [page for page in pages if page not in claimed]
    groups = owners.assign(rest, reading.collection, reading.ledger) if rest else {}
    if names and "" in groups:
        unowned = groups.pop("")
        if len(names) == 1:
            groups[next(row.name for row, _ in matched if row.name)] = unowned
        for page in unowned:
            reading.ledger.explain(page.path, "no row says whose page it is")
    for page, name in claimed.items():
        groups.setdefault(name, []).append(page)
    return groups


def _decoded(entry: Entry, page: PageFile, reading: SourceReading) -> Entry:
    """Plain text declares no encoding, so the user is shown a guess, and can name the right one."""
    if page.ending not in ("txt", "md"):
        return entry
    try:
        data = page.file.read(limits.PAGE_BYTES)
    except InputError:  # Read as a page, it is set aside with the reason.
        return entry
    if not ((reading.encoding or is_guessed(data)) and is_plain_text(data, reading.encoding)):
        return entry
    text = reading.decode(page.path, data)
    if text == decode(data):
        return entry
    return replace(entry, page=replace(entry.page, body=InMemory(text.encode())))


def _undescribed(
    files: dict[PageFile, Entry], matched: Matched, reading: SourceReading
) -> list[Entry]:
    """The files that no row refers to, as pages or as the links that they list."""
    # A row without a file ending stands for the page in all its formats.
    described = {
        (page.folders, page.stem, page.ending if split_ending(row.file)[1] else "")
        for row, page in matched
        if page
    }
    may_list = reading.links and len(files) <= _MOST_FILES_WITH_LISTS
    entries = []
    for page, entry in files.items():
        if any((page.folders, page.stem, ending) in described for ending in ("", page.ending)):
            reading.ledger.explain(page.path, "another format of a page that is used", routine=True)
            continue
        try:
            listed = _listed_among_files(page, reading) if may_list else []
        except EmptyList as error:
            reading.ledger.leave_out_for(page.path, error)
            continue
        entries += [replace(link, name=entry.name) for link in listed] or [entry]
    return entries


def _listed_among_files(page: PageFile, reading: SourceReading) -> list[Entry]:
    if page.ending not in ("txt", "docx") and "ht" not in page.ending:
        return []
    try:
        return listed_entries(page.path, page.file, reading, alone=False)
    except (Question, EmptyList):
        raise
    except InputError:  # Read as a page, it is set aside with the reason.
        return []


def _own_rows(tree: Tree, tables: list[str], reading: SourceReading) -> list[Entry]:
    rows = []
    for path in tables:
        try:
            rows += read_table(path, tree[path], REFERENCES, reading)
        except InputError as error:
            if reading.columns or isinstance(error, WhichEncoding):
                raise
            reading.ledger.leave_out_for(path, error)
    return rows


def _joined(row: Entry, saved: Entry) -> Entry:
    page = replace(
        row.page,
        id=row.page.id or saved.page.id,
        url=row.page.url or saved.page.url,
        body=saved.page.body,
        file_name=saved.page.file_name,
    )
    return replace(
        row,
        name=row.name or saved.name,
        page=page,
        file=saved.file,
        wanted=False,
        origins=row.origins + saved.origins,
    )

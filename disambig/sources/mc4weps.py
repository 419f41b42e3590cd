"""MC4WePS: a folder for each name, in it a folder for each page, and the gold in a text file."""

import re
from pathlib import Path
from posixpath import basename, dirname

from disambig import limits
from disambig.errors import InputError
from disambig.records import Page, name_key
from disambig.sources.entries import Entry, unpadded
from disambig.sources.ledger import OTHER_COLLECTION
from disambig.sources.page_files import PageIndex, page_files
from disambig.sources.questions import choose_folder
from disambig.sources.source_reading import SourceReading
from disambig.sources.tree import DiskFile, File, Tree
from disambig.sources.weps_xml import parse
from disambig.text.decoding import decode
from disambig.text.names import tidy_name

_METADATA = re.compile(r"(?:^|/)\d+/metadata\.xml$")
_GOLD_LINE = re.compile(r"(\S.{0,200}?)[\t ,;]{1,40}(\d{1,9})[\t ,;]{1,40}(\S.*)")
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_MISSPELT = {"paul erhlich": "Paul Ehrlich"}  # in the published folder and its gold

Labels = dict[tuple[str, str], list[str]]  # by `name_key` and page id


def is_mc4weps(tree: Tree) -> bool:
    return any(map(_METADATA.search, tree))


def read_mc4weps(
    tree: Tree, reading: SourceReading, source: Path | None
) -> tuple[str, list[Entry]]:
    """The chosen part's title and its entries. `source` is where the tree is on disk."""
    title, ledger = reading.title, reading.ledger
    described = [path for path in tree if _METADATA.search(path)]
    roots = sorted({dirname(dirname(dirname(path))) for path in described})
    root, label = choose_folder(title, roots, reading.collection)
    inside = {p: f for p, f in tree.items() if p.startswith(f"{root}/" if root else "")}
    pages = [page for page in page_files(inside) if page.stem.isdigit()]
    index = PageIndex(pages)
    places = {
        (basename(dirname(dirname(p))), unpadded(basename(dirname(p)))): p
        for p in described
        if p in inside
    }
    names = {folder for folder, _ in places}
    for page in pages:  # a page without its metadata is still a page
        if page.folders and page.folders[-1] in names:
            places.setdefault((page.folders[-1], page.stem), "")

    labels: Labels = {}
    for path in _gold_files(tree, root, roots):
        labels |= read_labels(path, tree[path])
        ledger.use([path])
    if source and not labels:
        labels = _labels_beside(source, reading.notes)
    for path in tree:
        reason = "not the file of any page" if path in inside else OTHER_COLLECTION
        ledger.explain(path, reason, routine=True)
    entries = []
    for (folder, number), path in sorted(places.items()):
        written = tidy_name(folder or title)
        name = _MISSPELT.get(name_key(written), written)
        facts = _facts(path, tree[path], reading.notes) if path else {}
        saved = index.under(folder, number)
        date = _ISO_DATE.match(facts.get("downloaddate", ""))
        listed = Page(
            number,
            facts.get("url", ""),
            language=facts.get("language", ""),
            body=saved[0].body if saved else None,
            fetched=date[0] if date else "",
        )
        people = tuple(labels.get((name_key(name), number), ()))
        entries.append(
            Entry(
                name=name,
                page=listed,
                people=people,
                order=(int(number),),
                origins=(path, *(saved[0].origins if saved else ())),
                aliases=written,
            )
        )
    return label, entries


def gold_beside(source: Path) -> list[Path]:
    """The task shipped `GoldStandardTraining.txt` beside the folder `MWePNaDTraining`."""
    found = sorted(source.resolve().parent.glob("[Gg]old[Ss]tandard*.txt"))
    return [path for path in found if _is_for(path.name, source.resolve().name)] or found


def _labels_beside(source: Path, notes: list[str]) -> Labels:
    labels: Labels = {}
    for path in gold_beside(source):
        try:
            labels |= read_labels(path.name, DiskFile(str(path)))
        except InputError as error:  # The user did not ask for this file.
            notes.append(f"Not used as gold: {error}")
        else:
            notes.append(f"The gold is from {path.name}, beside {source.resolve().name}.")
    return labels


def _is_for(gold_file: str, folder: str) -> bool:
    return any(part in gold_file.lower() and part in folder.lower() for part in ("train", "test"))


def _gold_files(tree: Tree, root: str, roots: list[str]) -> list[str]:
    """Those named for this part, such as `GoldStandardTraining.txt`, are read last and so win."""
    paths = [p for p in tree if re.fullmatch(r"(?i).*gold.*\.(txt|tsv)", basename(p))]
    others = tuple(f"{other}/" for other in roots if other and other != root)
    return sorted(
        (path for path in paths if not path.startswith(others)),
        key=lambda path: _is_for(basename(path), root),
    )


def _facts(path: str, file: File, notes: list[str]) -> dict[str, str]:
    try:
        return {node.tag: (node.text or "").strip() for node in parse(path, file).iter()}
    except InputError as error:  # one page's address is no reason to refuse ten thousand
        notes.append(f"{error} Its page is read without an address.")
        return {}


def has_label_lines(file: File) -> bool:
    """Whether a file starts as `name <TAB> page <TAB> person`, with no header."""
    first = next(iter(decode(file.head()).strip().splitlines()), "")
    return bool(re.fullmatch(r"[^\t,;]+([\t,;]) *\d+\1[^\t,;]+", _bare(first)))


def _bare(line: str) -> str:
    return line.replace('"', "").strip("\t ,;\x1a")


def read_labels(path: str, file: File) -> Labels:
    labels: Labels = {}
    lines = decode(file.read(limits.XML_BYTES, path)).splitlines()
    for number, line in enumerate(lines, 1):
        if found := _GOLD_LINE.fullmatch(_bare(line)):
            name = _MISSPELT.get(name_key(found[1]), found[1])
            labels.setdefault((name_key(name), unpadded(found[2])), []).append(found[3])
        elif _bare(line) and (labels or number == len(lines)):
            raise InputError(f"{path}, line {number} is not a name, a page number and a person.")
    return labels

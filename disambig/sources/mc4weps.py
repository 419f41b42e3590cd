"""MC4WePS: a folder for each name, in it a folder for each page, and the gold in a text file."""

import re
from posixpath import basename, dirname

from disambig import limits
from disambig.errors import InputError
from disambig.records import Page, name_key
from disambig.sources.entries import Entry, unpadded
from disambig.sources.page_files import PageIndex, page_files
from disambig.sources.questions import choose_folder
from disambig.sources.tree import File, Tree
from disambig.sources.weps_xml import parse
from disambig.text.decoding import decode
from disambig.text.names import tidy_name

_METADATA = re.compile(r"(?:^|/)\d+/metadata\.xml$")
_GOLD_LINE = re.compile(r"(\S.{0,200}?)[\t ,;]{1,40}(\d{1,9})[\t ,;]{1,40}(\S.*)")
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")

Labels = dict[tuple[str, str], list[str]]  # by `name_key` and page id


def is_mc4weps(tree: Tree) -> bool:
    return any(map(_METADATA.search, tree))


def read_mc4weps(
    tree: Tree, title: str, wanted: str | None, notes: list[str]
) -> tuple[str, list[Entry]]:
    described = [path for path in tree if _METADATA.search(path)]
    roots = sorted({dirname(dirname(dirname(path))) for path in described})
    root, label = choose_folder(title, roots, wanted)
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
    entries = []
    for (folder, number), path in sorted(places.items()):
        name = tidy_name(folder or title)
        facts = _facts(path, tree[path], notes) if path else {}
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
        entries.append(Entry(name, listed, people=people, order=(int(number),)))
    return label, entries


def _gold_files(tree: Tree, root: str, roots: list[str]) -> list[str]:
    """Those named for this part, such as `GoldStandardTraining.txt`, are read last and so win."""
    paths = [p for p in tree if re.fullmatch(r"(?i).*gold.*\.(txt|tsv)", basename(p))]
    others = tuple(f"{other}/" for other in roots if other and other != root)
    return sorted(
        (path for path in paths if not path.startswith(others)),
        key=lambda path: any(
            w in basename(path).lower() and w in root.lower() for w in ("train", "test")
        ),
    )


def _facts(path: str, file: File, notes: list[str]) -> dict[str, str]:
    try:
        return {node.tag: (node.text or "").strip() for node in parse(path, file).iter()}
    except InputError as error:  # one page's address is no reason to refuse ten thousand
        notes.append(f"{error} Its page is read without an address.")
        return {}


def has_label_lines(file: File) -> bool:
    """Whether a file starts as `name <TAB> page <TAB> person`, with no header."""
    return bool(re.match(r"\s*[^\t\n]+\t\d+\t[^\t\n]+(\n|$)", decode(file.head())))


def read_labels(path: str, file: File) -> Labels:
    labels: Labels = {}
    lines = decode(file.read(limits.XML_BYTES, path)).splitlines()
    for number, line in enumerate(lines, 1):
        if found := _GOLD_LINE.fullmatch(line.strip().replace('"', "")):
            labels.setdefault((name_key(found[1]), unpadded(found[2])), []).append(found[3])
        elif line.strip("\t ,;\x1a") and (labels or number == len(lines)):
            raise InputError(f"{path}, line {number} is not a name, a page number and a person.")
    return labels

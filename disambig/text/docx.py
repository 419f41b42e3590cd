"""The text and links of a Word document."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from disambig import limits
from disambig.text.content import Content, Unreadable, tidy_lines
from disambig.text.hyperlinks import addresses, written_targets

# Headers come first: a CV or a letter often has the name nowhere else.
_PARTS = [
    re.compile(rf"word/{part}\d*\.xml")
    for part in ("header", "document", "footnotes", "endnotes", "footer")
]
_PROPERTIES = "docProps/core.xml"
_MARKS = {"p": "\n", "br": "\n", "cr": "\n", "tab": " ", "noBreakHyphen": "-"}
_LINK_FIELD = re.compile(r'HYPERLINK\s+"([^"]+)"')
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, LookupError)


@dataclass(frozen=True, kw_only=True)
class WordDocument:
    title: str
    text: str
    targets: list[str]  # of the links behind its words, in order


def read_docx(data: bytes, url: str) -> Content:
    document = open_docx(data)
    targets = [*document.targets, *written_targets(document.text)]
    return Content(document.title, document.text, *addresses(targets, url))


def open_docx(data: bytes) -> WordDocument:
    """Raises `Unreadable`."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            names = dict.fromkeys(archive.namelist())
            if not any(map(_PARTS[1].fullmatch, names)):
                raise Unreadable("an archive or an office file that is not a Word document")
            parts = [name for part in _PARTS for name in names if part.fullmatch(name)]
            wanted = [n for n in (*parts, *map(_relations, parts), _PROPERTIES) if n in names]
            _check_size([archive.getinfo(name) for name in wanted])
            roots = {name: _parse(archive, name) for name in wanted}
    except (*_DAMAGE, ParseError, DefusedXmlException):
        raise Unreadable("a damaged Word document or archive") from None
    titles = (node.text or "" for node in roots.get(_PROPERTIES, ()) if _tag(node) == "title")
    return WordDocument(
        title=next(titles, "").strip(),
        text=tidy_lines("".join(_text(roots[part]) for part in parts)),
        targets=[t for part in parts for t in _targets(roots[part], roots.get(_relations(part)))],
    )


def _relations(part: str) -> str:
    """Each part keeps its links' addresses in a file of its own."""
    return f"word/_rels/{part.removeprefix('word/')}.rels"


def _check_size(parts: list[zipfile.ZipInfo]) -> None:
    if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
        raise zipfile.BadZipFile
    if sum(part.file_size for part in parts) > limits.PAGE_BYTES:
        raise Unreadable(f"over the limit of {limits.PAGE_BYTES // limits.MB} MB when unpacked")


def _parse(archive: zipfile.ZipFile, name: str) -> Element:
    with archive.open(name) as part:
        root: Element = ElementTree.fromstring(part.read(limits.PAGE_BYTES))
    for node in root.iter():
        if _tag(node) == "Fallback":  # a second copy of a text box, for old programs
            node.clear()
    return root


def _tag(node: Element) -> str:
    return node.tag.rpartition("}")[2]


def _text(root: Element) -> str:
    tagged = ((_tag(node), node) for node in root.iter())
    return "".join(node.text or "" if tag == "t" else _MARKS.get(tag, "") for tag, node in tagged)


def _targets(root: Element, relations: Element | None) -> Iterator[str]:
    """Word writes a link as a reference to a relation, or as a HYPERLINK field."""
    listed = () if relations is None else relations
    by_id = {relation.get("Id"): relation.get("Target", "") for relation in listed}
    instruction: list[str] = []  # Word may split a field's instruction over several runs.
    for node in root.iter():
        tag = _tag(node)
        if tag in ("hyperlink", "hlinkClick"):
            yield from (by_id[v] for k, v in node.items() if k.endswith("}id") and v in by_id)
        elif tag == "fldSimple":
            yield from _LINK_FIELD.findall(" ".join(node.attrib.values()))
        elif tag == "instrText":
            instruction.append(node.text or "")
        elif tag == "fldChar":
            yield from _LINK_FIELD.findall("".join(instruction))
            instruction.clear()

"""The text of a Word document."""

import io
import re
import zipfile
import zlib
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from disambig import limits
from disambig.text.content import Content, Unreadable, tidy_lines
from disambig.text.hyperlinks import addresses

# Headers come first: a CV or a letter often has the name nowhere else.
_PARTS = [
    re.compile(rf"word/{part}\d*\.xml")
    for part in ("header", "document", "footnotes", "endnotes", "footer")
]
_MARKS = {"p": "\n", "br": "\n", "cr": "\n", "tab": " ", "noBreakHyphen": "-"}
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, LookupError)


def read_docx(data: bytes, url: str) -> Content:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            names = archive.namelist()
            if not any(map(_PARTS[1].fullmatch, names)):
                raise Unreadable("an archive or an office file that is not a Word document")
            parts = [name for part in _PARTS for name in names if part.fullmatch(name)]
            extras = [
                n for n in ("docProps/core.xml", "word/_rels/document.xml.rels") if n in names
            ]
            _check_size([archive.getinfo(name) for name in parts + extras])
            text = "".join(_text(_parse(archive, part)) for part in parts)
            described = [node for name in extras for node in _parse(archive, name)]
    except (*_DAMAGE, ParseError, DefusedXmlException):
        raise Unreadable("a damaged Word document or archive") from None
    title = next((node.text or "" for node in described if _tag(node) == "title"), "")
    targets = (node.get("Target", "") for node in described if node.get("TargetMode"))
    return Content(title.strip(), tidy_lines(text), *addresses(targets, url))


def _check_size(parts: list[zipfile.ZipInfo]) -> None:
    if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
        raise zipfile.BadZipFile
    if sum(part.file_size for part in parts) > limits.PAGE_BYTES:
        raise Unreadable(f"over the limit of {limits.PAGE_BYTES // limits.MB} MB when unpacked")


def _parse(archive: zipfile.ZipFile, name: str) -> Element:
    with archive.open(name) as part:
        root: Element = ElementTree.fromstring(part.read(limits.PAGE_BYTES))
    return root


def _tag(node: Element) -> str:
    return node.tag.rpartition("}")[2]


def _text(root: Element) -> str:
    for node in root.iter():
        if _tag(node) == "Fallback":  # a second copy of a text box, for old programs
            node.clear()
    tagged = ((_tag(node), node) for node in root.iter())
    return "".join(node.text or "" if tag == "t" else _MARKS.get(tag, "") for tag, node in tagged)

"""Answers in the XML of the WePS campaigns, one file a name."""

import io
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Comment, Element, SubElement, indent, tostring
from zipfile import ZIP_DEFLATED, ZipFile

from disambig.clustering import Clustering
from disambig.errors import InputError
from disambig.export.captions import file_stem
from disambig.whole_files import write_whole
from disambig.wording import SIGNATURE, printable

# The name comes from the user's source, so it must not lead out of a folder on any system.
_PLAIN_FILE_NAME = re.compile(r'([^\0-\x1f/\\:*?"<>|]{1,60}?)((?:\.clust)?\.xml)', re.IGNORECASE)


def as_weps(result: Clustering, gold: bool = False) -> bytes:
    """An answer, valid by the DTD of WePS-3; or with `gold`, a gold file as in WePS-1 and WePS-2.

    The DTD has no place for pages set aside, so each is an entity of its own, which is how it is
    scored. Gold lists them as discarded, so that they are not scored.
    """
    root = Element("clustering", searchString=printable(result.name))
    if not gold:
        root.append(Comment(f" {SIGNATURE} "))
    groups = [person.pages for person in result.people]
    groups += [] if gold else [(page,) for page in result.set_aside]
    for number, pages in enumerate(groups, 1):
        entity = SubElement(root, "entity", id=str(number))
        (entity if gold else SubElement(entity, "documents")).extend(_docs(pages, result))
    if gold:
        SubElement(root, "discarded").extend(_docs(result.set_aside, result))
    indent(root)
    xml: bytes = tostring(root, "utf-8", xml_declaration=True)
    return xml + b"\n"


def _docs(pages: Iterable[str], result: Clustering) -> Iterator[Any]:
    """The DTD has no place for a page's warning, so that follows it as a comment."""
    for page in pages:
        yield Element("doc", rank=printable(page))
        if page in result.pages and (warning := result.pages[page].warning):
            yield Comment(f" {re.sub('-+', '-', printable(warning))} ")


def weps_files(results: Iterable[Clustering]) -> Iterator[tuple[str, bytes]]:
    """Each name's file name and answer. No file takes the place of another.

    The official scorers find an answer only if it is named exactly as its gold file is.
    """
    taken: set[str] = set()
    for result in results:
        as_gold = _PLAIN_FILE_NAME.fullmatch(result.answer_file)
        stem, ending = as_gold.groups() if as_gold else (file_stem(result.name), ".xml")
        while (stem + ending).casefold() in taken:
            stem += "_"
        taken.add((stem + ending).casefold())
        yield stem + ending, as_weps(result)


def write_weps_folder(results: Iterable[Clustering], folder: Path) -> None:
    """Earlier answers are replaced, but never a gold file or result list of the same name."""
    answers = {folder / name: xml for name, xml in weps_files(results)}
    for file in filter(Path.is_file, answers):
        old = file.read_bytes()
        if b"<doc " in old and b"<documents>" not in old:
            raise InputError(f"{file} is not an answer, so it is kept; choose another folder.")
    folder.mkdir(exist_ok=True)
    for file, xml in answers.items():
        write_whole(file, [xml])


def as_weps_zip(results: Iterable[Clustering]) -> Iterator[bytes]:
    data = io.BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        for name, xml in weps_files(results):
            archive.writestr(name, xml)
    yield data.getvalue()

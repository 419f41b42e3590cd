"""Answers in the XML of the WePS campaigns, one file a name."""

import io
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element, SubElement, indent, tostring
from zipfile import ZIP_DEFLATED, ZipFile

from disambig.export.captions import file_stem
from disambig.records import Clustering
from disambig.wording import printable


def as_weps(result: Clustering, gold: bool = False) -> bytes:
    """An answer, valid by the DTD of WePS-3; or with `gold`, a gold file as in WePS-1 and WePS-2.

    The DTD has no place for pages set aside, so each is an entity of its own, which is how it is
    scored. Gold lists them as discarded, so that they are not scored.
    """
    root = Element("clustering", searchString=printable(result.name))
    groups = [person.pages for person in result.people]
    groups += [] if gold else [(page,) for page in result.set_aside]
    for number, pages in enumerate(groups, 1):
        entity = SubElement(root, "entity", id=str(number))
        (entity if gold else SubElement(entity, "documents")).extend(_docs(pages))
    if gold:
        SubElement(root, "discarded").extend(_docs(result.set_aside))
    indent(root)
    xml: bytes = tostring(root, "utf-8", xml_declaration=True)
    return xml + b"\n"


def _docs(pages: Iterable[str]) -> list[Element]:
    return [Element("doc", rank=printable(page)) for page in pages]


def weps_files(results: Iterable[Clustering]) -> Iterator[tuple[str, bytes]]:
    """Each name's file name and answer. No file takes the place of another."""
    taken: set[str] = set()
    for result in results:
        stem = file_stem(result.name)
        while stem.casefold() in taken:
            stem += "_"
        taken.add(stem.casefold())
        yield f"{stem}.xml", as_weps(result)


def as_weps_zip(results: Iterable[Clustering]) -> Iterator[bytes]:
    data = io.BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        for name, xml in weps_files(results):
            archive.writestr(name, xml)
    yield data.getvalue()

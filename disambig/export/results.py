"""People as text, JSON, CSV and WePS XML."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from disambig.export.spreadsheet import to_csv
from disambig.records import Clustering


def as_text(results: Sequence[Clustering]) -> bytes:
    lines = []
    for result in results:
        lines.append(f"{result.name}: {len(result.people)} people in {len(result.pages)} pages")
        for person in result.people:
            lines.append(f"  {person.id}  {person.label}")
            pages = (result.pages[page] for page in person.pages)
            lines += [f"      {page.id:>4}  {page.title}  {page.url}" for page in pages]
        lines += [f"  set aside: {page}, {reason}" for page, reason in result.set_aside.items()]
        lines.append("")
    return "\n".join("".join(filter(str.isprintable, line)) for line in lines).encode()


def as_json(results: Sequence[Clustering]) -> bytes:
    names = [
        {
            "name": result.name,
            "people": [asdict(person) for person in result.people],
            "set_aside": [{"page": p, "reason": reason} for p, reason in result.set_aside.items()],
            "confidence": result.confidence,
            "notes": result.notes,
        }
        for result in results
    ]
    config = results[0].settings if results else {}
    return json.dumps({"config": config, "names": names}, ensure_ascii=False).encode() + b"\n"


def as_csv(results: Sequence[Clustering]) -> bytes:
    return to_csv(row for result in results for row in result.rows()).encode("utf-8-sig")


def as_weps(result: Clustering) -> bytes:
    root = Element("clustering", searchString=result.name)
    for number, person in enumerate(result.people):
        entity = SubElement(root, "entity", id=str(number))
        entity.extend(Element("doc", rank=page) for page in person.pages)
    SubElement(root, "discarded").extend(Element("doc", rank=page) for page in result.set_aside)
    indent(root)
    xml: bytes = tostring(root, "utf-8", xml_declaration=True)
    return xml + b"\n"

"""People as text, JSON and CSV."""

import json
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from itertools import chain

from disambig.clustering import Clustering, Person
from disambig.export import Result
from disambig.export.spreadsheet import to_csv
from disambig.records import Listing
from disambig.wording import counted, printable


def as_text(results: Iterable[Clustering]) -> Iterator[bytes]:
    for result in results:
        people = counted(len(result.people), "person", "people")
        lines = [f"{result.name}: {people} in {counted(len(result.pages), 'page')}"]
        for person in result.people:
            lines.append(f"  {person.id}  {person.label}")
            pages = (result.pages[page] for page in person.pages)
            for page in pages:
                mark = "  [similar topic only]" if page.id in result.only_resembles else ""
                lines.append(f"      {page.id:>4}  {page_line(page)}{mark}")
        lines += [f"  set aside: {page}, {reason}" for page, reason in result.set_aside.items()]
        yield ("\n".join(map(printable, lines)) + "\n\n").encode()


def page_line(page: Listing) -> str:
    return "  ".join(filter(None, (page.title, page.url, page.warning and f"[{page.warning}]")))


def as_json(results: Iterable[Clustering]) -> Iterator[bytes]:
    """The first name's configuration heads the file; a name that ran with another has its own."""
    rest = iter(results)
    first = next(rest, None)
    config = first.settings if first else {}
    yield b'{"config": ' + json_bytes(config) + b', "names": ['
    for number, result in enumerate(chain([first], rest) if first else ()):
        entry = {
            "name": result.name,
            "people": [_person(person) for person in result.people],
            "set_aside": [{"page": p, "reason": reason} for p, reason in result.set_aside.items()],
            "confidence": result.confidence,
            "warnings": {page.id: page.warning for page in result.pages.values() if page.warning},
            "only_resembles": [page for page in result.pages if page in result.only_resembles],
            "notes": result.notes,
            "corrections": [asdict(note) for note in result.corrections],
        }
        own = {} if result.settings == config else {"config": result.settings}
        yield (b",\n" if number else b"\n") + json_bytes(entry | own)
    yield b"\n]}\n"


def _person(person: Person) -> dict[str, object]:
    entry: dict[str, object] = {"id": person.id, "label": person.label, "pages": person.pages}
    if person.facts:
        entry["facts"] = [asdict(fact) for fact in person.facts]
    if person.conflicts:
        entry["conflicts"] = [[asdict(fact) for fact in pair] for pair in person.conflicts]
    return entry


def json_bytes(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False).encode(errors="replace")


def as_csv(results: Iterable[Result]) -> Iterator[bytes]:
    """With a byte-order mark, without which Excel misreads accents."""
    yield BOM_UTF8
    header = True
    for result in results:
        if rows := result.rows():
            yield to_csv(rows, header).encode(errors="replace")
            header = False

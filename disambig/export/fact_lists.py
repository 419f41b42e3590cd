"""Pages' facts as text and JSON."""

from collections.abc import Iterable, Iterator

from disambig.export.results import json_bytes, page_line
from disambig.facts.listed import NameFacts, fields_of
from disambig.records import Fact
from disambig.wording import counted, printable


def as_text(results: Iterable[NameFacts]) -> Iterator[bytes]:
    for result in results:
        total = sum(len(read.facts) for read in result.pages.values())
        lines = [f"{result.name}: {counted(total, 'fact')} in {counted(len(result.pages), 'page')}"]
        for page, read in result.pages.items():
            lines.append(f"  {page:>4}  {page_line(result.listings[page])}")
            for bearer in sorted({fact.bearer for fact in read.facts}):
                if read.bearers > 1:
                    lines.append(f"        bearer {bearer + 1} of {read.bearers}")
                lines += [_line(fact) for fact in read.facts if fact.bearer == bearer]
        yield ("\n".join(map(printable, lines)) + "\n\n").encode()


def _line(fact: Fact) -> str:
    value = f"about {fact.value}" if fact.approximate else fact.value
    return f"        {fact.kind:<13} {value}  “{' '.join(fact.text.split())}”"


def as_json(results: Iterable[NameFacts]) -> Iterator[bytes]:
    yield b'{"names": ['
    for number, result in enumerate(results):
        pages = [
            {
                "page": page,
                "url": result.listings[page].url,
                "warning": result.listings[page].warning,
                "bearers": read.bearers,
                "facts": list(map(fields_of, read.facts)),
            }
            for page, read in result.pages.items()
        ]
        yield (b",\n" if number else b"\n") + json_bytes({"name": result.name, "pages": pages})
    yield b"\n]}\n"

"""Link references to documents through a table of titles and addresses (Haag 2019, 4.3)."""

from collections.abc import Iterable
from dataclasses import replace

from disambig.annotate.legal.references import Reference, find_references
from disambig.records import name_key
from disambig.text.urls import is_web_address


class Catalogue:
    """Titles are read by the same patterns as texts, so both come to one normal form."""

    def __init__(self, rows: Iterable[tuple[str, str]]) -> None:
        self.rows: list[tuple[str, str]] = []  # those that name an instrument
        self.skipped = 0
        self._entries: dict[tuple[str, str, str], list[tuple[Reference, str]]] = {}
        for title, url in rows:
            # "Anexo a la Ley 123" is another document than the law.
            named = find_references(title.strip('"“ '))[:1]
            if (
                named
                and named[0].start == 0
                and named[0].type != "artículo"
                and is_web_address(url)
            ):
                entry = replace(named[0], url=url)
                self._entries.setdefault(_key(entry), []).append((entry, title))
                self.rows.append((title, url))
            else:
                self.skipped += 1

    def link(self, reference: Reference) -> Reference:
        """The reference with its document's address, if the catalogue leaves no doubt which."""
        issuer = _issuer_words(reference.issuer)
        urls = [
            entry.url
            for entry, title in self._entries.get(_key(reference), [])
            if issuer <= _issuer_words(title)
            and (issuer or entry.issuer.lower() not in ("provincial", "municipal"))
            and (reference.year or entry.decree_law == reference.decree_law)
            and (entry.year.endswith(reference.year) or reference.year.endswith(entry.year))
        ]
        # Two rows for a law or decree are editions of it, except that low numbers were used by
        # several legislatures. Two rows for a resolution are two offices'.
        is_unique = reference.type in ("ley", "decreto") and (
            reference.year or len(reference.number) > 3
        )
        is_clear = len(set(urls)) == 1 or (urls and is_unique)
        return replace(reference, url=urls[0]) if is_clear else reference


def _key(reference: Reference) -> tuple[str, str, str]:
    """A decreto-ley is often cited as a plain decreto, and the two share one series of numbers."""
    return reference.type, reference.number, reference.year[-2:]


def _issuer_words(text: str) -> set[str]:
    return set(name_key(text.replace(".", "")).split()) - {"de", "del", "la", "el", "y"}

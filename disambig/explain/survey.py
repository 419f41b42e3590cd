"""What a collection holds, name by name."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from disambig.evaluation.traits import ambiguity, multilingualism, social_pages
from disambig.features.corpus import Corpus
from disambig.records import Collection
from disambig.text.language import language_name


@dataclass(frozen=True)
class Unread:
    page: str
    url: str
    reason: str
    has_stand_in: bool  # its title and snippet were used instead


@dataclass(frozen=True)
class Survey:
    """What reading one name's pages showed."""

    languages: tuple[str, ...]  # of each page that has any text
    social: frozenset[str]  # page ids
    unread: tuple[Unread, ...]


def survey(corpus: Corpus) -> Survey:
    pages = zip(corpus.listings, corpus.documents, strict=True)
    return Survey(
        tuple(document.language for document in corpus.documents if document.text),
        social_pages(corpus.listings),
        tuple(Unread(p.id, p.url, d.problem, bool(d.text)) for p, d in pages if d.problem),
    )


def name_rows(collection: Collection, surveys: Mapping[str, Survey]) -> list[dict[str, object]]:
    """One row a name; None for what needs gold, or pages that are not yet read."""
    rows = []
    for search in collection:
        row: dict[str, object] = {"Name": search.name, "Pages": len(search.pages)}
        if collection.gold:
            gold = collection.gold.get(search.name)
            row["People"] = len(gold.people) if gold else None
            row["Ambiguity"] = ambiguity(gold) if gold and gold.people else None
        read = surveys.get(search.name)
        spoken = Counter(read.languages if read else ()).most_common()
        row["Other languages"] = read and multilingualism(read.languages)
        row["Social pages"] = read and len(read.social) / max(len(search.pages), 1)
        row["Not read"] = read and len(read.unread)
        row["Languages"] = ", ".join(f"{language_name(code)} {pages}" for code, pages in spoken)
        rows.append(row)
    return rows


def unread_rows(surveys: Mapping[str, Survey]) -> list[dict[str, object]]:
    return [
        {
            "Name": name,
            "Page": page.page,
            "Why": page.reason,
            "Used instead": "title and snippet" if page.has_stand_in else "nothing",
            "Address": page.url,
        }
        for name, read in surveys.items()
        for page in read.unread
    ]

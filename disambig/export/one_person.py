"""A result cut down to one person, for a file that says nothing about a namesake."""

from collections.abc import Set
from dataclasses import replace

from disambig.clustering import Clustering, CorrectionNote, Person
from disambig.export.own_words import own_passages
from disambig.features.corpus import Corpus
from disambig.wording import counted

_ABOUT_SEVERAL = "also about someone else"
# A correction's own words name other people and quote their pages' titles.
_WITHOUT_NAMES = {
    "merge": "Merged two groups of pages.",
    "rename": "Chose this person's label.",
    "join": "Answered that two pages are about the same person.",
    "same": "Said that two pages are about the same person.",
    "part": "Answered that another page is about someone else.",
    "different": "Said that another page is about someone else.",
    "follow": "Moved a page in the light of an answer.",
}


def only(corpus: Corpus, result: Clustering, person: Person) -> Clustering:
    """`person` is one of the result's people, with their facts if the file is to show them."""
    own, passages = set(person.pages), own_passages(corpus, result, person)
    pages = dict(result.pages)
    for page, passage in passages.items():
        warning = pages[page].warning or _ABOUT_SEVERAL
        pages[page] = replace(pages[page], passage=passage, warning=warning)
    facts = (
        fact
        for fact in person.facts
        if fact.page not in passages or fact.text in passages[fact.page]
    )
    # The reasons for a lone page, and for one about several people, compare it with a stranger's.
    explained = own.difference(passages) if len(own) > 1 else ()
    keys = [(person.id, page) for page in explained]
    conflicts = (pair for pair in person.conflicts if not any(f.page in passages for f in pair))
    return replace(
        result,
        people=(replace(person, facts=tuple(facts), conflicts=tuple(conflicts)),),
        only_resembles=result.only_resembles & own,
        set_aside={},
        pages=pages,
        reasons={key: result.reasons[key] for key in keys if key in result.reasons},
        corrections=tuple(
            _without_names(note, own) for note in result.corrections if own.intersection(note.pages)
        ),
    )


def _without_names(note: CorrectionNote, own: Set[str]) -> CorrectionNote:
    if placed := tuple(page for page in note.placed if page in own):
        which = "pages" if len(placed) > 1 else "page"
        words = f"Placed {which} {', '.join(placed)} with this person."
    elif note.placed:
        words = f"Placed {counted(len(note.placed), 'other page')} elsewhere."
    else:
        words = _WITHOUT_NAMES.get(note.kind, "Made a correction.")
    pages = tuple(page for page in note.pages if page in own)
    return replace(note, words=words, pages=pages, placed=placed)

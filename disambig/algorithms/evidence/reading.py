"""What the clues read a name's pages from. Each part is worked out when first asked for."""

import re
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from disambig.algorithms.evidence.bags import Array
from disambig.algorithms.evidence.phrases import Phrases
from disambig.algorithms.evidence.words import Words, read_words
from disambig.facts import PageFacts
from disambig.features.corpus import Corpus
from disambig.features.page_facts import facts_of
from disambig.features.sites import known_sites
from disambig.text.mentions import Mention
from disambig.text.name_words import Form

_MOST_MENTIONS = 30
_OPENING_MENTIONS = 4
_SIGNPOST = re.compile(
    r" (?:may (?:also )?refer to|puede referirse a|kan verwijzen naar|ist der Name folgender)"
)
_NAMED = ("people named ", "People named ", "professionals named ")


@dataclass(frozen=True, eq=False)
class SearchReading:
    corpus: Corpus
    encoder: str

    @cached_property
    def words(self) -> Words:
        return read_words(self.corpus)

    @cached_property
    def spelling_numbers(self) -> dict[str, int]:
        """The first place of each word in `words.spellings`."""
        spellings = self.words.spellings
        return dict(zip(reversed(spellings), reversed(range(len(spellings))), strict=True))

    @cached_property
    def phrases(self) -> Phrases:
        return Phrases(self.words)

    @cached_property
    def facts(self) -> tuple[PageFacts, ...]:
        return facts_of(self.corpus)

    @cached_property
    def mentions(self) -> list[list[Mention]]:
        """Each page's first mentions that have more than the surname."""
        return [
            [one for one in document.mentions if one.form is not Form.SURNAME][:_MOST_MENTIONS]
            for document in self.corpus.documents
        ]

    @cached_property
    def titled(self) -> Array:
        """(pages,) whether the title has the name."""
        pages = zip(self.corpus.documents, self.mentions, strict=True)
        return np.array([bool(own) and own[0].start < d.text.find("\n") for d, own in pages], bool)

    @cached_property
    def listing(self) -> Array:
        """(pages,) whether plainly about several people of the name."""
        pages = zip(self.corpus.urls, self.corpus.documents, self.mentions, self.facts, strict=True)
        return np.array(
            [
                facts.bearers > 1
                or known_sites().is_people_search(url)
                or _is_signpost(document.text, mentions)
                for url, document, mentions, facts in pages
            ],
            bool,
        )


def _is_signpost(text: str, mentions: list[Mention]) -> bool:
    """Whether it opens with "may refer to" or "people named", or has three middle initials."""
    initials = {mention.middle[0][0].upper() for mention in mentions if mention.middle}
    return len(initials) > 2 or any(
        _SIGNPOST.match(text, mention.end) or text.endswith(_NAMED, 0, mention.start)
        for mention in mentions[:_OPENING_MENTIONS]
    )

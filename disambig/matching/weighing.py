"""The slow half of matching: the default algorithm, run with each subject as one more page."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from disambig import limits
from disambig.algorithms import group_pages
from disambig.clustering import PageReason
from disambig.config import DEFAULT, Config, configure
from disambig.decisions import Grouping
from disambig.facts import PageFacts, read_facts
from disambig.features.corpus import Corpus, read_search, tokens_of, with_usual_language
from disambig.features.page_facts import facts_of, facts_of_pages, replace_facts
from disambig.justify import SHARED_WORDS, strongest_reasons
from disambig.matching.comparing import KnownFacts, StatingPage
from disambig.matching.descriptions import as_document, known_facts, without_assumed_gender
from disambig.matching.free_text import Vocabulary
from disambig.matching.relatives import part_from_relatives
from disambig.records import Listing, Search, check_page_count, digest
from disambig.subjects import Subject
from disambig.text.documents import Document
from disambig.text.mentions import is_mentioned


@dataclass(frozen=True, eq=False, kw_only=True)
class Weighing:
    """`corpus` and `grouping` hold the search's pages and then a page for each subject."""

    search: Search
    subjects: Sequence[Subject]
    corpus: Corpus
    grouping: Grouping
    vocabulary: Vocabulary
    config: Config  # the one that really ran
    notes: tuple[str, ...]

    @cached_property
    def probability(self) -> NDArray[np.float32]:
        """(pages, pages), of being about one person."""
        given, count = self.grouping.probability, len(self.corpus)
        return np.zeros((count, count), np.float32) if given is None else given

    @cached_property
    def tied(self) -> NDArray[np.bool_]:
        """(pages, pages), whether evidence of identity joins them."""
        given = self.grouping.tied
        return np.zeros(self.probability.shape, bool) if given is None else given

    def are_one_person(self, subject: int, other: int) -> bool:
        """A list may have someone twice, as under two references."""
        first, second = (len(self.search.pages) + one for one in (subject, other))
        clash = self.known[subject].conflicts(self.known[other].facts)
        return subject == other or (not clash and bool(self.tied[first, second]))

    @cached_property
    def pages(self) -> list[StatingPage]:
        return list(
            map(StatingPage, self.corpus.documents, facts_of(self.corpus), self.corpus.urls)
        )

    @cached_property
    def known(self) -> list[KnownFacts]:
        """Each subject's facts."""
        read = facts_of(self.corpus)[len(self.search.pages) :]
        return [self._known(one, own) for (one, _), own in zip(self._parted, read, strict=True)]

    @cached_property
    def _parted(self) -> list[tuple[Subject, list[Subject]]]:
        return [part_from_relatives(subject, self.search.name) for subject in self.subjects]

    def relatives(self, subject: int) -> list[KnownFacts]:
        """What is said of those of a subject's relatives who may bear the name."""
        name, found = self.search.name, []
        for relative in self._parted[subject][1]:
            document = as_document(relative, self.search, self.vocabulary)
            found.append(self._known(relative, read_facts(document, name)))
        return found

    def _known(self, subject: Subject, read: PageFacts) -> KnownFacts:
        name = self.search.name
        return KnownFacts(known_facts(subject, read, name=name, vocabulary=self.vocabulary), name)

    def reasons(self, page: int, other: int) -> list[PageReason]:
        """What the algorithm found in favour of two pages being about one person."""
        stage = self.grouping.stages[0]
        low, high = sorted((page, other))
        first, last = np.searchsorted(stage.left, np.array([low, low + 1], stage.left.dtype))
        row = int(first + np.searchsorted(stage.right[first:last], high))
        found = [one for one in strongest_reasons(stage, row, page) if one.effect == "for"]
        # The pages' own words say more than the name of a clue.
        return [one for one in found if one.text.startswith(SHARED_WORDS)] or found[:1]


def weigh(search: Search, subjects: Sequence[Subject], config: Config) -> Weighing:
    check_page_count(search.name, len(search.pages) + len(subjects))
    notes: tuple[str, ...] = ()
    if config.algorithm != configure(DEFAULT).algorithm:
        notes = (f"Matching needs probabilities, which {config.name} lacks, so {DEFAULT} ran.",)
        config = configure(DEFAULT)
    search = _with_aliases(search, subjects)
    pages = read_search(search)
    vocabulary = Vocabulary(facts_of(pages) if any(one.about for one in subjects) else ())
    themselves = (part_from_relatives(one, search.name)[0] for one in subjects)
    corpus = _with_documents(pages, [as_document(one, search, vocabulary) for one in themselves])
    for page, read in facts_of_pages(corpus, range(len(pages), len(corpus))).items():
        replace_facts(corpus, page, without_assumed_gender(read))
    grouping = group_pages(corpus, config)
    return Weighing(
        search=search,
        subjects=subjects,
        corpus=corpus,
        grouping=grouping,
        vocabulary=vocabulary,
        config=config.as_it_ran(grouping),
        notes=(*notes, *grouping.notes),
    )


def _with_aliases(search: Search, subjects: Sequence[Subject]) -> Search:
    """Pages may use only a subject's other name. One word alone would be found everywhere."""
    new = [
        alias
        for subject in subjects
        for alias in subject.aliases
        if " " in alias or not alias.isascii()
        if not is_mentioned(alias, search.all_names)
    ]
    return replace(search, aliases=(*search.aliases, *new)[: limits.ALIASES]) if new else search


def _with_documents(corpus: Corpus, added: Sequence[Document]) -> Corpus:
    documents = tuple(with_usual_language([*corpus.documents, *added]))
    added = documents[len(corpus) :]
    key = digest(corpus.digest, repr(added))
    listings = [
        Listing(id=f"{key} {number}", url="", title=one.title, language=one.language, passage="")
        for number, one in enumerate(added)
    ]
    tokens = tokens_of(corpus.name, documents)
    return Corpus(
        name=corpus.name,
        digest=key,
        listings=(*corpus.listings, *listings),
        documents=documents,
        tokens=tokens,
    )

"""A subject's facts against one page's: what agrees, and what cannot both be true."""

from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, product

from disambig.facts import PageFacts, agree, conflict
from disambig.facts.values import plain
from disambig.features.sites import known_sites
from disambig.matching.birthdays import may_be_slip, other_birthdays
from disambig.matching.employers import is_named_in
from disambig.matching.identity import IDENTIFIES, SUGGESTS, begins_with_acronym, identity_points
from disambig.matching.surroundings import Surroundings, searchable, surroundings_of_name
from disambig.matching.vagueness import SIDELINES, vague_kinds
from disambig.records import Fact
from disambig.subjects import CIRCUMSTANCES
from disambig.text.documents import Document

LIFELONG = ("born", "died", "middle", "given", "generation", "gender")
_DECISIVE = ("born", "died", "generation")
_PROPER = ("name", "organisation", "place", "family", "associate")
_LOOKED_UP = (*_PROPER, "occupation", "field", "email", "word", "passage")
# Characters on either side of the name. Further off, a trade or a town is often someone else's.
_NEAR, _AROUND = 250, 1500
_COMMON = {"occupation", "field", "place"}
_MOST_BEARERS = 2  # of the name, on a page that is more than a list of them


@dataclass(frozen=True, kw_only=True)
class FactComparison:
    """In each pair the subject's fact comes first."""

    agreeing: tuple[tuple[Fact, Fact], ...] = ()
    conflicting: tuple[tuple[Fact, Fact], ...] = ()
    # The page's circumstances, of a kind of which the subject has only others.
    other: tuple[Fact, ...] = ()
    stated_kinds: frozenset[str] = frozenset()  # of which the page has any fact
    vague_kinds: frozenset[str] = frozenset()  # in which the subject cannot be contradicted

    @cached_property
    def found(self) -> set[tuple[str, str]]:
        """The kind and value of each of the subject's facts that agrees."""
        return {(known.kind, known.value) for known, _ in self.agreeing}

    def without(self, found: Set[tuple[str, str]]) -> "FactComparison":
        left = (pair for pair in self.agreeing if (pair[0].kind, pair[0].value) not in found)
        return replace(self, agreeing=tuple(left))

    @cached_property
    def shared_kinds(self) -> set[str]:
        return {known.kind for known, _ in self.agreeing}

    @cached_property
    def other_kinds(self) -> set[str]:
        return {fact.kind for fact in self.other}

    @property
    def contradicted(self) -> set[str]:
        return self.other_kinds - self.vague_kinds

    @property
    def is_slip(self) -> bool:
        """Whether the only conflict is a date of birth that may have been written wrongly."""
        slips = [may_be_slip(*pair) and not conflict(*pair) for pair in self.conflicting]
        return bool(slips) and all(slips)

    @property
    def has_other_life(self) -> bool:
        """Whether a stated date or a "Sr." conflicts. An age or a "he" is too often misread."""
        return not self.is_slip and any(
            ours.kind in _DECISIVE and not (ours.approximate or theirs.approximate)
            for ours, theirs in self.conflicting
        )

    @cached_property
    def points(self) -> int:
        return identity_points(self.agreeing, self.stated_kinds, self.other_kinds)

    @property
    def identifies(self) -> bool:
        return self.points >= IDENTIFIES

    @property
    def suggests(self) -> bool:
        return self.points >= SUGGESTS and not self.is_elsewhere

    @property
    def is_elsewhere(self) -> bool:
        """Whether the page puts its person only in other organisations, or only in other places."""
        return bool(self.other_kinds - {"occupation"})

    @property
    def points_to_another(self) -> bool:
        """Another place alone does not, nor does a post that people hold beside their work."""
        other = (fact for fact in self.other if fact.kind in self.contradicted - {"place"})
        telling = (fact for fact in other if fact.value not in SIDELINES)
        return bool(self.conflicting) or len(self.contradicted) > 1 or any(telling)

    @property
    def allows_tie(self) -> bool:
        """The algorithm takes a shared town for a tie, but namesakes are often neighbours."""
        is_only_local = "place" in self.shared_kinds and self.points < SUGGESTS
        return not (self.is_elsewhere or is_only_local)


def pooled(comparisons: Sequence[FactComparison]) -> FactComparison:
    """As if one person's pages were one page."""
    agreeing = tuple(pair for one in comparisons for pair in one.agreeing)
    shared = {ours.kind for ours, _ in agreeing}
    return FactComparison(
        agreeing=agreeing,
        conflicting=tuple(pair for one in comparisons for pair in one.conflicting),
        other=tuple(fact for one in comparisons for fact in one.other if fact.kind not in shared),
        stated_kinds=frozenset(kind for one in comparisons for kind in one.stated_kinds),
    )


def _parent(known: Fact, organisations: Iterable[Fact]) -> Fact | None:
    """The page's "MIT" for the subject's "MIT Media Lab"."""
    if known.kind != "organisation":
        return None
    return next((one for one in organisations if begins_with_acronym(known, one)), None)


def _spellings(fact: Fact) -> list[str]:
    spellings = [fact.value, fact.text]
    first, _, rest = fact.value.partition(" of ")
    if first == "university":  # The University of Durham is also Durham University.
        spellings.append(f"{rest} university")
    elif fact.value.endswith(" university"):
        spellings.append(f"university of {fact.value.removesuffix(' university')}")
    return [one for one in dict.fromkeys(map(searchable, spellings)) if one.strip()]


class KnownFacts:
    """A subject's facts, ready to be compared with many pages."""

    def __init__(self, facts: Iterable[Fact], name: str) -> None:
        distinct = {(fact.kind, fact.value): fact for fact in facts}.values()
        self.lifelong = [fact for fact in distinct if fact.kind in LIFELONG]
        # Every namesake has the words of the name itself, be they a middle name or a relative's.
        own = set(plain(name).split())
        self.facts = [fact for fact in distinct if set(fact.value.split()) - own]
        # Their own pages should have these, but need not repeat the user's very words.
        self.expected = [fact for fact in self.facts if fact.kind != "passage"]
        self.kinds = {fact.kind for fact in self.facts}
        self.vague_kinds = vague_kinds(self.facts)
        self.is_only_alumnus = "organisation" in self.vague_kinds
        self.spellings = [_spellings(one) if one.kind in _LOOKED_UP else [] for one in self.facts]

    def conflicts(self, stated: Iterable[Fact]) -> list[tuple[Fact, Fact]]:
        """Someone may have two middle names, so facts of a kind conflict only if none fit."""
        lifelong = [fact for fact in stated if fact.kind in LIFELONG]
        pairs = list(product(self.lifelong, lifelong))
        fitting = {(a.kind, b.kind) for a, b in pairs if not conflict(a, b)}
        clashing = [(a, b) for a, b in pairs if (a.kind, b.kind) not in fitting]
        birthdays = other_birthdays(self.lifelong, lifelong)
        return [*clashing, *(pair for pair in birthdays if not conflict(*pair))]


class StatingPage:
    """What one page states of the name, and the words around it.

    The rules that read facts miss about half of them. Knowing what to look for, we can also find
    a subject's employer or town in those words.
    """

    def __init__(self, document: Document, facts: PageFacts, url: str) -> None:
        self._document, self.facts = document, facts
        self.is_directory = facts.bearers > _MOST_BEARERS or known_sites().is_people_search(url)
        self.has_namesakes = facts.bearers > 1 or self.is_directory

    def compare(self, known: KnownFacts) -> FactComparison:
        """With the bearer of the name who fits best, if the page has several."""
        each = (self._compare(known, stated) for stated in self._by_bearer_and_kind)
        return max(each, key=lambda one: (not one.conflicting, len(one.agreeing)))

    @cached_property
    def _by_bearer_and_kind(self) -> list[dict[str, list[Fact]]]:
        found: list[dict[str, list[Fact]]] = [{} for _ in range(self.facts.bearers)]
        for fact in self.facts.facts:
            found[fact.bearer].setdefault(fact.kind, []).append(fact)
        return found

    def _compare(self, known: KnownFacts, stated: Mapping[str, list[Fact]]) -> FactComparison:
        agreeing, conflicting = [], known.conflicts(chain.from_iterable(stated.values()))
        for ours, spellings in zip(known.facts, known.spellings, strict=True):
            if ours.kind == "born" and any(a.kind == b.kind == "born" for a, b in conflicting):
                continue  # The year may fit, while the day does not.
            theirs = self._among(ours, stated.get(ours.kind, ())) or self._look_up(ours, spellings)
            if theirs := theirs or _parent(ours, stated.get("organisation", ())):
                # With only a school to go by, it is taken for a workplace only beside the name.
                if known.is_only_alumnus and ours.kind == "organisation" and not theirs.defining:
                    theirs = replace(theirs, relation="education")
                agreeing.append((ours, theirs))
        unmatched = known.kinds - {ours.kind for ours, _ in agreeing}
        other = (stated.get(kind, ()) for kind in CIRCUMSTANCES if kind in unmatched)
        return FactComparison(
            agreeing=tuple(agreeing),
            conflicting=tuple(conflicting),
            stated_kinds=frozenset(stated),
            vague_kinds=known.vague_kinds,
            other=tuple(chain.from_iterable(other)),
        )

    def _among(self, known: Fact, stated: Iterable[Fact]) -> Fact | None:
        language = self._document.language
        same = (one for one in stated if agree(known, one) or is_named_in(language, known, one))
        return next(same, None)

    def _look_up(self, known: Fact, spellings: Sequence[str]) -> Fact | None:
        """The same fact in the words around the name. Unlike one that was read, it has no page."""
        if not spellings:
            return None
        for passage, sought in product(
            self._near if known.kind in _COMMON else self._around, spellings
        ):
            for text, quote in passage.find(sought):
                # The "history" of a book is not the department of History.
                if not (known.kind in _PROPER and text.islower() and passage.has_capitals):
                    return Fact(known.kind, text, "", value=known.value, quote=quote)
        return None

    @cached_property
    def _near(self) -> list[Surroundings]:
        return surroundings_of_name(self._document, _NEAR)

    @cached_property
    def _around(self) -> list[Surroundings]:
        return surroundings_of_name(self._document, _AROUND)

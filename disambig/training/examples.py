"""Labelled searches, as the clues and answers that fitting needs."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter
from statistics import mean

import numpy as np

from disambig import records
from disambig.algorithms.evidence.bags import Array
from disambig.algorithms.evidence.table import PairTable, compare_pages, condensed
from disambig.training import views
from disambig.training.forms import AS_GIVEN, SearchForm, forms_of
from disambig.training.views import Labelled, Random

FOLDS = 6
# More pairs of one search add little, since they share their pages.
_PAIRS_AS_GIVEN, _PAIRS_MADE_UP = 1000, 250
_MIXABLE = 8  # A search with fewer labelled pages gives no further views.
_FULL_SIZE = 30  # A search with fewer labelled pages counts for less.
_LEAST_WEIGHT = 0.3
_POORER_WEIGHT = 0.6
_SHARE_WITHOUT_MEANING = 0.15
_SHARE_WITH_PAGE_ABOUT_TWO = 0.6
# Each view's weight beside that of a search as given.
VIEW_WEIGHTS = {
    "whole": 0.35,
    "few pages": 0.35,
    "fewer people": 0.2,
    "mixed names": 0.2,
    "look-alike": 0.3,
    "same trade": 0.4,
}


@dataclass(frozen=True, eq=False, kw_only=True)
class Example:
    collection: str
    name: str
    folds: frozenset[int]  # Of all the names that it has pages from.
    view: str
    fingerprint: str
    table: PairTable
    members: Array  # (people, pages of the search)
    row: Array  # (pages of the search,) the table's page that stands for each, or -1.
    pairs: Array  # A sample of the labelled pairs that no rule keeps apart.
    same: Array  # (sampled pairs,)
    weight: float  # 0 for one that is only scored.
    is_hard: bool  # Whether from a set of namesakes who were made to be confused.

    @property
    def members_by_row(self) -> Array:
        """(people, table's pages) whom each page, or a copy of it, is about."""
        members = np.zeros((len(self.members), self.table.pages), bool)
        person, page = np.nonzero(self.members & (self.row >= 0))
        members[person, self.row[page]] = True
        return members


@dataclass(frozen=True, eq=False, kw_only=True)
class TrainingSet:
    """One collection, read."""

    title: str
    forms: list[SearchForm]


def read_sets(
    collections: Sequence[records.Collection],
    *,
    encoder: str,
    poorer: bool,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> list[TrainingSet]:
    total, done, sets = sum(len(one.labelled()) for one in collections), 0, []
    for collection in collections:
        forms: list[SearchForm] = []
        for search in collection.labelled():
            forms += forms_of(search, collection.gold[search.name], encoder=encoder, poorer=poorer)
            progress(done := done + 1, total)
        sets.append(TrainingSet(title=collection.title, forms=forms))
    return sets


def deal_folds(sets: Sequence[TrainingSet]) -> dict[str, int]:
    """By name. Names are dealt out in order of ambiguity, so that the folds are alike."""
    folds: dict[str, int] = {}
    for one in sets:
        for form in sorted(one.forms, key=lambda form: (len(form.members), form.name)):
            folds.setdefault(form.name, len(folds) % FOLDS)
    return folds


def examples_of(
    sets: Sequence[TrainingSet],
    folds: Mapping[str, int],
    *,
    skip: Collection[str] = (),
    hard: Collection[str] = (),
    made_up: bool = True,
    draw: int = 0,
) -> list[Example]:
    """Each `draw` makes up other views.

    Nothing is learned from the names in `skip`. `hard` has the titles of sets of hard cases.
    """
    random, examples = np.random.default_rng(draw), []
    sizes = [len({form.name for form in one.forms}) for one in sets]
    for one, names in zip(sets, sizes, strict=True):
        # The names of a small collection weigh more, so that no kind of page drowns another.
        weight = (mean(sizes) / names) ** 0.5
        maker = ExampleMaker(one.title, folds, random, weight=weight, is_hard=one.title in hard)
        given = [form for form in one.forms if form.kind == AS_GIVEN]
        examples += [maker.as_given(form, teaches=form.name not in skip) for form in given]
        usable = [form for form in one.forms if form.name not in skip and _is_mixable(form)]
        by_kind = groupby(sorted(usable, key=attrgetter("kind")), attrgetter("kind"))
        for _, forms in by_kind if made_up else ():
            examples += maker.made_up(list(forms))
    return examples


def _is_mixable(form: SearchForm) -> bool:
    return sum(map(len, form.labelled.people())) >= _MIXABLE


@dataclass(frozen=True, eq=False)
class ExampleMaker:
    collection: str
    folds: Mapping[str, int]
    random: Random
    weight: float = 0
    is_hard: bool = False

    def as_given(self, form: SearchForm, *, teaches: bool) -> Example:
        size = min(form.members.any(axis=0).sum() / _FULL_SIZE, 1)
        weight = max(size, _LEAST_WEIGHT) if teaches else 0
        return self.example(AS_GIVEN, [form], form.labelled, weight=weight)

    def made_up(self, forms: list[SearchForm]) -> Iterator[Example]:
        """`forms` are of one kind."""
        for view, sources, labelled in self._views(forms):
            if self.random.random() < _SHARE_WITHOUT_MEANING:
                labelled = views.without_meaning(labelled)
            weight = VIEW_WEIGHTS[view] * min(labelled.traits.pages / _FULL_SIZE, 1) ** 0.5
            if forms[0].kind != AS_GIVEN:
                weight *= _POORER_WEIGHT
            yield self.example(view, sources, labelled, weight=weight)

    def _views(self, forms: list[SearchForm]) -> Iterator[tuple[str, list[SearchForm], Labelled]]:
        random = self.random
        trades = views.same_trade([form.labelled for form in forms])
        for form, trade in zip(forms, trades, strict=True):
            own = form.labelled
            if form.kind != AS_GIVEN:
                yield "whole", [form], views.some_pages(own, random, count=100)
            for _ in range(3):
                yield "few pages", [form], views.some_pages(own, random)
            yield "fewer people", [form], views.mixture([own], random, short=False)
            few = views.with_look_alike(views.some_pages(own, random), random)
            yield "look-alike", [form], views.anonymous(few)
            # Names are mixed within a fold, so that the mixtures can be trained on in the others.
            fold = [one.labelled for one in forms if self.folds[one.name] == self.folds[form.name]]
            for short in (False, True):
                mixed, other = (views.mixture(fold, random, short=short) for _ in range(2))
                if random.random() < _SHARE_WITH_PAGE_ABOUT_TWO:
                    mixed = views.with_page_about_two(mixed, random)
                yield "mixed names", [form], views.anonymous(mixed)
                yield "look-alike", [form], views.anonymous(views.with_look_alike(other, random))
            colleagues = [forms[number] for number in trade]
            people = [views.best_known(one.labelled, random) for one in colleagues]
            yield "same trade", colleagues, views.anonymous(views.stacked(people))

    def example(
        self, view: str, sources: Sequence[SearchForm], labelled: Labelled, *, weight: float
    ) -> Example:
        table, form = compare_pages(labelled.traits), sources[0]
        members, known = labelled.members.astype(np.float32), labelled.members.any(axis=0)
        usable = np.flatnonzero(condensed(np.outer(known, known)) & table.allowed)
        is_given = view == AS_GIVEN
        pairs = self.random.permutation(usable)[: _PAIRS_AS_GIVEN if is_given else _PAIRS_MADE_UP]
        return Example(
            collection=self.collection,
            name=form.name,
            folds=frozenset(self.folds[source.name] for source in sources),
            view=view,
            fingerprint=form.fingerprint,
            table=table,
            members=form.members if is_given else labelled.members,
            row=form.row if is_given else np.arange(table.pages),
            pairs=pairs,
            same=condensed(members.T @ members > 0)[pairs],
            weight=self.weight * weight,
            is_hard=self.is_hard,
        )

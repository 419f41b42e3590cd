"""The four rules of corrections, through random days of work on one search.

1. A correction changes only the pages and people that it names.
2. A Review answer joins or parts its two groups, and besides moves only pages that it reports.
3. People with different labels from the user stay apart and keep them.
4. The app, the exported corrections and the commands give the same people.
"""

import random
from collections import Counter
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from disambig.algorithms import group_pages
from disambig.config import PRESETS
from disambig.corrections import actions
from disambig.corrections.answers import answer, following
from disambig.corrections.claims import Claims
from disambig.corrections.messages import Contradiction
from disambig.corrections.review import next_question
from disambig.corrections.table import correction_rows, not_yet_made, read_corrections
from disambig.decisions import Grouping, groups_of
from disambig.export.spreadsheet import to_csv
from disambig.features.corpus import read_search
from disambig.pipeline import separate
from disambig.records import Collection
from disambig.workspace.archive import pack, unpack
from disambig.workspace.history import Work
from disambig.workspace.store import Workspace

ALGORITHMS = ("evidence-lexical", "atmc", "hac", "affinity", "one-in-one", "all-in-one")


@cache
def real(corpus, config):
    return group_pages(corpus, config)


def erratic(corpus, config):
    """Anything at all, with a few pages under two people, but the same for the same input."""
    rng = np.random.default_rng([len(corpus), *config.name.encode()])
    labels = rng.integers(rng.integers(2, 12), size=len(corpus))
    clusters = groups_of(labels)
    larger = [place for place, cluster in enumerate(clusters) if len(cluster) > 2]
    for place in larger[1:3]:
        clusters[place] = tuple(sorted({*clusters[place], clusters[larger[0]][place % 2]}))
    chance = rng.random((len(corpus), len(corpus)), np.float32)
    chance = (chance + chance.T) / 3 + (labels[:, None] == labels) / np.float32(3)
    return Grouping(clusters, confidence=rng.random(len(corpus)), probability=chance)


def people_of(result):
    return {(person.id, person.label, frozenset(person.pages)) for person in result.people}


class Day:
    """One user's work, done as the app does it and checked after every step."""

    def __init__(self, search, group, seed, folder):
        self.rng, self.group, self.folder = random.Random(seed), group, folder
        self.config, self.waiting = PRESETS[ALGORITHMS[0]], list(search.pages[20:])
        first = replace(search, pages=search.pages[:20])
        self.source = Workspace(folder).save(Collection("Mine", (first,)))
        self.done, self.corpora = Counter(), {}
        self.look()

    def look(self):
        """From the disk alone, as after a restart."""
        self.workspace = Workspace(self.folder)
        source = self.workspace.sources()[self.source]
        self.search = self.workspace.open(source).searches[0]
        self.history = self.workspace.history(source, self.search)
        self.corpus = self.corpora.setdefault(self.search.digest, read_search(self.search))
        work = self.history.work()
        self.said, self.config = work.corrections, work.settings or self.config
        self.grouping, self.result, self.roster = self.separate(self.said, work.rosters)
        result = self.result
        assert sorted({*result.set_aside}.union(*result.clusters)) == sorted(self.corpus.ids)
        assert len({p.label for p in result.people}) == len(result.people)
        assert len({p.id for p in result.people}) == len(result.people)

    def separate(self, said, rosters=None):
        return separate(self.corpus, self.config, said, rosters=rosters, group=self.group)

    def groups(self):
        """The clusters with those that are set aside, whose pages also stay where they are."""
        ids = self.corpus.ids
        return {frozenset(ids[page] for page in cluster) for cluster in self.grouping.clusters}

    def chosen_labels(self):
        return {p.label: set(p.pages) for p in self.result.people if p.label.startswith("Mine ")}

    def do(self, corrections, named, expected):
        """Rule 1: the groups `named` become the groups `expected`, and nothing else changes."""
        before, people = self.groups(), people_of(self.result)
        try:
            self.history.add(corrections)
        except Contradiction:
            self.done["overruled"] += 1
            self.history.add(corrections, overrule=True)
        self.look()
        named, expected = set(map(frozenset, named)), set(map(frozenset, expected))
        others = before - named
        due = others | {group for group in expected if group}
        # A page that is under someone else as well is no person by itself.
        spare = {one for one in due if len(one) == 1 and any(one < other for other in due)}
        assert self.groups() - spare == due - spare
        ids, clusters = self.corpus.ids, self.group(self.corpus, self.config).clusters
        found = {frozenset(ids[page] for page in cluster) for cluster in clusters}
        now = {pages: (id_, label) for id_, label, pages in people_of(self.result)}
        for id_, label, pages in (one for one in people if one[2] in others):
            assert now[pages][0] == id_
            # Someone corrected earlier may take the program's best label once it falls free.
            is_freed = pages not in found and not label.startswith("Mine ")
            assert now[pages][1] == label or is_freed
        self.done[corrections[0].kind] += 1

    def someone(self, pages=1):
        """Not someone whose every page is also another's, whom nothing tells apart."""
        under = Counter(page for person in self.result.people for page in person.pages)
        able = [p for p in self.result.people if sum(under[one] == 1 for one in p.pages) >= pages]
        return self.rng.choice(able)

    def some_pages(self, person):
        """Leaving at least one that is only theirs."""
        others = {p for one in self.result.people if one != person for p in one.pages}
        staying = next(page for page in person.pages if page not in others)
        rest = [page for page in person.pages if page != staying]
        return set(self.rng.sample(rest, self.rng.randint(1, min(len(rest), 4))))

    def move(self):
        source, target = self.someone(), self.someone()
        if source != target:
            pages = self.some_pages(source) if source.pages[1:] else set(source.pages)
            after = [set(source.pages) - pages, set(target.pages) | pages]
            said = actions.move(self.result, sorted(pages), source, target)
            self.do(said, [source.pages, target.pages], after)
            self.keeps_label(source, after[0])
            self.keeps_label(target, after[1])

    def take_out(self):
        pages = self.some_pages(person := self.someone(pages=2))
        rest = set(person.pages) - pages
        said = actions.take_out(self.result, sorted(pages), person)
        self.do(said, [person.pages], [rest, *({page} for page in pages)])
        self.keeps_label(person, rest)

    def split(self):
        pages = self.some_pages(person := self.someone(pages=2))
        rest = set(person.pages) - pages
        self.do(actions.split(self.result, sorted(pages), person), [person.pages], [rest, pages])
        self.keeps_label(person, rest)

    def merge(self):
        person, other = self.someone(), self.someone()
        if person != other:
            both = {*person.pages, *other.pages}
            self.do(actions.merge(self.result, person, other), [person.pages, other.pages], [both])
            self.keeps_label(other if other.label.startswith("Mine ") else person, both)

    def rename(self):
        person, label = self.someone(), f"Mine {self.done.total()}"
        self.do(actions.rename(self.result, person, label), [person.pages], [person.pages])
        assert self.chosen_labels()[label] == set(person.pages)

    def unrelated(self):
        page = min(self.some_pages(self.someone(pages=2)))
        holders = [group for group in self.groups() if page in group]
        self.do(
            actions.unrelated(self.result, [page]),
            holders,
            [{page}, *(one - {page} for one in holders)],
        )
        assert page in self.result.set_aside

    def keeps_label(self, person, pages):
        if pages and person.label.startswith("Mine "):
            assert self.chosen_labels()[person.label] == pages

    def review(self):
        found = self.group(self.corpus, self.config)
        chance = self.group(self.corpus, PRESETS[ALGORITHMS[0]]).probability
        if not (asked := next_question(self.corpus, self.grouping.clusters, chance, self.said)):
            return
        reply, labels = self.rng.choice(["yes", "no"]), self.chosen_labels()
        given = answer(asked, reply, self.result)
        moves = following(self.corpus, found, chance, [*self.said, given])
        left, right = frozenset(asked.left), frozenset(asked.right)
        shown = {left | right} if asked.together else {left, right}
        assert shown <= self.groups()
        changed, after = set(shown), {left | right} if reply == "yes" else {left, right}
        for move in moves:
            moved = set(move.pages)
            after = {one | moved if one == set(move.joins) else one for one in after}
            for source in (one for one in self.groups() if one & moved):
                assert len(source) == 1 or all(
                    self.result.confidence[page] < 0.6 for page in source & moved
                )
                changed.add(source)
            self.done["follow"] += 1
        every_moved = {page for move in moves for page in move.pages}
        rests = [source - every_moved for source in changed - shown]
        assert all(rest or len(one) == 1 for rest, one in zip(rests, changed - shown, strict=True))
        self.do([given, *moves], changed, [*after, *rests])
        assert self.chosen_labels().keys() == labels.keys()

    def undo_and_redo(self):
        if step := self.history.read().undo:
            before = people_of(self.result)
            assert self.history.undo(step) and self.history.redo(self.history.read().redo)
            self.look()
            assert people_of(self.result) == before

    def change_algorithm(self):
        self.history.keep(Work(settings=PRESETS[self.rng.choice(ALGORITHMS)]))
        self.still_holds(self.chosen_labels())

    def add_pages(self):
        self.history.keep(Work(rosters={self.config.to_toml(): self.roster}))
        self.workspace.add_pages(self.source, self.search.name, self.waiting[:7])
        del self.waiting[:7]
        self.still_holds(self.chosen_labels())

    def still_holds(self, labels):
        """Rule 3, and whatever else the user has settled."""
        self.look()
        assert self.chosen_labels().keys() >= labels.keys()
        claims, groups = Claims(self.said), self.groups()
        under = Counter(page for group in groups for page in group)
        for group in groups:
            assert claims.opposed_to(group).isdisjoint(group)
            assert len(claims.labels_on(page for page in group if under[page] == 1)) <= 1
        assert all(any(tied <= group for group in groups) for tied in claims.bundles(under))
        self.done["labels held"] += len(labels) > 1

    def export_and_import(self):
        """Rule 4."""
        before = people_of(self.result)
        collection, work = unpack("mine", pack(self.search, None, self.history.work()))
        self.folder = self.folder.with_name(self.folder.name + "+")
        self.source = Workspace(self.folder).save(collection, {self.search.name: work})
        self.look()
        assert people_of(self.result) == before
        if self.said:
            table = to_csv(correction_rows(self.search, self.said)).encode()
            (read,) = read_corrections("mine.csv", collection, data=table).values()
            assert people_of(self.separate(read, work.rosters)[1]) == before
            assert self.separate(read)[1].clusters == self.result.clusters
            assert not_yet_made(read, self.said) == []

    def work(self, steps):
        acts = [self.move, self.take_out, self.split, self.merge, self.rename, self.review] * 2
        acts += [self.unrelated, self.undo_and_redo, self.add_pages, self.export_and_import]
        acts += [self.change_algorithm] * 3
        for _ in range(steps):
            act = self.rng.choice(acts)
            needs_two_pages = act in (self.take_out, self.split, self.unrelated)
            if not needs_two_pages or self.has_someone_with_two_pages():
                act()
        self.export_and_import()
        return self.done

    def has_someone_with_two_pages(self):
        under = Counter(page for person in self.result.people for page in person.pages)
        return any(sum(under[one] == 1 for one in p.pages) > 1 for p in self.result.people)


@pytest.mark.parametrize("group", [real, erratic])
@pytest.mark.parametrize("seeds", [range(2), pytest.param(range(2, 30), marks=pytest.mark.slow)])
def test_the_four_rules_hold_whatever_is_done(demo, tmp_path, group, seeds):
    done = Counter()
    for seed in seeds:
        done += Day(demo.searches[seed % 3], group, seed, tmp_path / str(seed)).work(steps=40)
    assert done.keys() >= {"move", "take out", "split", "merge", "rename", "overruled"}
    assert done["join"] + done["part"] and done["labels held"]

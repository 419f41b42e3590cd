"""Why two pages ended up together or apart, from the comparisons that were recorded."""

from collections import defaultdict, deque
from collections.abc import Sequence, Set
from dataclasses import dataclass, field
from itertools import islice

import numpy as np

from disambig.decisions import Group, Grouping, Outcome, Rule, Stage
from disambig.explain.groups import rows_between


@dataclass(frozen=True)
class Step:
    """One recorded comparison, turned so that `near` is on the first page's side."""

    stage: Stage
    row: int
    flipped: bool = field(default=False, compare=False)

    @property
    def near(self) -> Group:
        return self.stage.groups[(self.stage.right if self.flipped else self.stage.left)[self.row]]

    @property
    def far(self) -> Group:
        return self.turned().near

    @property
    def outcome(self) -> Outcome:
        return Outcome(self.stage.outcome[self.row])

    @property
    def rule(self) -> Rule:
        return Rule(self.stage.rule[self.row])

    @property
    def score(self) -> float:
        return float(self.stage.score[self.row])

    @property
    def threshold(self) -> float:
        return float(self.stage.threshold[self.row])

    @property
    def pair(self) -> tuple[int, int]:
        """Two pages that stand for the two sides."""
        first = self.near[0]
        return first, next((page for page in self.far if page != first), self.far[0])

    def turned(self) -> "Step":
        return Step(self.stage, self.row, not self.flipped)

    def facing(self, pages: Set[int]) -> "Step":
        return self.turned() if pages.isdisjoint(self.near) else self


@dataclass(frozen=True)
class Reason:
    together: bool
    # Together: the merges that lead from one page to the other.
    # Apart: each stage's nearest miss between their clusters, the most telling first.
    steps: tuple[Step, ...]
    direct: tuple[Step, ...]  # the comparisons of these two pages themselves


def step_at(stages: Sequence[Stage], point: str, pair: Sequence[int]) -> Step | None:
    """The comparison that a link names as "STAGE:ROW", if there is one and it is about `pair`."""
    key, _, row = point.partition(":")
    for stage in stages:
        if stage.key == key and row.isdecimal() and len(row) < 12 and int(row) < len(stage):
            step = Step(stage, int(row))
            return step if step.pair == tuple(pair) else None
    return None


def why(grouping: Grouping, pages: int, first: int, second: int) -> Reason:
    homes = [[set(c) for c in grouping.clusters if page in c] for page in (first, second)]
    direct = tuple(
        Step(stage, int(row)).facing({first})
        for stage in grouping.stages
        for row in _rows_of_pair(stage, first, second)
    )
    for cluster in homes[0]:
        if second in cluster:
            # A correction may have taken away a page that once held the cluster together.
            chain = _chain(grouping.stages, first, second, cluster)
            chain = chain or _chain(grouping.stages, first, second, set(range(pages)))
            return Reason(True, tuple(chain), direct)
    ours, theirs = {first}.union(*homes[0]), {second}.union(*homes[1])
    ours, theirs = ours - theirs, theirs - ours
    misses = _nearest_misses(grouping, pages, ours, theirs)
    # A conflict lowers its own pair's score, so it is never the nearest miss. It is the reason
    # when it is between these very pages, or when another pair was alike enough to merge.
    conflicts = [step for step in direct if step.rule == Rule.CONFLICT]
    if any(step.score > step.threshold for step in misses):
        conflicts = conflicts or _conflicts(grouping.stages, pages, ours, theirs)
    steps = sorted(dict.fromkeys([*conflicts, *misses]), key=lambda s: s.rule != Rule.CORRECTION)
    return Reason(False, tuple(steps), direct)


def _conflicts(stages: Sequence[Stage], pages: int, ours: Set[int], theirs: Set[int]) -> list[Step]:
    """One pair of pages with conflicting facts across the two sides, if there is any."""
    for stage in stages:
        rows = rows_between(stage, pages, ours, theirs)
        if len(conflicting := rows[stage.rule[rows] == Rule.CONFLICT]):
            return [Step(stage, int(conflicting[0])).facing(ours)]
    return []


def why_placed(grouping: Grouping, pages: int, page: int) -> Reason:
    """The merge that gave a page company or, if it has none, each stage's nearest miss."""
    if any(page in cluster and len(cluster) > 1 for cluster in grouping.clusters):
        own = (step for step in merges(grouping.stages) if page in step.near or page in step.far)
        return Reason(True, tuple(step.facing({page}) for step in islice(own, 1)), ())
    return Reason(False, _nearest_misses(grouping, pages, {page}, set(range(pages)) - {page}), ())


def _nearest_misses(
    grouping: Grouping, pages: int, ours: Set[int], theirs: Set[int]
) -> tuple[Step, ...]:
    misses = (_nearest_miss(stage, pages, ours, theirs) for stage in reversed(grouping.stages))
    return tuple(sorted(filter(None, misses), key=_telling, reverse=True))


def _rows_of_pair(stage: Stage, first: int, second: int) -> list[int]:
    rows: list[int] = []
    for left, right in ((first, second), (second, first)):
        candidates = np.flatnonzero(stage.left == left)
        rows += candidates[stage.right[candidates] == right].tolist()
    return rows[:1]


def merges(stages: Sequence[Stage]) -> list[Step]:
    """Every comparison that joined two clusters, in the order made."""
    return [
        Step(stage, row)
        for stage in stages
        for row in np.flatnonzero(stage.outcome == Outcome.JOINED).tolist()
    ]


def _chain(stages: Sequence[Stage], first: int, second: int, within: Set[int]) -> list[Step]:
    # Each merge is one edge, between a page of either side, so the merges make a forest.
    edges: defaultdict[int, list[tuple[int, int, Step]]] = defaultdict(list)
    for time, step in enumerate(merges(stages)):
        near, far = (next((p for p in side if p in within), None) for side in (step.near, step.far))
        if near is not None and far is not None:
            edges[near].append((far, time, step))
            edges[far].append((near, time, step.turned()))
    reached: dict[int, tuple[int, int, Step] | None] = {second: None}
    queue = deque([second])
    while queue and first not in reached:
        page = queue.popleft()
        for other, time, step in reversed(edges[page]):
            if other not in reached:
                reached[other] = (page, time, step.turned())
                queue.append(other)
    stops, path = [first], []
    while edge := reached.get(stops[-1]):
        stops.append(edge[0])
        path.append(edge[1:])
    # The last merge on a stretch is the one that joined its ends. If it compared a whole cluster
    # that held an end, the way from that end to the edge's own page adds nothing.
    kept, stretches = [], [(0, len(path))]
    while stretches:
        start, end = stretches.pop()
        if start < end:
            last = max(range(start, end), key=lambda place: path[place][0])
            kept.append(last)
            if stops[start] not in path[last][1].near:
                stretches.append((start, last))
            if stops[end] not in path[last][1].far:
                stretches.append((last + 1, end))
    return [path[place][1] for place in sorted(kept)]


def _nearest_miss(stage: Stage, pages: int, ours: Set[int], theirs: Set[int]) -> Step | None:
    rows = rows_between(stage, pages, ours, theirs)
    if not len(rows):
        return None
    score, threshold = stage.score[rows], stage.threshold[rows]
    # Sharing nothing is never a near miss, however low the threshold.
    for preferred in (stage.rule[rows] == Rule.CORRECTION, score != 0, np.ones(len(rows), bool)):
        if preferred.any():
            margin = np.nan_to_num(score[preferred] - threshold[preferred])
            return Step(stage, int(rows[preferred][np.argmax(margin)])).facing(ours)
    return None


def _telling(step: Step) -> tuple[bool, ...]:
    passed = step.score > step.threshold
    overruled = passed and step.outcome in (Outcome.BLOCKED, Outcome.OUTDONE)
    return step.rule == Rule.CORRECTION, overruled, step.score != 0

"""Cross-validated figures of `evidence`, as Markdown, and its calibration plot.

    python -m benchmarks.evidence DATA --work FOLDER

DATA holds the labelled sets. Each finished step is kept in FOLDER, so that a run can be taken up
again; empty it after changing the algorithm.
"""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from statistics import mean

import numpy as np

from benchmarks.evidence_plot import calibration_svg
from benchmarks.hard_lists import WRONG_GOLD, HardList, one_trade_lists, short_lists
from benchmarks.study import SETS, WEB_SETS, Study
from disambig.algorithms.evidence import CLUE_GROUPS
from disambig.algorithms.evidence.bags import Array
from disambig.algorithms.evidence.clues import CLUES, MEASURES
from disambig.algorithms.evidence.confidence import Placement
from disambig.algorithms.evidence.judging import judge
from disambig.algorithms.evidence.people import find_people
from disambig.algorithms.evidence.table import condensed
from disambig.algorithms.evidence.weights import Weights
from disambig.cli.layout import laid_out
from disambig.evaluation.scores import Scores, mean_scores
from disambig.evaluation.significance import confidence_interval
from disambig.features.corpus import read_search
from disambig.features.groups import membership
from disambig.records import Page, Search
from disambig.training.averaging import DRAWS
from disambig.training.examples import Example, ExampleMaker
from disambig.training.forms import forms_of
from disambig.training.trials import belongs, scores_at

PLOT = Path(__file__).parents[1] / "docs" / "images" / "calibration.svg"
SURE = 0.9
EIGHT_PAGES, ONE_TRADE = "eight pages of a name", "three people of one trade"
_RECIPE = "Quince tart\nPeel four quinces, poach them in syrup and bake on almond cream. {}"


@dataclass(frozen=True, kw_only=True)
class Trial:
    collection: str
    name: str
    scores: Scores
    pairs: Array  # (2, pairs) the probability and the truth.
    pages: Array  # (2, pages on cards of several) the confidence, and whether it is no stranger's.


def trial(example: Example, weights: Weights, without: str = "") -> Trial:
    table = example.table
    off = [m.key for clue in CLUES if clue.group == without for m in clue.measures]
    columns = {key: values for key, values in table.columns.items() if key not in off}
    if without == "meaning":
        unread = np.ones(len(table.allowed), np.float16)
        columns |= dict.fromkeys(off, 0 * unread) | {"meaning.unread": unread}
    table = replace(table, columns=columns)
    estimates = judge(table, weights, use_context=without != "context").estimates
    clusters = find_people(estimates, weights.cut).clusters
    placement, right = Placement(estimates, clusters), belongs(example, clusters)
    placed = ~placement.alone & ~np.isnan(right)
    return Trial(
        collection=example.collection,
        name=example.name,
        scores=scores_at(example, clusters),
        pairs=np.array([condensed(estimates.score)[example.pairs], example.same]),
        pages=np.array([placement.confidence(weights.confidence), right])[:, placed],
    )


def scored_examples(study: Study) -> list[Example]:
    """Every labelled name as given, and the hard lists, which are read like any user's."""

    def hard(title: str, lists: Iterator[HardList]) -> Iterator[Example]:
        for search, gold, name in lists:
            maker = ExampleMaker(title, {search.name: study.folds[name]}, np.random.default_rng(0))
            (form,) = forms_of(search, gold, encoder="auto", poorer=False)
            yield maker.as_given(form, teaches=False)

    web = [study.collections[title] for title in WEB_SETS[:2]]
    return [
        *(one for one in study.examples(made_up=False) if one.table.pages > 1),
        *hard(EIGHT_PAGES, short_lists(web[0])),
        *hard(ONE_TRADE, one_trade_lists(web)),
    ]


def trials(
    examples: Sequence[Example], weights: dict[int, Weights], without: str = ""
) -> dict[str, list[Trial]]:
    by_set = defaultdict(list)
    for example in examples:
        by_set[example.collection].append(trial(example, weights[min(example.folds)], without))
    return by_set


def table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    print(laid_out([dict(zip(header, row, strict=True)) for row in rows], "markdown"), flush=True)


def headline(by_set: dict[str, list[Trial]], draws: Sequence[dict[str, list[Trial]]]) -> None:
    rows = []
    for title, own in by_set.items():
        scores = mean_scores([one.scores for one in own])
        alone = [mean(one.scores.bcubed_f for one in draw[title]) for draw in draws]
        interval = confidence_interval([one.scores.bcubed_f for one in own])
        figures = [scores.bcubed_precision, scores.bcubed_recall, scores.bcubed_f]
        ranges = ("{:.3f} to {:.3f}".format(*one) for one in (interval, (min(alone), max(alone))))
        rows.append([title, *figures, *ranges])
    table(["set", "P", "R", "F", "95% interval", "F of each draw alone"], rows)


def sureness(by_set: dict[str, list[Trial]]) -> None:
    rows = []
    for title in by_set:
        own = [one for one in by_set[title] if one.name != WRONG_GOLD]
        confidence, right = np.hstack([one.pages for one in own])
        sure = confidence >= SURE
        rows.append([title, f"{sure.mean():.0%}", f"{1 - right[sure].mean():.1%}"])
    table(["set", "pages at 90% or more", "strangers' among them"], rows)


def calibration(by_set: dict[str, list[Trial]]) -> None:
    own = [one for title in by_set for one in by_set[title] if one.name != WRONG_GOLD]
    curves = {
        "Pairs: one person": _reliability(np.hstack([one.pairs for one in own])),
        "Pages: no stranger's": _reliability(np.hstack([one.pages for one in own])),
    }
    gaps = [[k, float(np.average(abs(c[0] - c[1]), weights=c[2]))] for k, c in curves.items()]
    table(["claim", "mean gap between stated and true"], gaps)
    PLOT.write_text(calibration_svg(curves), encoding="utf-8")


def _reliability(claims: Array) -> Array:
    """(3, bins) the mean stated probability, the share that was true, and the count."""
    bins = np.minimum(claims[0] * 10, 9).astype(int)
    count = np.bincount(bins)
    stated, true = (np.bincount(bins, row) / np.maximum(count, 1) for row in claims)
    return np.array([stated, true, count])[:, count >= 30]


def worth_of_parts(study: Study, examples: Sequence[Example]) -> None:
    weights = study.weights
    variants = {"everything": trials(examples, weights)}
    variants |= {f"`without={one}`": trials(examples, weights, one) for one in CLUE_GROUPS}
    rows = [
        [name, *(mean(one.scores.bcubed_f for one in own) for own in by_set.values())]
        for name, by_set in variants.items()
    ]
    table(["B-Cubed F", *variants["everything"]], rows)


def conflicts(examples: Sequence[Example]) -> None:
    real = [one for one in examples if one.collection in SETS and one.name != WRONG_GOLD]
    rows = []
    for measure in (one for one in MEASURES.values() if one.prior < 0):
        verdicts = []
        for example in real:
            in_conflict = (example.table.columns[measure.key] > 0) & ~example.table.with_listing
            members = example.members_by_row.astype(np.float32)
            known = condensed(np.outer(members.any(axis=0), members.any(axis=0)))
            verdicts.append(condensed(members.T @ members == 0)[in_conflict & known])
        pairs = np.concatenate(verdicts)
        names = [sum(len(one) > 0 for one in verdicts), sum(not one.all() for one in verdicts)]
        effect = "forbids" if measure.forbids else "counts against"
        rows.append([measure.says, len(pairs), f"{pairs.mean():.1%}", *names, effect])
    table(["conflict", "pairs", "two people", "names", "names with an error", "effect"], rows)


def stability(study: Study) -> None:
    """The share of the other pairs that are joined or parted when one page is added."""
    chance, changes = random.Random(0), defaultdict(list)
    for title in SETS:
        for search in chance.sample(study.collections[title].labelled(), 8):
            together = partial(_together, study, pages=len(search.pages))
            named = f"Recipe by {search.name}."
            added = {
                "a copy of a page": replace(chance.choice(search.pages), id="added"),
                "a recipe": Page("added", text=_RECIPE.format("")),
                "a recipe with the name": Page("added", text=_RECIPE.format(named)),
            }
            before = together(search)
            for kind, page in added.items():
                after = together(replace(search, pages=(*search.pages, page)))
                changes[kind].append(before != after)
    rows = []
    for kind, own in changes.items():
        by_name = [changed.mean() for changed in own]
        shares = (np.concatenate(own).mean(), mean(by_name), max(by_name))
        rows.append([kind, *(f"{share:.2%}" for share in shares)])
    table(["page added", "of all pairs", "mean over names", "in the worst name"], rows)


def _together(study: Study, search: Search, *, pages: int) -> Array:
    clusters = study.held_out(read_search(search), search.name).clusters
    members = membership(clusters, len(search.pages)).toarray()[:, :pages]
    return condensed(members.T @ members > 0)


def main() -> None:
    study = Study.from_command_line(__doc__)
    examples = study.kept("scored examples", lambda: scored_examples(study))
    by_set = trials(examples, study.weights)
    headline(by_set, [trials(examples, study.fitted(draw)) for draw in range(DRAWS)])
    sureness(by_set)
    calibration(by_set)
    conflicts(examples)
    stability(study)
    worth_of_parts(study, examples)


if __name__ == "__main__":
    main()

"""Cross-validated figures of `evidence`, as Markdown, and its calibration plot.

    python -m benchmarks.evidence DATA --work FOLDER

DATA holds the three labelled WePS sets. Each finished step is kept in FOLDER, so that a run can be
taken up again; empty it after changing the algorithm.
"""

import argparse
import pickle
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from operator import attrgetter
from pathlib import Path
from typing import Any

import numpy as np
from scipy.special import expit

import disambig
from benchmarks.evidence_plot import calibration_svg
from disambig.algorithms.evidence.matrices import Matrix
from disambig.algorithms.evidence.people import confidence, find_people
from disambig.algorithms.evidence.weights import Weights
from disambig.cli.layout import laid_out
from disambig.evaluation.scores import Scores, mean_scores, misplaced
from disambig.evaluation.significance import confidence_interval, wilcoxon
from disambig.training.examples import Example, examples_of
from disambig.training.fitting import probabilities, scores_at
from disambig.training.validation import cross_validate
from disambig.training.views import AS_GIVEN, TEXT_ONLY

SETS = ("weps1-train.zip", "weps2-text.jsonl.gz", "weps1-test")
WRONG_GOLD = "George Clinton"  # its gold file is all but a copy of John Kennedy's
PLOT = Path(__file__).parents[1] / "docs" / "images" / "calibration.svg"
CAUTIOUS_CUTS = (0.15, 0.3, 0.7, 0.85)


@dataclass(frozen=True)
class Variant:
    encoder: str = "english"
    without: tuple[str, ...] = ()  # measures, by the start of their keys
    part: str = "fold"
    extra_views: bool = True
    draw: int = 0


VARIANTS = {
    "evidence": Variant(),
    "evidence-lexical": Variant("none"),
    "evidence encoder=multilingual": Variant("multilingual"),
    **{f"evidence, draw {n + 1} of the training views": Variant(draw=n) for n in (1, 2, 3)},
    "evidence, whole set left out": Variant(part="collection"),
    "evidence-lexical, whole set left out": Variant("none", part="collection"),
    "without shared words and phrases": Variant(without=("page.", "near.", "phrases.")),
    "without name forms and years": Variant(without=("middle.", "gener", "beside.", "years.")),
    "without sites, links and e-mail": Variant(without=("site.", "links.", "email.")),
    "without the extra training views": Variant(extra_views=False),
}


@dataclass(frozen=True)
class Trial:
    collection: str
    name: str
    view: str
    scores: Scores
    first_step: Scores  # by the direct clues alone
    at_cuts: list[Scores]
    pairs: Matrix  # (2, pairs): probability and truth
    pages: Matrix  # (2, pages): confidence and whether in the right place


def trial(example: Example, weights: Weights) -> Trial:
    clues, ids, probability = example.clues, example.ids, probabilities(example, weights)
    direct = clues.square(expit(weights.direct.log_odds(clues.table)) * clues.allowed)
    clusters = find_people(probability, clues, weights.cut)
    wrong = misplaced([{ids[page] for page in cluster} for cluster in clusters], example.gold)
    labelled = np.isin(ids, list(example.gold.pages))
    return Trial(
        example.collection,
        example.name,
        example.view,
        scores_at(example, probability, weights.cut),
        scores_at(example, direct, weights.cut),
        [scores_at(example, probability, cut) for cut in CAUTIOUS_CUTS if example.view == AS_GIVEN],
        np.array([clues.condensed(probability)[example.pairs], example.same]),
        np.array([confidence(probability, clusters), [id not in wrong for id in ids]])[:, labelled],
    )


class Study:
    def __init__(self, data: Path, work: Path) -> None:
        self.sets = [disambig.load(data / name) for name in SETS]
        self.demo = disambig.load(disambig.demo())
        self.work = work
        self.examples = cache(self._examples)

    def kept(self, key: str, compute: Callable[[], Any]) -> Any:
        file = self.work / f"{key}.pickle"
        if not file.exists():
            file.write_bytes(pickle.dumps(compute()))
        return pickle.loads(file.read_bytes())

    def _examples(self, encoder: str, draw: int) -> list[Example]:
        if encoder == "none":
            return without(self.examples("english", draw), ("meaning.",))
        collections, skip = [*self.sets, self.demo], [WRONG_GOLD, *self.demo.names]
        made = partial(examples_of, collections, encoder, skip, draw=draw)
        return list(self.kept(f"{encoder} {draw}", made))

    def trials(self, key: str) -> list[Trial]:
        def run(variant: Variant) -> list[Trial]:
            examples = without(self.examples(variant.encoder, variant.draw), variant.without)
            if not variant.extra_views:
                examples = [replace(e, weight=e.weight * (e.view == AS_GIVEN)) for e in examples]
            tried = cross_validate(examples, variant.encoder, part=attrgetter(variant.part))
            shown = (AS_GIVEN, TEXT_ONLY, "translated", "one register")
            return [trial(e, weights) for e, weights in tried if len(e.pairs) and e.view in shown]

        return list(self.kept(key, lambda: run(VARIANTS[key])))

    def atmc(self, title: str) -> dict[str, Scores]:
        collection = next(one for one in self.sets if one.title == title)
        return dict(self.kept(title, lambda: disambig.evaluate(collection, "atmc").scores["atmc"]))


def without(examples: list[Example], keys: tuple[str, ...]) -> list[Example]:
    tables = ({k: v for k, v in e.clues.table.items() if not k.startswith(keys)} for e in examples)
    return [
        replace(e, clues=replace(e.clues, table=t)) for e, t in zip(examples, tables, strict=True)
    ]


def chosen(trials: list[Trial], titles: Sequence[str], view: str = AS_GIVEN) -> list[Trial]:
    return [one for one in trials if one.collection in titles and one.view == view]


def table(header: list[str], rows: Sequence[Sequence[object]]) -> None:
    print(laid_out([dict(zip(header, row, strict=True)) for row in rows], "markdown"))


def headline(study: Study, titles: list[str]) -> None:
    rows = []
    for title in titles:
        for key in list(VARIANTS)[:3]:
            own = chosen(study.trials(key), [title])
            found = [one.scores.bcubed_f for one in own]
            atmc = [study.atmc(title)[one.name].bcubed_f for one in own]
            means = mean_scores([one.scores for one in own])
            figures = [means.bcubed_precision, means.bcubed_recall, means.bcubed_f]
            interval = "{:.3f} to {:.3f}".format(*confidence_interval(found))
            against = [float(np.mean(atmc)), f"{wilcoxon(found, atmc):.1g}"]
            rows.append([f"{title} ({len(own)})", f"`{key}`", *figures, interval, *against])
    table(["set (names)", "method", "P", "R", "F", "95% interval of F", "ATMC's F", "p"], rows)


def variants(study: Study, titles: list[str]) -> None:
    columns = {title: ([title], AS_GIVEN) for title in titles} | {
        "text only": (titles, TEXT_ONLY),
        "translated": (titles, "translated"),
        "one register": (titles, "one register"),
        "demo": ([study.demo.title], AS_GIVEN),
    }

    def row(key: str, scores: str = "scores") -> list[float]:
        groups = (chosen(study.trials(key), *column) for column in columns.values())
        return [mean_scores([getattr(one, scores) for one in own]).bcubed_f for own in groups]

    rows = [[key, *row(key)] for key in VARIANTS]
    rows.append(["without the rest of the result list", *row("evidence", "first_step")])
    table(["B-Cubed F", *columns], rows)


def trust(study: Study, titles: list[str]) -> None:
    own = [one for one in chosen(study.trials("evidence"), titles) if one.name != WRONG_GOLD]
    by_cut = (mean_scores([one.at_cuts[i] for one in own]) for i in range(len(CAUTIOUS_CUTS)))
    rows = [*zip(CAUTIOUS_CUTS, by_cut, strict=True)]
    rows.insert(2, ("as fitted", mean_scores([one.scores for one in own])))  # type: ignore[arg-type]
    table(
        ["cut-off", "P", "R", "F"],
        [[str(cut), s.bcubed_precision, s.bcubed_recall, s.bcubed_f] for cut, s in rows],
    )
    curves = {
        "Pairs: one person": reliability(np.hstack([one.pairs for one in own])),
        "Pages: in the right place": reliability(np.hstack([one.pages for one in own])),
    }
    errors = [[k, float(np.average(abs(c[0] - c[1]), weights=c[2]))] for k, c in curves.items()]
    table(["claim", "mean gap between stated and true"], errors)
    PLOT.write_text(calibration_svg(curves), encoding="utf-8")


def reliability(claims: Matrix) -> Matrix:
    """(3, bins): the mean stated probability, the share that was true, and the count."""
    bins = np.minimum(claims[0] * 10, 9).astype(int)
    count = np.bincount(bins)
    stated, true = (np.bincount(bins, row) / np.maximum(count, 1) for row in claims)
    return np.array([stated, true, count])[:, count >= 30]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--work", type=Path, required=True)
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    study = Study(options.data, options.work)
    for report in (headline, variants, trust):
        report(study, [collection.title for collection in study.sets])


if __name__ == "__main__":
    main()

"""Run the experiments of a thesis table on a labelled collection, and lay out the result."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from disambig.algorithms import group_pages
from disambig.evaluation.scores import Scores, mean_scores, score
from disambig.evaluation.significance import rank_groups
from disambig.evaluation.sweep import Sweep, threshold_curve
from disambig.evaluation.thesis import Experiment, Table
from disambig.features.corpus import Corpus, read_search
from disambig.features.pages import features_of
from disambig.records import Gold, Search


@dataclass(frozen=True)
class Measured:
    """One experiment on one name."""

    scores: Sequence[Scores]  # one; or, where the threshold is to be chosen, one for each
    pages: int
    represented: int  # pages with a feature
    vocabulary: int


Results = Mapping[str, Mapping[Experiment, Measured]]  # by name


def measure(
    experiments: Sequence[Experiment], gold: Mapping[str, Gold], search: Search
) -> dict[Experiment, Measured]:
    corpus = read_search(search)
    return {one: _measure(one, corpus, gold[search.name]) for one in experiments}


def _measure(experiment: Experiment, corpus: Corpus, gold: Gold) -> Measured:
    config, ids = experiment.config, corpus.ids
    if experiment.threshold == "own":
        clusters = group_pages(corpus, config).clusters
        scores = [score([{ids[page] for page in group} for group in clusters], gold)]
    else:
        scores = threshold_curve(corpus, config, gold)
    if not config.uses("features"):
        return Measured(scores, len(corpus), 0, 0)
    counts = features_of(corpus, config).counts
    represented = int(np.count_nonzero(np.diff(counts.indptr)))
    return Measured(scores, len(corpus), represented, counts.shape[1])


def table_rows(table: Table, results: Results) -> list[dict[str, object]]:
    """One row for each experiment, with a rank group for each factor when the others are fixed."""
    chosen = {one: _choose(one, results) for one in table.experiments}
    f_scores = {one: [s.bcubed_f for s in scores] for one, (_, scores) in chosen.items()}
    ranks = {factor: _ranks(f_scores, place) for place, factor in enumerate(table.factors)}
    rows = []
    for experiment, (threshold, scores) in chosen.items():
        row: dict[str, object] = dict(zip(table.factors, experiment.labels, strict=True))
        if table.describes_features:
            names = [measured[experiment] for measured in results.values()]
            row["% of pages"] = round(
                100 * sum(name.represented for name in names) / sum(name.pages for name in names)
            )
            row["vocabulary"] = round(sum(name.vocabulary for name in names) / len(names))
        if any(one.threshold != "own" for one in chosen):
            row["threshold"] = "" if threshold is None else f"{threshold:.2f}"
        mean = mean_scores(scores)
        row |= {"P": mean.bcubed_precision, "R": mean.bcubed_recall, "F": mean.bcubed_f}
        for factor, marks in ranks.items():
            row[f"rank by {factor}" if len(ranks) > 1 else "rank"] = marks[experiment]
        rows.append(row | {"thesis F": experiment.reported})
    return rows


def _choose(experiment: Experiment, results: Results) -> tuple[float | None, list[Scores]]:
    """The threshold that the gold picks for all names, if one is wanted, and each name's scores."""
    curves = {name: measured[experiment].scores for name, measured in results.items()}
    if experiment.threshold == "own":
        return None, [only for (only,) in curves.values()]
    sweep = Sweep(curves)
    if experiment.threshold == "best for each name":
        return None, [scores for _, scores in sweep.best_per_name.values()]
    best = sweep.best_threshold
    return best, list(sweep.at(best).values())


def _ranks(f_scores: Mapping[Experiment, Sequence[float]], place: int) -> dict[Experiment, int]:
    """Each experiment's rank group among those that differ from it in one factor only."""
    rivals: dict[tuple[str, ...], dict[Experiment, Sequence[float]]] = {}
    for one, scores in f_scores.items():
        rivals.setdefault(one.labels[:place] + one.labels[place + 1 :], {})[one] = scores
    return {one: mark for group in rivals.values() for one, mark in rank_groups(group).items()}

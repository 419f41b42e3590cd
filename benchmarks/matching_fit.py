"""Fit the weights of `disambig/matching/odds.py`, on the development half of each set's names.

Usage: python -m benchmarks.matching_fit DATA

DATA is the folder of collections in docs/results.md. Copy the printed weights into `odds.py`.
"""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from benchmarks.matching import Trial, extracts, openings, records, trials
from disambig import configure, load
from disambig.matching import odds
from disambig.matching.estimating import Estimate
from disambig.matching.weighing import weigh

SHORT_LIST = 8  # pages
Example = tuple[Trial, Estimate]


def development_trials(data: Path) -> Iterator[tuple[str, Trial]]:
    """Full and short lists of web pages, and namesakes of one trade."""
    plans = [
        ("weps1-train.zip", partial(records, data / "weps-attributes"), 3, None),
        ("weps1-train.zip", openings, 1, None),
        ("weps1-train.zip", extracts, 1, None),
        ("weps1-train.zip", openings, 2, SHORT_LIST),
        ("weps1-train.zip", extracts, 3, SHORT_LIST),
        ("authors.jsonl.gz", openings, 1, 3 * SHORT_LIST),
    ]
    collections = {file: load(data / file, fetch="none") for file in {plan[0] for plan in plans}}
    for number, (file, describe, draws, pages) in enumerate(plans):
        collection = collections[file]
        for search in sorted(collection.labelled(), key=lambda search: search.name)[::2]:
            gold, most = collection.gold[search.name], 8 if "weps" in file else 2
            for trial in trials(
                search, gold, describe(search), most=most, draws=draws, pages=pages
            ):
                yield f"{number} {file}", trial


def example(trial: Trial) -> Example:
    weighing = weigh(trial.search, [trial.subject], configure("evidence"))
    return trial, Estimate(weighing=weighing, subject=0, people=weighing.grouping.clusters, said={})


def fit(examples: Sequence[Example], measures: Sequence[odds.Measures]) -> dict[str, float]:
    """A long list counts for more than a short one, but only by the root of its length."""
    rows, answers, weights = [], [], []
    for (trial, _), own in zip(examples, measures, strict=True):
        ids = np.array([page.id for page in trial.search.pages])
        scored = np.isin(ids, list(trial.scored))
        rows.append(np.column_stack(list(own.values()))[scored])
        answers.append(np.isin(ids[scored], list(trial.theirs)))
        weights.append(np.full(scored.sum(), max(scored.sum(), 1) ** -0.5))
    model = LogisticRegression(max_iter=1000)
    model.fit(np.vstack(rows), np.concatenate(answers), np.concatenate(weights))
    fitted = zip(("start", *measures[0]), (*model.intercept_, *model.coef_[0]), strict=True)
    return {key: round(float(weight), 2) for key, weight in fitted}


def fit_both(examples: Sequence[Example]) -> None:
    """The second step is fitted on the answers of the new first step."""
    odds.ALONE.update(fit(examples, [estimate.alone_measures for _, estimate in examples]))
    afresh = [replace(estimate).company_measures for _, estimate in examples]
    odds.IN_COMPANY.update(fit(examples, afresh))


if __name__ == "__main__":
    fit_both([example(trial) for _, trial in development_trials(Path(sys.argv[1]))])
    print(f"ALONE = {odds.ALONE}\nIN_COMPANY = {odds.IN_COMPANY}")

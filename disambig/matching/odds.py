"""The probability that each page is a subject's, in two logistic steps.

The default algorithm's probability alone is too trusting here: it has learnt from pages, which
leave much unsaid, and from lists in which most people have other pages. A subject's facts are
certain, and the subject may be absent. `benchmarks/matching_fit.py` fitted these weights.
"""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit, logit

from disambig.matching.comparing import FactComparison

Figures = NDArray[np.float64]  # one for each page
Measures = dict[str, Figures]

# A page by itself: the algorithm's log-odds, and each kind of fact that agrees or does not.
ALONE = {
    "start": -1.0,
    "algorithm": 0.8,
    "same organisation": 2.0,
    "same private fact": 2.0,
    "same dates": 1.0,
    "same place": 0.5,
    "same occupation": 0.5,
    "other organisation": -0.7,
    "other place": -1.0,
    "other occupation": -1.0,
    "conflict": -2.0,
}
# A page among the others: the log-odds of the first step, by the closest page that is identified
# as the subject's, and by all the pages of the same person.
IN_COMPANY = {"start": 0.5, "alone": 0.4, "closest": 0.4, "company": 0.4}

_SURE = 0.99


def probability(measures: Mapping[str, Figures], weights: Mapping[str, float]) -> Figures:
    found: Figures = expit(weights["start"] + sum(weights[key] * measures[key] for key in measures))
    return found


def _log_odds(probabilities: Figures) -> Figures:
    found: Figures = logit(np.clip(probabilities, 1 - _SURE, _SURE))
    return found


def alone_measures(by_algorithm: Figures, facts: Sequence[FactComparison]) -> Measures:
    def same(*kinds: str) -> Figures:
        return np.array([not page.shared_kinds.isdisjoint(kinds) for page in facts], float)

    def other(kind: str) -> Figures:
        return np.array([any(fact.kind == kind for fact in page.other) for page in facts], float)

    return {
        "algorithm": _log_odds(by_algorithm),
        "same organisation": same("organisation"),
        "same private fact": same("identifier", "email", "family", "associate"),
        "same dates": same("born", "died"),
        "same place": same("place"),
        "same occupation": same("occupation"),
        "other organisation": other("organisation"),
        "other place": other("place"),
        "other occupation": other("occupation"),
        "conflict": np.array([bool(page.conflicting) for page in facts], float),
    }


def company_measures(*, alone: Figures, closest: Figures, company: Figures) -> Measures:
    return {"alone": _log_odds(alone), "closest": _log_odds(closest), "company": _log_odds(company)}

"""The experiments behind the tables of Delgado (2017), with the F that the thesis reports."""

from dataclasses import dataclass
from typing import Any, Literal

from disambig.config import Config, configure


@dataclass(frozen=True)
class Experiment:
    labels: tuple[str, ...]  # one for each of its table's factors
    config: Config
    reported: str
    threshold: Literal["own", "best", "best for each name"] = "own"


@dataclass(frozen=True)
class Table:
    title: str
    factors: tuple[str, ...]  # what varies
    experiments: tuple[Experiment, ...]
    source: str  # of the reported figures
    describes_features: bool = False


_TRAINING = "on all 49 names of WePS-1 training"
_TESTS = "on WePS-1 test / WePS-2 / WePS-3"
_WEIGHTINGS = {"binary": "binary", "TF": "tf", "TF-IDF": "tfidf", "z-score": "zscore"}

# (words in a phrase, words skipped, capitalised): F of Affinity Propagation and of HAC.
_GRAMS = {
    (1, 0, False): ("0.55", "0.79"),
    (1, 0, True): ("0.53", "0.75"),
    (2, 0, False): ("0.52", "0.75"),
    (2, 0, True): ("0.51", "0.75"),
    (2, 4, False): ("0.53", "0.74"),
    (2, 4, True): ("0.51", "0.76"),
    (3, 0, False): ("0.54", "0.82"),
    (3, 0, True): ("0.53", "0.80"),
    (3, 4, False): ("0.52", "0.81"),
    (3, 4, True): ("0.53", "0.82"),
    (4, 0, False): ("0.52", "0.72"),
    (4, 0, True): ("0.53", "0.65"),
    (4, 4, False): ("0.53", "0.79"),
    (4, 4, True): ("0.54", "0.72"),
}
# F for each of `_WEIGHTINGS`.
_SIMILARITIES = {
    "cosine": ("0.80", "0.79", "0.79", "0.79"),
    "jaccard": ("0.77", "0.77", "0.76", "0.75"),
}
_CENTROIDS = {
    "plain": ("0.37/0.57/0.35", "0.41/0.61/0.36", "0.55/0.68/0.38", "0.57/0.70/0.39"),
    "truncated": ("0.57/0.68/0.38", "0.66/0.76/0.41", "0.75/0.82/0.49", "0.75/0.80/0.52"),
    "dficf": ("0.66/0.77/0.50", "0.71/0.76/0.52", "0.78/0.84/0.55", "0.76/0.81/0.53"),
}


def thesis_tables(entities: bool = False) -> dict[str, Table]:
    """By the thesis's numbers. The rows for named entities are slow, so they are optional."""
    hac, upnd = configure("hac"), _early("upnd", weighting="tfidf")
    thresholds = (
        Experiment(("best for all names",), hac, "0.79", "best"),
        Experiment(("best for each name",), hac, "0.90", "best for each name"),
    )
    adaptive = (
        Experiment(("UPND",), upnd, "0.79"),
        Experiment(("HAC",), configure(hac, ngram=3, capitalised=True), "0.80", "best"),
    )
    measures = tuple(
        Experiment((label, similarity), configure(upnd, weighting=w, similarity=similarity), f)
        for similarity, reported in _SIMILARITIES.items()
        for (label, w), f in zip(_WEIGHTINGS.items(), reported, strict=True)
    )
    links = (
        Experiment(("none",), configure("one-in-one"), "0.57/0.34/0.35"),
        Experiment(("direct",), _early("links", links="direct"), "0.60/0.36/0.36"),
        Experiment(("indirect",), _early("links"), "0.67/0.48/0.45"),
    )
    centroids = tuple(
        Experiment((label, centroid), _early("atc", centroid=centroid, centroid_weighting=w), f)
        for centroid, reported in _CENTROIDS.items()
        for (label, w), f in zip(_WEIGHTINGS.items(), reported, strict=True)
    )
    phases = tuple(
        Experiment((str(phase),), _early("atc", phases=phase), f)
        for phase, f in enumerate(("0.67/0.48/0.45", "0.76/0.81/0.53", "0.78/0.84/0.55"), 1)
    )
    return {
        "4.1": Table("Features", ("features", "method"), _features(entities), _TRAINING, True),
        "4.2": Table("HAC's threshold", ("policy",), thresholds, _TRAINING),
        "4.3": Table("UPND and HAC on capitalised 3-grams", ("method",), adaptive, _TRAINING),
        "4.4": Table("UPND's settings", ("weighting", "similarity"), measures, _TRAINING),
        "5.1": Table("Links", ("links",), links, _TESTS),
        "5.3": Table("ATC's centroids", ("weighting", "centroid"), centroids, _TESTS),
        "5.5": Table("ATC's phases", ("phase",), phases, _TESTS),
    }


def _early(preset: str, **changes: Any) -> Config:
    """As in chapters 4 and 5, which come before the rules for social and people-search pages."""
    config = configure(preset, social="none", **changes)
    return configure(config, people_search=False) if config.uses("people_search") else config


def _features(entities: bool) -> tuple[Experiment, ...]:
    kinds: list[tuple[str, dict[str, Any], tuple[str, str]]] = [
        (
            f"{'capitalised ' * capitalised}{f'{skip}-skip-' * bool(skip)}{size}-grams",
            {"ngram": size, "capitalised": capitalised} | ({"skip": skip} if skip else {}),
            reported,
        )
        for (size, skip, capitalised), reported in _GRAMS.items()
    ]
    if entities:
        kinds.append(("named entities", {"features": "entities"}, ("0.50", "0.76")))
    return tuple(
        experiment
        for label, settings, (affinity, hac) in kinds
        for experiment in (
            Experiment((label, "AP"), configure("affinity", **settings), affinity),
            Experiment((label, "HAC"), configure("hac", **settings), hac, "best"),
        )
    )

"""The tables of chapters 4 and 5, which come before the rules for social pages and languages."""

from typing import Any

from disambig.config import Config, configure
from disambig.evaluation.thesis.quoted import quoted_experiments, quoted_figures
from disambig.evaluation.thesis.score_tables import Experiment, ScoreTable
from disambig.evaluation.thesis.table import Table

_TRAINING = "all 49 names of WePS-1 training"
_TESTS = "WePS-1 test / WePS-2 / WePS-3"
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


def chapter_4(entities: bool) -> dict[str, Table]:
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
    return {
        "4.1": ScoreTable(
            title="Features",
            source=_TRAINING,
            factors=("features", "method"),
            experiments=_features(entities),
            describes_features=True,
        ),
        "4.2": ScoreTable(
            title="HAC's threshold", source=_TRAINING, factors=("policy",), experiments=thresholds
        ),
        "4.3": ScoreTable(
            title="UPND and HAC on capitalised 3-grams",
            source=_TRAINING,
            factors=("method",),
            experiments=adaptive,
        ),
        "4.4": ScoreTable(
            title="UPND's settings",
            source=_TRAINING,
            factors=("weighting", "similarity"),
            experiments=measures,
        ),
        "4.5": _systems("WePS-1 test", with_atc=False),
        "4.6": _systems("WePS-2", with_atc=False),
        "4.7": _systems("WePS-3", with_atc=False),
    }


def chapter_5() -> dict[str, Table]:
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
    combined = quoted_experiments(
        "5.2",
        {
            "UPND": _early("upnd"),
            "phase 1": _early("links"),
            "phases 1 and 2": _early("atc", phases=2),
        },
    )
    return {
        "5.1": ScoreTable(title="Links", source=_TESTS, factors=("links",), experiments=links),
        "5.2": ScoreTable(
            title="Links and phrases together",
            source=_TESTS,
            factors=("method",),
            experiments=combined,
        ),
        "5.3": ScoreTable(
            title="ATC's centroids",
            source=_TESTS,
            factors=("weighting", "centroid"),
            experiments=centroids,
        ),
        "5.5": ScoreTable(
            title="ATC's phases", source=_TESTS, factors=("phase",), experiments=phases
        ),
        "5.6": _systems("WePS-1 test", with_atc=True),
        "5.7": _systems("WePS-2", with_atc=True),
        "5.8": _systems("WePS-3", with_atc=True),
    }


def _systems(campaign: str, *, with_atc: bool) -> Table:
    runnable = {
        "ATC": _early("atc"),
        "UPND": _early("upnd"),
        "AP": configure("affinity"),
        "one in one": configure("one-in-one"),
        "all in one": configure("all-in-one"),
    }
    return ScoreTable(
        title=f"{'ATC' if with_atc else 'UPND'} beside the systems of {campaign}",
        source=campaign,
        factors=("system",),
        described_by=("kind", "trained"),
        experiments=tuple(
            Experiment((system, kind, trained), runnable.get(system), scores)
            for system, (kind, trained, scores) in quoted_figures()["systems"][campaign].items()
            if with_atc or system != "ATC"
        ),
        blank_because="Other authors' systems were not run: their published figures are quoted.",
    )


def _early(preset: str, **changes: Any) -> Config:
    """A preset without its rules for social and people-search pages."""
    config = configure(preset, social="none", **changes)
    return configure(config, people_search=False) if config.uses("people_search") else config


def _features(entities: bool) -> tuple[Experiment, ...]:
    kinds: list[tuple[str, dict[str, Any], tuple[str, str]]] = [
        (
            _gram_name(size, skip, capitalised),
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


def _gram_name(size: int, skip: int, capitalised: bool) -> str:
    name = f"{skip}-skip-{size}-grams" if skip else f"{size}-grams"
    return f"capitalised {name}" if capitalised else name

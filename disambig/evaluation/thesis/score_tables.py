"""Tables of B-Cubed scores: a row for each experiment, or for each name."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Literal

from disambig.config import Config
from disambig.evaluation.scores import Scores, mean_scores
from disambig.evaluation.significance import rank_groups
from disambig.evaluation.summary import FEWEST_NAMES_TO_TEST, TOO_FEW_NAMES, Row
from disambig.evaluation.sweep import Sweep
from disambig.evaluation.thesis.measures import (
    Coverage,
    NameTraits,
    Results,
    RunScores,
    ScoredRun,
    TableMeasure,
    ThresholdCurve,
    TraitsOfName,
)
from disambig.evaluation.thesis.table import NEEDS_SERVER, Table, score_cells
from disambig.evaluation.traits import highly_multilingual, multilingualism
from disambig.records import name_key

_QUOTED_COLUMNS = ("P", "R", "F", "social P", "social R", "social F")
_DOMINANT_SHARE = 0.75  # of a name's pages, at which the thesis stars it as one person's


@dataclass(frozen=True)
class Experiment:
    labels: tuple[str, ...]  # one for each of its table's factors
    config: Config | None  # None where the row is only quoted
    quoted: str  # F alone, or the first of `_QUOTED_COLUMNS`, with spaces between
    threshold: Literal["own", "best", "best for each name"] = "own"

    @property
    def measure(self) -> TableMeasure | None:
        if self.config is None:
            return None
        return ScoredRun(self.config) if self.threshold == "own" else ThresholdCurve(self.config)


def _quoted_cells(quoted: str) -> Row:
    figures = quoted.split()
    columns = ("F",) if len(figures) == 1 else _QUOTED_COLUMNS
    return {f"thesis {name}": figure for name, figure in zip(columns, figures, strict=False)}


@dataclass(frozen=True, kw_only=True)
class ScoreTable(Table):
    factors: tuple[str, ...]  # what varies; each has a rank among rows that differ in it alone
    experiments: tuple[Experiment, ...]
    described_by: tuple[str, ...] = ()  # the headings of any labels after the factors
    describes_features: bool = False
    scores_social_pages: bool = False
    blank_because: str = NEEDS_SERVER

    def measures(self) -> list[TableMeasure]:
        wanted = [one.measure for one in self.experiments if one.measure]
        if self.describes_features:
            wanted += [Coverage(one.config) for one in self.experiments if one.config]
        return wanted

    def rows(self, results: Results) -> list[Row]:
        chosen = {one: _at_threshold(one, results) for one in self.experiments}
        columns = [self._score_columns({one: scores for one, (_, scores) in chosen.items()})]
        if self.scores_social_pages:
            social = {one: _on_social_pages(one, results) for one in self.experiments}
            columns.append(self._score_columns(social, prefix="social "))
        rows = []
        for one, (threshold, _) in chosen.items():
            row: Row = dict(zip(self.factors + self.described_by, one.labels, strict=True))
            if self.describes_features and one.config:
                row |= _coverage_cells(Coverage(one.config), results)
            if any(other.threshold != "own" for other in self.experiments):
                row["threshold"] = "" if threshold is None else f"{threshold:.2f}"
            for cells in columns:
                row |= cells[one]
            rows.append(row | _quoted_cells(one.quoted))
        return rows

    def remarks(self, results: Results) -> list[str]:
        remarks = [TOO_FEW_NAMES] if len(results) < FEWEST_NAMES_TO_TEST else []
        if any(one.threshold != "own" for one in self.experiments):
            remarks.append("Thresholds are picked with the gold.")
        if any(one.config is None for one in self.experiments):
            remarks.append(self.blank_because)
        if self.scores_social_pages:
            names = len(_on_social_pages(self.experiments[0], results))
            remarks.append(f"Names with social pages to score: {names} of {len(results)}.")
        return remarks

    def _score_columns(
        self, scores: Mapping[Experiment, Sequence[Scores]], prefix: str = ""
    ) -> dict[Experiment, Row]:
        cells = {
            one: score_cells(mean_scores(own) if own else None, prefix)
            for one, own in scores.items()
        }
        f_scores = {one: [s.bcubed_f for s in own] for one, own in scores.items() if own}
        for factor in self.factors:
            heading = f"rank by {factor}" if len(self.factors) > 1 else "rank"
            ranks = self._ranks(f_scores, factor)
            for one in cells:
                cells[one][prefix + heading] = ranks.get(one)
        return cells

    def _ranks(
        self, f_scores: Mapping[Experiment, Sequence[float]], factor: str
    ) -> dict[Experiment, int]:
        rivals: dict[tuple[str, ...], dict[Experiment, Sequence[float]]] = {}
        for one, scores in f_scores.items():
            labels = zip(self.factors, one.labels, strict=False)
            fixed = tuple(label for other, label in labels if other != factor)
            rivals.setdefault(fixed, {})[one] = scores
        return {one: mark for group in rivals.values() for one, mark in rank_groups(group).items()}


def _at_threshold(experiment: Experiment, results: Results) -> tuple[float | None, list[Scores]]:
    """The threshold that the gold picks for all names, if one is wanted, and each name's scores."""
    if (measure := experiment.measure) is None:
        return None, []
    taken = {name: own[measure] for name, own in results.items()}
    if experiment.threshold == "own":
        return None, [run.all_pages for run in taken.values()]
    sweep = Sweep(taken)
    if experiment.threshold == "best for each name":
        return None, [scores for _, scores in sweep.best_per_name.values()]
    best = sweep.best_threshold
    return best, list(sweep.at(best).values())


def _on_social_pages(experiment: Experiment, results: Results) -> list[Scores]:
    measure = experiment.measure
    return [own[measure].social for own in results.values() if measure and own[measure].social]


def _coverage_cells(measure: Coverage, results: Results) -> Row:
    taken = (own[measure] for own in results.values())
    represented, pages, features = map(sum, zip(*taken, strict=True))
    return {
        "% of pages": round(100 * represented / pages),
        "vocabulary": round(features / len(results)),
    }


@dataclass(frozen=True, kw_only=True)
class NameTable(Table):
    """The highly multilingual names, their mean, and then those that only the thesis has."""

    methods: Mapping[str, Config | None]  # None where no translation server was named
    quoted: Mapping[str, Mapping[str, str]] = field(repr=False)  # by name or "mean", then method

    def measures(self) -> list[TableMeasure]:
        return [TraitsOfName(), *self._runs().values()]

    def rows(self, results: Results) -> list[Row]:
        traits, runs = _highly_multilingual(results), self._runs()
        rows = []
        for name, own in traits.items():
            taken: dict[str, RunScores] = {m: results[name][run] for m, run in runs.items()}
            scores = {method: run.all_pages for method, run in taken.items()}
            ranks = rank_groups({method: run.page_f for method, run in taken.items()})
            rows += self._rows_of(name, own, scores, ranks)
        by_method: dict[str, list[Scores]] = {}
        for name, (method, run) in product(traits, runs.items()):
            by_method.setdefault(method, []).append(results[name][run].all_pages)
        means = {method: mean_scores(own) for method, own in by_method.items()}
        ranks = rank_groups({m: [s.bcubed_f for s in own] for m, own in by_method.items()})
        rows += self._rows_of("mean", None, means, ranks)
        listed = {name_key(str(row["name"])) for row in rows}
        for name in self.quoted:
            if name_key(name) not in listed:
                rows += self._rows_of(name, None, {}, {})
        return rows

    def remarks(self, results: Results) -> list[str]:
        names = len(_highly_multilingual(results))
        remarks = [
            f"Highly multilingual names: {names} of {len(results)}. A name's rank comes from the F "
            "of each of its pages. The names after the mean are the thesis's own."
        ]
        return [*remarks, NEEDS_SERVER] if None in self.methods.values() else remarks

    def _runs(self) -> dict[str, ScoredRun]:
        return {method: ScoredRun(config) for method, config in self.methods.items() if config}

    def _rows_of(
        self,
        name: str,
        traits: NameTraits | None,
        scores: Mapping[str, Scores],
        ranks: Mapping[str, int],
    ) -> list[Row]:
        """A row for each method that has measured or quoted figures for this name."""
        quoted = next((own for n, own in self.quoted.items() if name_key(n) == name_key(name)), {})
        return [
            {"name": name, **_trait_cells(traits), "method": method}
            | score_cells(scores.get(method))
            | {"rank": ranks.get(method)}
            | dict.fromkeys(("thesis P", "thesis R", "thesis F"))
            | _quoted_cells(quoted.get(method, ""))
            for method in self.methods
            if method in scores or method in quoted
        ]


def _highly_multilingual(results: Results) -> dict[str, NameTraits]:
    """The most multilingual first."""
    traits: dict[str, NameTraits] = {name: own[TraitsOfName()] for name, own in results.items()}
    ordered = sorted(traits, key=lambda name: -multilingualism(traits[name].languages))
    return {name: traits[name] for name in ordered if highly_multilingual(traits[name].languages)}


def _trait_cells(traits: NameTraits | None) -> Row:
    headings = ("language", "people", "mostly one person", "% other languages", "% social")
    if traits is None:
        return dict.fromkeys(headings)
    people = traits.gold.people
    cells = (
        traits.main_language,
        len(people),
        "yes" if max(map(len, people)) >= _DOMINANT_SHARE * traits.pages else "no",
        round(100 * multilingualism(traits.languages)),
        round(100 * traits.social / traits.pages),
    )
    return dict(zip(headings, cells, strict=True))

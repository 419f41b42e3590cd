"""Several systems' answers for a collection, as tables: against the gold, or each other."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from statistics import fmean

from disambig.algorithms.hac import HacConfig
from disambig.evaluation.agreement import agreement
from disambig.evaluation.scores import Scores, score_on
from disambig.evaluation.scoring import Answers, Evaluation, score_collection
from disambig.evaluation.summary import Row, mean_rows, pair_rows
from disambig.evaluation.sweep import Sweep, threshold_curve
from disambig.evaluation.traits import AMBIGUITY_CLASSES, ambiguity, highly_multilingual
from disambig.explain.survey import Survey
from disambig.features.corpus import Corpus
from disambig.records import Gold

MEASURES = {"F": "bcubed_f", "Precision": "bcubed_precision", "Recall": "bcubed_recall"}


@dataclass(frozen=True, eq=False)
class Comparison:
    """Only names that every system has answered count, so that all figures are paired."""

    answers: Answers
    gold: Mapping[str, Gold]
    surveys: Mapping[str, Survey]

    @cached_property
    def answered(self) -> list[str]:
        return [n for n in self.surveys if all(n in own for own in self.answers.values())]

    @cached_property
    def evaluation(self) -> Evaluation:
        answered = {
            system: {name: own[name] for name in self.answered}
            for system, own in self.answers.items()
        }
        return score_collection(answered, self.gold)

    @cached_property
    def names(self) -> list[str]:
        """Those that can be scored."""
        return self.evaluation.shared_names()

    @cached_property
    def scores(self) -> dict[str, list[Scores]]:
        """For each system, in the order of `names`."""
        return self.evaluation.paired()

    def values(self, measure: str = "F") -> dict[str, list[float]]:
        field = MEASURES[measure]
        return {system: [getattr(s, field) for s in own] for system, own in self.scores.items()}

    @cached_property
    def means(self) -> list[Row]:
        return mean_rows(self.scores)

    @cached_property
    def by_name(self) -> list[Row]:
        return [
            {"Name": name, "People": len(self.gold[name].people)}
            | {
                f"{system}: {measure[0]}": getattr(own[place], field)
                for measure, field in MEASURES.items()
                for system, own in self.scores.items()
            }
            for place, name in enumerate(self.names)
        ]

    @cached_property
    def tests(self) -> list[Row]:
        return pair_rows(self.scores)

    @cached_property
    def by_kind(self) -> list[Row]:
        """Mean F on each kind of name, and on social pages alone; kinds that occur only."""
        values, kinds = self.values(), {}
        for place, name in enumerate(self.names):
            own = {system: values[system][place] for system in values}
            kinds[f"{ambiguity(self.gold[name])} names", name] = own
            if highly_multilingual(self.surveys[name].languages):
                kinds["highly multilingual names", name] = own
            social = {
                system: score_on(answers[name].clusters, self.gold[name], self.surveys[name].social)
                for system, answers in self.answers.items()
            }
            kinds["social pages alone", name] = {s: f.bcubed_f for s, f in social.items() if f}
        order = [f"{kind} names" for kind in (*AMBIGUITY_CLASSES, "highly multilingual")]
        rows: list[Row] = []
        for kind in (*order, "social pages alone"):
            if found := [own for (of, _), own in kinds.items() if of == kind and own]:
                means = {f"{system}: F": fmean(own[system] for own in found) for system in values}
                rows.append({"Scored on": kind.capitalize(), "Names": len(found), **means})
        return rows

    @cached_property
    def disagreement(self) -> list[Row]:
        """Each name's counts of people and the two systems furthest apart on it, worst first."""
        rows = []
        for name in self.answered:
            found = {system: own[name].clusters for system, own in self.answers.items()}
            least, pair = min(
                (
                    (agreement(found[a], found[b]), f"{a} and {b}")
                    for a, b in combinations(found, 2)
                ),
                default=(1.0, ""),
            )
            row: Row = {
                "Name": name,
                "Agreement": least,
                "Furthest apart": pair if least < 1 else "",
            }
            rows.append((least, row | {f"{s}: people": len(own) for s, own in found.items()}))
        return [row for _, row in sorted(rows, key=lambda entry: entry[0])]


def curve_for(config: HacConfig, gold: Mapping[str, Gold], corpus: Corpus) -> list[Scores]:
    return threshold_curve(corpus, config, gold[corpus.name])


def threshold_rows(sweep: Sweep) -> list[Row]:
    shared = sweep.at(sweep.best_threshold)
    return [
        {
            "Name": name,
            "Own best threshold": threshold,
            "F there": scores.bcubed_f,
            "F at the overall best": shared[name].bcubed_f,
        }
        for name, (threshold, scores) in sweep.best_per_name.items()
    ]

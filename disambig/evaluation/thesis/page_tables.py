"""Tables that describe a collection's pages, with no clustering."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from statistics import fmean

from disambig.config import Config
from disambig.evaluation.summary import Row
from disambig.evaluation.thesis.measures import (
    MeanSimilarities,
    NameTraits,
    Results,
    TableMeasure,
    TraitsOfName,
    VocabularyOverlap,
)
from disambig.evaluation.thesis.table import NEEDS_SERVER, Table
from disambig.evaluation.traits import AMBIGUITY_CLASSES, ambiguity

_MEAN_OF_NAMES = "Each figure is a mean over the names that have such pairs, and blank if none has."


@dataclass(frozen=True, kw_only=True)
class SocialSimilarityTable(Table):
    config: Config
    quoted: Mapping[str, str]  # by kind of pair

    def measures(self) -> list[TableMeasure]:
        return [MeanSimilarities(self.config)]

    def rows(self, results: Results) -> list[Row]:
        rows: list[Row] = []
        for kind, quoted in self.quoted.items():
            means = _similarities(self.config, kind, results)
            row: Row = {"pairs": kind, "names": len(means), "similarity": _mean(means)}
            rows.append(row | {"thesis similarity": quoted})
        return rows

    def remarks(self, results: Results) -> list[str]:
        return [_MEAN_OF_NAMES]


@dataclass(frozen=True, kw_only=True)
class LanguageSimilarityTable(Table):
    features: Mapping[str, Config]
    quoted: Mapping[str, tuple[str, str, str]]  # by features, in the order of the columns

    def measures(self) -> list[TableMeasure]:
        return [MeanSimilarities(config) for config in self.features.values()]

    def rows(self, results: Results) -> list[Row]:
        rows = []
        for label, config in self.features.items():
            same = _mean(_similarities(config, "same language", results))
            different = _mean(_similarities(config, "different languages", results))
            change = 100 * (different - same) / same if same and different is not None else None
            cells: Row = {"same language": same, "different languages": different}
            cells["% difference"] = _percentage(change)
            rows.append(_with_quoted(label, cells, self.quoted[label]))
        return rows

    def remarks(self, results: Results) -> list[str]:
        return [_MEAN_OF_NAMES]


@dataclass(frozen=True, kw_only=True)
class OverlapTable(Table):
    features: Mapping[str, Config]
    server: str
    quoted: Mapping[str, tuple[str, str]]  # by features, in the order of the columns

    def measures(self) -> list[TableMeasure]:
        if not self.server:
            return []
        return [VocabularyOverlap(config, self.server) for config in self.features.values()]

    def rows(self, results: Results) -> list[Row]:
        rows = []
        for label, config in self.features.items():
            measure = VocabularyOverlap(config, self.server)
            shares = [own[measure] for own in results.values() if own.get(measure)]
            cells: Row = {
                "% of original": _percentage(_mean([original for original, _ in shares])),
                "% of translated": _percentage(_mean([translated for _, translated in shares])),
            }
            rows.append(_with_quoted(label, cells, self.quoted[label]))
        return rows

    def remarks(self, results: Results) -> list[str]:
        return [] if self.server else [NEEDS_SERVER]


@dataclass(frozen=True, kw_only=True)
class CollectionTable(Table):
    quoted: tuple[str, ...]  # in the order of the rows

    def measures(self) -> list[TableMeasure]:
        return [TraitsOfName()]

    def rows(self, results: Results) -> list[Row]:
        names: list[NameTraits] = [own[TraitsOfName()] for own in results.values()]
        pages = sum(name.pages for name in names)
        very_ambiguous = 100 * fmean(ambiguity(n.gold) == AMBIGUITY_CLASSES[-1] for n in names)
        figures = {
            "names": len(names),
            "pages": pages,
            "% social pages": _percentage(100 * sum(n.social for n in names) / pages),
            "% people-search pages": _percentage(100 * sum(n.people_search for n in names) / pages),
            "% names of over ten people": _percentage(very_ambiguous),
            "% names of up to ten people": _percentage(100 - very_ambiguous),
        }
        return [
            {"figure": label, "value": str(value), "thesis value": quoted}
            for (label, value), quoted in zip(figures.items(), self.quoted, strict=True)
        ]


def _similarities(config: Config, kind: str, results: Results) -> list[float]:
    taken = (own[MeanSimilarities(config)] for own in results.values())
    return [means[kind] for means in taken if kind in means]


def _mean(values: list[float]) -> float | None:
    return fmean(values) if values else None


def _percentage(value: float | None) -> Decimal | None:
    """A number that prints with two decimals, as in the thesis."""
    return None if value is None else Decimal(f"{value:.2f}")


def _with_quoted(features: str, cells: Row, quoted: Iterable[str]) -> Row:
    beside = zip(cells, quoted, strict=True)
    return {"features": features} | cells | {f"thesis {name}": Decimal(n) for name, n in beside}

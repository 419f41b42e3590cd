"""What all the tables have in common. Quoted figures never share a column with measured ones."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from disambig.evaluation.scores import Scores
from disambig.evaluation.summary import Row
from disambig.evaluation.thesis.measures import Results, RunScores, TableMeasure
from disambig.records import Collection
from disambig.wording import counted

NEEDS_SERVER = "Figures that need translation are blank, because no translation server was named."


@dataclass(frozen=True, kw_only=True)
class Table(ABC):
    title: str
    source: str  # the collections on which the thesis took its figures

    @abstractmethod
    def measures(self) -> list[TableMeasure]:
        """What `rows` needs to have been taken on each name."""

    @abstractmethod
    def rows(self, results: Results) -> list[Row]:
        """All rows have the same keys. A figure that could not be measured is None."""

    def remarks(self, results: Results) -> list[str]:
        """What a reader needs to know about blank cells and ranks."""
        return []

    def quotation(self, number: str) -> str:
        return (
            f'Columns headed "thesis" are quoted from Delgado (2017), table {number}, '
            f"on {self.source}."
        )

    def caption(self, number: str, collection: Collection, results: Results) -> str:
        scope = f"{len(results)} of {counted(len(collection), 'name')} of {collection.title}"
        heading = f"Table {number}. {self.title}, measured on {scope}."
        return " ".join([heading, self.quotation(number), *self.remarks(results)])


def run_notes(results: Results) -> list[str]:
    """What the algorithms said about their runs, such as a language that was not translated."""
    taken = (result for own in results.values() for result in own.values())
    return list(dict.fromkeys(n for run in taken if isinstance(run, RunScores) for n in run.notes))


def score_cells(scores: Scores | None, prefix: str = "") -> Row:
    figures = (scores.bcubed_precision, scores.bcubed_recall, scores.bcubed_f) if scores else ()
    return {prefix + letter: figures[n] if figures else None for n, letter in enumerate("PRF")}

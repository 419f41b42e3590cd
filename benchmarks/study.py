"""Weights of `evidence` that are cross-validated by name over all the labelled sets."""

import argparse
import pickle
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self, TypeVar

import disambig
from benchmarks.hard_lists import TRADES, WRONG_GOLD
from disambig import records
from disambig.algorithms.evidence.grouping import group_with
from disambig.algorithms.evidence.weights import Weights
from disambig.decisions import Grouping
from disambig.features.corpus import Corpus
from disambig.features.encoder_files import encoder_for
from disambig.training.averaging import DRAWS, mean_weights
from disambig.training.examples import (
    FOLDS,
    Example,
    TrainingSet,
    deal_folds,
    examples_of,
    read_sets,
)
from disambig.training.validation import weights_by_fold

T = TypeVar("T")

WEB_SETS = ("weps1-train.zip", "weps2-text.jsonl.gz", "weps1-test")
NEWS, SURNAMES = "slavic-news.jsonl.gz", "slavic-surnames.jsonl.gz"
SETS = (*WEB_SETS, "authors.jsonl.gz", SURNAMES, NEWS, "russian-news.jsonl.gz")
# Both are model-written and model-labelled: namesakes who share a trade, a town or a family, and
# whole result lists as a search gives them today.
INVENTED = tuple(
    Path(__file__).with_name(f"invented-{kind}.jsonl") for kind in ("namesakes", "searches")
)
# The two Slavic sets share articles and people. Each has half of the folds to itself, and the
# weights for those folds see nothing of the other set.
_HALF = FOLDS // 2


@dataclass(frozen=True, eq=False)
class Study:
    """Each finished step is kept in `work`, which must be emptied after the algorithm changes."""

    data: Path
    work: Path

    @classmethod
    def from_command_line(cls, description: str) -> Self:
        parser = argparse.ArgumentParser(description=description)
        parser.add_argument("data", type=Path)
        parser.add_argument("--work", type=Path, required=True)
        options = parser.parse_args()
        options.work.mkdir(parents=True, exist_ok=True)
        return cls(options.data, options.work)

    def kept(self, key: str, compute: Callable[[], T]) -> T:
        file = self.work / f"{key}.pickle"
        if not file.exists():
            file.write_bytes(pickle.dumps(compute()))
        value: T = pickle.loads(file.read_bytes())
        return value

    @cached_property
    def collections(self) -> dict[str, records.Collection]:
        return {
            file.name: disambig.load(file) for file in (*map(self.data.joinpath, SETS), *INVENTED)
        }

    @cached_property
    def sets(self) -> list[TrainingSet]:
        def read() -> list[TrainingSet]:
            return read_sets(list(self.collections.values()), encoder="auto", poorer=True)

        return self.kept("sets", read)

    @cached_property
    def folds(self) -> dict[str, int]:
        def deal() -> dict[str, int]:
            folds = deal_folds(self.sets)
            for title, first in ((NEWS, 0), (SURNAMES, _HALF)):
                folds |= {n: first + folds[n] % _HALF for n in self.collections[title].names}
            # People who are tried as namesakes must be left out of training together.
            for fold, names in enumerate(TRADES.values()):
                folds |= dict.fromkeys(names, fold)
            return folds

        return self.kept("folds", deal)

    def examples(self, draw: int = 0, *, made_up: bool = True) -> list[Example]:
        return examples_of(
            self.sets,
            self.folds,
            skip=[WRONG_GOLD],
            hard=[file.name for file in INVENTED],
            made_up=made_up,
            draw=draw,
        )

    def fitted(self, draw: int) -> dict[int, Weights]:
        """By fold, fitted on one draw of the made-up training views."""

        def is_barred(example: Example, fold: int) -> bool:
            return example.collection == (SURNAMES if fold < _HALF else NEWS)

        def cross_validate() -> dict[int, Weights]:
            return weights_by_fold(self.examples(draw), "auto", is_barred=is_barred)

        return self.kept(f"weights {draw}", cross_validate)

    @cached_property
    def weights(self) -> dict[int, Weights]:
        """By fold, the mean over the draws, as the built-in weights are."""
        draws = [self.fitted(draw) for draw in range(DRAWS)]
        return {fold: mean_weights([draw[fold] for draw in draws]) for fold in draws[0]}

    def held_out(self, corpus: Corpus, name: str) -> Grouping:
        """As the app would group pages of a `name` that it was not trained on."""
        weights = self.weights[self.folds[name]]
        return group_with(corpus, weights, encoder=encoder_for("auto", corpus.languages))

"""Score several systems' answers for a collection, for the commands, the library and the app."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING

from disambig.clustering import Clustering
from disambig.errors import Failure
from disambig.evaluation.scores import Scores, mean_scores, score
from disambig.records import Gold
from disambig.wording import for_some_names

if TYPE_CHECKING:
    import pandas as pd

Answers = Mapping[str, Mapping[str, Clustering]]  # by system, then by name


@dataclass(frozen=True, kw_only=True)
class Evaluation:
    scores: Mapping[str, Mapping[str, Scores]]  # by system, then by name
    notes: tuple[str, ...] = ()
    failures: tuple[Failure, ...] = ()

    def means(self) -> dict[str, Scores]:
        return {config: mean_scores([*names.values()]) for config, names in self.scores.items()}

    def shared_names(self) -> list[str]:
        """The names that every system was scored on."""
        first = next(iter(self.scores.values()), {})
        return [name for name in first if all(name in own for own in self.scores.values())]

    def paired(self) -> dict[str, list[Scores]]:
        """Each system's scores on the `shared_names`, in their order, as tests need them."""
        names = self.shared_names()
        return {system: [own[name] for name in names] for system, own in self.scores.items()}

    def rows(self) -> list[dict[str, object]]:
        return [
            {"config": config, "name": name, **asdict(scores)}
            for config, names in self.scores.items()
            for name, scores in names.items()
        ]

    def to_frame(self) -> pd.DataFrame:
        import pandas as pd

        return pd.DataFrame(self.rows())


def score_collection(answers: Answers, gold: Mapping[str, Gold]) -> Evaluation:
    """Score every answer whose name has gold. The notes are those of all the answers."""
    scorable = {name for name, one in gold.items() if one.people}
    scores = {
        system: {name: score(own[name].clusters, gold[name]) for name in own if name in scorable}
        for system, own in answers.items()
    }
    return Evaluation(scores=scores, notes=_notes(answers))


def _notes(answers: Answers) -> tuple[str, ...]:
    """What the systems said about their own runs, such as having been trained on a name."""
    names_with: dict[tuple[str, str], list[str]] = {}
    for system, own in answers.items():
        for name, answer in own.items():
            for note in answer.notes:
                names_with.setdefault((system, note), []).append(name)
    names = len({name for own in answers.values() for name in own})
    systems_by_note: dict[str, list[str]] = {}
    for (system, note), having in names_with.items():
        systems_by_note.setdefault(for_some_names(note, len(having), names), []).append(system)
    return tuple(
        note if len(systems) == len(answers) else f"{', '.join(systems)}: {note}"
        for note, systems in systems_by_note.items()
    )

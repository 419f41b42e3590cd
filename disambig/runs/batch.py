"""Whole collections: cluster every name, or score configurations against the gold."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from disambig.algorithms import group_pages
from disambig.config import DEFAULT, Config, configure
from disambig.errors import InputError
from disambig.evaluation.scores import Scores, mean_scores, score
from disambig.features.corpus import Corpus, read_search
from disambig.records import Clustering, Collection, Search, digest
from disambig.runs.parallel import Failure, for_each
from disambig.runs.resume import resumable
from disambig.wording import for_some_names

if TYPE_CHECKING:
    import pandas as pd

    from disambig.corrections.records import Correction


def cluster_all(
    collection: Collection,
    config: Config | str | Path = DEFAULT,
    *,
    corrections: Mapping[str, Sequence[Correction]] | None = None,
    profiles: bool = False,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Iterator[Clustering | Failure]:
    """Each name's people, without decisions, as they arrive. An interrupted batch resumes."""
    config, corrections = configure(config), corrections or {}
    batch = digest(config.to_toml(), repr(corrections), str(profiles))
    work = partial(_cluster, config, corrections, profiles)
    return resumable(batch, work, collection.searches, jobs, scheduler)


def _cluster(
    config: Config, corrections: Mapping[str, Sequence[Correction]], profiles: bool, search: Search
) -> Clustering:
    from disambig.pipeline import disambiguate, with_profiles

    result = replace(disambiguate(search, config, corrections.get(search.name, ())), stages=())
    return with_profiles(search, result) if profiles else result


@dataclass(frozen=True)
class Answer:
    """One configuration's clusters for one name, without labels or decisions."""

    name: str
    ran: str  # the name of the configuration that really ran
    clusters: tuple[frozenset[str], ...]  # page ids
    notes: tuple[str, ...] = ()


def answer_for(config: Config, corpus: Corpus) -> Answer:
    grouping, ids = group_pages(corpus, config), corpus.ids
    clusters = tuple(frozenset(ids[page] for page in group) for group in grouping.clusters)
    ran = config.model_copy(update=grouping.ran_with).name
    return Answer(corpus.name, ran, clusters, grouping.notes)


def answer(configs: Sequence[Config], search: Search) -> list[Answer]:
    """Read the search once and cluster it with each configuration."""
    corpus = read_search(search)
    return [answer_for(config, corpus) for config in configs]


@dataclass(frozen=True)
class Evaluation:
    scores: Mapping[str, Mapping[str, Scores]]  # by configuration, then by name
    notes: tuple[str, ...] = ()
    failures: tuple[Failure, ...] = ()

    def means(self) -> dict[str, Scores]:
        return {config: mean_scores([*names.values()]) for config, names in self.scores.items()}

    def rows(self) -> list[dict[str, object]]:
        return [
            {"config": config, "name": name, **asdict(scores)}
            for config, names in self.scores.items()
            for name, scores in names.items()
        ]

    def to_frame(self) -> pd.DataFrame:
        import pandas as pd

        return pd.DataFrame(self.rows())


def evaluate(
    collection: Collection,
    configs: Iterable[Config | str | Path] | Config | str | Path = DEFAULT,
    *,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Evaluation:
    """Score each configuration on every name that has gold."""
    given = [configs] if isinstance(configs, Config | str | Path) else configs
    chosen = list(dict.fromkeys(map(configure, given)))
    searches, gold = collection.labelled(), collection.gold
    scores: dict[str, dict[str, Scores]] = {}
    noted: dict[str, set[str]] = {}
    failures = []
    for done, answers in enumerate(for_each(partial(answer, chosen), searches, jobs, scheduler), 1):
        if isinstance(answers, Failure):
            failures.append(answers)
        else:
            for one in answers:
                scores.setdefault(one.ran, {})[one.name] = score(one.clusters, gold[one.name])
                for note in one.notes:
                    noted.setdefault(note, set()).add(one.name)
        progress(done, len(searches))
    if not scores:
        raise InputError(f"{failures[0].name} failed: {failures[0].reason}")
    notes = [for_some_names(note, len(names), len(searches)) for note, names in noted.items()]
    if failures:
        notes.append(f"{len(failures)} of {len(searches)} names failed and are not in the means.")
    if unscored := len(collection) - len(searches):
        notes.append(f"{unscored} of {len(collection)} names have no gold and were left out.")
    return Evaluation(scores, tuple(notes), tuple(failures))

"""Whole collections: cluster every name, or score configurations against the gold."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from disambig.algorithms import group_pages
from disambig.clustering import Clustering
from disambig.config import DEFAULT, Config, ConfigLike, configure
from disambig.corrections.identity import Rosters
from disambig.corrections.records import Correction
from disambig.decisions import Grouping
from disambig.errors import Failure, InputError
from disambig.evaluation.scoring import Evaluation, score_collection
from disambig.features.corpus import Corpus
from disambig.pipeline import disambiguate, run_key
from disambig.records import Collection, Search
from disambig.runs.resume import resumable
from disambig.runs.tasks import Task, complete


def cluster_all(
    collection: Collection,
    config: ConfigLike = DEFAULT,
    *,
    corrections: Mapping[str, Sequence[Correction]] | None = None,
    profiles: bool = False,
    labels: bool = True,
    rosters: Mapping[str, Rosters] | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Iterator[Clustering | Failure]:
    """Each name's people, without decisions, as they arrive. An interrupted batch resumes."""
    chosen, corrections = configure(config), corrections or {}
    key = run_key(chosen, repr(corrections), repr(rosters), str(profiles), str(labels))
    work = partial(_cluster, chosen, corrections, rosters or {}, profiles=profiles, labels=labels)
    return resumable(key, work, collection.searches, jobs, scheduler)


def _cluster(
    config: Config,
    corrections: Mapping[str, Sequence[Correction]],
    rosters: Mapping[str, Rosters],
    search: Search,
    *,
    profiles: bool,
    labels: bool,
) -> Clustering:
    own, saved = corrections.get(search.name, ()), rosters.get(search.name)
    people = disambiguate(search, config, own, profiles=profiles, labels=labels, rosters=saved)
    return replace(people, stages=())


def answer_for(config: Config, corpus: Corpus) -> Clustering:
    """The algorithm's own clusters, which are what is scored: no labels, nothing set aside."""
    return answer_from(group_pages(corpus, config), config, corpus)


def answer_from(grouping: Grouping, config: Config, corpus: Corpus) -> Clustering:
    ids = corpus.ids
    clusters = ([ids[page] for page in group] for group in grouping.clusters)
    ran = config.as_it_ran(grouping).name
    return Clustering.unlabelled(corpus.name, clusters, config=ran, notes=grouping.notes)


def evaluate(
    collection: Collection,
    configs: Iterable[ConfigLike] | ConfigLike = DEFAULT,
    *,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Evaluation:
    """Score each configuration on every name that has gold."""
    tasks = [Task(partial(answer_for, config)) for config in _distinct(configs)]
    searches = collection.labelled()
    answers: dict[str, dict[str, Clustering]] = {}
    failures = []
    for done, results in enumerate(complete(tasks, searches, jobs=jobs, scheduler=scheduler), 1):
        # A name counts for all configurations or for none, so that their means compare.
        if failure := next((one for one in results if isinstance(one, Failure)), None):
            failures.append(failure)
        else:
            for answer in results:
                answers.setdefault(answer.config, {})[answer.name] = answer
        progress(done, len(searches))
    if not answers:
        raise InputError(f"{failures[0].name} failed: {failures[0].reason}")
    evaluation = score_collection(answers, collection.gold)
    notes = list(evaluation.notes)
    if failures:
        notes.append(f"{len(failures)} of {len(searches)} names failed and are not in the means.")
    if unscored := len(collection) - len(searches):
        notes.append(f"{unscored} of {len(collection)} names have no gold and were left out.")
    return replace(evaluation, notes=tuple(notes), failures=tuple(failures))


def _distinct(configs: Iterable[ConfigLike] | ConfigLike) -> list[Config]:
    """Each configuration once. Scores go by name, so two functions may not share one."""
    several = isinstance(configs, Iterable) and not isinstance(configs, Config | str)
    by_name: dict[str, Config] = {}
    for config in map(configure, configs if several else [configs]):  # type: ignore[arg-type]
        earlier = by_name.setdefault(config.name, config)
        if getattr(earlier, "function", None) != getattr(config, "function", None):
            raise InputError(f"Two functions are called {config.name}; give each its own name.")
    if not by_name:
        raise InputError("There is no configuration to score.")
    return list(by_name.values())

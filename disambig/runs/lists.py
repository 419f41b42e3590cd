"""A list of names, each with whom the user is looking for and what they have corrected."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import partial

from disambig import cache
from disambig.clustering import Clustering
from disambig.config import DEFAULT, Config, ConfigLike, configure
from disambig.corrections.records import Correction
from disambig.errors import Failure, InputError
from disambig.features.corpus import read_search
from disambig.justify import with_provenance
from disambig.matching.matcher import match_namesakes
from disambig.matching.subject_tables import by_search, subjects_of_all
from disambig.matching.verdicts import Matching
from disambig.pipeline import disambiguate, missing_models, run_key
from disambig.records import Collection, Search
from disambig.runs.resume import resumable
from disambig.subjects import Subject
from disambig.workspace.history import Work


@dataclass(frozen=True, repr=False)
class WorkedSearch(Search):
    """A search that carries the user's work on it, so that a worker is sent no other name's."""

    work: Work = field(default_factory=Work, kw_only=True)
    waits_for_models: bool = field(default=False, kw_only=True)

    @property
    def settings(self) -> Config:
        return configure(self.work.settings or DEFAULT)

    @classmethod
    def of(cls, search: Search, work: Work, *, waits_for_models: bool = False) -> "WorkedSearch":
        own = {one.name: getattr(search, one.name) for one in fields(Search)}
        return cls(**own, work=work, waits_for_models=waits_for_models)


def match_all(
    collection: Collection,
    subjects: Iterable[Subject] | None = None,
    config: ConfigLike = DEFAULT,
    *,
    corrections: Mapping[str, Sequence[Correction]] | None = None,
    hashes: bool = False,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Iterator[Matching | Failure]:
    """Each subject's verdicts as they arrive, namesakes together. An interrupted batch resumes.

    Without `subjects`, they are read from the other columns of the collection's own table.
    With `hashes`, each listing has its page's SHA-256.
    """
    chosen, corrections = configure(config), corrections or {}
    if subjects is None:
        subjects = subjects_of_all(collection)
    searches = [
        WorkedSearch.of(search, Work(subjects=own, corrections=corrections.get(search.name, ())))
        for search, own in by_search(collection, subjects)
    ]
    if not searches:
        raise InputError(f"{collection.title} says nothing about whom to look for.")
    key = run_key(chosen, "match", str(hashes), *(work_key(one.work) for one in searches))
    batch = resumable(key, partial(_match, chosen, hashes), searches, jobs, scheduler)
    return (one for found in batch for one in ([found] if isinstance(found, Failure) else found))


def work_key(work: Work) -> str:
    return repr(([one.to_dict() for one in work.subjects or ()], work.corrections, work.rosters))


def _match(config: Config, hashes: bool, search: Search) -> list[Matching]:
    assert isinstance(search, WorkedSearch)
    if not search.work.subjects:
        return []
    results = match_namesakes(search, search.work.subjects, config, search.work.corrections)
    if not hashes:
        return results
    listings = with_provenance(search, results[0].listings)
    return [replace(result, listings=listings) for result in results]


@dataclass(frozen=True, kw_only=True)
class NameFindings:
    """All that an overview and its reports say of one name."""

    people: Clustering
    matchings: Sequence[Matching]

    @property
    def results(self) -> Sequence[Clustering | Matching]:
        """What to hand over: someone who asked about their person did not ask about the rest."""
        return self.matchings or [self.people]


def examine(search: WorkedSearch) -> NameFindings | None:
    """Kept on disk, so that a long list carries on quickly after the app was closed.

    None if the name waits for a language model, whose download a worker could not show.
    """
    config, work = search.settings, search.work
    if search.waits_for_models and missing_models(config, read_search(search)):
        return None

    def compute() -> NameFindings:
        people = disambiguate(
            search, config, work.corrections, profiles=not work.subjects, rosters=work.rosters
        )
        return NameFindings(
            people=replace(people, stages=()), matchings=_match(config, True, search)
        )

    key = run_key(config, "findings", search.digest, repr(search.details), work_key(work))
    return cache.cached(search.name, key, compute)

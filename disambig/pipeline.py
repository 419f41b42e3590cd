"""The steps for one name, in order: read, group, correct, describe."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from disambig.algorithms import group_pages
from disambig.clustering import Clustering
from disambig.config import DEFAULT, Config, ConfigLike, configure
from disambig.corrections.applying import correct
from disambig.corrections.describing import recognise
from disambig.corrections.identity import Known, Rosters, roster_for
from disambig.corrections.records import Correction
from disambig.decisions import Grouping
from disambig.facts import FACTS_VERSION
from disambig.features.corpus import Corpus, read_search
from disambig.features.encoder_files import Progress, ensure_encoder, is_on_disk
from disambig.features.sites import known_sites
from disambig.justify import with_reasons
from disambig.records import Search, digest
from disambig.text.documents import READER_VERSION
from disambig.version import VERSION


def disambiguate(
    search: Search,
    config: ConfigLike = DEFAULT,
    corrections: Sequence[Correction] = (),
    *,
    profiles: bool = False,
    labels: bool = True,
    rosters: Rosters | None = None,
) -> Clustering:
    """Separate the people in one name's pages. `config` is anything that `configure` takes.

    With the `rosters` of a saved search, people have the ids and labels that the app gives them.
    Without `labels`, theirs are empty, which spares most algorithms the reading of facts.
    """
    chosen = configure(config)
    corpus = read_search(search)
    _, people, _ = separate(corpus, chosen, corrections, labels=labels, rosters=rosters)
    people = replace(people, answer_file=search.answer_file)
    return _for_report(search, corpus, people) if profiles else people


def separate(
    corpus: Corpus,
    config: Config,
    corrections: Sequence[Correction] = (),
    *,
    labels: bool = True,
    rosters: Rosters | None = None,
    group: Callable[[Corpus, Config], Grouping] = group_pages,
) -> tuple[Grouping, Clustering, list[Known]]:
    """The one way from read pages to people, for the app, the commands and the library.

    Returns the corrected grouping, its people, and the roster by which they keep their ids and
    labels as pages are added. The app passes a `group` that remembers its answers.
    """
    grouping = correct(corpus, group(corpus, config), corrections)
    roster = roster_for(rosters or {}, config)
    return grouping, *recognise(corpus, config, grouping, corrections, roster, labels=labels)


def with_profiles(search: Search, people: Clustering) -> Clustering:
    """The people found in `search`, as reports show them: with facts, reasons and hashes."""
    return _for_report(search, read_search(search), people)


def _for_report(search: Search, corpus: Corpus, people: Clustering) -> Clustering:
    from disambig.profiles import entries

    return with_reasons(search, corpus, entries.with_profiles(corpus, people))


def run_key(config: Config, *parts: str) -> str:
    """The key for any kept result of a configuration. It changes whenever the answer might.

    It covers the version, the settings, `sites.toml`, a weights file's content and which models
    are at hand. `parts` add whatever else the result depends on, such as the pages' digest.
    """
    program = (VERSION, str(READER_VERSION), str(FACTS_VERSION), known_sites().digest)
    return digest(*program, config.to_toml(), digest(*config.outside_inputs()), *parts)


def missing_models(config: Config, corpus: Corpus | None = None) -> list[str]:
    """The language models that a run would download. Without a corpus, those that any run would."""
    return [encoder for encoder in config.encoders(corpus) if not is_on_disk(encoder)]


def fetch_models(config: Config, corpus: Corpus | None, progress: Progress) -> None:
    """Download them before the run, so that progress shows. The run reports one that fails."""
    for encoder in missing_models(config, corpus):
        ensure_encoder(encoder, progress)

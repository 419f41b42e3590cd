"""The steps for one name, in order: read, group, correct, describe."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from disambig.algorithms import group_pages
from disambig.config import DEFAULT, Config, configure
from disambig.corrections.applying import correct
from disambig.corrections.describing import describe
from disambig.corrections.records import Correction
from disambig.features.corpus import read_search
from disambig.records import Clustering, Search


def disambiguate(
    search: Search,
    config: Config | str | Path = DEFAULT,
    corrections: Sequence[Correction] = (),
) -> Clustering:
    """Separate the people in one name's pages. `config` is a preset, a TOML file or a Config."""
    config = configure(config)
    corpus = read_search(search)
    grouping = correct(corpus, group_pages(corpus, config), corrections)
    return replace(describe(corpus, config, grouping, corrections), answer_file=search.answer_file)


def with_profiles(search: Search, people: Clustering) -> Clustering:
    """The people found in `search`, each with `.facts`: a summary, occupations, places and more."""
    from disambig.profiles import entries

    return entries.with_profiles(read_search(search), people)

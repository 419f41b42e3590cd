"""The steps of matching in order: weigh the pages, then decide on each."""

from collections.abc import Sequence
from pathlib import Path

from disambig.config import DEFAULT, Config, configure
from disambig.corrections.records import Correction
from disambig.matching.deciding import decide
from disambig.matching.subject_tables import with_ids
from disambig.matching.verdicts import Matching
from disambig.matching.weighing import weigh
from disambig.records import Search
from disambig.subjects import Subject


def match(
    search: Search,
    subject: Subject,
    config: Config | str | Path = DEFAULT,
    corrections: Sequence[Correction] = (),
) -> Matching:
    """Say of each of a name's pages whether it is about `subject`, and why."""
    return match_namesakes(search, [subject], configure(config), corrections)[0]


def match_namesakes(
    search: Search,
    subjects: Sequence[Subject],
    config: Config,
    corrections: Sequence[Correction] = (),
) -> list[Matching]:
    """Several subjects of one name cost no more than one."""
    return decide(weigh(search, with_ids(subjects), config), corrections)

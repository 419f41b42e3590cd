"""Another system's answer files, matched to the names and pages that they are scored on."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import TypeVar

from disambig.clustering import Clustering
from disambig.errors import InputError
from disambig.records import find_name
from disambig.sources.entries import unpadded

T = TypeVar("T")

NO_FILE = "This name has no answer file, so each page counts as alone."
NO_PAGE = "No page id in the answer file is that of a page, so each page counts as alone."
SOME_PAGES = "Some page ids in the answer file are not those of a page, and were left out."


def under_names(files: Mapping[str, T], names: Sequence[str]) -> dict[str, T]:
    """Those that are about one of `names`, under its spelling there."""
    return {name: one for typed, one in files.items() if (name := find_name(typed, names))}


def matched_answers(
    files: Mapping[str, Iterable[Iterable[str]]],
    pages: Mapping[str, Collection[str]],
    *,
    all_pages: bool = True,
) -> dict[str, Clustering]:
    """An answer for each name in `pages`, from the clusters of ids in `files`, which are by name.

    Without `all_pages`, a name may have other pages than those given. Files that match nothing
    are refused, since they would be scored as if they had put every page alone.
    """
    files = under_names(files, list(pages))
    if not files:
        raise InputError("There is no answer file for any name that is to be scored.")
    answers = {}
    for name, ids in pages.items():
        known = {unpadded(page): page for page in ids}
        given = [set(map(unpadded, cluster)) for cluster in files.get(name, ())]
        clusters = [sorted(known[page] for page in one if page in known) for one in given]
        notes: tuple[str, ...] = ()
        if name not in files:
            notes = (NO_FILE,)
        elif not any(clusters):
            notes = (NO_PAGE,)
        elif all_pages and any(one - known.keys() for one in given):
            notes = (SOME_PAGES,)
        answers[name] = Clustering.unlabelled(name, filter(None, clusters), notes=notes)
    if not any(answer.people for answer in answers.values()):
        example = next((page for ids in pages.values() for page in sorted(ids)), "")
        raise InputError(
            "None of the page ids in these answers matches a page. Each doc's rank must be the "
            f'id of a page of that name, such as "{example}".'
        )
    return answers

"""A researcher's own algorithm: a function from a name's pages to a label for each."""

import importlib
import inspect
import re
import sys
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

import numpy as np
from pydantic import Field

from disambig.algorithms.base import Config
from disambig.decisions import Grouping
from disambig.errors import InputError
from disambig.features.corpus import Corpus

_REFERENCE = re.compile(r"(?P<module>[^\W\d][\w.]*):(?P<function>[^\W\d][\w.]*)")
_NOISE = -1  # The label that scikit-learn's DBSCAN and HDBSCAN give to a point in no cluster.


@dataclass(frozen=True, kw_only=True)
class ReadPage:
    """One page as an algorithm of one's own gets it."""

    id: str
    url: str
    title: str
    text: str = field(repr=False)
    language: str
    name: str  # the name that was searched for


OwnFunction = Callable[[Sequence[ReadPage]], Iterable[Any]]


class FunctionConfig(Config):
    """Pages with equal labels are one person. A page labelled None or -1 stays alone."""

    function: OwnFunction = Field(exclude=True)

    def group(self, corpus: Corpus) -> Grouping:
        pages = [
            ReadPage(
                id=listing.id,
                url=listing.url,
                title=listing.title,
                text=document.text,
                language=document.language,
                name=corpus.name,
            )
            for listing, document in zip(corpus.listings, corpus.documents, strict=True)
        ]
        members: dict[Hashable, list[int]] = {}
        for page, label in enumerate(self._labels(self.function(pages), corpus.ids)):
            # NaN, which pandas gives for a missing label, is the one value unequal to itself.
            alone = label is None or label == _NOISE or label != label
            members.setdefault(object() if alone else label, []).append(page)
        return Grouping([tuple(cluster) for cluster in members.values()])

    def outside_inputs(self) -> tuple[str, ...]:
        return (self._identity,)

    def _labels(self, returned: object, ids: Sequence[str]) -> list[Any]:
        wanted = f"{self.algorithm} must return a label for each of the {len(ids):,} pages"
        if isinstance(returned, Mapping):
            if missing := [page for page in ids if page not in returned]:
                raise InputError(f'{wanted}; it gave none for the id "{missing[0]}".')
            returned = [returned[page] for page in ids]
        if isinstance(returned, str | set | frozenset) or not isinstance(returned, Iterable):
            raise InputError(f"{wanted}, in order; it returned {type(returned).__name__}.")
        labels = [one.item() if isinstance(one, np.generic) else one for one in returned]
        if len(labels) != len(ids):
            raise InputError(f"{wanted}; it returned {len(labels):,}.")
        for label in labels:
            if not isinstance(label, Hashable):
                raise InputError(f"{wanted}, such as a number; one is a {type(label).__name__}.")
        return labels


def from_function(function: OwnFunction) -> FunctionConfig:
    named = function if inspect.isroutine(function) else getattr(function, "func", type(function))
    return FunctionConfig(algorithm=f"{named.__module__}:{named.__name__}", function=function)


def is_reference(text: str) -> bool:
    """Whether the text has the form MODULE:FUNCTION."""
    return _REFERENCE.fullmatch(text) is not None


def from_reference(reference: str) -> Config:
    """Import MODULE:FUNCTION. That runs its code, so the text must be the user's own typing."""
    module, _, attribute = reference.partition(":")
    located = _Located(reference=f"{module.removesuffix('.py')}:{attribute}", folder=Path.cwd())
    try:
        target = located.load()
    except Exception as error:  # Importing the module may raise anything.
        raise InputError(
            f"{reference} cannot be loaded: {type(error).__name__}: {error}"
        ) from error
    if isinstance(target, type) and issubclass(target, Config):
        return target(algorithm=located.reference)
    if not callable(target):
        raise InputError(f"{reference} is not a function.")
    return FunctionConfig(algorithm=located.reference, function=located)


@dataclass(frozen=True, kw_only=True)
class _Located:
    """A function by its name and the user's folder, so that a worker can import it too."""

    reference: str
    folder: Path

    def load(self) -> Any:
        # The folder comes last, so that no script of the user's hides a library.
        if str(self.folder) not in sys.path:
            sys.path.append(str(self.folder))
            importlib.invalidate_caches()
        return resolve_name(self.reference)

    def __call__(self, pages: Sequence[ReadPage]) -> Any:
        return self.load()(pages)

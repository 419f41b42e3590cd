"""An algorithm's clusters, changed to agree with the user's corrections."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from disambig.algorithms.constraints import honour
from disambig.corrections.messages import checked
from disambig.corrections.records import Correction
from disambig.decisions import Grouping
from disambig.errors import InputError
from disambig.features.corpus import Corpus


def correct(corpus: Corpus, grouping: Grouping, corrections: Sequence[Correction]) -> Grouping:
    """An algorithm's answer with the user's corrections, without running the algorithm again."""
    named = {page for one in corrections for page in one.pages + one.joins + one.leaves}
    if unknown := named.difference(corpus.ids):
        raise InputError(f'A correction names page "{min(unknown)}", which {corpus.name} lacks.')
    moves = {page for one in corrections if one.kind == "move" for page in one.pages}
    moved = {position for position, page in enumerate(corpus.ids) if page in moves}
    grouping = honour(corpus, grouping, checked(corrections).constraints(corpus.ids), moved)
    placed = [page for one in corrections for page in one.placed]
    if placed and grouping.confidence is not None:
        sure = np.where(np.isin(corpus.ids, placed), 1, grouping.confidence)
        return replace(grouping, confidence=sure)
    return grouping

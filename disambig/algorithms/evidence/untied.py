"""Parts of a group that only their subject holds to the rest: a second dentist, say."""

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components
from scipy.special import expit, logit

from disambig.algorithms.evidence.bags import Array
from disambig.algorithms.evidence.judging import Estimates
from disambig.decisions import groups_of

# An untied part stays only if it passes the cut-off by this many log-odds, and by far more if it
# states another employer, town or trade.
_MARGIN, _MARGIN_IF_ELSEWHERE = 1.7, 4.0


def without_untied_parts(estimates: Estimates, labels: Array, cut: float) -> Array:
    """`labels`, one a page, with a label of its own for each part that has to leave its group.

    Pages hang together by a fact, or by a proper name that no other group has: the town in which
    three namesakes live does not say which of them a page is about.
    """
    if estimates.proper_names is None:
        return labels
    labels, unused = labels.copy(), labels.max() + 1
    own_names = _own_names(estimates, labels)
    for group in (np.array(one) for one in groups_of(labels) if len(one) > 1):
        names = own_names[group]
        together = (names @ names.T).toarray() | estimates.share_fact[np.ix_(group, group)]
        count, part = connected_components(together, directed=False)
        main = np.bincount(part, estimates.score[np.ix_(group, group)].sum(axis=1)).argmax()
        for other in range(count):
            pages = group[part == other]
            if other != main and _must_leave(estimates, pages, group[part == main], cut):
                labels[pages], unused = unused, unused + 1
    return labels


def _own_names(estimates: Estimates, labels: Array) -> csr_array:
    """(pages, names) the proper names that only one group of several pages has."""
    bag = estimates.proper_names
    assert bag is not None
    in_group = (np.bincount(labels)[labels] > 1)[bag.page]
    page, item = bag.page[in_group], bag.item[in_group]
    groups_with = np.unique(item.astype(np.int64) * (labels.max() + 1) + labels[page])
    spread = np.bincount(groups_with // (labels.max() + 1), minlength=len(bag.items))
    own = spread[item] == 1
    return csr_array((own[own], (page[own], item[own])), (bag.pages, len(bag.items)))


def _must_leave(estimates: Estimates, pages: Array, rest: Array, cut: float) -> bool:
    between = np.ix_(pages, rest)
    telling = estimates.names_would_show[between]
    if (estimates.elsewhere[between] & telling).any():
        margin = _MARGIN_IF_ELSEWHERE
    elif telling.any():
        margin = _MARGIN
    else:
        return False
    return bool(estimates.score[between].mean() < expit(logit(cut) + margin))

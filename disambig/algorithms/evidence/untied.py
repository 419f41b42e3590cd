"""Parts of a group that only their subject holds to the rest: a second dentist, say."""

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components
from scipy.special import expit, logit

from disambig.algorithms.evidence.bags import Array
from disambig.algorithms.evidence.judging import Estimates
from disambig.decisions import groups_of
from disambig.features.groups import membership

# An untied part stays only if it passes the cut-off by this many log-odds, and by far more if it
# states another employer, town or trade.
_MARGIN, _MARGIN_IF_ELSEWHERE = 1.0, 3.0
_FITS_ANOTHER = 0.5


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
    """(pages, names) the proper names that at most one group of several pages has.

    A page that also fits another group may be about both, so its names are claimed for neither.
    """
    bag = estimates.proper_names
    assert bag is not None
    groups = [group for group in groups_of(labels) if len(group) > 1]
    members = membership(groups, len(labels))
    claims = (estimates.fit_elsewhere(members) < _FITS_ANOTHER)[bag.page]
    shape = (bag.pages, len(bag.items))
    claimed = members @ csr_array((claims.astype(np.float32), (bag.page, bag.item)), shape)
    own = ((claimed > 0).sum(axis=0) <= 1)[bag.item]
    return csr_array((own[own], (bag.page[own], bag.item[own])), shape)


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

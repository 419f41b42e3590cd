"""From a table of clues to the probability that each two pages are about one person."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array
from scipy.special import expit

from disambig.algorithms.evidence.bags import Array, Bag
from disambig.algorithms.evidence.clues import MEASURES
from disambig.algorithms.evidence.clues.clue import Measure
from disambig.algorithms.evidence.context import context_columns
from disambig.algorithms.evidence.network import Network
from disambig.algorithms.evidence.table import Columns, PairTable, square
from disambig.algorithms.evidence.weights import Weights

# Two pages are tied if the measures that identify add this much to their log-odds.
_TIE = 0.35
_ELSEWHERE = ("organisation.differs", "place.differs", "trade.differs")
_UNLIKE = 0.2  # Organisations that differ by less have most of their words in common.
# An excerpt or a citation leaves out the names that would tie it, another language alters them,
# and text in lower case does not mark them.
_HIDES_NAMES = ("focus.excerpt_high", "year.given", "language.differs", "focus.lower_case_high")


@dataclass(frozen=True, eq=False, kw_only=True)
class Estimates:
    """All that grouping needs. Each array but `listing` has the shape (pages, pages)."""

    score: Array  # The probability, also of pairs that the rule on social networks keeps apart.
    tied: Array  # Whether evidence of identity, and not only of topic, joins them.
    conflict: Array
    doubt: Array  # Whether they state facts that seldom fit one person, though they may.
    same_network: Array
    share_fact: Array  # One that identifies, such as an employer or a relative.
    elsewhere: Array  # Whether they state different employers, towns or trades.
    names_would_show: Array  # Whether sharing no proper name means something.
    listing: Array  # (pages,)
    proper_names: Bag | None

    @cached_property
    def probability(self) -> Array:
        return np.where(self.same_network | self.conflict, np.float32(0), self.score)

    def fit_elsewhere(self, members: csr_array) -> Array:
        """(pages,) each one's best mean probability with a group that it is not in."""
        fit = members @ self.probability / np.diff(members.indptr)[:, None].astype(np.float32)
        fit[members.nonzero()] = 0
        best: Array = fit.max(axis=0, initial=0)
        return best


@dataclass(frozen=True, eq=False, kw_only=True)
class Judgement:
    table: PairTable
    columns: Columns  # The table's, and those of the context.
    in_context: Array  # (pairs,) whether the rest of the list had a say.
    estimates: Estimates


def judge(table: PairTable, weights: Weights, *, use_context: bool = True) -> Judgement:
    """The table has two or more pages."""
    direct, columns = first_guess(table, weights.direct)
    in_context = ~table.with_listing & ~table.conflict & use_context
    score = expit(direct + np.where(in_context, weights.context.log_odds(columns), 0))
    tied = (_identity(table, weights.direct, direct) >= _TIE) & (score > weights.cut)
    estimates = Estimates(
        score=square(score),
        tied=square(tied & table.allowed),
        conflict=square(table.conflict),
        doubt=square(table.any_of(_casts_doubt) & ~table.with_listing),
        same_network=square(table.same_network),
        share_fact=square(table.any_of(lambda measure: measure.identifies and measure.says)),
        elsewhere=square(table.any_of(lambda measure: measure.key in _ELSEWHERE, above=_UNLIKE)),
        names_would_show=square(~table.any_of(lambda measure: measure.key in _HIDES_NAMES)),
        listing=table.listing,
        proper_names=table.proper_names,
    )
    return Judgement(table=table, columns=columns, in_context=in_context, estimates=estimates)


def _casts_doubt(measure: Measure) -> bool:
    """Given names are left out, because one name is declined and spelt in too many ways."""
    return measure.prior < 0 and measure.key != "given.differs"


def first_guess(table: PairTable, network: Network) -> tuple[Array, Columns]:
    """(pairs,) log-odds by the direct clues, and the columns with the context's added."""
    direct = network.log_odds(table.columns) + table.prior
    # A listing resembles everybody on it, and would make them all look connected.
    guess = np.where(table.allowed & ~table.with_listing, expit(direct), 0)
    return direct, table.columns | context_columns(guess, table)


def _identity(table: PairTable, network: Network, direct: Array) -> Array:
    """(pairs,) how much lower the log-odds would be if the pages shared nothing that identifies."""
    nothing = np.zeros(len(direct), np.float16)
    topic = {k: nothing if MEASURES[k].identifies else v for k, v in table.columns.items()}
    identity: Array = direct - network.log_odds(topic) - np.minimum(table.prior, 0)
    return identity

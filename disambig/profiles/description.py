"""Which findings a label states.

It joins only facts that one page gives together, and says less where the pages say little.
The shares and limits here were set by reading cards.
"""

import re
from collections.abc import Sequence
from functools import cached_property

from disambig.facts.gazetteer import is_common_word
from disambig.facts.lexicon import lexicon
from disambig.facts.organisations import is_venue
from disambig.features.corpus import Corpus
from disambig.profiles.votes import Finding, leading, vote
from disambig.profiles.wordings import full_name, life_dates, shown
from disambig.records import Fact, name_key
from disambig.text.names import given_names

# These say little without an organisation, so a trade with less support comes before them.
_VAGUE = {
    "author", "candidate", "chair", "chief", "director", "editor", "executive", "expert", "fellow",
    "founder", "head", "leader", "manager", "officer", "owner", "partner", "performer", "player",
    "representative", "secretary", "specialist", "student", "assistant", "associate", "principal",
}  # fmt: skip
_EMPTY_ALONE = {
    "associate", "chair", "chief", "fellow", "guard", "head", "leader", "officer", "partner",
    "representative", "president", "vice president", "deputy president", "secretary", "captain",
}  # fmt: skip
_LIFE = ("born", "died")
_VAGUE_SHARE = 0.5
_UNSPECIFIC = ("organisation", "modifier")  # the kinds of word in "National Institute"
# Only the capitalised word of a name may have been read: "Белого" of "Белого дома".
_LONE_ADJECTIVE = re.compile(r"[А-Я][а-я]+(?:ого|ия|ата|ой) [а-я]")
# How many of a person's pages one page may speak for: when it gives a trade, and anything else.
_PAGES_A_TRADE, _PAGES_A_DETAIL = 8, 4
_PAGES_A_LIFE = 2  # Family trees join easily, so their dates speak for few other pages.
_ECHO = 0.3  # the share of the pages that must have a fact's words, if too few state it
_CHECKED_CHARACTERS = 8000
_STEM = 7  # letters of a trade that an echo must share
_OUTWEIGHED = 3  # times the trade's support, at which an organisation is the better label
_OFFICE_SHARE = 0.2  # of a trade's support, from which it is given with its seat
_DETAIL_SHARE = 0.1  # of the pages that give a trade, which must give what is said beside it
_BREATH = 90  # characters between two facts that are stated together
_WITHIN_NAME = re.compile(r"\b[Tt]he (?:Friends|Sons|Daughters|Alumni) of (?:the )?\Z")
_SHORTEST_ORGANISATION = 4  # characters; alone, a shorter one is a code from a table


class Description:
    """What can safely be said of the person who has these pages."""

    def __init__(self, corpus: Corpus, pages: Sequence[int], trust: Sequence[float]) -> None:
        self._corpus, self._pages = corpus, pages
        self._found = vote(corpus, pages, trust)

    def full_name(self) -> str:
        """Where the name is a surname alone, the given name tells most."""
        given = [one for one in self._sure("given") if len(one.fact.text) > 1]
        return full_name(self._corpus, given[0], self._found) if given else ""

    def calling(self) -> list[str]:
        """What the person is, then where and when; or else their organisation alone."""
        trade = self._trade()
        parts = self._around(trade) if trade else []
        if len(parts) > 1 or (parts and parts[0].lower() not in _EMPTY_ALONE):
            return parts
        for body in self._bodies[:1]:
            is_named = len(body.fact.text) >= _SHORTEST_ORGANISATION or body.sites > 2
            if is_named and not is_venue(body.fact.text):
                lead = "studied at " if body.fact.relation == "education" else ""
                return [lead + shown(self._corpus, body)]
        if "venue" in self._found:
            named = [one.fact.text for one in self._sure("associate") if " " in one.fact.text]
            return [f"co-author of {name}" for name in named[:1]]
        return []

    def circumstances(self) -> list[str]:
        """Their family, dates, home or company, which tell less than a calling."""
        for kin in self._sure("family"):
            if kin.fact.relation.endswith(" of"):
                tie = f"{kin.fact.relation} {kin.fact.text}"
                return _without_repeats([tie, life_dates(self._found, kin.stated.keys())])
        dated = {page for kind in _LIFE for one in self._found.get(kind, []) for page in one.stated}
        if (dates := life_dates(self._found)) and _PAGES_A_LIFE * len(dated) >= len(self._pages):
            return [dates if dates[0].isalpha() else f"lived {dates}"]
        for place in self._sure("place")[:1]:
            lead = "born in " if place.fact.relation == "birth" else "of "
            return [lead + shown(self._corpus, place)]
        regular = [one for one in self._sure("associate") if len(one.stated) > 1]
        return [f"named with {one.fact.text}" for one in regular[:1]]

    @cached_property
    def _bodies(self) -> list[Finding]:
        """Not a department, a street address or the venue that a row gives as an affiliation."""
        venues = {name_key(one.fact.text) for one in self._found.get("venue", [])}
        return [
            body
            for body in self._sure("organisation")
            if body.fact.relation != "unit"
            and not any(f" {name_key(body.fact.text)} " in f" {venue} " for venue in venues)
            and not body.fact.text.split()[0].isdigit()
            and body.fact.text not in given_names()
            and not self._is_fragment(body)
        ]

    @cached_property
    def _openings(self) -> list[str]:
        documents = (self._corpus.documents[page] for page in self._pages)
        return [document.text[:_CHECKED_CHARACTERS].lower() for document in documents]

    def _sure(self, kind: str) -> list[Finding]:
        return [one for one in leading(self._found, kind) if self._is_borne_out(one)]

    def _is_borne_out(self, finding: Finding) -> bool:
        """What few of many pages say may be a stray's, unless the others echo it."""
        fact, pages = finding.fact, len(self._pages)
        if len(finding.stated) == 1 and self._is_cut_off(finding):
            return False
        is_trade = fact.kind == "occupation" and fact.value not in _VAGUE
        if (_PAGES_A_TRADE if is_trade else _PAGES_A_DETAIL) * len(finding.stated) >= pages:
            return True
        words = _telling_words(fact)
        is_echoed = sum(words in text for text in self._openings) >= _ECHO * pages
        is_vague = fact.value in _VAGUE or fact.kind == "associate"
        return finding.sites > 2 or (is_echoed and (finding.sites > 1 or not is_vague))

    def _is_cut_off(self, finding: Finding) -> bool:
        """A snippet may end in the middle of a name."""
        ((page, fact),) = finding.stated.items()
        following = self._corpus.documents[page].text[fact.start + len(fact.text) :][:4]
        return fact.kind == "organisation" and following.lstrip().startswith(("...", "…"))

    def _is_fragment(self, body: Finding) -> bool:
        """Only part of a name may be read. Slavic ones, above all, go on in lower case."""
        page, fact = next(iter(body.stated.items()))
        document = self._corpus.documents[page]
        if _WITHIN_NAME.search(fact.quote.partition(fact.text)[0]):
            return True
        words = lexicon(document.language)
        if words.has_cases and len(body.stated) == 1 and " " not in fact.text:
            return True
        cues = [words.look_up(word) for word in fact.text.split()]
        is_unspecific = all(cue and cue.kind in _UNSPECIFIC for cue in cues)
        if words.has_cases and is_unspecific and not fact.text.isupper():
            return True
        return len(cues) == 1 and bool(_LONE_ADJECTIVE.match(document.text, max(fact.start, 0)))

    def _trade(self) -> Finding | None:
        """None where the pages agree far better on an organisation that no trade goes with."""
        trades = self._sure("occupation")
        best = max(trades, key=_merit, default=None)
        for body in self._bodies[:1]:
            if best and body.support >= _OUTWEIGHED * _merit(best) and not body.fact.relation:
                return max((one for one in trades if _times(one, body)), key=_merit, default=None)
        return best

    def _around(self, trade: Finding) -> list[str]:
        offices = _beside(trade, leading(self._found, "office"))
        office = next((one for one in offices if one.fact.value.startswith(trade.fact.value)), None)
        if office and office.support >= _OFFICE_SHARE * trade.support:
            parts = [office]
        else:
            # "Head, Lahore" would read as if they governed it.
            places = [] if trade.fact.value in _EMPTY_ALONE else self._sure("place")
            bodies = [body for body in self._bodies if not _is_certificate(body, trade)]
            parts = [trade, *_beside(trade, bodies)[:1], *_beside(trade, places)[:1]]
        written = [shown(self._corpus, part) for part in parts]
        return _without_repeats([*written, life_dates(self._found, trade.stated.keys())])


def _telling_words(fact: Fact) -> str:
    """What another page would have if it bore the fact out: "tufts" for Tufts University."""
    if fact.kind == "occupation":
        return fact.value.split()[-1][:_STEM]
    names = (
        word for word in fact.text.lower().split() if len(word) > 3 and not is_common_word(word)
    )
    return next(names, fact.text.lower())


def _is_certificate(body: Finding, trade: Finding) -> bool:
    """True of "CFP" where a page calls them a Certified Financial Planner."""
    letters = body.fact.text
    if not (letters.isupper() and letters[-1] == trade.fact.text.split()[-1][0].upper()):
        return False
    spelt = re.compile(r"[a-z]+ ".join(map(re.escape, letters)) + "[a-z]")
    return any(spelt.search(fact.quote) for fact in trade.stated.values())


def _merit(trade: Finding) -> float:
    return trade.support * (_VAGUE_SHARE if trade.fact.value in _VAGUE else 1)


def _beside(trade: Finding, findings: list[Finding]) -> list[Finding]:
    """Those that are stated with the trade, the most often so first."""
    least = _DETAIL_SHARE * len(trade.stated)
    together = (one for one in findings if _times(trade, one) and len(one.stated) >= least)
    return sorted(together, key=lambda finding: -_times(trade, finding))


def _times(trade: Finding, finding: Finding) -> int:
    """On how many pages the two are stated together."""
    shared = trade.stated.keys() & finding.stated.keys()
    return sum(_are_together(trade.stated[page], finding.stated[page]) for page in shared)


def _are_together(trade: Fact, other: Fact) -> bool:
    """A school or a birthplace is not where a trade is plied."""
    is_near = abs(trade.start - other.start) <= _BREATH or (trade.defining and other.defining)
    # In "president of Acme and director of ...", the body goes with the earlier post.
    between = trade.quote.partition(other.text)[2].partition(trade.text)
    is_anothers = other.kind == "organisation" and between[1] and " and " in between[0]
    return is_near and not other.relation and not is_anothers


def _without_repeats(parts: list[str]) -> list[str]:
    kept: list[str] = []
    for part in filter(None, parts):
        if name_key(part) not in name_key(" ".join(kept)):
            kept.append(part)
    return kept

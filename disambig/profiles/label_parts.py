"""Which findings a label states.

It joins only facts that one page gives together, and says less where the pages say little.
"""

from collections.abc import Sequence

from disambig.features.corpus import Corpus
from disambig.profiles.votes import Finding, Findings, leading
from disambig.profiles.wordings import full_name, life_dates, shown
from disambig.records import Fact, name_key

_KINDS = ("occupation", "organisation", "place", "associate", "family", "given")
# How many of a person's pages one page's fact may speak for.
_PAGES_A_VOICE, _PAGES_A_VAGUE_VOICE = 8, 4
_STEM = 7  # letters that an echo must share
_BORNE_OUT = 0.3  # the share of the pages that must have a fact's word, if too few state it
_CHECKED_CHARACTERS = 8000
# These say little without an organisation, so a trade with less support comes before them.
_VAGUE = {
    "author", "candidate", "chair", "chief", "director", "editor", "executive", "expert", "fellow",
    "founder", "head", "leader", "manager", "officer", "owner", "partner", "performer", "player",
    "representative", "secretary", "specialist", "student", "assistant", "associate", "principal",
}  # fmt: skip
_EMPTY_ALONE = {
    "head",
    "leader",
    "chief",
    "chair",
    "representative",
    "partner",
    "fellow",
    "officer",
}
_VAGUE_SHARE = 0.6
_OUTWEIGHED = 3  # times the trade's support, at which an organisation is the better label
_OFFICE_SHARE = 0.2  # of a trade's support, from which it is given with its seat
_BREATH = 90  # characters between two facts that are stated together
_SHORTEST_ORGANISATION = 4  # characters; alone, a shorter one is a code from a table


def label_parts(corpus: Corpus, pages: Sequence[int], found: Findings) -> list[str]:
    """What the person is, then where and when. Without a trade, whatever else is known."""
    sure = {
        kind: [one for one in leading(found, kind) if _is_borne_out(corpus, pages, one)]
        for kind in _KINDS
    }
    trade = _trade(sure)
    parts = _around_trade(corpus, trade, found) if trade else []
    if not parts or (len(parts) == 1 and parts[0].lower() in _EMPTY_ALONE):
        parts = _without_trade(corpus, sure, found)
    if sure["given"] and len(sure["given"][0].fact.text) > 1:
        # The name is a surname alone, so the given name tells most.
        full = full_name(corpus.name, sure["given"][0], found)
        return [": ".join([full, *parts[:1]]), *parts[1:]]
    return parts


def _is_borne_out(corpus: Corpus, pages: Sequence[int], finding: Finding) -> bool:
    """What few of many pages say may be a stray's, unless the others echo it."""
    fact = finding.fact
    is_vague = fact.value in _VAGUE or fact.kind == "associate"
    if (_PAGES_A_VAGUE_VOICE if is_vague else _PAGES_A_VOICE) * len(finding.stated) >= len(pages):
        return True
    word = max((fact.value if fact.kind == "occupation" else fact.text).lower().split(), key=len)
    texts = (corpus.documents[page].text[:_CHECKED_CHARACTERS].lower() for page in pages)
    is_echoed = sum(word[:_STEM] in text for text in texts) >= _BORNE_OUT * len(pages)
    return finding.sites > 2 or (is_echoed and (finding.sites > 1 or not is_vague))


def _trade(sure: Findings) -> Finding | None:
    """None where the pages agree far better on an organisation that no trade goes with."""

    def merit(trade: Finding) -> float:
        return trade.support * (_VAGUE_SHARE if trade.fact.value in _VAGUE else 1)

    best = max(sure["occupation"], key=merit, default=None)
    if best is None or not sure["organisation"]:
        return best
    body = sure["organisation"][0]
    if body.support < _OUTWEIGHED * merit(best) or body.fact.relation:
        return best
    return max((t for t in sure["occupation"] if _times(t, body)), key=merit, default=None)


def _around_trade(corpus: Corpus, trade: Finding, found: Findings) -> list[str]:
    offices = _beside(trade, found, "office")
    office = next((one for one in offices if one.fact.value.startswith(trade.fact.value)), None)
    if office and office.support >= _OFFICE_SHARE * trade.support:
        parts = [office]
    else:
        parts = [
            trade,
            *_beside(trade, found, "organisation")[:1],
            *_beside(trade, found, "place")[:1],
        ]
    written = [shown(corpus, part) for part in parts]
    return _without_repeats([*written, life_dates(found, trade.stated.keys())])


def _beside(trade: Finding, found: Findings, kind: str) -> list[Finding]:
    """The findings of a kind that are stated with the trade, those most often so first."""
    together = (finding for finding in leading(found, kind) if _times(trade, finding))
    return sorted(together, key=lambda finding: -_times(trade, finding))


def _times(trade: Finding, finding: Finding) -> int:
    """On how many pages the two are stated together."""
    shared = trade.stated.keys() & finding.stated.keys()
    return sum(_are_together(trade.stated[page], finding.stated[page]) for page in shared)


def _are_together(trade: Fact, other: Fact) -> bool:
    """A school or a birthplace is not where a trade is plied."""
    is_near = abs(trade.start - other.start) <= _BREATH or (trade.defining and other.defining)
    return is_near and not other.relation


def _without_trade(corpus: Corpus, sure: Findings, found: Findings) -> list[str]:
    for body in [one for one in sure["organisation"] if one.fact.relation != "unit"][:1]:
        if len(body.fact.text) >= _SHORTEST_ORGANISATION or body.sites > 2:
            lead = "Studied at " if body.fact.relation == "education" else ""
            return [lead + shown(corpus, body)]
    for kin in sure["family"]:
        if kin.fact.relation.endswith(" of"):
            tie = f"{kin.fact.relation} {kin.fact.text}"
            return _without_repeats([tie, life_dates(found, kin.stated.keys())])
    if dates := life_dates(found):
        return [dates if dates[0].isalpha() else f"lived {dates}"]
    for place in sure["place"][:1] if "venue" not in found else ():
        return [("Born in " if place.fact.relation == "birth" else "") + shown(corpus, place)]
    if "venue" in found:
        return [f"co-author of {one.fact.text}" for one in sure["associate"][:1]]
    return [f"named with {one.fact.text}" for one in sure["associate"][:1] if len(one.stated) > 1]


def _without_repeats(parts: list[str]) -> list[str]:
    kept: list[str] = []
    for part in filter(None, parts):
        if name_key(part) not in name_key(" ".join(kept)):
            kept.append(part)
    return kept

"""Agreeing and conflicting facts in plain words, with the page's own words."""

from disambig.clustering import Effect, PageReason
from disambig.facts import conflict
from disambig.matching.comparing import FactComparison
from disambig.records import Fact

# The most telling first.
_SAME = {
    "identifier": "Same profile or identifier",
    "email": "Same e-mail address",
    "passage": "Has your text word for word",
    "organisation": "Same organisation",
    "born": "Birth date fits",
    "died": "Same year of death",
    "family": "Same relative",
    "associate": "Same colleague",
    "name": "Names the same person or thing",
    "middle": "Same middle name or initial",
    "place": "Same place",
    "occupation": "Same occupation",
    "field": "Same field",
}
_CONFLICTS = {
    "born": "Born {theirs}, not {ours}",
    "died": "Died {theirs}, not {ours}",
    "middle": "Middle name {theirs}, not {ours}",
    "given": "First name {theirs}, not {ours}",
    "gender": "Spoken of as {theirs}, not {ours}",
}
_MOST_FOR, _MOST_AGAINST = 4, 3


def reasons_for(comparison: FactComparison) -> list[PageReason]:
    """One for each kind of fact."""
    by_kind = {ours.kind: theirs for ours, theirs in reversed(comparison.agreeing)}
    reasons = [_reason("for", _SAME[kind], by_kind[kind]) for kind in _SAME if kind in by_kind]
    if words := [theirs for _, theirs in comparison.agreeing if theirs.kind == "word"]:
        listed = ", ".join(word.text for word in words)
        reasons.append(_reason("for", f"Has your words ({listed})", words[0]))
    return reasons[:_MOST_FOR]


def reasons_against(comparison: FactComparison) -> list[PageReason]:
    reasons = [conflict_reason(*pair) for pair in comparison.conflicting]
    for kind, fact in {fact.kind: fact for fact in reversed(comparison.other)}.items():
        reasons.append(_reason("against", f"Another {kind}", fact))
    return list(dict.fromkeys(reasons))[:_MOST_AGAINST]


def conflict_reason(ours: Fact, theirs: Fact) -> PageReason:
    if ours.kind == theirs.kind == "born" and not conflict(ours, theirs):  # The years fit.
        text = _CONFLICTS["born"].format(ours=ours.text, theirs=theirs.text)
    elif ours.kind == theirs.kind:
        wording = _CONFLICTS.get(ours.kind, "{theirs}, not {ours}")
        text = wording.format(ours=_shown(ours), theirs=_shown(theirs))
    else:
        text = f"{theirs.kind} {_shown(theirs)}, but your person: {ours.kind} {_shown(ours)}"
    return _reason("against", text[0].upper() + text[1:], theirs)


def relative_reason(theirs: Fact) -> PageReason:
    return _reason("against", "Fits what you said of a relative", theirs)


def death_reason(theirs: Fact) -> PageReason:
    return _reason("against", f"Died {_shown(theirs)}, but you speak of later years", theirs)


def _shown(fact: Fact) -> str:
    if fact.kind in ("born", "died"):
        return f"about {fact.value[:4]}" if fact.approximate else fact.value[:4]
    return fact.value if fact.kind == "gender" else fact.text


def _reason(effect: Effect, text: str, fact: Fact) -> PageReason:
    """A fact that is only a part of its quotation is named too, as in "Same place (Leeds)"."""
    quote = " ".join(fact.quote.split())
    if fact.kind in ("occupation", "organisation", "place", "family", "associate", "field", "name"):
        text = text if fact.text == quote else f"{text} ({' '.join(fact.text.split())})"
    return PageReason(effect=effect, text=text, quote=quote)

"""Which of a subject's circumstances are too vague for a page to contradict.

A graduate of any university may work anywhere, and a "businessman" or an "FD" may be any director.
"""

import re
from collections.abc import Sequence

from disambig.facts.lexicon import lexicon
from disambig.records import Fact

# People hold these posts beside their work.
SIDELINES = {
    "author", "captain", "chair", "coach", "member", "president", "secretary", "treasurer",
    "trustee", "volunteer",
}  # fmt: skip
_ANY_WORK = {*SIDELINES, "businessperson", "consultant", "executive", "manager", "owner", "student"}
_SCHOOL = re.compile(r"univers|colleg|colegio|school|schule|escuela|ecole|shkola|academ|polytech")


def vague_kinds(facts: Sequence[Fact]) -> frozenset[str]:
    if any(_is_trade(fact) for fact in facts):
        return frozenset()
    has_employer = any(fact.kind == "organisation" and not _is_school(fact) for fact in facts)
    return frozenset({"occupation"} if has_employer else {"occupation", "organisation"})


def _is_school(fact: Fact) -> bool:
    return fact.relation == "education" or bool(_SCHOOL.search(fact.value))


def _is_trade(fact: Fact) -> bool:
    """One that a page states, or whose other names the word lists know."""
    if fact.kind != "occupation" or fact.value in _ANY_WORK:
        return False
    cue = lexicon("en").look_up(fact.value)
    return fact.start >= 0 or (cue is not None and cue.kind == "occupation")

"""Findings in the words of a label."""

import re
from collections import Counter
from collections.abc import Collection

from disambig.facts import conflict
from disambig.facts.lexicon import lexicon
from disambig.facts.roles import DEGREES
from disambig.features.corpus import Corpus
from disambig.profiles.votes import Finding, Findings
from disambig.records import name_key
from disambig.text.romanisation import script

_LONGEST_ABBREVIATION, _LONGEST_ACRONYM = 4, 6
# As in "band Jimmy Eat World" and "firmy BioNTech".
_LEADING_NOUN = re.compile(r"^[a-zа-я-]{4,} (?=[A-Z])")
_SMALL_WORDS = ("of", "and", "the")


def shown(corpus: Corpus, finding: Finding) -> str:
    """As the pages write it; in English where their words are declined or in another script."""
    fact = finding.fact
    page = next(page for page, stated in finding.stated.items() if stated is fact)
    language = corpus.documents[page].language
    is_foreign = lexicon(language).has_cases or script(fact.text) != "latin"
    text = " ".join(fact.text.split())
    if fact.kind == "occupation":
        is_abbreviated = len(text) <= _LONGEST_ABBREVIATION and text.istitle()
        is_stray = language not in ("en", _usual_language(corpus))
        is_abbreviated |= text.lower() in DEGREES
        is_shared = text.lower().endswith(f"{fact.value}s")  # "the writers Tom Lee and Ana Ruiz"
        if is_foreign or is_abbreviated or is_stray or is_shared:
            return fact.value
        return text.lower() if text.isupper() and len(text) > _LONGEST_ABBREVIATION else text
    if fact.kind == "organisation":
        text = _LEADING_NOUN.sub("", text)
    is_code = fact.kind == "place" and text.isupper()
    if is_code or (is_foreign and fact.kind in ("office", "place")):
        # The value lacks the portfolio, and nobody is "Minister of Israel".
        value = re.sub(r"^(minister|secretary|legislator|senator) of", r"\1,", fact.value)
        return " ".join(w if w in _SMALL_WORDS else w.capitalize() for w in value.split())
    return (
        text.title() if text.isupper() and (" " in text or len(text) > _LONGEST_ACRONYM) else text
    )


def full_name(surname: str, given: Finding, found: Findings) -> str:
    """As a page with that given name writes it, undeclined and in the user's script if one does."""
    forms = [
        one.fact.text for one in found.get("variant", []) if one.stated.keys() & given.stated.keys()
    ]
    exact = (form for form in forms if name_key(form).endswith(name_key(surname)))
    return " ".join(next(exact, forms[0] if forms else given.fact.text).split())


def _usual_language(corpus: Corpus) -> str:
    return corpus.remember("usual language", lambda: Counter(corpus.languages).most_common(1)[0][0])


def life_dates(found: Findings, pages: Collection[int] | None = None) -> str:
    """The years that one page, of `pages` if given, states; none that other pages dispute."""
    born, died = (_undisputed(found.get(kind, []), pages) for kind in ("born", "died"))
    if born and died and born.stated.keys() & died.stated.keys():
        return f"{born.fact.value[:4]}–{died.fact.value[:4]}"
    if born:
        return f"born {'about ' if born.fact.approximate else ''}{born.fact.value[:4]}"
    return f"died {died.fact.value[:4]}" if died else ""


def _undisputed(dates: list[Finding], pages: Collection[int] | None) -> Finding | None:
    if not dates or (pages is not None and dates[0].stated.keys().isdisjoint(pages)):
        return None
    best, *others = dates
    rivals = sum(other.support for other in others if conflict(best.fact, other.fact))
    return best if 2 * rivals < best.support else None

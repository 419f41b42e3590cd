"""Findings in the words of a label."""

from collections import Counter
from collections.abc import Collection

from disambig.facts import conflict
from disambig.facts.lexicon import lexicon
from disambig.features.corpus import Corpus
from disambig.profiles.votes import Finding, Findings

_LONGEST_ABBREVIATION = 4
_SMALL_WORDS = ("of", "and", "the")


def shown(corpus: Corpus, finding: Finding) -> str:
    """As the pages write it; in English where their words are declined or in another script."""
    fact = finding.fact
    page = next(page for page, stated in finding.stated.items() if stated is fact)
    language = corpus.documents[page].language
    is_foreign = lexicon(language).has_cases or language == "zh"
    text = " ".join(fact.text.split())
    if fact.kind == "occupation":
        is_abbreviated = len(text) <= _LONGEST_ABBREVIATION and text.istitle()
        is_stray = language not in ("en", _usual_language(corpus))
        if is_foreign or is_abbreviated or is_stray:
            return fact.value
        return text.lower() if text.isupper() and len(text) > _LONGEST_ABBREVIATION else text
    if is_foreign and fact.kind in ("office", "place", "given"):
        return " ".join(w if w in _SMALL_WORDS else w.capitalize() for w in fact.value.split())
    return text.title() if text.isupper() and " " in text else text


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

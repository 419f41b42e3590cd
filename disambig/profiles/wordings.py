"""Findings in the words of a label."""

import re
from collections import Counter
from collections.abc import Collection

from disambig.facts import conflict
from disambig.facts.lexicon import lexicon
from disambig.facts.roles import DEGREES
from disambig.features.corpus import Corpus
from disambig.profiles.votes import Finding, Findings
from disambig.records import Fact, name_key
from disambig.text.name_words import is_known_given_name
from disambig.text.romanisation import romanised, script

_LONGEST_ABBREVIATION, _LONGEST_ACRONYM = 4, 6
# As in "band Jimmy Eat World" and "firmy BioNTech".
_LEADING_NOUN = re.compile(r"^[a-zа-я-]{4,} (?=[A-Z«])")
_LONGEST_WORD = 30
_ENDS_CAPITALISED = re.compile(r"\w [A-Z][a-z]\w+ \Z")
_CASE_ENDING = re.compile("(?:[aeiouy]|[eoy]m)$")
_SMALL_WORDS = ("of", "and", "the")


def shown(corpus: Corpus, finding: Finding) -> str:
    """As the pages write it; in English where their words are declined or in another script."""
    fact = finding.fact
    language = corpus.documents[_page_of(finding, fact)].language
    is_foreign = lexicon(language).has_cases or script(fact.text) != "latin"
    text = " ".join(fact.text.split())
    if fact.kind == "occupation":
        is_abbreviated = len(text) <= _LONGEST_ABBREVIATION and text.istitle()
        is_stray = language not in ("en", _usual_language(corpus))
        languages = {corpus.documents[page].language for page in finding.stated}
        is_stray |= language != "en" and len(languages) > 1
        is_abbreviated |= text.lower() in DEGREES
        is_shared = text.lower().endswith(f"{fact.value}s")  # "the writers Tom Lee and Ana Ruiz"
        if is_foreign or is_abbreviated or is_stray or is_shared:
            return fact.value
        return text.lower() if text.isupper() and len(text) > _LONGEST_ABBREVIATION else text
    if fact.kind == "organisation":
        text = _LEADING_NOUN.sub("", text)
    is_short = len(text) <= _LONGEST_ABBREVIATION < len(fact.value) - 2  # "Pa", "Mass"
    is_code = fact.kind == "place" and (text.isupper() or is_short)
    if is_code or (is_foreign and fact.kind in ("office", "place")):
        # The value lacks the portfolio, and nobody is "Minister of Israel".
        value = re.sub(r"^(minister|secretary|legislator|senator) of", r"\1,", fact.value)
        return " ".join(w if w in _SMALL_WORDS else w.capitalize() for w in value.split())
    return (
        text.title() if text.isupper() and (" " in text or len(text) > _LONGEST_ACRONYM) else text
    )


def _page_of(finding: Finding, fact: Fact) -> int:
    return next(page for page, stated in finding.stated.items() if stated is fact)


def full_name(corpus: Corpus, given: Finding, found: Findings) -> str:
    """As a page with that given name writes it, undeclined and in the user's script if one does.

    A declined name is quoted. There is none if its first word may belong to something else.
    """
    variants = (v for v in found.get("variant", []) if v.stated.keys() & given.stated.keys())
    forms = list(filter(None, (_from_given_name(corpus, one, given) for one in variants)))
    surname = name_key(corpus.name)
    plain = [form for form in forms if not _is_declined(form, surname)]
    exact = (form for form in plain if name_key(form).endswith(surname))
    if plain:
        return next(exact, plain[0])
    return f"“{forms[0]}”" if forms else ""


def _from_given_name(corpus: Corpus, form: Finding, given: Finding) -> str:
    """Without the words of a longer name that runs into it: "Severne Karoline Josh Stein"."""
    variant = form.fact
    document, names = corpus.documents[_page_of(form, variant)], variant.text.split()
    if given.fact.text in names[1:-1]:
        names = names[names.index(given.fact.text) :]
    earlier = document.text[max(variant.start - _LONGEST_WORD, 0) : max(variant.start, 0)]
    runs_on = _ENDS_CAPITALISED.search(earlier) is not None
    if runs_on and len(names) > 2 and is_known_given_name(names[1]):
        return " ".join(names[1:])
    cue = lexicon(document.language).look_up(names[0])
    is_doubtful = (runs_on and len(given.stated) == 1) or (
        cue is not None and cue.kind == "organisation"
    )
    return "" if is_doubtful and not is_known_given_name(names[0]) else " ".join(names)


def _is_declined(form: str, surname: str) -> bool:
    """A surname that ends in a consonant gains an ending in Slavic cases."""
    last = romanised(form.split()[-1].lower())
    if form.endswith("ová") or _CASE_ENDING.search(surname.removesuffix("e")):
        return False
    return _CASE_ENDING.search(last) is not None and last[-1] != surname[-1]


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

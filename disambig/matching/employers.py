"""What users write for an organisation, and whether a page names it in its own language."""

import re
from functools import lru_cache

from disambig.facts import agree, entered_facts
from disambig.facts.lexicon import languages, lexicon
from disambig.facts.sentences import WORD
from disambig.records import Fact, name_key

# What forms hold where there is no employer, a language to a line.
_STATUSES = """
retired, retiree, pensioner, self-employed, selfemployed, sole trader, own business, unemployed,
not employed, not working, student, freelance, freelancer, homemaker, housewife, unknown, not known,
none, n/a, not applicable, not available, not stated, not given, undisclosed, various, other, tbc,
jubilado, jubilada, pensionista, autónomo, autónoma, por cuenta propia, desempleado, desempleada,
en paro, estudiante, ama de casa, desconocido, desconocida, ninguno, ninguna,
aposentado, aposentada, reformado, reformada, desempregado, desempregada, estudante, desconhecido,
retraité, retraitée, à la retraite, indépendant, indépendante, sans emploi, étudiant, étudiante,
inconnu, inconnue, aucun,
pensionato, pensionata, libero professionista, disoccupato, disoccupata, studente, studentessa,
sconosciuto, nessuno,
Rentner, Rentnerin, im Ruhestand, pensioniert, selbständig, selbstständig, freiberuflich,
Freiberufler, Freiberuflerin, arbeitslos, Studentin, Hausfrau, unbekannt, keine,
gepensioneerd, met pensioen, zelfstandig, zelfstandige, zzp, zzp'er, werkloos, onbekend, geen, nvt,
emeryt, emerytka, samozatrudniony, samozatrudniona, bezrobotny, bezrobotna, studentka, nieznany,
brak,
důchodce, důchodkyně, OSVČ, nezaměstnaný, nezaměstnaná, neznámý,
upokojenec, upokojenka, samozaposlen, samozaposlena, brezposeln, brezposelna, neznano,
пенсионер, пенсионерка, на пенсии, самозанятый, самозанятая, ИП, безработный, безработная,
не работает, студент, студентка, фрилансер, фриланс, домохозяйка, неизвестно, нет,
пенсіонер, пенсіонерка, самозайнятий, самозайнята, ФОП, безробітний, безробітна, невідомо,
самонает, безработен, безработна,
退休, 已退休, 自由职业, 自由职业者, 个体户, 无业, 失业, 学生, 未知, 不详, 无
"""
_STATUS_KEYS = "|".join(name_key(status.strip()) for status in _STATUSES.split(","))
_STATUS = re.compile(rf"(?:(?:semi|currently|now|(?:full|part) time) )?(?:{_STATUS_KEYS})")
# These part a status from an employer, as in "Retired (ex Barclays)" and "Student at Yale".
_BREAK = re.compile(r"[,()]|(?<!\b\w)/| - |\b(?:ex\b-?|(?:formerly|from|at)\b)")


def employer_in(typed: str) -> str:
    """Without words such as "retired", and "" if they are all that it says."""
    parts = [part.strip() for part in _BREAK.split(typed) if name_key(part)]
    named = [part for part in parts if not _is_status(part)]
    return typed if named and named == parts else ", ".join(named)


def _is_status(text: str) -> bool:
    """A trade may follow, as in "retired teacher". "Student Loans Company" is a name."""
    opening, _, last = text.rpartition(" ")
    has_trade = bool(_STATUS.fullmatch(name_key(opening))) and _is_trade(last)
    return has_trade or bool(_STATUS.fullmatch(name_key(text)))


def _is_trade(word: str) -> bool:
    cues = (lexicon(language).cues.get(word.lower()) for language in languages())
    return any(cue and cue.kind == "occupation" for cue in cues)


def is_named_in(language: str, ours: Fact, theirs: Fact) -> bool:
    """Whether two organisations agree by a page's grammar, which the user's words lacked."""
    if ours.kind != "organisation" or language == "en" or language not in languages():
        return False
    if any(agree(one, theirs) for one in _read_in(language, ours.text)):
        return True
    own, other = _stems(language, ours.text), _stems(language, theirs.text)
    return bool(own) and len(own) == len(other) and all(map(frozenset.intersection, own, other))


@lru_cache(maxsize=4096)
def _read_in(language: str, name: str) -> list[Fact]:
    return entered_facts("organisation", name, language=language)[:1]


@lru_cache(maxsize=4096)
def _stems(language: str, name: str) -> list[frozenset[str]]:
    """For each word, what it may be declined from."""
    return [frozenset(lexicon(language).stems(word)) for word in WORD.findall(name.lower())]

"""Birth, death and age."""

from itertools import pairwise

from disambig.facts import places
from disambig.facts.clause import PREPOSITIONS, SEPARATORS, Clause
from disambig.facts.lexemes import Phrase

LONGEST_LIFE = 110
_SHORTEST_LIFE = 16
_SHORTEST_UNDATED_LIFE = 30  # a shorter span of bare years is more often a career
_BETWEEN_DATES = ("open", "comma", "line", "on", "circa", "in", "suffix", "semicolon", "dash")
_SPAN_PHRASES = 16
_IN_NOTICE = {
    "in", "on", "place", "date", "aged", "number", "years_old", "comma", "article", "copula",
    "adverb", "occupation", "modifier", "nationality", "and",
}  # fmt: skip
_WHEN_AND_WHERE = ("date", "place", "name", "in", "on", "at")


def read_life_span(clause: Clause) -> None:
    """Dates straight after the name: "(1921-1988)", "(1937-)", "(Madrid, 3 May 1970) es"."""
    dates = _leading_dates(clause)
    if not dates:
        return
    kinds = [clause.kind(at) for at in range(dates[-1] + 3)]
    born, last = clause.phrases[dates[0]], dates[0]
    following = kinds[last + 1 : last + 3]
    is_specific = len(born.value) > len("1970-05") or not {"place", "name"}.isdisjoint(kinds[:last])
    if len(dates) == 2 and "dash" in kinds[last : dates[1]]:
        last, died = dates[1], clause.phrases[dates[1]]
        shortest = _SHORTEST_LIFE if is_specific else _SHORTEST_UNDATED_LIFE
        if not shortest <= int(died.value[:4]) - int(born.value[:4]) <= LONGEST_LIFE:
            return
        clause.claim("died", died, died.value)
    elif following != ["dash", "close"]:
        # Elsewhere than in English, "(Bérgamo, 1981)" is how a person is introduced.
        is_usual = clause.words.language != "en" and last == 3 and kinds[2] == "comma"
        is_introduced = is_usual or following[1:] == ["copula"]
        is_specific |= clause.words.verb_last and last == 1  # "Ana Ruiz (1970) is"
        if not (following[:1] == ["close"] and is_specific and is_introduced):
            return
    clause.at = dates[0]
    clause.turn_to("born")
    read_date(clause, born)
    for phrase in clause.phrases[:last]:
        if phrase.kind == "place" and not clause.has("place"):
            places.claim_place(clause, phrase)
    clause.at = last + 1
    clause.turn_to("is")


def _leading_dates(clause: Clause) -> list[int]:
    """Where the first two dates are, if only marks and, in brackets, places come before them."""
    dates: list[int] = []
    in_brackets = False
    for at in range(_SPAN_PHRASES):
        kind = clause.kind(at)
        in_brackets |= kind == "open"
        if kind == "date":
            dates.append(at)
        elif kind not in _BETWEEN_DATES and not (in_brackets and kind in ("place", "name")):
            break
    return dates[:2]


def read_event(clause: Clause, phrase: Phrase) -> None:
    """A cue such as "born" or "died"."""
    is_abbreviation = phrase.end - phrase.start == 1
    if is_abbreviation and not {"date", "circa", "place"} & {clause.kind(1), clause.kind(2)}:
        return
    is_apposed = clause.is_defining and (clause.kind(-1) in SEPARATORS or clause.topic == "is")
    is_theirs = clause.owns_verb() or is_apposed or _is_own_noun(clause) or _ends_own_verb(clause)
    if clause.relation or not is_theirs:
        clause.turn_to("")
        return
    clause.turn_to(phrase.kind)
    clause.claim_gender(phrase)
    if phrase.kind == "died" and _is_own_death(clause):
        clause.claim("deceased", phrase, "deceased")
    if clause.words.verb_last or clause.kind(-1) == "date":
        _read_backwards(clause)


def _ends_own_verb(clause: Clause) -> bool:
    """True of the last word of "Ana Ruiz is zondag in Aalten overleden"."""
    kinds = [phrase.kind for phrase in clause.phrases[: clause.at]]
    is_one_clause = kinds[:1] == ["copula"] and {"comma", "relative", "kin"}.isdisjoint(kinds)
    return clause.words.verb_last and clause.is_opening and is_one_clause


def read_death_notice(clause: Clause) -> None:
    """The verb may come before the name: "Faleceu aos 59 anos o bancário", "Умер актёр"."""
    kinds = [phrase.kind for phrase in clause.phrases]
    if "died" not in kinds or clause.words.language == "en" or kinds[-1] in PREPOSITIONS:
        return
    verb = kinds.index("died")
    if not _IN_NOTICE.issuperset(kinds[:verb] + kinds[verb + 1 :]):
        return
    clause.claim("deceased", clause.phrases[verb], "deceased")
    for before, phrase in pairwise(clause.phrases):
        if phrase.kind == "date":
            clause.claim("died", phrase, phrase.value)
        elif before.kind == "aged" and _is_age(clause.written(phrase)):
            clause.claim("age", phrase, clause.written(phrase), "death")


def _is_age(written: str) -> bool:
    return len(written) == 2 and written.isdecimal()


def _is_own_noun(clause: Clause) -> bool:
    """True of "until his death", where nobody else has come up."""
    earlier = {phrase.kind for phrase in clause.phrases[: clause.at]}
    is_alone = earlier.isdisjoint(("kin", "kin_of", "occupation", "name", "line", "quote"))
    return clause.near(0).value.endswith(" death") and clause.is_opening and is_alone


def _is_own_death(clause: Clause) -> bool:
    """Without a date, only a plain verb will do: "Dies Irae" and "sleeps peacefully" are none."""
    written = clause.written(clause.near(0))
    is_verb = written.islower() or not clause.is_defining or clause.kind(1) == "aged"
    is_vague = written.lower() == "peacefully" or written.endswith(" death")
    is_vague |= clause.kind(1) == "colon"  # a form's field, which may be empty
    return is_verb and len(written) > 1 and not is_vague


def _read_backwards(clause: Clause) -> None:
    """The verb may come last: "wurde 1986 in Plowdiw geboren", "1986 года рождения"."""
    verb = clause.at
    if clause.kind(1) == "date" or clause.kind(2) == "date":
        return
    while clause.kind(-1) in _WHEN_AND_WHERE:
        clause.at -= 1
        phrase = clause.near(0)
        if phrase.kind == "date":
            read_date(clause, phrase)
        elif phrase.kind in ("place", "name") and clause.kind(-1) == "in":
            places.claim_place(clause, phrase)
    clause.at = verb


def read_date(clause: Clause, phrase: Phrase) -> None:
    if clause.topic not in ("born", "died"):
        return
    # After a life span, the sentence may give the same year's day.
    if all(phrase.value.startswith(c.value) for c in clause.claims if c.kind == clause.topic):
        clause.claim(clause.topic, phrase, phrase.value)
        if clause.kind(-1) == "circa":
            clause.claims[-1] = clause.claims[-1]._replace(approximate=True)
        clause.patience = 1


def _will_die(clause: Clause) -> bool:
    """Whether the verb is yet to come, as in "is op 81-jarige leeftijd overleden"."""
    later = (p.kind for p in clause.phrases[clause.at :] if p.kind in ("died", "comma"))
    return _ends_own_verb(clause) and next(later, "") == "died"


def read_age(clause: Clause, phrase: Phrase) -> None:
    """Only a present age or one at death dates a birth: "began aged 12" does not."""
    before, after = clause.kind(-1), clause.kind(1)
    earlier = {other.kind for other in clause.phrases[: clause.at]}
    is_bare = (before, after) in (("comma", "comma"), ("open", "close"))
    is_title = after in ("line", "") and "\n" not in clause.text[: phrase.start]
    is_bare |= before == "comma" and is_title  # an obituary's "Ana Ruiz, 82"
    is_apposed = is_bare and earlier <= {"comma", "open", "suffix"}
    is_range = after in ("dash", "function") and clause.kind(2) == "number"
    is_worded = before == "aged" or "years_old" in (after, clause.kind(2))
    is_worded &= not (after == "years_old" and clause.kind(2) == "of")  # "20 años de experiencia"
    is_present = clause.topic == "aged" or (is_worded and clause.is_defining and not is_range)
    has_died = "died" in earlier or (clause.words.verb_last and _will_die(clause))
    is_final = has_died and (is_worded or before == "at") and not clause.relation
    if _is_age(clause.written(phrase)) and (is_apposed or is_present or is_final):
        clause.claim("age", phrase, clause.written(phrase), "death" if is_final else "")
    elif before == "line" and after in ("line", "", "number", "colon"):
        clause.stop()  # a table's next cell
    elif before == "line":
        clause.idle_lines -= 1  # a street address is still part of a card

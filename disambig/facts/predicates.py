"""What a statement says of its subject, read from the phrases that follow it.

A cue such as "born" or "works" sets a topic, and the topic says what a later name or date is.
"""

from collections.abc import Callable

from disambig.facts import lifetimes, organisations, proper_names, relatives, roles, verbs
from disambig.facts.claims import Claim
from disambig.facts.clause import PREPOSITIONS, SEPARATORS, Clause
from disambig.facts.lexemes import Phrase
from disambig.facts.lexicon import Cue

_MOST_IDLE_LINES = 2  # below a heading, without a fact
_OPENS_DESCRIPTION = ("of", "from", "body", "occupation", "modifier", "suffix")


def read_predicate(clause: Clause, subject: Cue | None = None) -> list[Claim]:
    """`subject` is the label or pronoun that stands for the bearer, if the name does not."""
    is_implied = clause.kind(0) == "kin" and not clause.is_defining  # "Жена — Анна"
    if clause.kind(0) == "owner" or is_implied or (subject and subject.kind == "possessive"):
        return _read_possession(clause)
    if subject and subject.kind in _LABELS:
        clause.turn_to(_LABELS[subject.kind])
        clause.relation = subject.value if clause.topic == "kin" else ""
    elif _is_memorial(clause):
        return []
    else:
        lifetimes.read_life_span(clause)
        clause.in_aside = clause.kind(0) == "comma" or clause.kind(1) == "comma"
        partner = clause.kind(2) if clause.kind(1) == "article" else clause.kind(1)
        is_posted = clause.role != "" and clause.kind(0) in PREPOSITIONS
        is_joined = clause.kind(0) == "and" and clause.near(0).value != "or"
        has_band = is_joined and partner in ("body", "organisation")
        is_posted |= clause.kind(0) == "at" and clause.is_subject
        is_posted &= clause.near(1).value != "indefinite"  # "at a Senate hearing"
        if has_band or is_posted or clause.kind(0) in _OPENS_DESCRIPTION:
            clause.turn_to("is")
    return read_on(clause)


def read_on(clause: Clause) -> list[Claim]:
    while clause.at < len(clause.phrases) or clause.reaches(clause.at):
        phrase = clause.phrases[clause.at]
        if handler := _HANDLERS.get(phrase.kind):
            handler(clause, phrase)
        clause.at += 1
    return clause.claims


def _is_memorial(clause: Clause) -> bool:
    """Whether the name only begins that of a thing, as in "the Ana Ruiz Memorial Library"."""
    following = clause.near(0)
    if following.kind not in ("body", "organisation", "occasion", "name") or not clause.is_defining:
        return False
    written = clause.written(following)
    is_degree = written.isupper() and " " not in written
    return "univ" not in written.lower() and not is_degree


def _read_possession(clause: Clause) -> list[Claim]:
    """Of "her husband Tom is a vet", only the relative is hers."""
    while clause.kind(0) in ("owner", "word", "modifier", "adverb") and clause.at < 3:
        clause.at += 1
    is_firm = clause.kind(0) == "body" and clause.kind(1) != "owner"
    if is_firm and clause.written(clause.near(0))[0].islower():
        organisations.claim_body(clause, clause.near(0))  # "her company Acme"
    if clause.kind(0) == "as":  # "her career as a vet"
        clause.is_defining = False
        return read_on(clause)
    if clause.kind(0) != "kin":
        return clause.claims
    clause.is_subject = clause.is_defining = clause.is_opening = False
    del clause.phrases[: clause.at]
    clause.at = 0
    return [claim for claim in read_on(clause) if claim.kind == "family"]


def _separator(clause: Clause, phrase: Phrase) -> None:
    is_dated_degree = clause.topic == "studied" and clause.at == 1 and clause.kind(-1) == "date"
    if phrase.kind == "line":
        clause.idle_lines += 1
        if clause.idle_lines > _MOST_IDLE_LINES:
            clause.stop()
    if phrase.kind == "line" and clause.kind(1) == "article" and clause.kind(2) != "body":
        clause.stop()  # a title or a sentence, which is no part of a card
    elif _describes_body(clause):
        clause.turn_to("")
    elif clause.is_defining and (clause.topic in ("", "is") or phrase.kind == "line"):
        clause.turn_to("is")
    elif phrase.kind == "line" and clause.topic not in ("born", "died") and not is_dated_degree:
        clause.turn_to("")


def _describes_body(clause: Clause) -> bool:
    """As in "studied at Acme College, a branch of Lakeside University"."""
    if clause.topic not in ("works", "studied") or clause.kind(0) != "comma":
        return False
    is_noun = (clause.near(1).value, clause.kind(2), clause.kind(3)) == ("indefinite", "word", "of")
    return is_noun and clause.written(clause.near(2)).islower() and clause.has("organisation")


def _close(clause: Clause, _: Phrase) -> None:
    kinds = [phrase.kind for phrase in clause.phrases[:3] if phrase.kind != "comma"]
    if clause.relation and not clause.resumed and kinds[:2] == ["open", "kin_of"]:
        clause.relation, clause.resumed, clause.is_subject = "", clause.at, clause.is_opening
        clause.is_defining = True
    if clause.is_defining:
        clause.turn_to("is")


def _contact(clause: Clause, _: Phrase) -> None:
    clause.idle_lines = 0


def _word(clause: Clause, phrase: Phrase) -> None:
    """An unknown word ends a description, unless it qualifies an occupation."""
    if phrase.kind == "settlement" and clause.kind(1) == "of":
        return  # "the City of Leeds"
    clause.patience -= 1
    if clause.at > 0 and not (clause.topic or clause.is_defining):
        clause.is_subject = False
        return
    if _leads_to_employer(clause) or (clause.topic == "is" and roles.is_in_complement(clause)):
        clause.turn_to("is")
    elif clause.topic == "is" and not roles.leads_to_role(clause):
        clause.patience = -1
    if clause.patience < 0:
        clause.turn_to("")
        clause.is_defining = clause.is_subject = False
    if clause.at == 0 and clause.is_opening:
        verb = clause.words.verb(clause.written(phrase))
        if verb and verb.gender:
            clause.claim("gender", phrase, verb.gender)


def _leads_to_employer(clause: Clause) -> bool:
    """Below a role, a card may say what the work is: "Forecasting demand at Acme"."""
    if not (clause.role and clause.is_defining) or clause.has("organisation"):
        return False
    is_below = clause.kind_before("word", "name", "modifier", "field") == "line"
    return is_below and "at" in (clause.kind(1), clause.kind(2))


def _function(clause: Clause, phrase: Phrase) -> None:
    if clause.topic == "born" and clause.written(phrase) == "to":
        relatives.list_relatives(clause, "child of")
    elif clause.kind(-1) == "date" == clause.kind(1):
        return  # "from 2005 to 2012"
    elif clause.at == 0 and clause.topic == "is" and roles.leads_to_role(clause):
        return  # "Acme has promoted Ana Ruiz to manager"
    elif clause.kind(-1) not in ("works", "born"):  # "signed by", "born into"
        clause.turn_to("")
        clause.is_defining = clause.is_subject = False


def _like(clause: Clause, phrase: Phrase) -> None:
    """As in "has worked since 2011 as a vet" and "started out as a vet"."""
    is_role = clause.near(1).value == "indefinite" and roles.leads_to_role(clause, after=1)
    # Straight after the name, "as Inspector" and "as the doctor" are an actor's parts.
    is_bare = clause.written(clause.near(1)).islower() and clause.near(1).value != "the"
    is_post = clause.at == 0 and (clause.topic == "is" or is_bare)
    if clause.topic == "works" or is_post or (is_role and clause.is_own_career()):
        clause.turn_to("is")
    else:
        _function(clause, phrase)


def _peers(clause: Clause, phrase: Phrase) -> None:
    """As in "one of Britain's best composers"."""
    if clause.topic == "is" and roles.is_one_of(clause):
        roles.claim_role(clause, phrase)
    else:
        _word(clause, phrase)


def _trade(clause: Clause, phrase: Phrase) -> None:
    """A verb of work whose object is no employer: "restores organs at Acme in Leeds"."""
    if clause.owns_verb() and clause.written(phrase).islower():
        clause.is_defining = False
        clause.turn_to("works")
    else:
        _word(clause, phrase)


def _noise(clause: Clause, phrase: Phrase) -> None:
    """A word of a site's own, or the name of an event or a street."""
    if phrase.kind == "occasion" and clause.topic == "lives":
        return
    if clause.topic == "is" and clause.kind(1) == "occupation" and clause.written(phrase).islower():
        return  # "a road cyclist"
    if clause.topic == "is" and clause.written(phrase).islower() and roles.is_in_complement(clause):
        return  # "directrice de recherche"
    is_site = phrase.kind == "noise" and clause.written(phrase)[0].isupper()
    if is_site and clause.kind(-1) == "at" and organisations.is_employer(clause):
        organisations.claim_body(clause, phrase)  # "an engineer at Google"
        return
    if clause.topic == "is" and clause.is_defining and clause.kind(-1) in SEPARATORS:
        if clause.kind(1) == "colon":
            clause.idle_lines -= 1  # "Phone:" is still part of a card
        elif (clause.kind(-1), clause.kind(1)) == ("line", "line") and phrase.kind == "noise":
            clause.stop()  # a menu
    elif clause.topic != "born":
        clause.is_subject = False
    clause.turn_to("")


def _elsewhere(clause: Clause, _: Phrase) -> None:
    """The names that follow are a book's publisher or a grave's place."""
    clause.stop()


def _title(clause: Clause, _: Phrase) -> None:
    """In "Ana Ruiz, Dr Okonje, treasurer" the post is someone else's."""
    if clause.topic == "is" and clause.kind(-1) in ("comma", "dash") and clause.kind(1) == "name":
        clause.stop()


def _quote(clause: Clause, _: Phrase) -> None:
    if clause.topic == "is" and clause.kind(-1) in SEPARATORS:
        clause.stop()  # the title of a work


def _name(clause: Clause, phrase: Phrase) -> None:
    """In German a capital does not make a name, so only a cue before one word does."""
    is_noun = clause.words.capitalises_nouns and " " not in clause.written(phrase)
    is_cued = clause.topic in ("kin", "alias") or clause.kind(-1) in ("at", "in", "from", "born")
    if (is_noun and not is_cued) or _leads_to_employer(clause):
        _word(clause, phrase)
    else:
        proper_names.read_name(clause, phrase)


_LABELS = {
    **{kind: kind for kind in ("born", "died", "lives", "works", "studied", "alias", "aged")},
    "copula": "is",
    "kin_of": "kin",
}
_HANDLERS: dict[str, Callable[[Clause, Phrase], None]] = {
    **dict.fromkeys(SEPARATORS, _separator),
    **dict.fromkeys(("lives", "works", "studied", "alias"), verbs.read_verb),
    **dict.fromkeys(("born", "died"), lifetimes.read_event),
    **dict.fromkeys(("copula", "as"), verbs.read_copula),
    **dict.fromkeys(("pronoun", "possessive"), verbs.read_pronoun),
    **dict.fromkeys(("function", "saying"), _function),
    **dict.fromkeys(("noise", "occasion"), _noise),
    "name": _name,
    "plies": _trade,
    "place": proper_names.read_place,
    "like": _like,
    "close": _close,
    "speaker": verbs.read_speaker,
    "elsewhere": _elsewhere,
    "occupations": _peers,
    "address": _contact,
    **dict.fromkeys(("word", "settlement", "inhabitant", "late", "appoints"), _word),
    "quote": _quote,
    "title": _title,
    "relative": verbs.read_relative_pronoun,
    "person": proper_names.read_person,
    "date": lifetimes.read_date,
    "number": lifetimes.read_age,
    "occupation": roles.read_occupation,
    "field": roles.read_field,
    "body": organisations.read_body,
    "organisation": organisations.read_noun,
    "suffix": roles.read_degree,
    "party": organisations.read_party,
    "kin": relatives.read_kin,
    "kin_of": relatives.read_kin_of,
}

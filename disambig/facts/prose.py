"""The claims that a page's text makes, mention by mention."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from disambig.facts.ages import later_age
from disambig.facts.associates import associate_claims
from disambig.facts.bearers import NAMESAKE
from disambig.facts.chinese import chinese_claims
from disambig.facts.claims import Claim
from disambig.facts.clause import PREPOSITIONS, Clause
from disambig.facts.contacts import written_claims
from disambig.facts.denials import denial_between
from disambig.facts.epithets import epithet_claims, fronted_claims, is_appointment, lead_claims
from disambig.facts.lexemes import Phrase
from disambig.facts.lexicon import Lexicon
from disambig.facts.namesakes import is_contrasted, is_heir
from disambig.facts.naming import name_claims
from disambig.facts.phrases import phrases_by_line, phrases_of
from disambig.facts.predicates import read_predicate
from disambig.facts.roles import PASSING
from disambig.facts.sentences import sentence_end, sentence_start
from disambig.facts.statements import Statement, statements
from disambig.text.documents import Document
from disambig.text.mentions import Mention
from disambig.text.name_words import Form

_CREDIT = re.compile(r"\b[Bb]y (?:[A-Z]\. )?\Z")
_INITIAL = re.compile(r"[A-Z]\. ")
_KEYWORDS = {"comma", "dash", "person", "name", "place", "body", "occasion"}
_AFTER_NAME = ("copula", "comma", "open", "born", "died", "lives", "works", "studied")
_SUPPOSING = ("if", "unless", "whether")
_INTRODUCING = 2  # mentions: the title's and the first below it
_LEAST_KEYWORDS = 8  # with their commas, on each side of the name
_DESCRIBING = (
    "title", "occupation", "modifier", "nationality", "party", "article", "adverb", "field",
)  # fmt: skip


class Quoted(NamedTuple):
    claim: Claim
    start: int  # of the statement that makes it
    end: int


def prose_claims(
    document: Document, mentions: Sequence[Mention], name: str, words: Lexicon
) -> list[list[Quoted]]:
    """One list for each of `mentions`, which are those of the document's that are to be read."""
    text = document.text
    found = [
        [Quoted(claim, m.start, m.end) for claim in name_claims(text, m, name, words)]
        for m in mentions
    ]
    is_chinese = words.language == "zh"
    said = _chinese(text, mentions, words) if is_chinese else _spaced(document, mentions, words)
    for own, more in zip(found, said, strict=True):
        own += more
    for (own, later), (earlier, mention) in zip(pairwise(found), pairwise(mentions), strict=True):
        is_other = is_contrasted(text, earlier, mention, words) and _trades_differ(own, later)
        if (
            is_other
            or denial_between(text, earlier, mention, words)
            or is_heir(text, earlier, mention, words)
        ):
            own.append(Quoted(Claim(NAMESAKE, mention.start, mention.end, ""), 0, 0))
    for own, mention in zip(found[:_INTRODUCING], mentions, strict=False):
        if all(quoted.claim.kind != "age" for quoted in own) and (age := later_age(text, mention)):
            own.append(Quoted(age, sentence_start(text, age.start), sentence_end(text, age.end)))
    for claim in written_claims(text, name, [m.end for m in mentions]) if mentions else ():
        nearest = max(sum(m.start <= claim.start for m in mentions) - 1, 0)
        found[nearest].append(Quoted(claim, claim.start, claim.end))
    return found


def _trades_differ(first: list[Quoted], second: list[Quoted]) -> bool:
    one, other = (
        {q.claim.value for q in own if q.claim.kind == "occupation" and q.claim.defining}
        for own in (first, second)
    )
    return bool(one and other) and one.isdisjoint(other)


def _chinese(text: str, mentions: Sequence[Mention], words: Lexicon) -> Iterator[list[Quoted]]:
    floors, ceilings = [0], []
    for earlier, mention in pairwise(mentions):
        denial = denial_between(text, earlier, mention, words)
        ceilings.append(denial.start() if denial else mention.start)
        floors.append(denial.end() if denial else 0)
    for mention, floor, ceiling in zip(mentions, floors, [*ceilings, len(text)], strict=False):
        claims = chinese_claims(text, mention.start, mention.end, (floor, ceiling))
        start = sentence_start(text, mention.start)
        yield [Quoted(claim, start, mention.end) for claim in claims]


def _spaced(document: Document, mentions: Sequence[Mention], words: Lexicon) -> list[list[Quoted]]:
    text, read = document.text, set[str]()  # Menus and lists repeat themselves.
    surnames = [mention.start for mention in document.mentions if mention.form is Form.SURNAME]
    threads = statements(text, mentions, surnames, words)
    starts = [*(mention.start for mention in mentions[1:]), -1]
    found: list[list[Quoted]] = [[] for _ in mentions]
    for own, mention, thread, following in zip(found, mentions, threads, starts, strict=False):
        for statement in thread:
            if (said := text[statement.start : statement.end]) not in read:
                read.add(said)
                claims = _statement_claims(text, statement, mention, following, words)
                quoted = [Quoted(claim, statement.start, statement.end) for claim in claims]
                (found[0] if statement.form == "infobox" else own).extend(quoted)
    return found


def _statement_claims(
    text: str, statement: Statement, mention: Mention, following: int, words: Lexicon
) -> list[Claim]:
    """`following` is where the next mention starts."""
    if statement.form == "lead":
        return lead_claims(text, phrases_of(text, statement.start, statement.end, words), words)
    (first, last), cue = statement.subject, statement.cue
    is_named = statement.form == "name"
    is_titled = is_named or (cue is not None and cue.kind in ("title", "occupation"))
    before = phrases_of(text, statement.start, first, words) if statement.start < first else []
    if is_named and mention.form is Form.SURNAME and before and before[-1].value == "given":
        return []  # "Ben Ruiz" is someone else
    if is_named and before and _INITIAL.fullmatch(text, before[-1].start, first):
        before.pop()  # "nurse M. Ana Ruiz"
    if mention.form is Form.SURNAME and _follows_comma(before):
        is_titled = False  # "Without a pastor, Mr Ruiz led the service"
    if not before:
        earlier = []
    elif is_titled:
        earlier = epithet_claims(text, before, words, mention)
    else:
        earlier = fronted_claims(text, before, words)
    clause = _clause(text, statement, mention, before, words)
    clause.role = next((claim.value for claim in earlier if claim.kind == "occupation"), "")
    if is_appointment(text, before):
        clause.turn_to("is")
    claims = read_predicate(clause, cue)
    if _CREDIT.search(text, statement.start, first):
        # In "Species Described by Ana Ruiz (1936-2001)" the years may be those of the work.
        claims = [claim for claim in claims if not _is_bare_span(claim, clause)]
    if clause.topic == "kin" and statement.end == following:
        claims.append(Claim(NAMESAKE, first, last, ""))
    if statement.form in ("label", "infobox"):
        # A family sheet's "Wife: Ana Ruiz" is the bearer herself.
        claims = [claim for claim in claims if not _is_own_name(text, claim, mention)]
    if mention.form is Form.SURNAME:
        claims = [claim for claim in claims if claim.value not in PASSING]
    if is_named:
        is_entry = _is_citation(mention, clause) or _is_keyword(before, clause.phrases)
        claims = [] if is_entry else _without_initials(claims, mention)
        claims += associate_claims(text, first, last, words)
    elif cue and cue.gender and not is_titled:
        # A pronoun may be anyone's, unless it follows the name closely or goes with a fact.
        is_sure = claims or (words.pronouns_are_personal and statement.is_close)
        claims += [Claim("gender", first, last, cue.gender)] if is_sure else []
    return [claim for claim in (*earlier, *claims) if not _is_own_surname(text, claim, mention)]


def _clause(
    text: str, statement: Statement, mention: Mention, before: list[Phrase], words: Lexicon
) -> Clause:
    """What follows the subject, with what the phrases `before` it allow to be said."""
    is_named = statement.form == "name"
    lines = phrases_by_line(text, statement.subject[1], statement.end, words)
    after = next(lines, [])
    if is_named and _is_second_surname(after, text, words):
        del after[0]
    if is_named and mention.is_declined and mention.written.endswith("s") and not words.has_cases:
        after.insert(0, Phrase("owner", mention.end, mention.end))  # "Ana Bergers Anwalt"
    is_subject = not (is_named and (mention.form is Form.DECLINED or _is_governed(before, words)))
    return Clause(
        text=text,
        phrases=after,
        unread=lines,
        words=words,
        # After "The father of Ana Ruiz," a description may be of either.
        is_defining=is_named and [p.kind for p in before if p.kind != "article"] != ["kin_of"],
        is_subject=is_subject,
        is_opening=is_subject and not _follows_another(before, words),
        is_own_page=statement.is_own_page,
        is_joined=bool(before) and before[-1].kind == "and",
        is_speaker=statement.cue is not None and statement.cue.kind == "speaker",
    )


def _is_own_surname(text: str, claim: Claim, mention: Mention) -> bool:
    """In "Born in Kentucky, Lincoln grew up", the last name is no town."""
    is_surname = text[claim.start : claim.end] in mention.written.replace(",", "").split()
    is_same = is_surname and claim.kind in ("place", "organisation")
    return is_same and not text.endswith(" in ", 0, claim.start)


def _is_own_name(text: str, claim: Claim, mention: Mention) -> bool:
    is_spouse = claim.kind == "family" and claim.relation in ("husband", "wife")
    return is_spouse and text[claim.start : claim.end].lower().endswith(mention.written.lower())


def _follows_comma(before: list[Phrase]) -> bool:
    return next((p.kind for p in reversed(before) if p.kind != "title"), "") == "comma"


def _is_bare_span(claim: Claim, clause: Clause) -> bool:
    is_year = claim.kind in ("born", "died") and claim.value.isdigit()
    return is_year and all(phrase.kind != "born" for phrase in clause.phrases)


def _is_citation(mention: Mention, clause: Clause) -> bool:
    """After "Ruiz, A." comes the title of a work, which may have any words."""
    is_cited = mention.form is Form.INITIALS or "," in mention.written
    return is_cited and not clause.has("occupation", "born", "died")


def _is_keyword(before: list[Phrase], after: list[Phrase]) -> bool:
    """In a long run of names and places, what follows the name is just the next of them."""
    sides = before[-_LEAST_KEYWORDS:], after[:_LEAST_KEYWORDS]
    kinds = [phrase.kind for side in sides for phrase in side]
    marks = kinds.count("comma") + kinds.count("dash")
    return len(kinds) == 2 * marks == 2 * _LEAST_KEYWORDS and _KEYWORDS.issuperset(kinds)


def _without_initials(claims: list[Claim], mention: Mention) -> list[Claim]:
    """After John F. Kennedy, "JFK" is not an employer."""
    initials = "".join(filter(str.isupper, mention.written)).lower() if claims else ""
    return [claim for claim in claims if claim.value != initials]


def _is_second_surname(after: list[Phrase], text: str, words: Lexicon) -> bool:
    """As "Soto" is in "Ana Ruiz Soto es abogada", and a married name in "Ana Ruiz Cole is"."""
    if not after or after[0].kind not in ("name", "place"):
        return False
    word = text[after[0].start : after[0].end]
    if " " in word or words.two_surnames:
        return " " not in word
    is_name = after[0].kind == "name" and after[0].value != "common" and word.istitle()
    return is_name and len(after) > 1 and after[1].kind in _AFTER_NAME


def _follows_another(before: list[Phrase], words: Lexicon) -> bool:
    kinds = [phrase.kind for phrase in before]
    may_be_genitive = words.has_cases and kinds[-1:] == ["word"] and "occupation" not in kinds
    return may_be_genitive or not {"person", "pronoun", "kin", "kin_of"}.isdisjoint(kinds)


def _is_governed(before: list[Phrase], words: Lexicon) -> bool:
    """Whether the name belongs to another noun, as in "the father of Ana Ruiz was born"."""
    kinds = ["", "", *(phrase.kind for phrase in before if phrase.kind not in _DESCRIBING)]
    if kinds[-1] == "and" and kinds[-2] in ("person", "name"):
        del kinds[-2:]  # "the son of Tom Lee and Ana Ruiz"
    is_object = kinds[-1] == "word" and ("relative" in kinds[-4:] or _follows_role(before, words))
    is_genitive = words.has_cases and kinds[-1] == "kin" and kinds[-2] != "possessive"
    # Nor is "If Ana Ruiz is elected mayor" a statement about her.
    is_supposed = any(phrase.value in _SUPPOSING for phrase in before[-2:])
    return is_object or is_genitive or is_supposed or kinds[-1] in (*PREPOSITIONS, "kin_of")


def _follows_role(before: list[Phrase], words: Lexicon) -> bool:
    """As in "the surgeon treating Ana Ruiz"."""
    kinds = [phrase.kind for phrase in before[-2:]]
    return words.language == "en" and kinds == ["occupation", "word"]

"""All the facts of one page."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from disambig.facts.associates import associate_claims
from disambig.facts.bearers import bearers_of
from disambig.facts.claims import Claim
from disambig.facts.contacts import identifier_value, is_own_address, own_links, written_claims
from disambig.facts.epithets import epithet_claims
from disambig.facts.lexicon import Lexicon, lexicon
from disambig.facts.naming import name_claims
from disambig.facts.phrases import phrases_of
from disambig.facts.predicates import Predicate
from disambig.facts.statements import Statement, statements
from disambig.records import Fact
from disambig.text.documents import Document
from disambig.text.mentions import Mention
from disambig.text.name_words import Form
from disambig.text.urls import url_key

# Raise this when the rules or the lists change, so that cached facts are read again.
FACTS_VERSION = 1

_MOST_MENTIONS = 12
_QUOTE_BEFORE, _QUOTE_AFTER = 110, 50  # the most characters quoted around a fact
_GENDER_MAJORITY = 0.8  # of a page's pronouns and titles; one may be meant for someone else


@dataclass(frozen=True, kw_only=True)
class PageFacts:
    facts: tuple[Fact, ...] = ()
    bearers: int = 1  # how many people of the name the page plainly has

    def of(self, *kinds: str, bearer: int = 0) -> list[Fact]:
        """One bearer's facts of these kinds."""
        return [fact for fact in self.facts if fact.kind in kinds and fact.bearer == bearer]


class _Quoted(NamedTuple):
    claim: Claim
    start: int  # of the statement that makes it
    end: int


def read_facts(document: Document, name: str, *, page: str = "", url: str = "") -> PageFacts:
    """What a page, read for `name`, states of that name's bearers. `page` is its id."""
    text, words = document.text, lexicon(document.language or "en")
    mentions = [m for m in document.mentions if m.form is not Form.SURNAME][:_MOST_MENTIONS]
    found = _claims(text, mentions, name, words)
    bearers = bearers_of([[quoted.claim for quoted in own] for own in found])
    count = len(set(bearers)) or 1
    facts: list[Fact] = []
    for bearer in range(count):
        own = [
            q for one, quoted in zip(bearers, found, strict=True) if one == bearer for q in quoted
        ]
        facts += _facts(_settled(own, ""), text, page, bearer)
    if count == 1:
        facts += _linked(document, name, page, url)
    distinct: dict[tuple[int, str, str], Fact] = {}
    for fact in sorted(facts, key=lambda fact: not fact.defining):
        distinct.setdefault((fact.bearer, fact.kind, fact.value), fact)
    ordered = sorted(distinct.values(), key=lambda fact: (fact.bearer, fact.start))
    return PageFacts(facts=tuple(ordered), bearers=count)


def _claims(
    text: str, mentions: Sequence[Mention], name: str, words: Lexicon
) -> list[list[_Quoted]]:
    """For each mention, the claims that follow from it."""
    found = [
        [_Quoted(claim, m.start, max(m.end, claim.end)) for claim in name_claims(text, m, name)]
        for m in mentions
    ]
    for statement in statements(text, [(m.start, m.end) for m in mentions], words):
        claims = _statement_claims(text, statement, words)
        found[statement.mention] += [_Quoted(c, statement.start, statement.end) for c in claims]
    for claim in written_claims(text, name, [m.end for m in mentions]) if mentions else ():
        nearest = max(sum(m.start <= claim.start for m in mentions) - 1, 0)
        found[nearest].append(_Quoted(claim, claim.start, claim.end))
    return found


def _statement_claims(text: str, statement: Statement, words: Lexicon) -> Iterator[Claim]:
    first, last = statement.subject
    is_named = statement.form in ("name", "heading")
    if is_named or statement.cue is None:
        yield from epithet_claims(text, phrases_of(text, statement.start, first, words), words)
    if is_named:
        yield from associate_claims(text, first, last, words)
    if statement.cue and statement.cue.gender:
        yield Claim("gender", first, last, statement.cue.gender)
    phrases = phrases_of(text, last, statement.end, words)
    yield from Predicate(text, phrases, words, is_named=is_named).read(statement.cue)


def _settled(claims: list[_Quoted], published: str) -> Iterator[_Quoted]:
    """One bearer's claims, with one gender, one birth and one death at most."""
    by_kind: dict[str, list[_Quoted]] = {}
    for quoted in claims:
        by_kind.setdefault(quoted.claim.kind, []).append(quoted)
    genders = by_kind.pop("gender", [])
    for gender, times in Counter(quoted.claim.value for quoted in genders).most_common(1):
        if times >= _GENDER_MAJORITY * len(genders):
            yield next(quoted for quoted in genders if quoted.claim.value == gender)
    born, died = (_fullest(by_kind.pop(kind, [])) for kind in ("born", "died"))
    yield from filter(None, (born, died))
    ages = by_kind.pop("age", [])
    year = (died.claim.value if died else published)[:4]
    if ages and year and not born:
        age = ages[0].claim
        yield ages[0]._replace(claim=age._replace(value=str(int(year) - int(age.value))))
    for listed in by_kind.values():
        yield from listed


def _fullest(dates: list[_Quoted]) -> _Quoted | None:
    """The first date, in the most exact form that the page has."""
    same = [date for date in dates if date.claim.value[:4] == dates[0].claim.value[:4]]
    return max(same, key=lambda date: len(date.claim.value), default=None)


def _facts(claims: Iterator[_Quoted], text: str, page: str, bearer: int) -> Iterator[Fact]:
    for claim, start, end in claims:
        yield Fact(
            "born" if claim.kind == "age" else claim.kind,
            text[claim.start : claim.end],
            page,
            value=claim.value,
            quote=_quote(text, claim, start, end),
            start=claim.start,
            bearer=bearer,
            approximate=claim.kind == "age",
            relation=claim.relation,
            defining=claim.defining,
        )


def _quote(text: str, claim: Claim, start: int, end: int) -> str:
    """The statement, or whole words of it around the claim if it is long."""
    if claim.start - start > _QUOTE_BEFORE:
        start = text.find(" ", claim.start - _QUOTE_BEFORE, claim.start) + 1 or claim.start
    if end - claim.end > _QUOTE_AFTER:
        end = text.rfind(" ", claim.end, claim.end + _QUOTE_AFTER)
    return text[min(start, claim.start) : max(end, claim.end)].strip()


def _linked(document: Document, name: str, page: str, url: str) -> Iterator[Fact]:
    """Facts in the page's address and links, which have no place in its text."""
    for address in document.emails:
        if is_own_address(address, name):
            yield Fact("email", address, page, value=address, quote=address)
    for link in own_links([url_key(url), *document.links], name):
        yield Fact("identifier", link, page, value=identifier_value(link), quote=link)

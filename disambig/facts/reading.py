"""All the facts of one page."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice

from disambig.facts.ages import birth_from_age
from disambig.facts.bearers import DOUBTFUL, NAMESAKE, bearers_of
from disambig.facts.contacts import identifier_value, is_own_address, own_links
from disambig.facts.entered import property_facts
from disambig.facts.lexicon import Lexicon, languages, lexicon
from disambig.facts.namesakes import lists_namesakes, speaks_of_pair
from disambig.facts.prose import Quoted, prose_claims
from disambig.facts.sentences import title_end
from disambig.facts.staff_pages import employer_in_title
from disambig.facts.statements import has_name_in_title
from disambig.records import Fact
from disambig.text.documents import Document
from disambig.text.language import detect_language
from disambig.text.mentions import Mention, find_mentions
from disambig.text.name_words import Form
from disambig.text.urls import url_key

# Raise this when the rules or the lists change, so that cached facts are read again.
FACTS_VERSION = 24

_APPOSITION = re.compile(r"(?:, | \()(?:\d\d[,)]|[a-zа-я]\w*+[^.])")
_LOWER_WORD = re.compile(r" [a-zа-я]")
_ENGLISH = re.compile(" (?:the|and|with|from|that) ")
_LANGUAGE_SAMPLE, _LANGUAGE_WORDS = 220, 12  # characters, and the lower-case words among them
_PROFILE_LINK = re.compile(r"linkedin\.com/in/[\w.-]+")
_MOST_MENTIONS = 16
_MOST_POSTS = 3  # but any number may be stated beside the name
_QUOTE_BEFORE, _QUOTE_AFTER = 110, 50  # the most characters quoted around a fact
_GENDER_MAJORITY = 0.8  # of a page's pronouns and titles; one may be meant for someone else


@dataclass(frozen=True, kw_only=True)
class PageFacts:
    facts: tuple[Fact, ...] = ()
    bearers: int = 1  # how many people of the name the page plainly has

    def of(self, *kinds: str, bearer: int = 0) -> list[Fact]:
        """One bearer's facts of these kinds."""
        return [fact for fact in self.facts if fact.kind in kinds and fact.bearer == bearer]


def read_facts(document: Document, name: str, *, page: str = "", url: str = "") -> PageFacts:
    """What a page, read for `name`, states of that name's bearers. `page` is its id."""
    if not document.mentions and (listed := find_mentions(document.snippet, name)):
        # Only the search engine's snippet has the name, and it has no place in the text.
        snippet = replace(document, text=document.snippet, mentions=listed)
        read = read_facts(snippet, name, page=page, url=url)
        return replace(read, facts=tuple(replace(fact, start=-1) for fact in read.facts))
    text, words = document.text, lexicon(_language_at_name(document))
    mentions = _chosen(document, words)
    found = prose_claims(document, mentions, name, words)
    claims = [[quoted.claim for quoted in own] for own in found]
    has_pair = speaks_of_pair(text, mentions, words)
    bearers = bearers_of(
        claims,
        is_list=has_pair or lists_namesakes(text, mentions, words),
        is_own_page=has_name_in_title(text, mentions),
    )
    count = max(len({0, *bearers} - {DOUBTFUL}), 1 + has_pair)
    facts = [
        _fact(quoted, text, page, bearer)
        for bearer, own in zip(bearers, found, strict=True)
        for quoted in own
        if quoted.claim.kind != NAMESAKE and bearer != DOUBTFUL
    ]
    # Structured data and links do not say which of the text's bearers they are about.
    if count == 1:
        entered = list(property_facts(document, page))
        facts = [*entered, *_without_venues(facts, entered), *_linked(document, name, page, url)]
        facts += _employer(facts, document, words, page)
        count = len({0, *(fact.bearer for fact in facts)})
    settled = (
        fact
        for bearer in sorted({fact.bearer for fact in facts})
        for fact in _settled([f for f in facts if f.bearer == bearer], document.published)
    )
    return PageFacts(facts=tuple(settled), bearers=count)


def _language_at_name(document: Document) -> str:
    """Social sites wrap a person's own words in English menus, which sway the page's language."""
    below_title = document.text.find("\n")
    mention = next((m for m in document.mentions if m.start > below_title), None)
    if document.language not in ("en", "") or mention is None:
        return document.language or "en"
    following = document.text[mention.end : mention.end + _LANGUAGE_SAMPLE]
    is_prose = len(_LOWER_WORD.findall(following)) >= _LANGUAGE_WORDS
    local = detect_language(following) if is_prose and not _ENGLISH.search(following) else ""
    return local if local in languages() else "en"


def _chosen(document: Document, words: Lexicon) -> list[Mention]:
    """The first mentions. One by the surname alone is read only if a description is beside it."""
    text, titles = document.text, set[str]()

    def is_telling(mention: Mention) -> bool:
        if mention.form is not Form.SURNAME or _APPOSITION.match(text, mention.end):
            return True
        before = text[max(mention.start - 20, 0) : mention.start]
        cue = words.look_up(before.rstrip(". ").rpartition(" ")[2])
        if cue is None or cue.kind != "occupation" or cue.value in titles:
            return False
        titles.add(cue.value)
        return True

    return list(islice(filter(is_telling, document.mentions), _MOST_MENTIONS))


def _fact(quoted: Quoted, text: str, page: str, bearer: int) -> Fact:
    claim = quoted.claim
    return Fact(
        claim.kind,
        text[claim.start : claim.end],
        page,
        value=claim.value,
        quote=_quote(text, quoted),
        start=claim.start,
        bearer=bearer,
        approximate=claim.approximate,
        relation=claim.relation,
        defining=claim.defining,
    )


def _quote(text: str, quoted: Quoted) -> str:
    """The statement, or whole words of it around the claim if it is long."""
    claim, start, end = quoted
    if claim.start - start > _QUOTE_BEFORE:
        start = text.find(" ", claim.start - _QUOTE_BEFORE, claim.start) + 1 or claim.start
    if end - claim.end > _QUOTE_AFTER:
        end = text.rfind(" ", claim.end, claim.end + _QUOTE_AFTER)
    return text[min(start, claim.start) : max(end, claim.end)].strip()


def _without_venues(facts: list[Fact], entered: list[Fact]) -> list[Fact]:
    """On the line below a paper's authors, a conference's name looks like their employer's."""
    venues = "\n".join(fact.text for fact in entered if fact.kind == "venue")
    return [f for f in facts if not (f.kind in ("organisation", "place") and f.text in venues)]


def _employer(facts: list[Fact], document: Document, words: Lexicon, page: str) -> list[Fact]:
    """Whoever a staff page gives a post to works there, unless it says where else."""
    stated = {fact.kind for fact in facts if fact.defining and fact.relation != "education"}
    if "occupation" not in stated or "organisation" in stated:
        return []
    text = document.text
    claim = employer_in_title(text, words)
    return [_fact(Quoted(claim, 0, title_end(text)), text, page, 0)] if claim else []


def _linked(document: Document, name: str, page: str, url: str) -> Iterator[Fact]:
    """Facts in the page's address and links, which have no place in its text."""
    for address in document.emails:
        if is_own_address(address, name):
            yield Fact("email", address, page, value=address, quote=address)
    for link in own_links([url_key(url), *document.links, *_written_links(document.text)], name):
        yield Fact("identifier", link, page, value=identifier_value(link), quote=link)


def _written_links(text: str) -> Iterator[str]:
    return (found[0].rstrip(".") for found in _PROFILE_LINK.finditer(text))


def _settled(facts: list[Fact], published: str) -> list[Fact]:
    """One bearer's facts, each once, with one gender, one birth and one death at most."""
    by_kind: dict[str, list[Fact]] = {}
    for fact in facts:
        by_kind.setdefault(fact.kind, []).append(fact)
    born, died = (_fullest(by_kind.pop(kind, [])) for kind in ("born", "died"))
    ages, deceased = by_kind.pop("age", []), by_kind.pop("deceased", [])
    single = [
        born or birth_from_age(ages, died, published),
        died or next(iter(deceased), None),
        _gender(by_kind.pop("gender", [])),
    ]
    by_kind["occupation"] = _chief_posts(by_kind.get("occupation", []))
    kept = [*filter(None, single), *(fact for own in by_kind.values() for fact in _distinct(own))]
    return sorted(kept, key=lambda fact: fact.start)


def _distinct(facts: list[Fact]) -> Iterable[Fact]:
    best: dict[str, Fact] = {}
    for fact in sorted(facts, key=lambda fact: not fact.defining):
        best.setdefault(fact.value, fact)
    return best.values()


def _chief_posts(occupations: list[Fact]) -> list[Fact]:
    """A life story's later sentences often give a passing role, or someone else's."""
    ranked = enumerate(_distinct(occupations))
    return [fact for rank, fact in ranked if fact.defining or rank < _MOST_POSTS]


def _fullest(dates: list[Fact]) -> Fact | None:
    """The first date, in the most exact form that the page has."""
    same = [date for date in dates if date.value[:4] == dates[0].value[:4]]
    return max(same, key=lambda date: len(date.value), default=None)


def _gender(votes: list[Fact]) -> Fact | None:
    for gender, times in Counter(vote.value for vote in votes).most_common(1):
        if times >= _GENDER_MAJORITY * len(votes):
            return next(vote for vote in votes if vote.value == gender)
    return None

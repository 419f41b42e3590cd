"""What stands before the name: "Leeds nurse Ana Ruiz", "el presidente de Acme, Ana Ruiz"."""

from disambig.facts.claims import Claim
from disambig.facts.lexicon import Lexicon
from disambig.facts.phrases import Phrase
from disambig.facts.predicates import Predicate, widened
from disambig.facts.values import organisation_value, person_value, place_value

_COMPLEMENTS = {
    "of", "at", "in", "article", "body", "place", "name", "field", "modifier", "nationality",
    "organisation", "quote", "adverb", "number", "years_old", "dash",
}  # fmt: skip
_MOST_UNKNOWN = 3  # words between an occupation and the name
_LONGEST = 9  # phrases


def epithet_claims(text: str, phrases: list[Phrase], words: Lexicon) -> list[Claim]:
    """`phrases` are those of the sentence up to the name."""
    claims = []
    while phrases and phrases[-1].kind == "title":
        title, phrases = phrases[-1], phrases[:-1]
        if title.gender:
            claims.append(Claim("gender", title.start, title.end, title.gender))
    if not phrases:
        return claims
    head = _head(text, phrases, words)
    if head is not None:
        claims += _role(text, phrases, head, words)
    elif phrases[-1].kind == "owner" and len(phrases) > 1:
        claims += _affiliation(text, phrases[-2], words)  # "Acme's Ana Ruiz"
    elif phrases[-1].kind == "comma" and phrases[0].kind in ("born", "article", "kin_of"):
        fronted = Predicate(text, phrases, words, is_named=False).read()
        claims += [
            claim for claim in fronted if phrases[0].kind == "born" or claim.kind == "family"
        ]
    return claims + _age(text, phrases) + _relative(text, phrases, words)


def _head(text: str, phrases: list[Phrase], words: Lexicon) -> int | None:
    """Where the occupation stands that describes the name, if one does."""
    last = len(phrases) - 1
    is_set_off = phrases[last].kind in ("comma", "colon")
    unknown = 0
    for at in range(last - is_set_off, max(last - _LONGEST, -1), -1):
        phrase = phrases[at]
        if phrase.kind == "occupation":
            return at if not is_set_off or _is_apposed(phrases, at) else None
        if phrase.kind == "word":
            unknown += 1
            is_verb = text[phrase.start : phrase.end].endswith(tuple(words.verb_endings))
            if (
                is_verb
                or unknown > _MOST_UNKNOWN
                or (words.adjectives_first and not words.has_cases)
            ):
                return None
        elif phrase.kind not in _COMPLEMENTS:
            return None
        is_last = at == last - is_set_off
        if is_last and phrase.kind in ("of", "at", "in", "article", "dash", "number"):
            return None  # "the biographer of Ana Ruiz"
    return None


def _is_apposed(phrases: list[Phrase], head: int) -> bool:
    """In "Tom Lee, director, Ana Ruiz, treasurer" the director is Tom."""
    earlier = [phrase.kind for phrase in phrases[:head]]
    if phrases[-1].kind == "colon":
        return head == len(phrases) - 2 and "person" not in earlier
    in_list = "person" in earlier or earlier[-1:] == ["comma"]
    return not in_list and (
        "article" in earlier[-3:] or "possessive" in earlier[-3:] or head < len(phrases) - 2
    )


def _role(text: str, phrases: list[Phrase], head: int, words: Lexicon) -> list[Claim]:
    is_label = phrases[-1].kind == "colon"
    rest = Predicate(text, phrases[: len(phrases) - is_label], words, is_named=not is_label)
    rest.at = head
    rest.turn_to("is")
    rest.accept_role(phrases[head])
    rest.at += 1
    claims = rest.read_on()
    start = widened(text, phrases, head, words).start
    earlier = [phrase for phrase in phrases[:head] if phrase.end < start]
    if (
        earlier
        and earlier[-1].kind == "and"
        and len(earlier) > 1
        and earlier[-2].kind == "occupation"
    ):
        claims += _role(text, earlier[:-1], len(earlier) - 2, words)  # "singer and actor Ana Ruiz"
    if earlier and earlier[-1].kind == "owner":
        earlier.pop()
    if earlier and words.adjectives_first:
        claims += _affiliation(text, earlier[-1], words)
    return claims


def _affiliation(text: str, phrase: Phrase, words: Lexicon) -> list[Claim]:
    written = text[phrase.start : phrase.end]
    if phrase.kind == "place":
        return [Claim("place", phrase.start, phrase.end, place_value(written, words), "", True)]
    is_name = phrase.kind == "name" and (" " in written or written.isupper()) and len(written) > 2
    if phrase.kind == "body" or (is_name and not words.capitalises_nouns):
        value = organisation_value(written, words)
        return [Claim("organisation", phrase.start, phrase.end, value, "", True)]
    return []


def _age(text: str, phrases: list[Phrase]) -> list[Claim]:
    """As in "the 56-year-old nurse Ana Ruiz"."""
    last = phrases[-6:]
    for at, phrase in enumerate(last):
        kinds = [later.kind for later in last[at + 1 :] if later.kind != "dash"]
        describes = {"occupation", "modifier", "nationality", "place"}.issuperset(kinds[1:])
        if phrase.kind == "number" and kinds[:1] == ["years_old"] and describes:
            return [Claim("age", phrase.start, phrase.end, text[phrase.start : phrase.end])]
    return []


def _relative(text: str, phrases: list[Phrase], words: Lexicon) -> list[Claim]:
    """As in "Tom Lee, son of Ana Ruiz" and "Tom Lee and his wife Ana Ruiz"."""
    kinds = [phrase.kind for phrase in phrases]
    small = ("comma", "article", "and", "possessive", "copula", "owner", "adverb", "of")
    content = [at for at, kind in enumerate(kinds) if kind not in small][-2:]
    if [kinds[at] for at in content] not in (["person", "kin_of"], ["person", "kin"]):
        return []
    other = phrases[content[0]]
    value = person_value(text[other.start : other.end], words)
    return [Claim("family", other.start, other.end, value)]

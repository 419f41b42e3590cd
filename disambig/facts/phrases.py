"""A stretch of text cut into phrases: names, dates, occupations, cue words and the rest."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from disambig.facts.dates import date_at
from disambig.facts.gazetteer import is_common_word
from disambig.facts.lexicon import Cue, Lexicon
from disambig.facts.values import known_place
from disambig.text.name_words import is_known_given_name
from disambig.text.names import given_names

# Full stops are left out: a stretch is one sentence, so they end only abbreviations.
_TOKEN = re.compile(
    r"[\w.+-]{1,40}@[\w.-]+|(?:https?://|www\.)\S+|(?:[lLd]|dell|all|nell|dall)['’](?=\w\w)"
    r"|[Pp]h\.D|[^\W\d_](?:\.[^\W\d_]\b)+|[^\W\d_][\w&]*(?:-[^\W\d_]\w*|['’](?![sS]\b)\w+)*"
    r"(?:\.(?:com|org|net|edu|gov)\b)?|\d+|['’][sS]\b|[^\w .]"
)
_ADDRESS = re.compile(r"@|\.[a-z]{2}")
_MARKS = {
    ",": "comma", ";": "semicolon", ":": "colon", "(": "open", "[": "open", ")": "close",
    "]": "close", "\n": "line", "|": "dash", "·": "dash", "•": "dash", "-": "dash", "–": "dash",
    "—": "dash", "/": "and", "'s": "owner", "’s": "owner", "'S": "owner", "*": "born", "†": "died",
    '"': "quote", "“": "quote", "”": "quote", "«": "quote", "»": "quote", "„": "quote",
}  # fmt: skip
_IN_NAMES = {
    "party", "nationality", "organisation", "legal_form", "modifier", "field", "occasion",
    "settlement", "inhabitant",
}  # fmt: skip
_ABBREVIATED = ("born", "died", "kin_of", "circa")
_PARTICLES = {
    "de",
    "van",
    "von",
    "der",
    "den",
    "da",
    "di",
    "del",
    "la",
    "al",
    "el",
    "bin",
    "dos",
    "upon",
}
_LONGEST_TOWN = 3  # words
_LONGEST_NAME = 10  # words; a longer run of capitals is a heading


@dataclass(slots=True)
class Phrase:
    """`kind` is a cue's, a mark's, or one of `word`, `number`, `date`, `address`, `person`,
    `body` (an organisation's name), `place` and `name` (of something unknown)."""

    kind: str
    start: int
    end: int
    # A cue's value, a date or a place's level. Of a name: "given", "personal" (it may be a
    # person's), "common" (its words are everyday ones) or "".
    value: str = ""
    gender: str = ""


class _Token(NamedTuple):
    text: str
    start: int
    end: int
    cue: Cue | None

    @property
    def kind(self) -> str:
        return self.cue.kind if self.cue else ""


def phrases_of(text: str, start: int, end: int, words: Lexicon) -> list[Phrase]:
    tokens = _tokens(text, start, end, words)
    phrases: list[Phrase] = []
    at = 0
    while at < len(tokens):
        word, first, last, cue = tokens[at]
        may_be_date = word[0].isdigit() or (cue is not None and cue.kind == "month")
        if may_be_date and (date := date_at(text, first, words)):
            phrases.append(Phrase("date", first, date.end, date.value))
            while at < len(tokens) and tokens[at].start < date.end:
                at += 1
            continue
        if (stop := _name_end(tokens, at, words)) > at:
            phrases.append(_named(text, tokens[at:stop], words))
            at = stop
            continue
        if cue:
            phrases.append(Phrase(cue.kind, first, last, cue.value, cue.gender))
        else:
            is_bar = word == "/" and text.startswith(" ", last)
            kind = "dash" if is_bar else _MARKS.get(word) or _plain_kind(word)
            phrases.append(Phrase(kind, first, last))
        at += 1
    return phrases


def _plain_kind(word: str) -> str:
    if _ADDRESS.search(word):
        return "address"
    return "number" if word.isdigit() else "word" if word[0].isalpha() else "mark"


def _tokens(text: str, start: int, end: int, words: Lexicon) -> list[_Token]:
    """Words and marks, with a cue of several words as one."""
    found = list(_TOKEN.finditer(text, start, end))
    tokens, at = [], 0
    while at < len(found):
        word, (first, last) = found[at][0], found[at].span()
        is_initial = len(word) == 1 and word.isupper() and text.startswith(".", last)
        cue = None if is_initial else words.look_up(word)
        if word == "U" and text.startswith((". of ", " of "), last):
            cue = words.look_up("university")
        if cue and len(word) == 1 and cue.kind in _ABBREVIATED and not word.islower():
            cue = None  # in a table, "M" is "male" and not "married"
        at += 1
        if word.lower() in words.openers:
            for ahead in range(min(at + 3, len(found)), at, -1):
                if longer := words.cues.get(text[first : found[ahead - 1].end()].lower()):
                    cue, last, at = longer, found[ahead - 1].end(), ahead
                    break
        tokens.append(_Token(word, first, last, cue))
    return tokens


def _name_end(tokens: list[_Token], first: int, words: Lexicon) -> int:
    """Where the proper name that starts at `first` ends; `first` itself if none starts there."""
    opener = tokens[first]
    has_noun = opener.kind == "organisation"
    if not (has_noun or _is_capitalised(opener)):
        return first
    if opener.cue and opener.kind not in _IN_NAMES and not _is_in_name(tokens, first, first, words):
        return first
    end = at = first + 1
    while at < min(len(tokens), first + _LONGEST_NAME):
        token = tokens[at]
        if _is_capitalised(token):
            if (
                token.cue
                and token.kind not in _IN_NAMES
                and not _is_in_name(tokens, first, at, words)
            ):
                break
            has_noun |= token.kind == "organisation"
            end = at + 1
        elif (
            token.kind == "organisation"
            and not has_noun
            and (words.adjectives_first or words.has_cases)
        ):
            if not _is_plain_noun(tokens, first, at, words):
                has_noun, end = True, at + 1  # "the Perseus project"
            break
        elif not _joins(tokens, at, end, has_noun=has_noun, words=words):
            break
        at += 1
    # What qualifies an occupation is not part of a name: "Acme Finance Director".
    if end < len(tokens) and tokens[end].kind == "occupation":
        while end > first and tokens[end - 1].kind in ("modifier", "field", "nationality", "party"):
            end -= 1
    is_lone_cue = end == first + 1 and opener.cue is not None
    return first if is_lone_cue and not (has_noun and _is_compound(opener)) else end


def _is_plain_noun(tokens: list[_Token], first: int, at: int, words: Lexicon) -> bool:
    """True of "dental" in "Houston dental hygienist", and after the verb of "Selling dental"."""
    if tokens[first].text.endswith("ing") and is_common_word(tokens[first].text):
        return True
    is_before_role = any(token.kind == "occupation" for token in tokens[at + 1 : at + 2])
    name = " ".join(token.text for token in tokens[first:at])
    return is_before_role and known_place(name, words) is not None


def _is_capitalised(token: _Token) -> bool:
    return token.text[0].isupper() and not _ADDRESS.search(token.text)


def _is_compound(token: _Token) -> bool:
    return token.text[0].isupper() and "-" in token.text  # "Max-Planck-Institut"


def _is_in_name(tokens: list[_Token], first: int, at: int, words: Lexicon) -> bool:
    """Whether a capitalised cue is just part of a name: "Mary Baker", "Bishop Museum"."""
    token = tokens[at]
    following = tokens[at + 1] if at + 1 < len(tokens) else None
    if token.kind == "occupation":
        if following and following.kind == "organisation" and following.text[0].isupper():
            return True
        previous = tokens[at - 1]
        if at > first and previous.kind == "organisation" and not words.adjectives_first:
            return True  # "Universidad Técnica"
        is_surname = at > first and (
            previous.text in given_names() or previous.text in _PARTICLES or len(previous.text) == 1
        )
        return is_surname and not (following and following.text in given_names())
    if token.kind == "article" and following:  # "La Plata"
        return known_place(f"{token.text} {following.text}", words) is not None
    if token.kind in ("month", "function", "adverb") and token.text in given_names():
        return following is not None and following.text.istitle() and not following.cue
    return False


def _joins(tokens: list[_Token], at: int, end: int, *, has_noun: bool, words: Lexicon) -> bool:
    """Whether a small word may stand within the name that so far ends at `end`."""
    token, previous = tokens[at], tokens[at - 1]
    if at - end > 1:
        return False
    if token.text in ("&", "«") or token.text in _PARTICLES:
        return previous.kind != "legal_form"
    if token.kind == "owner" or token.text in ("'s", "’s"):
        return at + 1 < len(tokens) and tokens[at + 1].kind == "organisation"
    if words.has_cases and not has_noun and token.kind == "modifier":
        return True  # "Новосибирского государственного университета"
    if token.text == "," and has_noun:
        return _is_campus(tokens, at, words)
    if token.kind == "article":
        return at > end
    if token.kind == "and":  # "Institute of Standards and Technology"
        is_last = at + 2 >= len(tokens) or not tokens[at + 2].text[0].isupper()
        if has_noun:
            return previous.kind != "organisation" and is_last
        # "Health and Science University"
        reaches_noun = any(later.kind == "organisation" for later in tokens[at + 2 : at + 3])
        return reaches_noun and is_common_word(previous.text)
    follows_noun = previous.kind == "organisation" or tokens[at - 2].kind == "article"
    follows_noun |= not words.adjectives_first
    return token.kind == "of" and token.text != "with" and has_noun and follows_noun


def _is_campus(tokens: list[_Token], comma: int, words: Lexicon) -> bool:
    """As in "University of California, Los Angeles", which is one name."""
    region = known_place(tokens[comma - 1].text, words)
    following = [token.text for token in tokens[comma + 1 : comma + 3]]
    names = (" ".join(following), *following[:1])
    towns = (known_place(name, words) for name in names)
    is_town = any(town and town.level in ("city", "town") for town in towns)
    return is_town and region is not None and region.level == "region"


def _named(text: str, tokens: list[_Token], words: Lexicon) -> Phrase:
    start, end = tokens[0].start, tokens[-1].end
    kinds = [token.kind for token in tokens]
    if "occasion" in (kinds[0], kinds[-1]) or ("occasion" in kinds and "organisation" not in kinds):
        return Phrase("occasion", start, end)
    place = known_place(text[start:end], words)
    if place is None and _is_body(tokens, words):
        return Phrase("body", start, end + text.startswith("»", end))
    if place:
        return Phrase("place", start, end, place.level)
    if kinds[-1] == "settlement" and len(tokens) <= _LONGEST_TOWN:
        return Phrase("place", start, end, "town")  # "Sable Creek"
    if kinds[-1] == "field" and len(tokens) < 4:
        is_firm = not all(is_common_word(token.text) or token.cue for token in tokens)
        return Phrase("body" if is_firm and words.language == "en" else "field", start, end)
    opener = tokens[0].text
    is_given = opener.title() in given_names() or (words.has_cases and is_known_given_name(opener))
    is_initial = len(opener) == 1 or "." in opener
    is_common = [is_common_word(token.text) or token.kind in _IN_NAMES for token in tokens]
    has_surname = 1 < len(tokens) <= 4 and len(tokens[-1].text) > 1 and kinds[-1] not in _IN_NAMES
    if has_surname and (is_given or (is_initial and not is_common[-1])):
        return Phrase("person", start, end)
    if all(is_common) and not is_given:
        return Phrase("name", start, end, "common")
    if has_surname and not any(is_common):
        return Phrase("name", start, end, "personal")
    return Phrase("name", start, end, "given" if is_given else "")


def _is_body(tokens: list[_Token], words: Lexicon) -> bool:
    """True of "Lakeside Library" and "Library of Congress", and not of "Library Binding"."""
    kinds = [token.kind for token in tokens]
    if "legal_form" in kinds[1:]:
        return True
    if "organisation" not in kinds:
        return False
    after = tokens[len(kinds) - kinds[::-1].index("organisation") :]
    is_qualifier = bool(after) and after[0].kind != "of" and is_common_word(after[-1].text)
    return not (is_qualifier and words.language == "en" and after[-1].text[0].isupper())

"""A language's cue words, from its file in `cues/`."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from disambig.records import fold
from disambig.text.language import stop_words

_FOLDER = Path(__file__).with_name("cues")
_GENDERS = {"m": "male", "f": "female"}
_ENTRY = re.compile(r"(?P<word>[^=:/]+)(?:/(?P<feminine>\w+))?(?:=(?P<value>[^:]+))?(?::(\w))?")
# English names, titles and menus turn up on pages in any language. English grammar does not.
_BORROWED = {
    "occupation", "organisation", "employer", "legal_form", "month", "noise", "occasion",
    "modifier",
}  # fmt: skip
_DEPUTY = ("vice", "vize", "wice", "вице", "віце", "зам")
_MIXED_IN = ("en", "de", "es", "fr", "nl")
_LONGEST_WORD = 40
_SHORTEST_STEM = 4
_SHORTEST_PREFIX = 2  # letters before an ending such as "-ologist"
_SHORTEST_COMPOUND_START = 3


class Cue(NamedTuple):
    kind: str  # the list that it is in
    value: str  # an occupation's English key, a month's number
    gender: str = ""  # of the person that it describes


@cache
def languages() -> frozenset[str]:
    return frozenset(file.stem for file in _FOLDER.glob("*.toml"))


@cache
def _file(language: str) -> dict[str, Any]:
    if language not in languages():
        return {}
    return tomllib.loads((_FOLDER / f"{language}.toml").read_text(encoding="utf-8"))


def _split(entries: str) -> list[str]:
    return [entry.strip() for entry in entries.split(",") if entry.strip()]


def _entries(
    entries: str, kind: str, key: str = "", masculine: tuple[str, ...] = ()
) -> Iterator[tuple[str, Cue]]:
    """An entry is `word`, `word=value`, `word:f` or `abogado/a`, which stands for both genders.

    The first of such a pair is used of men only if it has one of the `masculine` endings.
    """
    for entry in _split(entries):
        parts = _ENTRY.fullmatch(entry)
        assert parts, entry
        word, feminine, value, gender = parts.groups("")
        if feminine and word.endswith(masculine):
            gender = "m"
        yield word, Cue(kind, key or value or word, _GENDERS.get(gender, ""))
        if feminine:
            stem = word[:-1] if feminine == "a" and word[-1] in "oe" else word
            yield stem + feminine, Cue(kind, key or value or word, "female")


@cache
def _cues(language: str) -> list[tuple[str, Cue]]:
    """Where a word is in several lists, the first counts."""
    file = _file(language)
    masculine = tuple(_split(file.get("grammar", {}).get("masculine_endings", "")))
    cues: list[tuple[str, Cue]] = []
    for key, entries in file.get("occupations", {}).items():
        listed = f"{key}, {entries}" if language == "en" else entries
        cues += _entries(listed, "occupation", key, masculine)
    for entries in file.get("own_keys", {}).values():
        cues += _entries(entries, "occupation")
    for kind, entries in file.get("cues", {}).items():
        cues += _entries(entries, kind)
    return cues


class Lexicon:
    """Looks words up in any letter case, with or without accents, and in any listed inflection."""

    def __init__(self, language: str) -> None:
        self.language = language
        grammar = _file(language).get("grammar", {})
        self.adjectives_first: bool = grammar.get("adjectives_first", False)
        self.drops_subject: bool = grammar.get("drops_subject", False)
        self.two_surnames: bool = grammar.get("two_surnames", False)
        self.verb_last: bool = grammar.get("verb_last", False)
        self.capitalises_nouns: bool = grammar.get("capitalises_nouns", False)
        # In French or Russian, "he" is said of things too.
        self.pronouns_are_personal: bool = grammar.get("pronouns_are_personal", False)
        # A Russian title takes the case of the name. A Polish woman's does not.
        self.titles_agree: bool = grammar.get("titles_agree", False)
        self.adjective_endings = tuple(_split(grammar.get("adjective_endings", "")))
        self.town_endings = _split(grammar.get("town_endings", ""))
        self.has_cases = "case_endings" in grammar
        self._verb_endings = dict(_entries(grammar.get("verb_endings", ""), "verb"))
        self._compounds: bool = grammar.get("compounds", False)
        self._occupation_endings = dict(_entries(grammar.get("occupation_endings", ""), ""))
        self._role_endings = tuple(self._occupation_endings)
        self._oblique = _split(grammar.get("oblique_forms", ""))
        self._case_endings = _split(grammar.get("case_endings", ""))

        borrowed = (
            (word, Cue(cue.kind, cue.value))
            for word, cue in _cues("en")
            if cue.kind in _BORROWED or word in ("of", "&")
        )
        self.cues: dict[str, Cue] = {}
        for word, cue in (*_cues(language), *borrowed):
            self.cues.setdefault(word, cue)
        for word in [word for word in self.cues if not word.isascii()]:
            self.cues.setdefault(fold(word), self.cues[word])
        # For the first word of each cue of several, all such cues, the longest first.
        self.longer: dict[str, tuple[str, ...]] = {}
        for word in sorted((word for word in self.cues if " " in word), key=len, reverse=True):
            opener = word.partition(" ")[0].rstrip(".")
            self.longer[opener] = (*self.longer.get(opener, ()), word)
        self._kin_openers = {word.partition(" ")[0] for word in self.words("kin_of")}
        self.namesake_cues, self.pair_cues = map(self._page_cues, ("namesakes", "pair"))
        self.plural_counts, self.naming_cues = map(self._page_cues, ("several", "named"))
        self.heirs, self.staff_headings = map(self._page_cues, ("heirs", "staff"))
        self.denials = self._page_cues("denials")
        self._ties = {
            key: _split(entries) for key, entries in _file(language).get("ties", {}).items()
        }
        self.visits = frozenset(self._ties.get("visits", ()))
        self.work_ties, self.school_ties = (
            tuple(
                f" {tie} {article}" for tie in self._ties.get(key, ()) for article in ("", "the ")
            )
            for key in ("works", "enrols")
        )
        self.labels = {
            label: cue
            for file in (_file("en"), _file(language))
            for kind, labels in file.get("labels", {}).items()
            for label, cue in _entries(labels, kind)
        }
        self._stems = {
            stem: cue
            for word, cue in reversed(self.cues.items() if self.has_cases else ())
            if cue.kind in ("occupation", "organisation", "kin", "modifier", "nationality", "field")
            for stem in self.stems(word)
        }
        self.look_up = lru_cache(maxsize=50_000)(self._look_up)

    def _page_cues(self, key: str) -> set[str]:
        tables = (_file(one).get("pages", {}) for one in ("en", self.language))
        return {entry for table in tables for entry in _split(table.get(key, ""))}

    @cached_property
    def dull_words(self) -> frozenset[str]:
        """What says nothing of a person, in this language and in those that pages mix it with."""
        files = (_file(one).get("cards", {}) for one in ("en", self.language))
        furniture = (word for file in files for word in _split(file.get("furniture", "")))
        grammar = (word for one in _MIXED_IN for word in stop_words(one))
        return frozenset((*furniture, *grammar, *self.words("noise", "month", "title", "saying")))

    def words(self, *kinds: str) -> list[str]:
        return [word for word, cue in self.cues.items() if cue.kind in kinds]

    def longer_cue(self, text: str, start: int, end: int, limit: int) -> tuple[Cue, int] | None:
        """The longest cue of several words that opens with `text[start:end]`, and its end."""
        candidates = self.longer.get(text[start:end].lower())
        if candidates is None:
            return None
        ahead = text[start : start + len(candidates[0]) + 1].lower()
        for words in candidates if ahead.startswith(candidates) else ():
            if ahead.startswith(words) and start + len(words) <= limit:
                following = ahead[len(words) : len(words) + 1]
                if not (following.isalnum() or following == "-"):
                    return self.cues[words], start + len(words)
        return None

    def is_kin(self, word: str) -> bool:
        """Whether the word is, or begins, a cue for a relative."""
        cue = self.look_up(word)
        return cue.kind in ("kin", "kin_of") if cue else word.lower() in self._kin_openers

    def is_nominative(self, noun: str) -> bool:
        """Whether it is as the lists have it, and is not listed as a case of another entry."""
        noun = noun.lower().rpartition("-")[2]
        return noun in self.cues and noun not in self._oblique

    def verb(self, word: str) -> Cue | None:
        """Where a language's verbs are known by their endings, which may show a gender."""
        endings = (end for end in self._verb_endings if word[_SHORTEST_STEM - 1 :].endswith(end))
        return self._verb_endings.get(next(endings, ""))

    def stems(self, word: str) -> list[str]:
        """The word, and the word without each case ending that it may have."""
        cut = (word[: -len(ending)] for ending in self._case_endings if word.endswith(ending))
        return [word, *(stem for stem in cut if len(stem) >= _SHORTEST_STEM - 1)]

    def _look_up(self, word: str) -> Cue | None:
        is_name = word[:1].isupper() and not word.endswith("ist") and not self.capitalises_nouns
        word = word.lower().replace("’", "'")
        if (cue := self.cues.get(word)) or len(word) > _LONGEST_WORD:
            return cue
        if self.has_cases and (
            cue := next(filter(None, map(self._stems.get, self.stems(word))), None)
        ):
            return cue
        if not is_name and word[_SHORTEST_PREFIX:].endswith(self._role_endings):
            if self._compounds and (head := self._by_last_part(word)):
                return head
            ending = next(filter(word[_SHORTEST_PREFIX:].endswith, self._role_endings))
            stem = fold(word.removesuffix(ending))
            return Cue("occupation", stem + self._occupation_endings[ending].value)
        if self.language == "en" and (one := self.cues.get(word.removesuffix("s"))):
            return Cue("occupations", one.value) if one.kind == "occupation" else None
        may_have_parts = self._compounds or "-" in word or word.startswith((*_DEPUTY, "ex"))
        return self._by_last_part(word) if may_have_parts else None

    def _narrowed(self, word: str, head: int) -> Cue:
        """With its first part, if the two are a cue: "kinderlongarts" is a "kinderarts"."""
        shorter = (word[:end] + word[head:] for end in range(head - 1, _SHORTEST_STEM, -1))
        return self.cues[next((one for one in shorter if one in self.cues), word[head:])]

    def _by_last_part(self, word: str) -> Cue | None:
        """A compound is what its last part is: "singer-songwriter", "Kinderarzt"."""
        is_compound = "-" in word.strip("-") and "-to-" not in word
        parts = [self._look_up(word.rpartition("-")[2])] if is_compound else []
        for prefix in _DEPUTY:
            head = (
                self._look_up(word[len(prefix) :].lstrip("-")) if word.startswith(prefix) else None
            )
            if head and head.kind == "occupation":
                return head._replace(value=f"deputy {head.value}")
        if self._compounds:
            starts = range(_SHORTEST_COMPOUND_START, len(word) - _SHORTEST_STEM + 1)
            parts += [self._narrowed(word, start) for start in starts if word[start:] in self.cues]
        elif word.startswith("ex"):
            parts.append(self.cues.get(word[2:]))
        heads = (cue for cue in parts if cue and cue.kind in ("occupation", "organisation"))
        return next(heads, None)


@cache
def lexicon(language: str) -> Lexicon:
    return Lexicon(language)

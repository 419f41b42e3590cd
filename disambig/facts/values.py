"""Normal forms, which are equal for one thing however a page writes it."""

import re
from functools import lru_cache

from anyascii import anyascii

from disambig.facts.gazetteer import Place, find_place
from disambig.facts.lexicon import Cue, Lexicon
from disambig.records import name_key
from disambig.text.names import is_particle

_WORD = re.compile(r"[^\W_]+")
_GENERIC = ("organisation", "modifier", "occupation", "article", "of", "at", "in", "from")
_TECHNICAL = re.compile("t[eé]ch?ni|техническ")
_NOUN_AND_NAME = re.compile(r"[a-zà-ÿа-я]+ [A-Z]")
_QUOTED = re.compile("«([^«»]+)")
# A town seldom has two of these, so the kind and the town identify one in any language.
_TRANSLATED = {
    "university", "polytechnic", "academy", "conservatory", "opera", "orchestra", "hospital",
    "clinic", "museum", "bank", "technical university",
}  # fmt: skip
# What turns the stem of a declined place name, or of its adjective, back into the name.
_NOMINATIVE_ENDINGS = ("", "а", "я", "ь", "a", "e", "o", "ия", "ія", "ia", "ie")


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Lower-case Latin words without accents or punctuation."""
    return name_key(text if text.isascii() else anyascii(text.replace("ь", "").replace("ъ", "a")))


@lru_cache(maxsize=4096)
def known_place(text: str, words: Lexicon) -> Place | None:
    if (place := find_place(text)) or not words.has_cases:
        return place
    stems = words.stems(text)[1:]
    stems += [stem.removesuffix(suffix) for stem in stems for suffix in ("ск", "sk")]
    names = (stem + ending for stem in stems for ending in _NOMINATIVE_ENDINGS)
    return next(filter(None, map(find_place, names)), None)


def place_value(text: str, words: Lexicon) -> str:
    place = known_place(text, words)
    return plain(place.english if place else text)


def town_of_adjective(text: str, words: Lexicon) -> str:
    """The value of the town that "Passauer" or "Bredase" is made from; "" if there is none."""
    stems = (text.removesuffix(ending) for ending in words.town_endings if text.endswith(ending))
    towns = (place for place in map(find_place, stems) if place and place.level in ("city", "town"))
    return next((plain(town.english) for town in towns), "")


def organisation_value(text: str, words: Lexicon) -> str:
    """Without a legal form. A name like "Universidad de Sevilla" is put into English."""
    parts = [(word, words.look_up(word)) for word in _WORD.findall(text.replace(".", ""))]
    if (known := words.cues.get(text.lower())) and known.kind == "employer":
        return plain(known.value)
    while len(parts) > 1 and parts[-1][1] and parts[-1][1].kind == "legal_form":
        parts.pop()
    nouns = [(word, cue) for word, cue in parts if cue and cue.kind == "organisation"]
    if nouns and nouns[-1][1].value in _TRANSLATED and _is_foreign(*nouns[-1], words):
        own = (
            word for word, cue in parts if not (is_particle(word) or (cue and cue.kind in _GENERIC))
        )
        if place := known_place(" ".join(own), words):
            kind = nouns[-1][1].value
            is_technical = kind == "university" and _TECHNICAL.search(text.lower())
            return plain(f"{'technical' if is_technical else ''} {kind} of {place.english}")
    if len(parts) > 1 and parts[0] in nouns and _NOUN_AND_NAME.match(text):
        del parts[0], nouns[0]  # In "la empresa Acme" the noun is no part of the name.
    if quoted := _QUOTED.search(text):
        return plain(quoted[1])  # банка «Волга»: the name is not declined, and the noun is no part
    if words.has_cases and nouns:
        return plain(" ".join(min(words.stems(word), key=len) for word, _ in parts))
    written = ("university" if word.lower() == "univ" else word for word, _ in parts)
    return plain(" ".join(written)).removeprefix("the ")


def _is_foreign(noun: str, cue: Cue, words: Lexicon) -> bool:
    return words.language != "en" or noun.lower() not in (cue.value, "univ", "u")


def person_value(text: str, words: Lexicon) -> str:
    """The first and last names, since pages give the middle ones only sometimes."""
    names = text.split()
    names = names[:1] + names[1:][-1:]
    return plain(" ".join(min(words.stems(name), key=len) for name in names))

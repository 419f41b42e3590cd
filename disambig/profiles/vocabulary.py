"""The word lists in `words/`, by language."""

from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from disambig.records import fold

_FOLDER = Path(__file__).with_name("words")
Words = frozenset[str]


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """Lower-case words, each with and without its accents."""

    occupations: Words
    occupation_endings: tuple[str, ...]
    roles: Words
    fields: Words
    organisations: Words
    kin: Words
    born: Words
    died: Words
    copulas: Words
    pronouns: Words
    at: Words
    months: Words
    function_words: Words
    boilerplate: Words
    long_fields: dict[str, list[str]]  # by last word
    cues: Words  # every word that can begin a clue


@cache
def lists(file: str) -> dict[str, Words]:
    """A file's lists by heading; none for a language that has no file."""
    found: dict[str, set[str]] = {}
    path = _FOLDER / f"{file}.txt"
    known = file.isalpha() and path.exists()
    for line in path.read_text(encoding="utf-8").splitlines() if known else ():
        if line.startswith("["):
            entries = found.setdefault(line.strip("[]"), set())
        elif line and not line.startswith("#"):
            entries.update(form for entry in line.split(", ") for form in _forms(entry))
    return {heading: frozenset(entries) for heading, entries in found.items()}


@lru_cache(maxsize=256)
def equivalents(word: str) -> Words:
    """A folded word with its synonyms and translations, folded."""
    rows = (row.split() for row in lists("equivalents")["equivalents"])
    groups = ({fold(form) for entry in row for form in _forms(entry)} for row in rows)
    return frozenset([word]).union(*(group for group in groups if word in group))


def _forms(entry: str) -> list[str]:
    word = entry.removesuffix("/a")
    both = word != entry and " " not in entry
    forms = [word, word.rstrip("oe") + "a"] if both else [entry]
    return forms + [fold(form) for form in forms if form.islower() and not form.isascii()]


@cache
def vocabulary(language: str) -> Vocabulary:
    """The language's words with the English ones, which turn up on pages in every language."""

    def words(heading: str) -> Words:
        return lists("en")[heading].union(lists(language).get(heading, ()))

    long_fields: dict[str, list[str]] = {}
    for field in sorted(words("fields")):
        if " " in field:
            long_fields.setdefault(field.split()[-1], []).append(field)
    cues = words("occupations").union(
        *map(words, ("roles", "fields", "born", "died")),
        long_fields,
        (phrase.split()[0] for phrase in words("kin")),
    )
    return Vocabulary(
        words("occupations"),
        tuple(words("occupation endings")),
        *map(words, ("roles", "fields", "organisations", "kin", "born", "died", "is")),
        *map(words, ("pronouns", "at", "months", "function words", "boilerplate")),
        long_fields=long_fields,
        cues=cues,
    )

"""The word lists in `words/`, by language."""

from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from disambig.records import fold

_FOLDER = Path(__file__).with_name("words")
_HEADINGS = (
    *("occupations", "roles", "fields", "organisations", "kin", "born", "died", "copulas"),
    *("pronouns", "at", "months", "function words", "boilerplate", "stock phrases"),
)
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
    stock_phrases: Words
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
def vocabulary(language: str, also: str = "en") -> Vocabulary:
    """The words of a page's language, of English, and of a language that it may be mixed with."""

    def words(heading: str, languages: tuple[str, ...] = ("en", language, also)) -> Words:
        return frozenset().union(*(lists(one).get(heading, ()) for one in languages))

    long_fields: dict[str, list[str]] = {}
    for field in sorted(words("fields")):
        if " " in field:
            long_fields.setdefault(field.split()[-1], []).append(field)
    kin = [phrase.split()[0] for phrase in words("kin")]
    cues = map(words, ("occupations", "roles", "fields", "born", "died"))
    return Vocabulary(
        # Endings stay with their language: the Dutch "arts" would match "charts".
        occupation_endings=tuple(words("occupation endings", ("en", language))),
        long_fields=long_fields,
        cues=frozenset().union(*cues, long_fields, kin),
        **{heading.replace(" ", "_"): words(heading) for heading in _HEADINGS},
    )

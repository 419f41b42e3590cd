"""Subjects from a table of their own, or from the other columns of a table of pages."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain, count
from pathlib import Path

from disambig.errors import InputError
from disambig.records import Collection, Search, digest, find_name, fold, name_key
from disambig.sources.name_cells import full_name, is_nothing
from disambig.sources.page_columns import COLUMNS
from disambig.sources.questions import some
from disambig.sources.rows import read_rows
from disambig.sources.source_reading import SourceReading
from disambig.subjects import SEPARATOR, SUBJECT_COLUMNS, Subject, subject_column
from disambig.text.decoding import known_encoding
from disambig.text.mentions import find_mentions
from disambig.text.name_words import STRENGTHS, Form, is_same_given_name
from disambig.text.names import parse_name
from disambig.text.unseen import row_properties

_NAME_COLUMNS = {key: COLUMNS[key] for key in ("name", "surname")}
# In a table of nothing but subjects, these headers can mean nothing else.
_ALSO_SPELT = {
    "ref": ("id", "number"),
    "about": ("description", "summary"),
    "occupation": ("position", "function"),
}
_NOT_KNOWN = {"unknown", "not known", "tbc", "tbd"}
Cells = Mapping[str, str]  # a row's filled cells, by header


def read_subjects(
    path: str | Path,
    *,
    data: bytes | None = None,
    notes: list[str] | None = None,
    encoding: str | None = None,
) -> list[Subject]:
    """A subject for each row of a table in any format. With `data`, `path` only names the file."""
    subjects, reading = [], SourceReading(encoding=known_encoding(encoding))
    for row in read_rows(path, _NAME_COLUMNS, ["name"], data=data, notes=notes, reading=reading):
        if not (name := full_name(row)):
            raise InputError(f"{row.where} has no name.")
        try:
            filled = {header: str(cell) for header, cell in row.others.items()}
            filled = {header: cell for header, cell in filled.items() if not is_nothing(cell)}
            subjects.append(_subject(name, [filled], also=_ALSO_SPELT))
        except InputError as error:
            raise InputError(f"{row.where}: {error}") from None
    if not subjects:
        raise InputError(f"{Path(path).name} has no people in it.")
    if notes is not None and (copied := dict.fromkeys(h for one in subjects for h in one.details)):
        notes.append(f"Copied to reports, but not used to find anyone: {some(list(copied), 10)}.")
    return with_ids(subjects)


def subjects_of(search: Search) -> list[Subject]:
    """The people whom the search's own table describes beside their links, if it does."""
    return _if_any_described(_listed(search))


def subjects_of_all(collection: Collection) -> list[Subject]:
    """The same for every name. In a list of known people, one without details is still listed."""
    each = (_listed(search) or [Subject(name=search.name)] for search in collection)
    return _if_any_described(list(chain.from_iterable(each)))


def _if_any_described(subjects: Sequence[Subject]) -> list[Subject]:
    """A reference alone makes nobody a subject: such a list is simply clustered."""
    return with_ids(subjects) if any(subject.is_described for subject in subjects) else []


def _listed(search: Search) -> list[Subject]:
    """A row belongs to the nearest person above it whom it does not contradict."""
    # A publication's affiliation is what that page says, and not what the user knows.
    pages = (page for page in search.pages if not row_properties(page, search.name))
    rows = [*search.details, *(page.details for page in pages)]
    people: list[tuple[dict[str, str], list[Cells]]] = []  # what is said of each, and their rows
    for cells in filter(None, rows):
        said = {header: value for header, value in cells.items() if subject_column(header)}
        person = next((one for one in reversed(people) if _is_one_person(one[0], said)), None)
        if person is None:
            people.append(person := ({}, []))
        person[0].update(said)
        person[1].append(cells)
    return [_subject(search.name, own) for _, own in people]


def _is_one_person(earlier: Cells, row: Cells) -> bool:
    """With one reference they are, whatever else the rows say."""
    shared = earlier.keys() & row.keys()
    refs = [header for header in shared if subject_column(header) == "ref"]
    return all(earlier[header] == row[header] for header in refs or shared)


def _subject(name: str, rows: Sequence[Cells], also: Mapping[str, Sequence[str]] = {}) -> Subject:
    values: dict[str, dict[str, None]] = {}
    for cells in rows:
        for header, value in cells.items():
            values.setdefault(header, {})[value] = None
    known: dict[str, list[str]] = {key: [] for key in SUBJECT_COLUMNS}
    details = {}
    for header in sorted(values, key=lambda header: not subject_column(header)):
        spare = (key for key in also if name_key(header) in also[key] and not known[key])
        key = subject_column(header) or next(spare, "")
        if key and not (key in ("ref", "born") and known[key]):
            known[key] += (one for one in values[header] if one.lower() not in _NOT_KNOWN)
        elif len(values[header]) == 1:  # a column that varies is about the pages
            details[header] = min(values[header])
    joined = {key: SEPARATOR.join(given) for key, given in known.items()}
    single = {key: "".join(known[key][:1]) for key in ("ref", "born")}
    about = "\n".join(known["about"])
    return Subject.from_dict({**joined, **single, "name": name, "about": about, "details": details})


def with_ids(subjects: Iterable[Subject]) -> list[Subject]:
    """Each with an id that no other has: its own, its reference, or a digest of what is known.

    Confirmations are kept by id, so reordering a table can never hand them to a namesake.
    """
    every = list(subjects)
    taken = {(name_key(subject.name), subject.id) for subject in every if subject.id}
    for place, subject in enumerate(every):
        if not subject.id:
            wish = subject.ref or digest(repr(replace(subject, details={}).to_dict()))[:8]
            wishes = chain([wish], (f"{wish}.{number}" for number in count(2)))
            name = name_key(subject.name)
            free = next(one for one in wishes if (name, one) not in taken)
            taken.add((name, free))
            every[place] = replace(subject, id=free)
    return every


def is_form_of(name: str, searched: str) -> bool:
    """True of "Dr Ana M. Ruiz" and "Ana Ruiz", but not of "Eva Ana Ruiz" or "A. Ruiz"."""
    given, searched_given = parse_name(name).given, parse_name(searched).given
    if searched_given and not is_same_given_name(fold(given), fold(searched_given)):
        return False
    return any(one.strength >= STRENGTHS[Form.NICKNAME] for one in find_mentions(name, searched))


def by_search(
    collection: Collection, subjects: Iterable[Subject]
) -> list[tuple[Search, tuple[Subject, ...]]]:
    """Each subject with the search for their name, an alias or another form, or an empty one."""
    alike: dict[str, dict[str, Search]] = {}
    for search in collection:
        alike.setdefault(name_key(search.name), {})[search.name] = search

    def search_for(name: str) -> Search | None:
        candidates = alike.get(name_key(name), {})
        return candidates.get(find_name(name, list(candidates)) or "")

    @cache
    def by_surname() -> dict[str, list[Search]]:
        found: dict[str, list[Search]] = {}
        for search in collection:
            found.setdefault(name_key(parse_name(search.name).surname), []).append(search)
        return found

    def search_for_other_form(name: str) -> Search | None:
        """Lists of clients have full legal names, while people search for the short ones."""
        related = (one for word in name_key(name).split() for one in by_surname().get(word, ()))
        fitting = {one.name: one for one in related if is_form_of(name, one.name)}
        return fitting.popitem()[1] if len(fitting) == 1 else None

    groups: dict[str, tuple[Search, list[Subject]]] = {}
    for subject in subjects:
        surname, comma, given = subject.name.partition(",")
        names = (subject.name, *([f"{given} {surname}"] if comma else []), *subject.aliases)
        exact = next(filter(None, map(search_for, names)), None)
        search = exact or search_for_other_form(subject.name) or Search(subject.name, ())
        groups.setdefault(search.name, (search, []))[1].append(subject)
    return [(search, tuple(with_ids(own))) for search, own in groups.values()]

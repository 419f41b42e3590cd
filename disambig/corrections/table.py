"""Corrections as a table of pairs: `name, page_a, page_b, same`.

An exported table also numbers the correction that each row belongs to and says what it was, so
that reading it gives back the corrections themselves. A table typed by hand needs only the pairs.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import cast, get_args

from disambig.corrections.claims import Claims
from disambig.corrections.messages import Contradiction
from disambig.corrections.page_names import PageNames
from disambig.corrections.records import Correction, Kind, different, same
from disambig.errors import InputError
from disambig.records import Collection, Search, find_name, fold
from disambig.sources.rows import Row, read_rows

_PAIR = {
    "name": ["nombre"],
    "page_a": ["page 1", "a"],
    "page_b": ["page 2", "b"],
    "same": ["same person"],
}
_TEXTS = ("label", "was", "subject", "note", "who", "made")
COLUMNS = _PAIR | {column: list[str]() for column in ("correction", "action", "doubtful", *_TEXTS)}
EVERY_PAGE = "all"  # as page_b, with "no": page_a is unrelated
_YES = {"yes", "y", "true", "1", "same", "si", "ja", "oui"}
_NO = {"no", "n", "false", "0", "different", "nee", "nein", "non"}
_NO_ANSWER = {"", "unsure", "?"}


def correction_rows(search: Search, corrections: Sequence[Correction]) -> list[dict[str, str]]:
    names, rows = PageNames(search), []
    for number, said in enumerate(corrections, 1):
        texts, doubtful = {text: getattr(said, text) for text in _TEXTS}, set(said.doubtful)
        for page, other, answer in _pairs(said):
            is_unrelated = said.kind == "unrelated" and not other
            row = {
                "name": search.name,
                "page_a": names.of(page),
                "page_b": names.of(other) if other else EVERY_PAGE if is_unrelated else "",
                "same": "no" if is_unrelated else answer,
                "correction": str(number),
                "action": said.kind,
                "doubtful": "yes" if (other or page) in doubtful else "",
            }
            rows.append(row | texts)
    return rows


def _pairs(said: Correction) -> Iterator[tuple[str, str, str]]:
    """The first page against those that it joins and leaves; the other pages each on their own."""
    first, *rest = said.pages
    if first in said.doubtful or said.kind == "unrelated" or not (said.joins or said.leaves):
        yield first, "", ""
    yield from ((first, page, "yes") for page in said.joins)
    yield from ((first, page, "no") for page in said.leaves)
    yield from ((page, "", "") for page in rest)


def not_yet_made(read: Sequence[Correction], made: Sequence[Correction]) -> list[Correction]:
    """Those of a table's corrections that the search does not already have."""
    unmatched, claims, new = Counter(map(_act, made)), Claims(made), []
    for one in read:
        if unmatched[_act(one)]:
            unmatched[_act(one)] -= 1
        elif one.number or not _is_implied(one, claims, made):
            new.append(one)
    return new


def _act(said: Correction) -> tuple[object, ...]:
    label = said.label if said.kind == "rename" else ""
    return said.kind, said.pages, said.joins, said.leaves, said.subject, label


def _is_implied(typed: Correction, claims: Claims, made: Sequence[Correction]) -> bool:
    page = typed.pages[0]
    if typed.kind == "unrelated":
        return page in claims.unrelated
    if typed.kind == "different":
        return claims.opposed_to([page]).issuperset(typed.leaves)
    placing = next((one for one in reversed(made) if page in one.placed), None)
    moved_to = placing.joins + placing.pages if placing and placing.joins else ()
    return typed.joins[0] in claims.tied_to([page]).union(moved_to)


def read_corrections(
    path: Path | str, collection: Collection, *, others: bool = False, data: bytes | None = None
) -> dict[str, list[Correction]]:
    """By name. With `others`, rows about names that the collection lacks are passed over."""
    required = [column for column in _PAIR if column != "name" or len(collection) != 1]
    rows: dict[str, list[Row]] = {}
    for row in read_rows(Path(path), columns=COLUMNS, required=required, data=data):
        if not row["name"] and len(collection) > 1:
            raise InputError(f"{row.where} has no name.")
        rows.setdefault(row["name"] or collection.names[0], []).append(row)
    by_name: dict[str, list[Row]] = {}
    for name, its_rows in rows.items():
        if found := find_name(name, collection.names):
            by_name.setdefault(found, []).extend(its_rows)
        elif not others:
            raise InputError(f'{its_rows[0].where}: {collection.title} has no name "{name}".')
    return {name: _corrections(collection[name], its_rows) for name, its_rows in by_name.items()}


def _corrections(search: Search, rows: Sequence[Row]) -> list[Correction]:
    """The exported corrections in their order, and then the pairs that were typed."""
    names, exported, typed = PageNames(search), defaultdict(list), []
    is_export = any(row["correction"] and row["action"] in get_args(Kind) for row in rows)
    for row in rows:
        number = row["correction"].removesuffix(".0")
        if not (is_export and row["action"]):
            typed.append(row)
        elif number.isdecimal():
            exported[int(number)].append(row)
        else:
            raise InputError(f'{row.where}: "correction" must be a whole number, not "{number}".')
    said = {
        _exported(exported[number], names, place): exported[number][0]
        for place, number in enumerate(sorted(exported), 1)
    }
    said |= _typed(typed, names)
    try:
        Claims(said)
    except Contradiction as found:
        rows_of = sorted(found.corrections, key=lambda one: rows.index(said[one]))
        claims = "; ".join(f"{_claim(one)} ({said[one].where})" for one in rows_of)
        raise InputError(
            f"The corrections for {search.name} cannot all be true: {claims}."
        ) from None
    return _with_opposites_together(list(said))


def _answer(row: Row) -> bool | None:
    answer = fold(row["same"]).removesuffix(".0")
    if answer not in _YES | _NO | _NO_ANSWER:
        raise InputError(f'{row.where}: "same" must be yes or no, not "{row["same"]}".')
    return None if answer in _NO_ANSWER else answer in _YES


def _exported(rows: Sequence[Row], names: PageNames, number: int) -> Correction:
    first = rows[0]
    if (kind := first["action"].lower()) not in get_args(Kind):
        raise InputError(f'{first.where}: "{first["action"]}" is not an action of ours.')
    pages: dict[str, None] = {}
    sides: dict[bool, dict[str, None]] = {True: {}, False: {}}
    doubtful: dict[str, None] = {}
    for row in rows:
        page = names.find(row, "page_a")
        pages[page] = None
        if (answer := _answer(row)) is not None and fold(row["page_b"]) != EVERY_PAGE:
            page = names.find(row, "page_b")
            sides[answer][page] = None
        if fold(row["doubtful"]) in _YES:
            doubtful[page] = None
    said = Correction(
        cast(Kind, kind),
        tuple(pages),
        tuple(sides[True]),
        tuple(sides[False]),
        number=number,
        doubtful=tuple(doubtful),
        **{text: first[text] for text in _TEXTS},
    )
    if not said.is_whole or (kind == "rename" and not said.label):
        raise InputError(f'{first.where}: rows of this "{kind}" are missing or have been changed.')
    return said


def _typed(rows: Sequence[Row], names: PageNames) -> dict[Correction, Row]:
    said: dict[Correction, Row] = {}
    for row in rows:
        if (is_same := _answer(row)) is None:
            continue
        first = names.find(row, "page_a")
        if not is_same and fold(row["page_b"]) == EVERY_PAGE and row["page_b"] not in names.ids:
            said.setdefault(Correction("unrelated", (first,)), row)
        elif (second := names.find(row, "page_b")) != first:
            said.setdefault((same if is_same else different)(first, second), row)
        elif not is_same:
            raise InputError(f"{row.where}: page {first} cannot differ from itself.")
    return said


def _with_opposites_together(corrections: Sequence[Correction]) -> list[Correction]:
    """Typed pairs have no order. A page is first parted from all that it differs from, at once,
    so that joining it to someone does not bring its former person along.
    """
    opposites: dict[str, list[str]] = defaultdict(list)
    typed = []
    for one in corrections:
        if not one.number and one.kind == "different":
            opposites[one.pages[0]] += one.leaves
        elif not one.number:
            typed.append(one)
    parted = [Correction("different", (p,), leaves=tuple(rest)) for p, rest in opposites.items()]
    return [*(one for one in corrections if one.number), *parted, *typed]


def _claim(said: Correction) -> str:
    if said.kind == "unrelated":
        return f"page {said.pages[0]} is unrelated"
    if said.kind == "rename":
        return f"page {said.pages[0]} is “{said.label}”"
    people = "one person" if said.joins else "different people"
    return f"pages {said.pair[0]} and {said.pair[1]} are {people}"

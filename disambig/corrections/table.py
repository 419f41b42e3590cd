"""Corrections as a table of pairs: `name, page_a, page_b, same`."""

from collections.abc import Sequence
from pathlib import Path

from disambig.corrections.records import Correction, PairConstraints, different, same
from disambig.errors import InputError
from disambig.records import Collection, Search, fold, name_key
from disambig.sources.rows import Row, read_rows
from disambig.text.urls import url_key

COLUMNS = {
    "name": ["nombre"],
    "page_a": ["page 1", "a"],
    "page_b": ["page 2", "b"],
    "same": ["same person"],
}
EVERY_PAGE = "all"  # as page_b, with "no": page_a is unrelated
_YES = {"yes", "y", "true", "1", "same", "si", "ja", "oui"}
_NO = {"no", "n", "false", "0", "different", "nee", "nein", "non"}
_NO_ANSWER = {"", "unsure", "?"}


def correction_rows(name: str, corrections: Sequence[Correction]) -> list[dict[str, str]]:
    links = PairConstraints(corrections)
    together, apart = links.pairs()
    apart += [(page, EVERY_PAGE) for page in links.unrelated]
    return [
        dict(zip(COLUMNS, (name, *pair, answer), strict=True))
        for answer, pairs in (("yes", together), ("no", apart))
        for pair in pairs
    ]


def read_corrections(
    path: Path | str, collection: Collection, *, others: bool = False, data: bytes | None = None
) -> dict[str, list[Correction]]:
    """By name. With `others`, rows about names that the collection lacks are passed over."""
    required = [*COLUMNS][len(collection) == 1 :]
    rows: dict[str, list[Row]] = {}
    for row in read_rows(Path(path), columns=COLUMNS, required=required, data=data):
        if not row["name"] and len(collection) > 1:
            raise InputError(f"{row.where} has no name.")
        rows.setdefault(row["name"] or collection.names[0], []).append(row)
    keys, by_name = set(map(name_key, collection.names)), dict[str, list[Row]]()
    for name, its_rows in rows.items():
        if name_key(name) in keys:
            by_name.setdefault(collection[name].name, []).extend(its_rows)
        elif not others:
            raise InputError(f'{its_rows[0].where}: {collection.title} has no name "{name}".')
    return {name: _corrections(collection[name], its_rows) for name, its_rows in by_name.items()}


def _spelling(page: str) -> str:
    """Equal for `007`, `7` and `7.0`, as spreadsheets make one of another, and for one URL."""
    whole = page.removesuffix(".0")
    return whole.lstrip("0") or "0" if whole.isdecimal() else url_key(page)


def _corrections(search: Search, rows: Sequence[Row]) -> list[Correction]:
    exact = {page.id for page in search.pages}
    spelled: dict[str, set[str]] = {}
    for page in search.pages:
        for spelling in filter(None, (page.id, page.url)):
            spelled.setdefault(_spelling(spelling), set()).add(page.id)

    def page_id(row: Row, column: str) -> str:
        given = row[column]
        found = {given} if given in exact else spelled.get(_spelling(given), set())
        if len(found) != 1:
            count = "several pages" if found else "no page"
            raise InputError(f'{row.where}: {search.name} has {count} "{given}" ({column}).')
        return min(found)

    said: dict[Correction, Row] = {}
    for row in rows:
        answer = fold(row["same"]).removesuffix(".0")
        if answer in _NO_ANSWER:
            continue
        if answer not in _YES | _NO:
            raise InputError(f'{row.where}: "same" must be yes or no, not "{row["same"]}".')
        first = page_id(row, "page_a")
        if answer in _NO and fold(row["page_b"]) == EVERY_PAGE and row["page_b"] not in exact:
            said.setdefault(Correction("unrelated", (first,)), row)
        elif (second := page_id(row, "page_b")) != first:
            said.setdefault((same if answer in _YES else different)(first, second), row)
        elif answer in _NO:
            raise InputError(f"{row.where}: page {first} cannot differ from itself.")
    corrections = list(said)
    if conflict := PairConstraints(corrections).conflict():
        claims = "; ".join(f"{_claim(one)} ({said[one].where})" for one in conflict)
        raise InputError(f"The corrections for {search.name} cannot all be true: {claims}.")
    return corrections


def _claim(said: Correction) -> str:
    if said.kind == "unrelated":
        return f"page {said.pages[0]} is unrelated"
    people = "one person" if said.joins else "different people"
    return f"pages {said.pages[0]} and {(said.joins or said.leaves)[0]} are {people}"

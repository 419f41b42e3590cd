"""JSON and JSON Lines as a table's cells."""

import json
import re
from collections.abc import Iterator
from typing import Any

from disambig.errors import InputError
from disambig.records import name_key
from disambig.sources.cells import cell_links, cell_text, check_shape

_CONTAINERS = {"results", "pages", "items", "rows", "records", "data", "organic results", "web"}
# What may stand between two values, including comments and Markdown's fences.
_SPACE = re.compile(r"(?:[\s\ufeff,]+|(?://|#|```).*)*+")


def json_cells(name: str, text: str, unread: list[str]) -> list[list[str]]:
    """The headers, then a row for each record. `unread` gets the keys of other lists of records."""
    records: list[Any] = []
    try:
        values = list(_values(name, text))
        for value in values:
            records.extend(_records(value, {}, unread, outermost=len(values) == 1))
        return _cells(name, records)
    except json.JSONDecodeError as error:
        cause = error.msg.lower().removesuffix(" at").removesuffix(" starting")
        if text[: error.pos].rstrip().endswith(",") and text.startswith(("]", "}"), error.pos):
            cause = "a comma too many before the bracket"
        raise InputError(
            f"{name} is not valid JSON: {cause} at line {error.lineno}, column {error.colno}."
        ) from None
    except (RecursionError, ValueError):
        raise InputError(f"{name} is nested too deeply or has an endless number.") from None


def _cells(name: str, records: list[Any]) -> list[list[str]]:
    check_shape(name, rows=len(records))
    if not any(isinstance(record, dict) for record in records):
        rows = (record if isinstance(record, list) else [record] for record in records)
        return [[]] + [list(map(cell_text, row)) for row in rows]
    records = [record if isinstance(record, dict) else {"url": record} for record in records]
    spellings = {key: name_key(key) for key in dict.fromkeys(k for r in records for k in r)}
    headers = {same: key for key, same in spellings.items()}
    check_shape(name, cells=len(records) * len(headers))
    merged = ({spellings[key]: value for key, value in record.items()} for record in records)
    return [list(headers.values())] + [[cell_text(r.get(key)) for key in headers] for r in merged]


def _values(name: str, text: str) -> Iterator[Any]:
    """The one value of a JSON file, or the many of JSON Lines."""
    decoder, at, count = json.JSONDecoder(strict=False), 0, 0
    while (space := _SPACE.match(text, at)) and space.end() < len(text):
        value, at = decoder.raw_decode(text, space.end())
        count += 1
        check_shape(name, rows=count)
        yield value


def _records(
    value: Any, shared: dict[str, Any], unread: list[str], *, outermost: bool = False
) -> Iterator[Any]:
    """Records as programs wrap them: in a list, under `results`, or under each person's name."""
    if isinstance(value, list) and (outermost or shared or _holds_records(value)):
        if shared and not value:
            yield shared  # a name without results
        for item in value:
            yield from _records(item, shared, unread)
    elif not isinstance(value, dict):
        yield shared | {"url": value} if shared else value
    elif containers := [key for key in value if _is_container(key, value[key], outermost)]:
        unread += (key for key in value if key not in containers and _holds_records(value[key]))
        about = {key: item for key, item in value.items() if _describes_all(key, item)}
        for key in containers:
            yield from _records(value[key], shared | about, unread, outermost=outermost)
    elif outermost and _is_by_name(value):
        for key, listed in value.items():
            named = {"name": key} if " " in key or len(value) > 1 else {}
            yield from _records(listed, named, unread)
    else:
        yield shared | value


def _holds_records(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(item, dict) for item in value)


def _is_container(key: str, value: Any, outermost: bool) -> bool:
    if not isinstance(value, list | dict) or name_key(key) not in _CONTAINERS:
        return False
    return _holds_records(value) or (outermost and bool(value))


def _describes_all(key: str, value: Any) -> bool:
    """Whether a key beside a list of results says whose they are."""
    is_name = name_key(key) in ("name", "full name", "query", "aliases")
    return is_name and not isinstance(value, dict) and not _holds_records(value)


def _is_by_name(value: dict[str, Any]) -> bool:
    """Whether every key is a name, with a list of its records or of its links."""
    if not value or not all(isinstance(listed, list) for listed in value.values()):
        return False
    items = (item for listed in value.values() for item in listed)
    return all(
        isinstance(item, dict) or cell_links(cell_text(item), expected=True) for item in items
    ) and (any(map(_holds_records, value.values())) or any(" " in key for key in value))

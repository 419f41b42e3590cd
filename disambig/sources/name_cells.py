"""Whose row is it? Names in cells and in the titles of sheets."""

import re

from disambig.records import name_key
from disambig.sources.rows import Row
from disambig.text.names import UNSPACED, is_particle

# What people and programs write for "no value".
_NOTHING = {"n/a", "#n/a", "-", "–", "—", "?", "\\n", "[]", "na", "nan", "null", "none"}
_ALSO_NAMES = ("Na", "Nan", "Null")
_NOT_IN_A_NAME = re.compile(r"[\d:;!?=<>@#$%&*/\\|{}\[\]]|\w{3}\.$")
_ONE_WORD_SCRIPT = re.compile(f"[{UNSPACED}가-힣]{{2,}}")
# Words of the remarks below a table, and of the titles that sheets get.
_TABLE_WORDS = frozenset({
    "all", "articles", "blad", "confidential", "data", "datos", "end", "enlaces", "export",
    "exported", "feuille", "generated", "hoja", "index", "info", "instructions", "links", "list",
    "lista", "media", "names", "news", "note", "notes", "other", "overview", "pages", "people",
    "readme", "records", "report", "resultados", "results", "rows", "search", "sheet",
    "source", "sources", "subtotal", "summary", "tabelle", "table", "totaal", "total", "totals",
    "urls",
})  # fmt: skip
_TOTAL = re.compile(r"(?:grand )?(?:(?:sub)?totaa?le?s?|average|gesamt|summe|sum$|count$)\b")
_MOST_WORDS = 8


def is_nothing(cell: str) -> bool:
    return len(cell) < 5 and cell.lower() in _NOTHING


def full_name(row: Row) -> str:
    """From the columns `name` and `surname`."""
    if not (row["surname"] or is_nothing(row["name"])):  # Most rows are passed over quickly.
        return " ".join(row["name"].split())
    name = row["name"] if _is_part_of_name(row["name"], beside=row["surname"]) else ""
    surname = row["surname"] if _is_part_of_name(row["surname"], beside=row["name"]) else ""
    if not surname or "name" not in row.layout.found:
        return " ".join(name.split())
    has_surname = " " in name and f" {name_key(surname)} " in f" {name_key(name)} "
    if not has_surname:
        name = f"{name} {surname}"
    return " ".join(name.split())


def _is_part_of_name(cell: str, *, beside: str) -> bool:
    """Na and Nan are names; NA and nan only in a row that is all in that case."""
    if not is_nothing(cell) or cell in _ALSO_NAMES:
        return True
    same_case = (cell + beside).isupper() or (cell + beside).islower()
    return cell.isalpha() and bool(beside) and not is_nothing(beside) and same_case


def may_be_name(text: str) -> bool:
    """As opposed to a total, a remark or a sheet's usual title."""
    words = text.split()
    if not 0 < len(words) <= _MOST_WORDS or _NOT_IN_A_NAME.search(text):
        return False
    if not name_key(text) or not _TABLE_WORDS.isdisjoint(
        name_key(text).replace("read me", "readme").split()
    ):
        return False
    return text.islower() or not any(word.islower() and not is_particle(word) for word in words)


def is_total(text: str) -> bool:
    return bool(_TOTAL.match(name_key(text)))


def is_full_name(text: str) -> bool:
    return may_be_name(text) and (" " in text or bool(_ONE_WORD_SCRIPT.fullmatch(text)))

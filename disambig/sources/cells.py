"""A table's cells as text, and the limits on a table's size."""

import re
import unicodedata

from disambig import limits
from disambig.errors import InputError
from disambig.passwords import without_passwords
from disambig.text.urls import is_web_address

_FORMULA_GUARD = re.compile(r"""'([=+\-@\t\r].*)|="(.*)\"""", re.DOTALL)
_UNSEEN = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\ufeff\u200b]")
_LINK_FORMULA = re.compile(r'=HYPERLINK\(\s*"([^"]+)"', re.IGNORECASE)
# Also as mistyped (`http//`, `https:/`), which fetching mends or reports.
_SCHEME = r"(?:[a-z]+://|h?t{1,3}ps?[:;]?/+|https?:|www\.)"
_SITE = r"[^\s/.@,;|]++(?:\.[^\s/.@,;|]+){0,20}\.[^\W\d]{2,}"
_USER = r"(?:[^\s:]++:[^\s@]++@)?"
_ADDRESS = re.compile(rf"(?i){_SCHEME}|{_USER}(?:{_SITE}(?:[/:?#\s,;|]|$)|localhost)")
# Without a scheme, it takes more to tell a site from `cv.pdf`, `B.Sc/M.Sc` or `Node.js/React`.
_SITE_WITH_PATH = rf"{_USER}{_SITE}(?<=[a-z]{{2}})(?<!\.js)/"
_COMMON_SITE = r"[a-z\d.-]+\.(?:com|org|net|edu|gov)(?:$|[\s,;|]+\S+[./]\S)"
_SURE_ADDRESS = re.compile(rf"(?i:{_SCHEME})|{_SITE_WITH_PATH}|{_COMMON_SITE}")
_SEPARATOR = re.compile(r"[\s,;|]")
_BETWEEN_LINKS = re.compile(rf"(?i)(?<![\s,;|])(?<!//)[\s,;|]++(?={_SCHEME}|{_SITE}/)")
_LINK_AMONG_WORDS = re.compile(r"(?i)(?:https?://|\bwww\.)[^\s<>\"]*[^\s<>\".,;:!?)\]']")
# What follows a link, as in "a.example/ana (old)". One space may be a slip in the link itself.
_REMARK = re.compile(r"(?<![\s/:])(?:\s++[(\[–—-]|\s++\S++\s|\n).*|(?<=[^:/]/)\s.*", re.DOTALL)
_LONGEST_ADDRESS = 2_000


class Linked(str):
    """A cell that shows words and links to an address."""

    target: str


def cell_text(value: object) -> str:
    """A JSON or spreadsheet value as it would be typed."""
    if isinstance(value, str):
        # JSON can spell half a surrogate pair, which no output could hold.
        return value if value.isascii() else value.encode(errors="replace").decode()
    if isinstance(value, list):
        return "|".join(map(cell_text, value))
    if isinstance(value, dict):
        return ", ".join(filter(None, map(cell_text, value.values())))
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None or value != value else str(value)


def clean(cell: str) -> str:
    """Without invisible characters, or the marks that keep a spreadsheet from computing it."""
    text = cell
    if not text.isprintable():
        text = _UNSEEN.sub("", text).replace("\xa0", " ").replace("\r\n", "\n")
    text = text.strip()
    if text[:1] in ("'", "=") and (guarded := _FORMULA_GUARD.fullmatch(text)):
        text = guarded[1] or guarded[2]
    text = without_passwords(unicodedata.normalize("NFC", text))
    if isinstance(cell, Linked):
        linked = Linked(text or cell.target)
        linked.target = cell.target
        return linked
    return text


def cell_links(cell: str, *, expected: bool) -> list[str]:
    """The links in a cell or behind it. Where they are `expected`, a bare site's name counts."""
    if isinstance(cell, Linked) and not is_web_address(cell):
        return [cell.target]
    if "." not in cell and "/" not in cell:  # Most cells are passed over quickly.
        return []
    if formula := _LINK_FORMULA.match(cell):
        return [formula[1]]
    address = _ADDRESS if expected else _SURE_ADDRESS
    if not address.match(cell[:_LONGEST_ADDRESS]):
        return _LINK_AMONG_WORDS.findall(cell)
    if not _SEPARATOR.search(cell):
        return [cell]
    return [_REMARK.sub("", part) for part in _BETWEEN_LINKS.split(cell)]


def check_size(name: str, size: int, verb: str = "holds") -> None:
    if size > limits.TABLE_BYTES:
        most = limits.TABLE_BYTES // limits.MB
        raise InputError(f"{name} {verb} over {most:,} MB, the limit for a table.")


def check_shape(name: str, *, rows: int = 0, columns: int = 0, cells: int = 0) -> None:
    if columns > limits.TABLE_COLUMNS:
        raise InputError(
            f"{name} has over {limits.TABLE_COLUMNS:,} columns, the limit for a table."
        )
    if rows > limits.TABLE_ROWS:
        raise InputError(f"{name} has over {limits.TABLE_ROWS:,} rows, the limit for a table.")
    if cells > limits.TABLE_CELLS:
        raise InputError(f"{name} spans over {limits.TABLE_CELLS:,} cells, the limit for a table.")

"""Results as files to hand over."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pkgutil import resolve_name

from disambig.records import Clustering


@dataclass(frozen=True)
class Format:
    writer: str  # named, not imported, to load only the one in use
    suffix: str
    mime: str
    profiles: bool = False  # it shows people's facts: give it results from `with_profiles`


_EXCEL = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
FORMATS = {
    "text": Format("results:as_text", ".txt", "text/plain"),
    "json": Format("results:as_json", ".json", "application/json"),
    "csv": Format("results:as_csv", ".csv", "text/csv"),
    "xlsx": Format("excel:as_xlsx", ".xlsx", _EXCEL, profiles=True),
    "weps": Format("weps:as_weps_zip", ".zip", "application/zip"),
    "html": Format("report:as_html", ".html", "text/html", profiles=True),
}


def export(results: Iterable[Clustering], kind: str) -> Iterator[bytes]:
    """One file for all the names, in pieces; text, JSON and CSV give one as each name arrives."""
    pieces: Iterator[bytes] = resolve_name(f"{__name__}.{FORMATS[kind].writer}")(results)
    return pieces

"""Results as files to hand over."""

from collections.abc import Sequence
from pkgutil import resolve_name

from disambig.records import Clustering

# Formats that hold every name in one file; named, not imported, to load only the one in use.
FORMATS = {"text": "results:as_text", "json": "results:as_json", "csv": "results:as_csv"}


def export(results: Sequence[Clustering], kind: str) -> bytes:
    data: bytes = resolve_name(f"{__name__}.{FORMATS[kind]}")(results)
    return data

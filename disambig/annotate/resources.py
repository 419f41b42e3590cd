"""The optional files that the annotators use: where they are kept, and the invented demo ones."""

import json
from functools import lru_cache
from pathlib import Path

from disambig import paths
from disambig.annotate.entities.knowledge import FORMAT, KnowledgeBase
from disambig.annotate.legal.catalogue import Catalogue
from disambig.errors import InputError
from disambig.records import digest, fold
from disambig.sources.questions import WhichColumns
from disambig.sources.rows import Row, read_rows
from disambig.whole_files import write_whole

HOW_TO_GET_CATALOGUE = (
    "A catalogue is a table with the columns title and url and a row for each instrument, such as "
    '"Ley 24.240" and its address; InfoLEG and SAIJ publish those of Argentina. '
    "Keep one with `disambig annotate catalogue FILE`."
)
_CATALOGUE_FORMAT = 1
_CATALOGUE_COLUMNS = {"title": ["titulo", "norma"], "url": ["link", "enlace", "address"]}
_HASHTAG_COLUMNS = {"hashtag": ["tag", "etiqueta"], "definition": ["definicion", "meaning"]}


def knowledge_base_path() -> Path:
    return paths.home() / "annotate" / "knowledge.sqlite"


def crf_path() -> Path:
    return paths.home() / "annotate" / "legal.crf"


def catalogue_path() -> Path:
    return paths.home() / "annotate" / "catalogue.json"


def demo_file(name: str) -> Path:
    return paths.demo().with_name(f"demo-{name}")


def demo_knowledge_base() -> KnowledgeBase:
    """Built on first use, in a fraction of a second."""
    dump = demo_file("wiki.xml")
    path = paths.cache() / "annotate" / f"demo-{digest(dump.read_bytes(), str(FORMAT))}.sqlite"
    if path.exists():
        return KnowledgeBase(path)
    from disambig.annotate.entities.build import build_knowledge_base

    return build_knowledge_base(dump, path)


def _rows(path: Path, columns: dict[str, list[str]], data: bytes | None) -> list[Row]:
    try:
        return read_rows(path, columns, required=list(columns), data=data)
    except WhichColumns as question:  # its advice, --column, is about SOURCE
        raise InputError(
            f"{path.name} needs columns named {' and '.join(columns)}; "
            f"it has {', '.join(question.headers[:10])}."
        ) from None


def read_catalogue(path: Path, data: bytes | None = None) -> Catalogue:
    """A table of titles and addresses. With `data`, the path only names it."""
    if data is None and not path.exists():
        raise InputError(f"There is no catalogue at {path}. {HOW_TO_GET_CATALOGUE}")
    rows = _rows(path, _CATALOGUE_COLUMNS, data)
    catalogue = Catalogue((row["title"], row["url"]) for row in rows)
    if not catalogue.rows:
        raise InputError(
            f'No row of {path.name} has both a title such as "Ley 24.240" and an http(s) address.'
        )
    return catalogue


def keep_catalogue(catalogue: Catalogue) -> None:
    path = catalogue_path()
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, [json.dumps({"format": _CATALOGUE_FORMAT, "rows": catalogue.rows}).encode()])


def kept_catalogue() -> Catalogue | None:
    path = catalogue_path()
    return _kept_catalogue(path, path.stat().st_mtime_ns) if path.exists() else None


@lru_cache(maxsize=1)
def _kept_catalogue(path: Path, modified: int) -> Catalogue:
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] == _CATALOGUE_FORMAT:
            return Catalogue(stored["rows"])
    except (ValueError, KeyError, TypeError):
        pass
    raise InputError(f"{path} is not a catalogue of this version. {HOW_TO_GET_CATALOGUE}")


def read_hashtags(path: Path, data: bytes | None = None) -> dict[str, str]:
    """Definitions by folded hashtag. Of several, the first counts, as the most voted one does."""
    rows = _rows(path, _HASHTAG_COLUMNS, data)
    return {fold(row["hashtag"].strip("# ")): row["definition"] for row in reversed(rows)}

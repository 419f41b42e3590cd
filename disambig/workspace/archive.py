"""One search as one file for a colleague: a zip of `search.json` and the pages' original bytes."""

import io
import json
import tomllib
import zipfile
import zlib
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from disambig import limits
from disambig.config import DEFAULT, PRESETS, Config
from disambig.config.outside import from_outside
from disambig.corrections.identity import Known
from disambig.corrections.records import Correction, renamed
from disambig.errors import InputError
from disambig.records import Collection, Gold, InMemory, Page, Search
from disambig.subjects import Subject
from disambig.workspace.database import VERSION, check_version
from disambig.workspace.fields import restored_fields, stored_fields, to_json
from disambig.workspace.history import Work
from disambig.workspace.pages import with_bytes
from disambig.workspace.store import SEARCH_COLUMNS, gold_fields, gold_from

SUFFIX = ".disambig"
_INDEX = "search.json"
_UNPACKED_BYTES = 2_000 * limits.MB
# What zipfile, json and pydantic raise for a missing, encrypted, cut or misshapen part.
_MALFORMED = (KeyError, TypeError, ValueError, RuntimeError, EOFError, OSError)


class _Gold(BaseModel):
    people: list[list[str]]
    discarded: list[str]


class _Index(BaseModel):
    """Format 2 added the fields that have defaults, so this reads format 1 too."""

    version: int
    name: str
    pages: list[dict[str, Any]]  # the bytes of the nth, if it has any, are in `pages/n`
    gold: _Gold | None
    corrections: list[Correction]
    rosters: dict[str, list[Known]]
    search: dict[str, Any] = {}  # its fields besides the name and the pages
    subjects: list[dict[str, Any]] | None = None
    settings: str | None = None  # TOML


def pack(search: Search, gold: Gold | None, work: Work) -> bytes:
    file, pages = io.BytesIO(), []
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for position, (page, data) in enumerate(map(with_bytes, search.pages)):
            pages.append(stored_fields(page, besides=["body"]))
            if data is not None:
                archive.writestr(f"pages/{position}", data)
        index = {
            "version": VERSION,
            "name": search.name,
            "pages": pages,
            "gold": gold and gold_fields(gold),
            "corrections": [stored_fields(one, besides=["number"]) for one in work.corrections],
            "rosters": {config: [*map(vars, people)] for config, people in work.rosters.items()},
            "search": stored_fields(search, besides=SEARCH_COLUMNS),
            "subjects": work.subjects and [one.to_dict() for one in work.subjects],
            "settings": work.settings and work.settings.to_toml(),
        }
        archive.writestr(_INDEX, to_json(index, indent=1))
    return file.getvalue()


def open_archive(path: Path | str) -> tuple[Collection, Work]:
    """An exported search, as a collection of one name, and what its user did with it."""
    try:
        data = Path(path).read_bytes()
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None
    return unpack(Path(path).name, data)


def unpack(file_name: str, data: bytes) -> tuple[Collection, Work]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            index = _read_index(file_name, archive)
            search = _read_search(index, archive)
        settings, notes = _read_settings(index.settings)
        work = _read_work(index, search, settings)
    except InputError:
        raise
    except (zipfile.BadZipFile, zlib.error, *_MALFORMED):
        raise InputError(
            f"{file_name} is not a search exported by Disambig, or is damaged."
        ) from None
    gold = {search.name: gold_from(**dict(index.gold))} if index.gold else {}
    return Collection(search.name, (search,), gold, notes), work


def _read_index(file_name: str, archive: zipfile.ZipFile) -> _Index:
    if sum(member.file_size for member in archive.infolist()) > _UNPACKED_BYTES:
        size = f"{_UNPACKED_BYTES // limits.MB:,} MB"
        raise InputError(f"{file_name} unpacks to more than the limit of {size}.")
    fields = json.loads(_member(archive, _INDEX))
    check_version(file_name, fields["version"])
    index = _Index.model_validate(fields)
    if len(index.pages) > limits.PAGES_PER_NAME:
        raise InputError(f"{file_name} has more than {limits.PAGES_PER_NAME:,} pages.")
    if not index.pages or not index.name.strip():
        raise ValueError("A search has a name and pages.")
    return index


def _read_search(index: _Index, archive: zipfile.ZipFile) -> Search:
    members, pages = set(archive.namelist()), []
    for position, stored in enumerate(index.pages):
        file = f"pages/{position}"
        body = InMemory(_member(archive, file)) if file in members else None
        pages.append(Page(**restored_fields(Page, stored, besides=["body"]), body=body))
    more = restored_fields(Search, index.search, besides=SEARCH_COLUMNS)
    return Search(index.name, tuple(pages), **more)


def _read_work(index: _Index, search: Search, settings: Config | None) -> Work:
    ids = {page.id: page.id for page in search.pages}
    kept = filter(None, (renamed(one, ids) for one in index.corrections))
    corrections = [replace(one, number=number) for number, one in enumerate(kept, 1)]
    rosters = {
        config: [replace(one, pages=tuple(filter(ids.__contains__, one.pages))) for one in people]
        for config, people in index.rosters.items()
        if len({one.number for one in people}) == len(people)
    }
    return Work(
        corrections=corrections,
        rosters=rosters,
        subjects=None if index.subjects is None else tuple(map(Subject.from_dict, index.subjects)),
        settings=settings,
    )


def _read_settings(toml: str | None) -> tuple[Config | None, tuple[str, ...]]:
    """As far as a colleague's file is trusted, and a note of what was left out."""
    if not toml:
        return None, ()
    try:
        settings, refused = from_outside(PRESETS[DEFAULT], tomllib.loads(toml))
    except InputError as error:
        return None, (
            f"The search's own settings were not used, so its people may differ. {error}",
        )
    note = f"An imported search cannot set {' or '.join(refused)}, so its people may differ."
    return settings, (note,) if refused else ()


def _member(archive: zipfile.ZipFile, name: str) -> bytes:
    """No more than its stated size, which is what was held to the limit."""
    with archive.open(name) as member:
        return member.read(archive.getinfo(name).file_size)

"""One search as one file for a colleague: a zip of `search.json` and the pages' original bytes."""

import io
import json
import zipfile
import zlib
from dataclasses import replace

from pydantic import BaseModel, ValidationError

from disambig import limits
from disambig.corrections.identity import Known
from disambig.corrections.records import Correction, consistent, renamed
from disambig.errors import InputError
from disambig.records import Collection, Gold, InMemory, Page, Search
from disambig.workspace.database import VERSION, check_version, storable
from disambig.workspace.pages import FIELDS, with_bytes
from disambig.workspace.store import Work, gold_fields, gold_from

SUFFIX = ".disambig"
_INDEX = "search.json"
_UNPACKED_BYTES = 2_000 * limits.MB


class _Gold(BaseModel):
    people: list[list[str]]
    discarded: list[str]


class _Index(BaseModel):
    version: int
    name: str
    pages: list[dict[str, str]]  # the bytes of the nth, if it has any, are in `pages/n`
    gold: _Gold | None
    corrections: list[Correction]
    rosters: dict[str, list[Known]]


def pack(search: Search, gold: Gold | None, work: Work) -> bytes:
    file, pages = io.BytesIO(), []
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for position, (page, data) in enumerate(map(with_bytes, search.pages)):
            pages.append({field: storable(getattr(page, field)) for field in FIELDS})
            if data is not None:
                archive.writestr(f"pages/{position}", data)
        index = {
            "version": VERSION,
            "name": search.name,
            "pages": pages,
            "gold": gold and gold_fields(gold),
            "corrections": [vars(replace(one, number=0)) for one in work.corrections],
            "rosters": {config: [*map(vars, people)] for config, people in work.rosters.items()},
        }
        archive.writestr(_INDEX, json.dumps(index, indent=1))
    return file.getvalue()


def unpack(file_name: str, data: bytes) -> tuple[Collection, Work]:
    unusable = InputError(f"{file_name} is not a search exported by Disambig, or is damaged.")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > _UNPACKED_BYTES:
                size = f"{_UNPACKED_BYTES // limits.MB:,} MB"
                raise InputError(f"{file_name} unpacks to more than the limit of {size}.")
            fields = json.loads(_member(archive, _INDEX))
            check_version(file_name, fields["version"])
            index = _Index.model_validate(fields)
            if len(index.pages) > limits.PAGES_PER_NAME:
                raise InputError(f"{file_name} has more than {limits.PAGES_PER_NAME:,} pages.")
            members = set(archive.namelist())
            pages = tuple(
                Page(
                    **{field: page[field] for field in FIELDS},
                    body=InMemory(_member(archive, f"pages/{position}"))
                    if f"pages/{position}" in members
                    else None,
                )
                for position, page in enumerate(index.pages)
            )
    except (zipfile.BadZipFile, zlib.error, ValidationError, *_MALFORMED):
        raise unusable from None
    ids = {page.id: page.id for page in pages}
    if len(ids) != len(pages) or not pages or not index.name.strip():
        raise unusable
    gold = {index.name: gold_from(**dict(index.gold))} if index.gold else {}
    corrections = [kept for one in index.corrections if (kept := renamed(one, ids))]
    rosters = {
        config: [replace(one, pages=tuple(filter(ids.__contains__, one.pages))) for one in people]
        for config, people in index.rosters.items()
        if len({one.number for one in people}) == len(people)
    }
    collection = Collection(index.name, (Search(index.name, pages),), gold)
    return collection, Work(consistent(corrections)[0], rosters)


# What zipfile and json raise for a missing, encrypted, cut or misshapen part.
_MALFORMED = (KeyError, TypeError, ValueError, RuntimeError, EOFError, OSError)


def _member(archive: zipfile.ZipFile, name: str) -> bytes:
    """No more than its stated size, which is what was held to the limit."""
    with archive.open(name) as member:
        return member.read(archive.getinfo(name).file_size)

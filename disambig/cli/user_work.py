"""The user's settings and corrections: from options, or from a search that the app exported."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from disambig.config import Config
    from disambig.corrections.records import Correction
    from disambig.records import Collection
    from disambig.workspace.history import Work

Corrections = Annotated[
    Path | None, typer.Option(help="A table with the columns name, page_a, page_b, same.")
]
ConfigOrSaved = Annotated[
    str | None,
    typer.Option(
        metavar="PRESET|FILE.toml|MODULE:FUNCTION",
        help="A preset, such as atmc, a TOML file, or an algorithm of your own. "
        "[default: a .disambig file's own settings, or else evidence]",
    ),
]


@lru_cache(maxsize=1)
def exported(source: Path) -> tuple[Collection, Work] | None:
    """What a `.disambig` file holds; None for any other source."""
    if source.suffix.lower() != ".disambig" or source.is_dir():
        return None
    from disambig.workspace.archive import open_archive

    return open_archive(source)


def config_for(source: Path, config: str | None, settings: list[str] | None) -> Config:
    from disambig.config import DEFAULT, configure, parse_settings

    saved = found[1].settings if (found := exported(source)) else None
    return configure(config or saved or DEFAULT, **parse_settings(settings or []))


def corrections_for(
    source: Path, collection: Collection, table: Path | None, *, others: bool
) -> dict[str, list[Correction]]:
    """By name: those saved with the search, then the table's. `others` is `read_corrections`'."""
    by_name: dict[str, list[Correction]] = {}
    if table:
        from disambig.corrections.table import read_corrections

        by_name = read_corrections(table, collection, others=others)
    if found := exported(source):
        from disambig.corrections.table import not_yet_made

        name, saved = found[0].names[0], found[1].corrections
        by_name[name] = [*saved, *not_yet_made(by_name.get(name, ()), saved)]
    return by_name

"""`disambig cluster`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from disambig.cli.common import Name, Settings, Source, write


def cluster(
    source: Source,
    name: Name = None,
    config: Annotated[str, typer.Option(metavar="PRESET|FILE.toml")] = "evidence",
    settings: Settings = None,
    kind: Annotated[Literal["text", "json", "csv"], typer.Option("--format")] = "text",
    out: Annotated[Path | None, typer.Option(help="Write here, not to standard output.")] = None,
) -> None:
    """Separate the people in each name's pages."""
    from disambig.config import configure, parse_settings
    from disambig.export import export
    from disambig.pipeline import disambiguate
    from disambig.sources import load

    chosen = configure(config, **parse_settings(settings or []))
    write(export([disambiguate(search, chosen) for search in load(source, name)], kind), out)

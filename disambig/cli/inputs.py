"""The options that say what to read and how to cluster it, and what acts on them."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from disambig.cli.common import progress_bar, tell

if TYPE_CHECKING:
    from disambig.config import Config
    from disambig.records import Collection

Part = Annotated[
    str | None, typer.Option("--collection", help="One of several collections in SOURCE.")
]
Columns = Annotated[
    list[str] | None,
    typer.Option("--column", metavar="KEY=HEADER", help="Which column is which, as in url=Enlace."),
]
Metadata = Annotated[
    Path | None, typer.Option(help="A table or WePS XML with the URLs of pages in folders.")
]
GoldFiles = Annotated[Path | None, typer.Option(help="A table or WePS XML with the right answer.")]
Fetch = Annotated[
    Literal["missing", "all", "none"],
    typer.Option(help="Fetch results that have only a link, all without a saved page, or none."),
]
ConfigName = Annotated[
    str, typer.Option(metavar="PRESET|FILE.toml", help="A preset, such as atmc, or a TOML file.")
]


def open_source(
    source: Path,
    name: str | None,
    part: str | None = None,
    columns: list[str] | None = None,
    metadata: Path | None = None,
    gold: Path | None = None,
    fetch: Literal["missing", "all", "none"] = "missing",
) -> Collection:
    from disambig.config import parse_settings
    from disambig.sources import load

    with progress_bar("Loading") as progress:
        collection = load(
            source,
            name,
            collection=part,
            columns=parse_settings(columns or []),
            metadata=metadata,
            gold=gold,
            fetch=fetch,
            progress=progress,
        )
    for note in collection.notes:
        tell(note)
    return collection


def read_configs(names: Sequence[str], settings: list[str] | None) -> list[Config]:
    from disambig.config import configure, parse_settings

    return [configure(name, **parse_settings(settings or [])) for name in names]


def with_models(configs: Sequence[Config]) -> list[Config]:
    """Fetch any language model once, before the workers start; or settle on doing without."""
    from disambig.config import configure
    from disambig.features.encoder_files import ensure_encoder

    ready = []
    for config in configs:
        if config.uses("encoder"):
            with progress_bar("Downloading the language model") as progress:
                reason = ensure_encoder(config.encoder, progress)
            if reason and not config.weights:
                tell(f"Running evidence-lexical, without the language model, because {reason}.")
                config = configure(config, encoder="none")
        ready.append(config)
    return ready

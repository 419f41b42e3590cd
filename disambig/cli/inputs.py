"""The options that say what to read and how to cluster it, and what acts on them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from disambig import limits
from disambig.cli.common import progress_bar, tell
from disambig.cli.user_work import exported
from disambig.errors import InputError
from disambig.runs.head_start import give_head_start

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
Aliases = Annotated[
    list[str] | None,
    typer.Option(
        "--alias", metavar="NAME", help="Another name of the same person (can be repeated)."
    ),
]
Encoding = Annotated[
    str | None,
    typer.Option(
        metavar="NAME", help="Of tables and plain text, such as cp1250. [default: detected]"
    ),
]
Metadata = Annotated[
    Path | None, typer.Option(help="A table or WePS XML with the URLs of pages in folders.")
]
GoldFiles = Annotated[Path | None, typer.Option(help="A table or WePS XML with the right answer.")]
Fetch = Annotated[
    Literal["missing", "all", "none"],
    typer.Option(help="Fetch results that have only a link, all unsaved ones afresh, or none."),
]
ConfigName = Annotated[
    str,
    typer.Option(
        metavar="PRESET|FILE.toml|MODULE:FUNCTION",
        help="A preset, such as atmc, a TOML file, or an algorithm of your own.",
    ),
]


def expect_workers(
    source: Path,
    names: list[str] | None,
    jobs: int | None,
    scheduler: str | None,
    *,
    runs_default: bool = False,
) -> None:
    """To be called before anything heavy is imported, so that the workers' imports overlap it."""
    one_process = jobs == 1 or len(names or ()) == 1 or scheduler
    large = source.is_dir() or (source.is_file() and source.stat().st_size > limits.MB // 10)
    if large and not one_process:
        for_default = ["disambig.cli.preload_evidence"] if runs_default else []
        give_head_start("disambig.cli.preload", *for_default)


def open_source(
    source: Path,
    names: list[str] | None,
    part: str | None = None,
    columns: list[str] | None = None,
    metadata: Path | None = None,
    gold: Path | None = None,
    fetch: Literal["missing", "all", "none"] = "missing",
    *,
    encoding: str | None = None,
) -> Collection:
    from disambig.config import parse_settings
    from disambig.sources import load

    if saved := exported(source):
        for note in saved[0].notes:
            tell(note)
        return saved[0].only(names) if names else saved[0]
    with progress_bar("Loading") as progress:
        collection = load(
            source,
            names,
            collection=part,
            columns=parse_settings(columns or []),
            metadata=metadata,
            gold=gold,
            encoding=encoding,
            fetch=fetch,
            progress=progress,
        )
    for note in collection.notes:
        tell(note)
    return collection


def tell_account(collection: Collection) -> None:
    """A command's last words. What matters of the omissions was among the notes at its start."""
    account = collection.account
    for line in filter(None, (*account.reasons(routine=True), account.summary())):
        tell(line)


def with_aliases(collection: Collection, aliases: list[str] | None) -> Collection:
    if not aliases:
        return collection
    if len(collection) != 1:
        raise InputError(
            "--alias is for one name: choose it with --name, or give the table a column "
            'called "aliases".'
        )
    (search,) = collection
    return replace(collection, searches=(replace(search, aliases=(*search.aliases, *aliases)),))


def read_configs(names: Sequence[str], settings: list[str] | None) -> list[Config]:
    """Each name may carry its own settings, as results print it: `hac threshold=0.2`."""
    from disambig.config import configure, parse_settings

    return [configure(name, **parse_settings(settings or [])) for name in names]


def swept(configs: Sequence[Config], sweeps: list[str] | None) -> list[Config]:
    """Each configuration at every value of the `KEY=A,B` settings that it has; others stay."""
    from disambig.config import configure, parse_settings, setting_named

    configs = list(configs)
    for key, listed in parse_settings(sweeps or []).items():
        having = [config for config in configs if config.uses(setting_named(key))]
        if not having:
            raise InputError(f'No configuration here has the setting "{key}" to sweep.')
        values = [value.strip() for value in listed.split(",")]
        configs = [
            changed
            for config in configs
            for changed in (
                (configure(config, **{key: v}) for v in values) if config in having else [config]
            )
        ]
    return configs


def fetch_models(configs: Sequence[Config]) -> None:
    """Once and with a bar, rather than in each worker. `evidence` does without one that fails."""
    from disambig import pipeline

    for config in filter(pipeline.missing_models, configs):
        with progress_bar("Downloading the language model") as progress:
            pipeline.fetch_models(config, None, progress)

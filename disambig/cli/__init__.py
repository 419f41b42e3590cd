"""The command line. Commands import what they need when they run, so that it starts at once."""

import gc
import signal
import sys
from typing import Annotated

import typer

from disambig import __version__
from disambig.cli import annotate, app, cache, cluster, evaluate, facts, match, tables, train, web
from disambig.cli.common import tell
from disambig.cli.sparing import sparing_inputs
from disambig.cli.verbosity import add_verbose_option, start_logging
from disambig.errors import InputError
from disambig.runs.head_start import collect_rubbish_seldom

_SIGNAL_EXIT = 128  # Shells report a death by a signal as this plus its number.

commands = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for command in (
    app.app,
    cluster.cluster,
    match.match,
    facts.facts,
    evaluate.evaluate,
    evaluate.score,
    tables.tables,
    train.train,
    web.search,
    web.download,
    cache.cache,
):
    commands.command()(sparing_inputs(command))
commands.add_typer(annotate.commands, name="annotate")


@commands.callback(invoke_without_command=True)
def _default(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    """Which of these pages are about which person? Without a command, opens the app."""
    if version:
        print(f"disambig {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        app.app()


def main() -> None:
    collect_rubbish_seldom()
    start_logging()
    # Unwind as after Ctrl-C, so that workers are stopped and unfinished files are removed.
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(_SIGNAL_EXIT + number))
    command = typer.main.get_command(commands)
    add_verbose_option(command)
    try:
        command(prog_name="disambig")
    except InputError as error:
        tell(str(error))
        sys.exit(2)
    except OSError as error:
        tell(f"{error.filename}: {error.strerror}." if error.filename else str(error))
        sys.exit(2)
    finally:
        gc.freeze()  # or Python would go through them all again before it exits

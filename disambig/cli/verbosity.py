"""`--verbose`, which every command takes, and where the log goes."""

import logging
from typing import Annotated, Any

import typer

from disambig.cli.common import tell

_log = logging.getLogger("disambig")


class _ToUser(logging.Handler):
    """Line by line through `tell`, because a traceback may quote a page."""

    def emit(self, record: logging.LogRecord) -> None:
        for line in self.format(record).splitlines():
            tell(line)


def start_logging() -> None:
    """Warnings are shown from now on; the rest only after `--verbose`."""
    _log.handlers = [_ToUser()]
    _log.propagate = False


def add_verbose_option(command: Any) -> None:
    """To a command as Typer has built it, and to all those under it."""
    template = typer.Typer(add_completion=False)
    template.command()(_only_verbose)
    (option,) = typer.main.get_command(template).params
    waiting = [command]
    while waiting:
        current = waiting.pop()
        current.params.append(option)
        waiting += getattr(current, "commands", {}).values()


def _show_details(wanted: bool) -> None:
    if wanted:
        _log.setLevel(logging.DEBUG)


_OPTION = typer.Option(
    "--verbose",
    expose_value=False,
    callback=_show_details,
    help="Show details, such as the traceback of a name that failed.",
)


def _only_verbose(verbose: Annotated[bool, _OPTION] = False) -> None:
    """Declares the option, so that no command has to."""

"""`--verbose`, which every command takes, and where the log goes."""

import logging
from typing import Any

from typer.core import TyperOption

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
    """To a command and to all those under it."""
    command.params.append(
        TyperOption(
            param_decls=["--verbose"],
            is_flag=True,
            default=False,
            expose_value=False,
            callback=_show_details,
            help="Show details, such as the traceback of a name that failed.",
        )
    )
    for subcommand in getattr(command, "commands", {}).values():
        add_verbose_option(subcommand)


def _show_details(context: Any, option: Any, wanted: bool) -> None:
    if wanted:
        _log.setLevel(logging.DEBUG)

"""Workers end with the process that started them, even if that one is killed outright."""

import os
import threading
from contextlib import suppress
from functools import cache
from multiprocessing import Pipe
from typing import Any


def lifeline() -> Any:
    """The reading end of a pipe that nothing is written to. It closes when this process ends."""
    return _pipe()[0]


def cut_lifeline() -> None:
    """End the workers now. Otherwise Python would wait for their names before it exits."""
    _pipe()[1].close()


def is_cut() -> bool:
    return bool(_pipe()[1].closed)


@cache
def _pipe() -> tuple[Any, Any]:
    return Pipe(duplex=False)


def end_with(owners_lifeline: Any) -> None:
    """Run in each worker as it starts."""

    def wait() -> None:
        with suppress(EOFError, OSError):
            owners_lifeline.recv_bytes()
        os._exit(1)  # The worker is in the middle of a name, and nobody wants the result.

    threading.Thread(target=wait, daemon=True).start()

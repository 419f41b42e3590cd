"""Time a whole process, and the peak memory of it and its workers together."""

import contextlib
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

import psutil


@dataclass(frozen=True)
class Timing:
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:,.0f} MB"


def growth(what: str, small: Timing, large: Timing) -> tuple[str, ...]:
    """A table's row for the same work on a small and a large input."""
    return what, str(small), str(large), f"{large.seconds / small.seconds:.1f}x"


def megabytes(process: psutil.Process) -> float:
    total = 0
    with contextlib.suppress(psutil.Error):
        for member in (process, *process.children(recursive=True)):
            total += member.memory_info().rss
    return total / 2**20


@contextlib.contextmanager
def empty_cache() -> Iterator[None]:
    """For work in this process."""
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, DISAMBIG_HOME=home):
        yield


def time_module(
    module: str, *arguments: object, home: Path | None = None, memory: bool = True
) -> Timing:
    """Run `python -m module`; with an empty cache unless `home` holds one."""
    folder = home or Path(tempfile.mkdtemp())
    command = [sys.executable, "-m", module, *map(str, arguments)]
    # An installed program is compiled once, not at every start.
    environment = {**os.environ, "DISAMBIG_HOME": str(folder), "PYTHONDONTWRITEBYTECODE": ""}
    samples, finished = [0.0], threading.Event()
    with tempfile.TemporaryFile() as messages:
        start = time.perf_counter()
        process = psutil.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=messages)

        def watch() -> None:
            while memory and not finished.wait(0.2):
                samples.append(megabytes(process))

        threading.Thread(target=watch, daemon=True).start()
        failed = process.wait()
        seconds = time.perf_counter() - start
        finished.set()
        if failed:
            messages.seek(0)
            raise RuntimeError(f"{command} failed: {messages.read().decode()}")
    if not home:
        shutil.rmtree(folder)
    return Timing(seconds, max(samples))


def seconds_for(module: str, *arguments: object, home: Path | None = None) -> float:
    """Without watching memory, which takes time from a command that uses every core."""
    return time_module(module, *arguments, home=home, memory=False).seconds

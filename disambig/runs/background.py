"""Work over a whole collection in a thread, so that a screen can watch it and stop it."""

import logging
import threading
import time
from collections.abc import Sequence

from disambig.records import Search
from disambig.runs.tasks import Task, fill_in, unfinished

# The pool of processes is shared, and stopping one run would break another that was using it.
_ONE_AT_A_TIME = threading.Lock()
_ABANDONED_AFTER = 300  # seconds without being watched

_log = logging.getLogger(__name__)


class Run:
    """Fills in the tasks' missing results. A new Run on the same tasks carries on from there."""

    def __init__(self, tasks: Sequence[Task], searches: Sequence[Search]) -> None:
        self.tasks, self._searches = tasks, unfinished(tasks, searches)
        self.stopped = False
        self.error = ""
        self._watched = time.monotonic()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self.stopped = True

    def finished(self, within: float = 0) -> bool:
        self._watched = time.monotonic()
        self._thread.join(within)
        return not self._thread.is_alive()

    def _run(self) -> None:
        try:
            with _ONE_AT_A_TIME:
                if not self.stopped:
                    self._collect()
        except Exception as error:  # Nobody waits on this thread to catch it.
            _log.debug("A background run broke off.", exc_info=True)
            self.error = f"{type(error).__name__}: {error}"

    def _collect(self) -> None:
        for _ in fill_in(self.tasks, self._searches):
            if self.stopped or time.monotonic() - self._watched > _ABANDONED_AFTER:
                self.stop()
                return

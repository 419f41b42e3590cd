"""Let workers import their libraries on a spare core while a command still loads its source."""

import contextlib
import gc
import os
import signal
import sys
from collections.abc import Callable

_TEMPLATE_VARIABLE = "DISAMBIG_WORKER_TEMPLATE"
_ENVIRONMENT = {
    _TEMPLATE_VARIABLE: "1",
    # Each worker has one core.
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "PYTHONSAFEPATH": "1",  # modules come from our own path, not the folder that the user is in
    # Memory that is freed after one page or name is kept for the next.
    "MALLOC_TOP_PAD_": str(64 << 20),
    "MALLOC_MMAP_THRESHOLD_": str(32 << 20),
    "MALLOC_TRIM_THRESHOLD_": str(256 << 20),
}
_OBJECTS_BETWEEN_COLLECTIONS = 100_000
_given = False


def collect_rubbish_seldom() -> None:
    """Importing and reading make many objects and few cycles. Only for our own processes."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def give_head_start(*modules: str) -> None:
    """Start a process that imports `modules`; workers will be copies of it.

    Only for our own commands: such workers import the main script again, which a user's
    script or the app would not survive.
    """
    global _given
    if sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2:
        return
    from multiprocessing import forkserver

    own = os.environ.copy()
    os.environ.update(_ENVIRONMENT, PYTHONPATH=os.pathsep.join(sys.path))
    # Inherited, so that Ctrl-C reaches the command alone, which then stops its workers.
    on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
    with contextlib.suppress(OSError):  # then workers start as usual
        forkserver.set_forkserver_preload(list(modules))
        forkserver.ensure_running()
        _given = True
    signal.signal(signal.SIGINT, on_interrupt)
    os.environ.clear()
    os.environ.update(own)


def load_in_template(load: Callable[[], None]) -> None:
    """Call `load` if this is the process that `give_head_start` began, and else do nothing."""
    if _TEMPLATE_VARIABLE in os.environ:
        gc.disable()
        load()
        gc.freeze()  # Otherwise each worker's collector would touch, and so copy, all of it.
        collect_rubbish_seldom()
        gc.enable()


def has_head_start() -> bool:
    return _given

"""What every worker needs, loaded once for them all."""

import gc
from importlib import import_module


def _load() -> None:
    from disambig.records import InMemory, Page
    from disambig.text.documents import read_page

    for module in ("runs.batch", "pipeline", "sources", "algorithms.atc"):
        import_module(f"disambig.{module}")
    import_module("joblib")
    # Reading one page loads the parser, the detector's models and the wording of walls.
    read_page(Page("1", body=InMemory("<p>Ana Ruiz, café".encode("cp1252"))), "Ana Ruiz")


gc.disable()
_load()
gc.freeze()  # or each worker's collector would touch, and so copy, all of it
gc.enable()

"""What every worker needs, imported once for them all."""

import gc
from importlib import import_module

for module in (
    "joblib",
    "disambig.batch",
    "disambig.pipeline",
    "disambig.sources",
    "disambig.algorithms.atc",
):
    import_module(module)
gc.freeze()  # or each worker's collector would touch, and so copy, all of it

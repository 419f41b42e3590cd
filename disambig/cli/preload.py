"""What every worker needs, loaded once for them all."""

import gc
from importlib import import_module

from disambig.text.decoding import decode

for module in (
    "joblib",
    "disambig.batch",
    "disambig.pipeline",
    "disambig.sources",
    "disambig.algorithms.atc",
):
    import_module(module)
decode("<p>café".encode("cp1252"))  # loads the detector's models
gc.freeze()  # or each worker's collector would touch, and so copy, all of it

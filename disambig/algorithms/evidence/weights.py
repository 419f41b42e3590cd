"""The fitted numbers, and their file: plain JSON, with no word from any page."""

import json
from dataclasses import dataclass, fields
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from scipy.special import expit

from disambig.algorithms.evidence.clues import Clues, Table
from disambig.algorithms.evidence.context import context_clues
from disambig.algorithms.evidence.matrices import Matrix
from disambig.algorithms.evidence.network import Network
from disambig.errors import InputError
from disambig.features.corpus import Corpus
from disambig.features.encoder_files import SOURCES
from disambig.records import digest, name_key

# Raise this when a measure changes its meaning, so that old files are refused.
FORMAT = 1
_ARRAYS = [field.name for field in fields(Network) if field.name != "keys"]


@dataclass(frozen=True, eq=False)
class Weights:
    encoder: str
    direct: Network  # judges a pair by its own two pages
    context: Network  # corrects that by the rest of the result list
    cut: float  # the mean probability above which two groups are one person
    trained_on: frozenset[str] = frozenset()  # a `fingerprint` for each search

    def judge(self, clues: Clues) -> tuple[Matrix, Table]:
        """(pairs,) probabilities, and all the measures that they rest on."""
        first, table = with_context(self.direct, clues)
        return expit(first + self.context.log_odds(table) * ~clues.with_listing), table

    def to_json(self) -> str:
        content = {
            "format": FORMAT,
            "encoder": self.encoder,
            "cut": round(self.cut, 4),
            "trained_on": sorted(self.trained_on),
            "direct": _numbers(self.direct),
            "context": _numbers(self.context),
        }
        return json.dumps(content, separators=(",", ":")).replace(',"', ',\n"') + "\n"


def with_context(direct: Network, clues: Clues) -> tuple[Matrix, Table]:
    """(pairs,) log-odds by the direct clues, and the table with the context's measures added."""
    first = direct.log_odds(clues.table)
    # A listing resembles everybody on it, and would make them all look connected.
    guess = expit(first) * (clues.allowed & ~clues.with_listing)
    return first, clues.table | context_clues(guess)


def fingerprint(corpus: Corpus) -> str:
    """Tells a search again by its name and its pages' addresses, whatever their order."""
    pages = (url or d.text for url, d in zip(corpus.urls, corpus.documents, strict=True))
    return digest(name_key(corpus.name), *sorted(pages))[:12]


def built_in(encoder: str) -> Path:
    return Path(__file__).with_name("fitted") / f"{encoder}.json"


def read_weights(path: Path) -> Weights:
    if not path.is_file():
        raise InputError(f"There is no weights file {path}.")
    return _read(path, path.read_bytes())


@lru_cache(maxsize=16)
def _read(path: Path, text: bytes) -> Weights:
    try:
        content = json.loads(text)
        if content["format"] != FORMAT:
            raise InputError(f"{path} is from another version; run `disambig train` again.")
        direct, context = _network(content["direct"]), _network(content["context"])
        encoder, cut = content["encoder"], float(content["cut"])
        if encoder not in ("none", *SOURCES) or not 0 < cut < 1:
            raise ValueError("no such encoder or probability")
        return Weights(encoder, direct, context, cut, frozenset(content["trained_on"]))
    except (ValueError, LookupError, TypeError):
        raise InputError(f"{path} is not a weights file written by `disambig train`.") from None


def _numbers(network: Network) -> dict[str, Any]:
    arrays = {name: getattr(network, name).astype(float).round(4).tolist() for name in _ARRAYS}
    return {"keys": network.keys, **arrays}


def _network(content: dict[str, Any]) -> Network:
    arrays = {name: np.array(content[name], np.float32) for name in _ARRAYS}
    network = Network(tuple(content["keys"]), **arrays)
    trial = network.answer(network.standardised(np.zeros((1, len(network.keys)), np.float32)))
    if not np.isfinite(trial).all():
        raise ValueError("the numbers give no answer")
    return network

"""The fitted numbers, and their file: plain JSON, with no word from any page."""

import json
from dataclasses import dataclass, fields
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from disambig.algorithms.evidence import BUILT_IN_WEIGHTS
from disambig.algorithms.evidence.clues import MEASURES
from disambig.algorithms.evidence.network import Network
from disambig.errors import InputError
from disambig.features.corpus import Corpus
from disambig.features.encoder_files import SOURCES
from disambig.records import digest, name_key

FORMAT = 2
_NETWORKS = ("direct", "context", "confidence")
_ARRAYS = [field.name for field in fields(Network) if field.name != "keys"]
_FORMAT_1_ARRAYS = {
    "straight": "linear_weights",
    "into": "hidden_weights",
    "offsets": "hidden_bias",
    "out": "output_weights",
}


@dataclass(frozen=True, eq=False, kw_only=True)
class Weights:
    encoder: str  # Weights that were fitted with "auto" suit every encoder; others only their own.
    direct: Network  # It judges a pair by its own two pages.
    context: Network  # It corrects that by the rest of the result list.
    confidence: Network  # It judges a page's place among the people found.
    cut: float  # The mean probability above which two groups are one person.
    trained_on: frozenset[str] = frozenset()  # A `fingerprint` for each search.

    def to_json(self) -> str:
        content = {
            "format": FORMAT,
            "encoder": self.encoder,
            "cut": round(self.cut, 4),
            "trained_on": sorted(self.trained_on),
            **{part: _numbers(getattr(self, part)) for part in _NETWORKS},
        }
        return json.dumps(content, separators=(",", ":")).replace(',"', ',\n"') + "\n"


def fingerprint(corpus: Corpus) -> str:
    """Tells a search again by its name and its pages' addresses, whatever their order."""
    pages = (url or d.text for url, d in zip(corpus.urls, corpus.documents, strict=True))
    return digest(name_key(corpus.name), *sorted(pages))[:12]


def read_weights(path: Path = BUILT_IN_WEIGHTS) -> Weights:
    if not path.is_file():
        raise InputError(f"There is no weights file {path}.")
    return _parsed(path, path.read_bytes())


@lru_cache(maxsize=16)
def _parsed(path: Path, data: bytes) -> Weights:
    try:
        content = json.loads(data)
        if content["format"] == 1:
            content = _from_format_1(content)
        if content["format"] != FORMAT or not MEASURES.keys() >= set(content["direct"]["keys"]):
            raise InputError(f"{path} is from another version; run `disambig train` again.")
        encoder, cut = content["encoder"], float(content["cut"])
        if encoder not in ("auto", "none", *SOURCES) or not 0 < cut < 1:
            raise ValueError("no such encoder or probability")
        networks = {part: _network(content[part]) for part in _NETWORKS}
        trained_on = frozenset(content["trained_on"])
        return Weights(encoder=encoder, cut=cut, trained_on=trained_on, **networks)
    except (ValueError, LookupError, TypeError, AttributeError):
        raise InputError(f"{path} is not a weights file written by `disambig train`.") from None


def _from_format_1(content: dict[str, Any]) -> dict[str, Any]:
    """Format 1 has other names for some arrays, and nothing to judge confidence by."""
    renamed = {
        part: {_FORMAT_1_ARRAYS.get(name, name): values for name, values in content[part].items()}
        for part in ("direct", "context")
    }
    return content | renamed | {"format": 2, "confidence": _numbers(read_weights().confidence)}


def _numbers(network: Network) -> dict[str, Any]:
    arrays = {name: getattr(network, name).astype(float).round(4).tolist() for name in _ARRAYS}
    return {"keys": network.keys, **arrays}


def _network(content: dict[str, Any]) -> Network:
    arrays = {name: np.array(content[name], np.float32) for name in _ARRAYS}
    network = Network(keys=tuple(content["keys"]), **arrays)
    trial = network.answer(network.standardised(np.zeros((1, len(network.keys)), np.float32)))
    if not np.isfinite(trial).all():
        raise ValueError("the numbers give no answer")
    return network

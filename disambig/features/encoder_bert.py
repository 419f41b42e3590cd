"""A BERT encoder run in NumPy from its publisher's own weights, so that no PyTorch is needed."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

Floats = NDArray[np.float32]

_HEADS = 12
_WORDS = "embeddings.word_embeddings.weight"


class Bert:
    """The encoder of Devlin et al. (2019), for one text at a time."""

    def __init__(self, file: Path, prefix: str = "") -> None:
        self._file = safe_open(file, "numpy")
        stored = self._file.keys()
        names = [name.removeprefix(prefix) for name in stored if name.startswith(prefix)]
        # The word table is four fifths of the file and a text needs few rows, so it stays there.
        self._words = self._file.get_slice(prefix + _WORDS)
        self._weights = {n: self._file.get_tensor(prefix + n) for n in names if n != _WORDS}
        self._layers = sum(name.endswith("query.weight") for name in names)

    def __call__(self, ids: NDArray[np.int64]) -> Floats:
        states = np.concatenate([self._words[i : i + 1] for i in ids.tolist()])
        states += self._weights["embeddings.position_embeddings.weight"][: len(ids)]
        states += self._weights["embeddings.token_type_embeddings.weight"][0]
        states = self._normalise("embeddings", states)
        for layer in (f"encoder.layer.{number}" for number in range(self._layers)):
            attended = self._attend(f"{layer}.attention.self", states)
            states = self._add(f"{layer}.attention.output", attended, states)
            widened = _gelu(self._dense(f"{layer}.intermediate.dense", states))
            states = self._add(f"{layer}.output", widened, states)
        return states

    def _attend(self, part: str, states: Floats) -> Floats:
        query, key, value = (
            self._dense(f"{part}.{role}", states).reshape(len(states), _HEADS, -1).swapaxes(0, 1)
            for role in ("query", "key", "value")
        )
        scores = query @ key.swapaxes(1, 2) / query.shape[2] ** 0.5
        shares = np.exp(scores - scores.max(axis=2, keepdims=True))
        mixed: Floats = shares @ value / shares.sum(axis=2, keepdims=True)
        return mixed.swapaxes(0, 1).reshape(states.shape)

    def _add(self, part: str, update: Floats, states: Floats) -> Floats:
        return self._normalise(part, self._dense(f"{part}.dense", update) + states)

    def _dense(self, part: str, states: Floats) -> Floats:
        return (self._weights[f"{part}.weight"] @ states.T).T + self._weights[f"{part}.bias"]

    def _normalise(self, part: str, states: Floats) -> Floats:
        centred = states - states.mean(axis=1, keepdims=True)
        scaled = centred / np.sqrt((centred**2).mean(axis=1, keepdims=True) + 1e-12)
        scale, shift = (self._weights[f"{part}.LayerNorm.{kind}"] for kind in ("weight", "bias"))
        return scaled * scale + shift


def _gelu(values: Floats) -> Floats:
    """In its tanh form (Hendrycks and Gimpel 2016), several times faster than with erf."""
    return 0.5 * values * (1 + np.tanh(0.7978846 * values * (1 + 0.044715 * values * values)))

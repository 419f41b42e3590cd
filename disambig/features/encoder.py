"""Sentence encoders: texts to vectors that are close when the texts mean much the same."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from disambig.features.encoder_files import EncoderUnavailable, encoder_files
from disambig.features.onnx_sessions import open_session

DIMENSIONS = 384

Network = Callable[[NDArray[np.int64]], NDArray[np.float32]]  # (pieces,) -> (pieces, DIMENSIONS)


@dataclass(frozen=True)
class Encoder:
    kind: str
    tokeniser: Any
    network: Network

    def count_pieces(self, word: str) -> int:
        return len(self.tokeniser.encode(word, add_special_tokens=False, padding=None).ids)

    def encode(self, texts: Sequence[str], pieces: int = 128) -> NDArray[np.float32]:
        """(texts, DIMENSIONS) unit vectors of each text's first word pieces; 0 for an empty text.

        Texts go one at a time. That is as fast as batches on a CPU, and a quantised model's
        answer for a text would otherwise depend on the rest of its batch.
        """
        from tokenizers import Truncation

        vectors = {"": np.zeros(DIMENSIONS, np.float32)}
        cut = Truncation(max_length=pieces)
        for text in set(texts) - {""}:
            valid = text.encode(errors="replace").decode()
            ids = self.tokeniser.encode(valid, padding=None, truncation=cut).ids
            mean = self.network(np.array(ids, np.int64)).mean(axis=0)
            vectors[text] = mean / np.linalg.norm(mean)
        return np.array([vectors[text] for text in texts], np.float32).reshape(-1, DIMENSIONS)


def load_encoder(kind: str = "english") -> Encoder:
    """The "english" or "multilingual" encoder, fetched if need be; or `EncoderUnavailable`."""
    return _load(kind, *encoder_files(kind))


@lru_cache(maxsize=2)
def _load(kind: str, tokeniser: Path, model: Path) -> Encoder:
    from tokenizers import Tokenizer

    try:
        return Encoder(kind, Tokenizer.from_file(tokeniser).compile(), _network(model))
    except Exception as error:  # each library has its own, with no common base
        raise EncoderUnavailable(f"its files in {model.parent} are damaged") from error


def _network(model: Path) -> Network:
    if model.suffix == ".safetensors":
        from disambig.features.encoder_bert import Bert

        return Bert(model)
    session = open_session(model)

    def run(ids: NDArray[np.int64]) -> NDArray[np.float32]:
        row = ids[None]
        inputs = {"input_ids": row, "attention_mask": row * 0 + 1, "token_type_ids": row * 0}
        states: NDArray[np.float32] = session.run(None, inputs)[0][0]
        return states

    return run

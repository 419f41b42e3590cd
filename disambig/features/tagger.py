"""Finds the names of people, places, organisations and things with a BERT-base tagger."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from importlib.util import find_spec
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from disambig.errors import InputError
from disambig.features.hub import hub_client

WORDS_A_PAGE = 3_000  # tagged at most: a core manages a few hundred a second
_PIECES = 250  # in one pass through the model
_BASE_HEADS = 12  # attention heads in BERT-base
_FILES = ("config.json", "tokenizer_config.json", "vocab.txt", "model.safetensors")
_WORD = re.compile(r"[^\W_]+|[^\w\s]")


class _WordInLine(NamedTuple):
    line: int
    place: re.Match[str]


def find_entities(model: str, text: str) -> list[str]:
    """Each entity as the text writes it, in order. None runs over the end of a line."""
    # Nearly all entities have a capital, and the model is too slow to spend on lines without one.
    lines = enumerate(line for line in text.splitlines() if line != line.lower())
    words = (_WordInLine(number, word) for number, line in lines for word in _WORD.finditer(line))
    spans: list[list[re.Match[str]]] = []
    continuing = None
    for (line, word), label in _load(model).label(islice(words, WORDS_A_PAGE)):
        place, _, kind = label.partition("-")
        if place == "I" and continuing == (line, kind):
            spans[-1].append(word)
        elif kind:
            spans.append([word])
        continuing = (line, kind)
    return [span[0].string[span[0].start() : span[-1].end()] for span in spans]


def model_version(model: str) -> str:
    """Changes when the model does."""
    weights = (_folder(model) / "model.safetensors").resolve()
    return f"{weights} {weights.stat().st_mtime_ns} {WORDS_A_PAGE}"


def is_tagger_on_disk(model: str) -> bool:
    """Whether a model from Hugging Face can be used without the network."""
    return all(isinstance(hub_client().try_to_load_from_cache(model, file), str) for file in _FILES)


@lru_cache(maxsize=4)
def _folder(model: str) -> Path:
    if not find_spec("onnxruntime"):
        raise InputError("Named entities need onnxruntime, which is not installed.")
    folder = Path(model).expanduser()
    if not folder.is_dir():
        try:
            files = [_from_hub(model, file) for file in _FILES]
            folder = files[0].parent
        except Exception:  # the hub's client, its HTTP library and the disk each have theirs
            raise InputError(
                f'The entity model "{model}" is not a folder and could not be downloaded.'
            ) from None
    if missing := [file for file in _FILES if not (folder / file).is_file()]:
        raise InputError(f"The entity model in {folder} has no {missing[0]}.")
    return folder


def _from_hub(model: str, file: str) -> Path:
    """Once the file is on disk, the network is not used."""
    hub = hub_client()
    found = hub.try_to_load_from_cache(model, file)
    return Path(found if isinstance(found, str) else hub.hf_hub_download(model, file, token=False))


@lru_cache(maxsize=1)
def _load(model: str) -> "_Tagger":
    folder = _folder(model)
    try:
        return _Tagger(folder)
    except Exception:  # each library has its own, with no common base
        raise InputError(f"{model} is damaged, or is not a BERT-base tagger.") from None


class _Tagger:
    def __init__(self, folder: Path) -> None:
        from safetensors import safe_open
        from tokenizers import Tokenizer, models, normalizers

        from disambig.features.encoder_bert import Bert

        settings, casing = (json.loads((folder / file).read_bytes()) for file in _FILES[:2])
        if (settings["model_type"], settings["num_attention_heads"]) != ("bert", _BASE_HEADS):
            raise ValueError("another architecture")
        self._labels = {int(number): label for number, label in settings["id2label"].items()}
        pieces = (folder / "vocab.txt").read_text(encoding="utf-8").split("\n")
        numbers = {piece: number for number, piece in enumerate(pieces) if piece}
        self._start, self._end, self._unknown = (numbers[f"[{n}]"] for n in ("CLS", "SEP", "UNK"))
        tokeniser = Tokenizer(models.WordPiece(numbers, unk_token="[UNK]"))
        tokeniser.normalizer = normalizers.BertNormalizer(lowercase=casing["do_lower_case"])
        self._tokeniser = tokeniser.compile()
        self._bert = Bert(folder / "model.safetensors", "bert.")
        weights = safe_open(folder / "model.safetensors", "numpy")
        self._weight, self._bias = (
            weights.get_tensor(f"classifier.{n}") for n in ("weight", "bias")
        )

    def label(self, words: Iterator[_WordInLine]) -> Iterator[tuple[_WordInLine, str]]:
        """Each word with the label of its first piece, such as `B-PER` or `O`."""
        window: list[tuple[_WordInLine, int]] = []  # each word, and where its pieces start
        pieces = [self._start]
        for word in words:
            # End the window at a line's end where possible, so that no entity is cut in two.
            new_line = bool(window) and window[-1][0].line != word.line
            if len(pieces) > (_PIECES // 2 if new_line else _PIECES):
                yield from self._label_window(window, pieces)
                window, pieces = [], [self._start]
            window.append((word, len(pieces)))
            valid = word.place[0].encode(errors="replace").decode()
            pieces += self._tokeniser.encode(valid).ids or [self._unknown]
        if window:
            yield from self._label_window(window, pieces)

    def _label_window(
        self, window: list[tuple[_WordInLine, int]], pieces: list[int]
    ) -> list[tuple[_WordInLine, str]]:
        states = self._bert(np.array([*pieces, self._end]))
        best = (states @ self._weight.T + self._bias).argmax(axis=1)
        return [(word, self._labels[best[first]]) for word, first in window]

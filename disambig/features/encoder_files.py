"""Where the sentence encoders' files are, and how they are fetched."""

import logging
import os
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from disambig.features.hub import hub_client
from disambig.limits import DOWNLOAD_MB

_log = logging.getLogger(__name__)

_LARGE_BYTES = 20 * DOWNLOAD_MB
FOLDER_VARIABLE = "DISAMBIG_ENCODER_DIR"
TOKENISER = "tokenizer.json"
_ANSWER_SECONDS = 4
_RETRY_SECONDS = 600
_FOREIGN_SHARE = 0.25  # A few stray pages are not worth a download of 470 MB.

Progress = Callable[[int, int], None]  # bytes fetched, bytes in all


class EncoderUnavailable(Exception):
    """The message gives the cause in plain words, to follow "because"."""


@dataclass(frozen=True)
class ModelSource:
    repository: str
    revision: str  # pinned, because the weights of `evidence` are fitted to the model
    model: str


SOURCES = {
    "english": ModelSource(
        "Xenova/all-MiniLM-L6-v2",
        "751bff37182d3f1213fa05d7196b954e230abad9",
        "onnx/model_quantized.onnx",
    ),
    "multilingual": ModelSource(
        "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
        "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
        "model.safetensors",
    ),
}

_failed_at: dict[str, float] = {}


def is_mostly_english(languages: Sequence[str]) -> bool:
    return sum(language != "en" for language in languages) <= _FOREIGN_SHARE * len(languages)


def encoder_for(setting: str, languages: Sequence[str]) -> str:
    """The encoder that a setting stands for, given the pages' languages."""
    if setting != "auto":
        return setting
    return "english" if is_mostly_english(languages) else "multilingual"


def ensure_encoder(kind: str, progress: Progress | None = None) -> str:
    """Put the encoder on disk if it is not there. Returns "", or why it cannot be had."""
    try:
        if kind != "none":
            encoder_files(kind, progress)
    except EncoderUnavailable as error:
        return str(error)
    return ""


def is_on_disk(kind: str) -> bool:
    """Whether the encoder can be used without the network."""
    if kind == "none" or os.environ.get(FOLDER_VARIABLE):
        return not ensure_encoder(kind)
    return all(_cached(SOURCES[kind], file) for file in (TOKENISER, SOURCES[kind].model))


def encoder_files(kind: str, progress: Progress | None = None) -> tuple[Path, Path]:
    """The tokeniser's file and the model's. Once they are on disk, the network is not used."""
    source = SOURCES[kind]
    if not find_spec("onnxruntime"):
        raise EncoderUnavailable("it needs onnxruntime, which is not installed")
    if folder := os.environ.get(FOLDER_VARIABLE):
        return _in_folder(Path(folder).expanduser(), source)
    return _from_hub(source, TOKENISER, None), _from_hub(source, source.model, progress)


def _in_folder(folder: Path, source: ModelSource) -> tuple[Path, Path]:
    """`folder` is a copy of the model's repository, or holds one under the model's name."""
    for copy in (folder / Path(source.repository).name, folder):
        for model in (copy / source.model, copy / Path(source.model).name):
            if model.is_file() and (copy / TOKENISER).is_file():
                return copy / TOKENISER, model
    raise EncoderUnavailable(f"{FOLDER_VARIABLE} has no {TOKENISER} with {source.model}")


def _cached(source: ModelSource, file: str) -> Path | None:
    found = hub_client().try_to_load_from_cache(source.repository, file, revision=source.revision)
    return Path(found) if isinstance(found, str) else None


def _from_hub(source: ModelSource, file: str, progress: Progress | None) -> Path:
    hub = hub_client()
    repository, revision = source.repository, source.revision
    if found := _cached(source, file):
        return found
    unavailable = EncoderUnavailable("it could not be downloaded from Hugging Face")
    if time.time() - _failed_at.get(repository, 0) < _RETRY_SECONDS:
        raise unavailable
    try:
        # The download retries for a long time, so first see whether the hub answers at all.
        address = hub.hf_hub_url(repository, file, revision=revision)
        size = hub.get_hf_file_metadata(address, token=False, timeout=_ANSWER_SECONDS).size or 0
        if progress is None and size > _LARGE_BYTES:
            _log.warning("Downloading a language model, once only: %d MB.", size // DOWNLOAD_MB)
        bar = _bar(progress, size)
        return Path(
            hub.hf_hub_download(repository, file, revision=revision, token=False, tqdm_class=bar)
        )
    except Exception as error:  # the hub's client, its HTTP library and the disk each have theirs
        _failed_at[repository] = time.time()
        raise unavailable from error


def _bar(progress: Progress | None, size: int) -> Any:
    """A progress bar class, as the hub's client wants, that draws nothing and tells `progress`."""
    from huggingface_hub.utils.tqdm import tqdm

    class Bar(tqdm):
        def __init__(self, *args: Any, **options: Any) -> None:
            super().__init__(*args, **options | {"disable": True})

        def update(self, n: float | None = 1) -> None:
            self.n += n or 0
            if progress:
                progress(int(self.n), size)

    return Bar

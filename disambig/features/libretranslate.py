"""A client for a LibreTranslate server. Text goes to the address given and nowhere else."""

import os
from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

import requests
from pydantic import BaseModel, Field, TypeAdapter, ValidationError
from requests.adapters import HTTPAdapter, Retry

from disambig.errors import InputError
from disambig.text.language import language_code

T = TypeVar("T")

KEY_VARIABLE = "LIBRETRANSLATE_API_KEY"
_CHARACTERS = 2_000  # in one request
_TEXTS = 50  # in one request
_LONGEST_REFUSAL = 200  # characters of the server's message that are shown
_SECONDS = (10, 300)  # to connect, and to answer


class _Language(BaseModel):
    code: str
    targets: list[str]


class _Translated(BaseModel):
    texts: list[str] = Field(alias="translatedText")


class _Refusal(BaseModel):
    error: str


class Translator:
    """Translates into one language."""

    def __init__(self, server: str, target: str) -> None:
        self._server = server.strip().rstrip("/").removesuffix("/translate")
        if "://" not in self._server:
            raise InputError(f'Start the translation server "{server}" with http:// or https://.')
        self._session = requests.Session()
        busy = Retry(connect=0, read=0, status=5, backoff_factor=2, status_forcelist=[429, 503])
        busy = busy.new(allowed_methods=None, raise_on_status=False)
        self._session.mount(self._server, HTTPAdapter(max_retries=busy))
        # The server's codes can be longer than ours, as in `zh-Hans`; of two, the shorter wins.
        offered = self._ask(list[_Language], "languages")
        self._pairs = {
            language_code(source.code): (source.code, code)
            for source in sorted(offered, key=lambda source: source.code, reverse=True)
            for code in sorted(source.targets, reverse=True)
            if language_code(code) == target
        }

    def knows(self, language: str) -> bool:
        return language in self._pairs

    def translate(self, texts: Sequence[str], language: str) -> list[str]:
        source, target = self._pairs[language]
        request = {"source": source, "target": target, "format": "text"}
        if key := os.environ.get(KEY_VARIABLE):
            request["api_key"] = key
        pieces = [list(_pieces(text)) for text in texts]
        done: dict[str, str] = {}
        for batch in _batches(list(dict.fromkeys(p for own in pieces for p in own))):
            answers = self._ask(_Translated, "translate", request | {"q": batch}).texts
            if len(answers) != len(batch):
                raise InputError(f"The translation server {self._server} left out some texts.")
            done |= zip(batch, answers, strict=True)
        return ["\n".join(done[piece] for piece in own) for own in pieces]

    def _ask(self, shape: type[T], path: str, body: dict[str, Any] | None = None) -> T:
        server = f"The translation server {self._server}"
        try:
            reply = self._session.request(
                "POST" if body else "GET",
                f"{self._server}/{path}",
                json=body,
                timeout=_SECONDS,
                allow_redirects=False,
            )
            if reply.status_code == 200:
                return TypeAdapter(shape).validate_json(reply.content)
            cause = _Refusal.model_validate_json(reply.content).error[:_LONGEST_REFUSAL].rstrip(".")
        except requests.RequestException:
            raise InputError(f"{server} does not answer.") from None
        except ValidationError:
            status = f"status {reply.status_code}"
            raise InputError(
                f"{server} does not answer as LibreTranslate does ({status})."
            ) from None
        raise InputError(f"{server} refused: {cause}.")


def _pieces(text: str) -> Iterator[str]:
    """Parts that fit in a request, cut at a line's end if possible, else a sentence's or word's."""
    start = 0
    while start < len(text):
        piece = text[start : start + _CHARACTERS]
        if start + len(piece) < len(text):
            ends = (piece.rfind(mark) + 1 for mark in ("\n", ". ", " "))
            piece = piece[: next(filter(None, ends), len(piece))]
        start += len(piece)
        if piece.strip():
            yield piece.strip()


def _batches(pieces: list[str]) -> Iterator[list[str]]:
    batch: list[str] = []
    for piece in pieces:
        if len(batch) == _TEXTS or sum(map(len, batch)) + len(piece) > _CHARACTERS:
            yield batch
            batch = []
        batch.append(piece)
    if batch:
        yield batch

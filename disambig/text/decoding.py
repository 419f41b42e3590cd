"""Bytes to text."""

import chardet


def identify(data: bytes) -> tuple[str | None, str]:
    """The encoding, or None for what is not text, and the media type."""
    found = chardet.detect(
        data,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        max_bytes=len(data) + 1,
        prefer_superset=True,
    )
    return found["encoding"], found["mime_type"] or ""


def decode(data: bytes) -> str:
    return data.decode(identify(data)[0] or "utf-8", errors="replace")

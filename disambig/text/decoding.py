"""Bytes to text, by the rules that browsers follow."""

import codecs
import re
from email.message import Message

from turbohtml.detect import detect

_SAMPLE_BYTES = 1_500
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")
_CONTROL_SHARE = 0.03  # Compressed data has three times as many.
_STRAY_CONTROLS = 3


def decode(data: bytes, charset: str = "") -> str:
    return data.decode(codec_of(data, charset), errors="replace").removeprefix("\ufeff")


def codec_of(data: bytes, charset: str = "") -> str:
    """The codec for a table or a plain text. `charset` is what a server or the user declared."""
    found = detect(data)
    declared = None if found.bom else declared_charset(data, charset)
    return f"whatwg-{declared}" if declared else found.codec or "utf-8"


def declared_charset(data: bytes, charset: str) -> str | None:
    """Valid UTF-8 outranks a declaration, because it hardly ever arises by chance."""
    if data.isascii():
        return charset or None
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return charset or None
    return "utf-8"


def header_charset(content_type: str) -> str:
    """The charset in a Content-Type header, or "" if it names none that browsers know."""
    header = Message()
    header["Content-Type"] = content_type
    charset = header.get_content_charset("")
    try:
        codecs.lookup(f"whatwg-{charset}")
    except (LookupError, ValueError):
        return ""
    return charset


def is_binary(data: bytes, charset: str = "") -> bool:
    """Whether the start has more control characters than a text would have by accident."""
    sample = decode(data[:_SAMPLE_BYTES], charset)
    return len(_CONTROL.findall(sample)) > max(_STRAY_CONTROLS, _CONTROL_SHARE * len(sample))

"""Bytes to text, by the rules that browsers follow."""

import codecs
import re
from email.message import Message
from io import BytesIO
from itertools import islice

from turbohtml.detect import detect

from disambig.errors import InputError

_SAMPLE_BYTES = 1_500
_LONGEST_MARK = 4  # bytes in a byte order mark
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")
_CONTROL_SHARE = 0.03  # Compressed data has three times as many.
_STRAY_CONTROLS = 3
# It ends at a space or a mark if it can, since a character may take several bytes.
_PASSAGE = re.compile(
    rb'[^\x00-\x1f,;"\x80-\xff]{0,20}[\x80-\xff][^\x00-\x1f,;"]{0,25}[\x40-\xff]{0,200}'
)


def decode(data: bytes, charset: str = "") -> str:
    return data.decode(codec_of(data, charset), errors="replace").removeprefix("\ufeff")


def codec_of(data: bytes, charset: str = "") -> str:
    """The codec for a table or a plain text. `charset` is what a server or the user declared."""
    has_mark = detect(data[:_LONGEST_MARK]).bom
    declared = None if has_mark else declared_charset(data, charset)
    return codec_named(declared) if declared else detect(data).codec or "utf-8"


def codec_named(charset: str) -> str:
    """The browsers' codec of that name, or else Python's."""
    return f"whatwg-{charset}" if _is_known_to_browsers(charset) else charset


def known_encoding(typed: str | None) -> str:
    """The encoding that a user named, checked; "" for none."""
    try:
        b"a\xe9".decode(codec_named(typed or "utf-8"), errors="replace")
    except (LookupError, ValueError):
        raise InputError(
            f'"{typed}" is not an encoding; try utf-8, windows-1252 (Western European), '
            "windows-1250 (Central European), windows-1251 (Cyrillic) or shift_jis."
        ) from None
    return typed or ""


def is_guessed(data: bytes) -> bool:
    """Whether the bytes leave any doubt about a text's encoding."""
    return not data.isascii() and "utf" not in codec_of(data)


def non_ascii_sample(data: bytes) -> bytes:
    """A few passages around the first bytes that depend on the encoding."""
    passages = (_PASSAGE.search(line) for line in BytesIO(data) if not line.isascii())
    found = dict.fromkeys(passage[0].strip() for passage in islice(passages, 50) if passage)
    return b" ... ".join(islice(found, 3))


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
    if "=" not in content_type:
        return ""
    header = Message()
    header["Content-Type"] = content_type
    charset = header.get_content_charset("")
    return charset if _is_known_to_browsers(charset) else ""


def _is_known_to_browsers(charset: str) -> bool:
    try:
        codecs.lookup(f"whatwg-{charset}")
    except (LookupError, ValueError):
        return False
    return True


def is_binary(data: bytes, charset: str = "") -> bool:
    """Whether the start has more control characters than a text would have by accident."""
    sample = decode(data[:_SAMPLE_BYTES], charset)
    return len(_CONTROL.findall(sample)) > max(_STRAY_CONTROLS, _CONTROL_SHARE * len(sample))

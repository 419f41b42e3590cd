"""Bytes to text."""

# Today's encodings, and Latin-1 and Latin-2 because pages declare them. With the other old ISO and
# Mac code pages on offer, a lone © or ´ is often taken for a letter of theirs.
_ENCODINGS = frozenset({
    "ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32", "utf-32-be",
    "utf-32-le", "iso8859-1", "iso8859-2", "cp874", "cp1250", "cp1251", "cp1252", "cp1253",
    "cp1254", "cp1255", "cp1256", "cp1257", "cp1258", "koi8-r", "koi8-u", "big5hkscs", "gb18030",
    "cp932", "shift_jis_2004", "euc_jis_2004", "iso2022_jp_2", "cp949", "euc_kr",
})  # fmt: skip


def identify(data: bytes) -> tuple[str | None, str]:
    """The encoding, or None for what is not text, and the media type."""
    import chardet

    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)
    # As in browsers, Latin-1 means its Windows form. `prefer_superset` would decode once more.
    encoding = "cp1252" if found["encoding"] == "ISO-8859-1" else found["encoding"]
    return encoding, found["mime_type"] or ""


def decode(data: bytes) -> str:
    return data.decode(identify(data)[0] or "utf-8", errors="replace")

"""Small helpers for text that people read."""


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def for_some_names(note: str, names: int, of: int) -> str:
    return f"{note} ({names:,} of {of:,} names)" if of > 1 else note


def printable(text: str) -> str:
    """One line without control characters, which could drive a terminal or break XML."""
    if text.isprintable():
        return text
    joiners = "\u200c\u200d"  # part of the spelling in Persian and Indic scripts
    return "".join(c if c.isprintable() or c in joiners else " " for c in text)

"""Colours that stay distinct under colour blindness and show on both light and dark ground."""

import re
from zlib import crc32

# Six from Okabe and Ito's palette; each of the rest is as far as can be from those before it
# under simulated protanopia, deuteranopia and tritanopia.
PALETTE = (
    "#0072b2",
    "#e69f00",
    "#009e73",
    "#cc79a7",
    "#56b4e9",
    "#d55e00",
    "#8878f8",
    "#c8b068",
    "#a80070",
    "#804828",
)
BLUE, ORANGE, GREEN, PINK, SKY, VERMILION, VIOLET = PALETTE[:7]
GREY = "#969696"

# Once the colours run out, they come round again in another shape.
SYMBOLS = {
    "circle": "●",
    "square": "■",
    "diamond": "◆",
    "triangle-up": "▲",
    "cross": "✚",
    "star": "★",
    "triangle-down": "▼",
}


def _place(person: str) -> int:
    number = re.fullmatch(r"[a-z]([1-9][0-9]{0,8})", person)
    return int(number[1]) - 1 if number else crc32(person.encode())


def person_colour(person: str) -> str:
    """`#rrggbb` for a person's id ("p1", "p2"...); grey for "", which is nobody."""
    return PALETTE[_place(person) % len(PALETTE)] if person else GREY


def person_symbol(person: str) -> str:
    """The Plotly marker that tells apart people who share a colour."""
    turn = _place(person) // len(PALETTE) if person else 0
    return list(SYMBOLS)[turn % len(SYMBOLS)]


def tint(colour: str, opacity: float = 0.25) -> str:
    """The colour thinned, as ground for ordinary text in either theme."""
    return "rgba({}, {}, {}, {})".format(*bytes.fromhex(colour.removeprefix("#")), opacity)

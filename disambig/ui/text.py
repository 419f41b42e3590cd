"""Text from pages and users, made safe to show. All escaping for the app is here.

Streamlit reads Markdown in nearly every label, so a page's title could otherwise load a remote
image and tell its site who is looking.
"""

import re
from collections.abc import Iterable
from itertools import count

import streamlit as st
from markupsafe import Markup

from disambig.text.urls import is_web_address

_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
# Streamlit finds icons, colours and bare links after escapes are gone; a word joiner hides them.
_FOUND_LATER = re.compile(r"(?<=[:@])(?=\S)|(?<=www)(?=\.)", re.IGNORECASE)


def plain(text: object) -> str:
    """For anything that Streamlit reads as Markdown: labels, headings, captions, alerts."""
    one_line = " ".join(str(text).split())
    return _PUNCTUATION.sub(r"\\\g<0>", _FOUND_LATER.sub("\u2060", one_line))


def link(url: str, text: str) -> Markup:
    """HTML for a link that tells the site nothing; mere text unless the address is http(s)."""
    if not is_web_address(url):
        return Markup.escape(text)
    return Markup('<a href="{}" target="_blank" rel="noopener noreferrer">{}</a>').format(url, text)


def show(html: Markup) -> None:
    """Draw HTML built with `Markup(...).format(...)`, which escapes what is put into it."""
    st.html(str(Markup.escape(html)))


def numbered(titles: Iterable[str]) -> list[str]:
    """With repeats numbered, since a selectbox tells its options apart by their labels."""
    taken: dict[str, None] = {}
    for title in titles:
        forms = (title if number == 1 else f"{title} ({number})" for number in count(1))
        taken[next(form for form in forms if form not in taken)] = None
    return list(taken)

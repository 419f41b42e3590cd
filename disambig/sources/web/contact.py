"""How Disambig introduces itself. Wikimedia asks programs for a way to reach their user."""

import os
import re
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote, urlsplit

from disambig import paths
from disambig.errors import InputError
from disambig.version import VERSION

SETTING = "DISAMBIG_CONTACT"

_ANONYMOUS = "Mozilla/5.0 (compatible; Disambig)"
_WIKIMEDIA = re.compile(
    r"(?:.*\.)?(?:(?:wiki(?:pedia|media|data|books|news|quote|source|versity|voyage|functions)"
    r"|wiktionary|mediawiki|wikimediafoundation)\.org|w\.wiki)"
)
_CONTACT = re.compile(r"[^\s@]+@[^\s@]+\.\w+|https?://\S+\.\S+")


def is_wikimedia(url: str) -> bool:
    return bool(_WIKIMEDIA.fullmatch(urlsplit(url).hostname or ""))


def user_agent(url: str) -> str:
    """The contact goes to Wikimedia alone: any other site might be the person's own."""
    if is_wikimedia(url) and (given := contact()):
        return f"Disambig/{VERSION} ({quote(given, safe='@:/?=&%+;, ')})"
    return _ANONYMOUS


def contact() -> str:
    """An e-mail or web address from the environment, or else the one that was typed in the app."""
    if given := os.environ.get(SETTING, "").strip():
        return given
    with suppress(OSError, ValueError):
        return _file().read_text("utf-8").strip()
    return ""


def keep_contact(typed: str) -> None:
    if not _CONTACT.fullmatch(typed.strip()):
        raise InputError("Type an e-mail address, or a web address that starts with https://.")
    try:
        _file().parent.mkdir(parents=True, exist_ok=True)
        _file().write_text(typed.strip(), "utf-8")
    except OSError as error:
        raise InputError(f"The address could not be saved: {error.strerror}.") from None


def _file() -> Path:
    return paths.home() / "contact.txt"

"""Verdicts and reasons as HTML, the same in the app and in the report."""

from functools import cache
from pathlib import Path
from typing import Any

from markupsafe import Markup

from disambig.export.cards import templates


@cache
def verdict_style() -> Markup:
    sheet = Path(__file__).with_name("templates") / "verdicts.css"
    return Markup(sheet.read_text(encoding="utf-8"))


def draw_verdicts(macro: str, *arguments: Any, **options: Any) -> Markup:
    """The HTML of one macro of `verdicts.html`."""
    module = templates().get_template("verdicts.html").module
    return Markup(getattr(module, macro)(*arguments, **options))

"""A passage as HTML, with the name and the evidence marked."""

import re
from collections.abc import Iterable

from markupsafe import Markup, escape

from disambig.records import ALIAS_SEPARATOR, fold
from disambig.text.mentions import mentions

# Translucent, so that they suit light and dark pages alike and need no style sheet.
_NAME = Markup('<mark class="name" style="background:#ffc40052;color:inherit">{}</mark>')
_EVIDENCE = Markup('<mark class="evidence" style="background:#2fa8e03d;color:inherit">{}</mark>')
_WORD = re.compile(r"[^\W_]+")
_ACCENTED = re.compile(r"[^\0-\x7f]")
_ENDING = "(?:ing|ed|en|[aeo]?s|[aeo])"


def highlight(text: str, name: str, evidence: Iterable[str] = (), *, alias: str = "") -> Markup:
    """Escape `text`, marking the name and each phrase of `evidence` in any case or ending."""
    names = f"{name}{ALIAS_SEPARATOR}{alias}" if alias else name
    spans = [(start, end, _NAME) for start, end in mentions(text, names)] if name else []
    if phrases := _pattern(evidence):
        gaps = zip([0, *(s[1] for s in spans)], [*(s[0] for s in spans), len(text)], strict=True)
        bare = _without_accents(text)
        spans += [(*m.span(), _EVIDENCE) for gap in gaps for m in phrases.finditer(bare, *gap)]
    parts, done = [], 0
    for start, end, mark in sorted(spans):
        parts += [escape(text[done:start]), mark.format(text[start:end])]
        done = end
    return Markup().join([*parts, escape(text[done:])])


def _pattern(phrases: Iterable[str]) -> re.Pattern[str] | None:
    """Evidence is spelled without its punctuation, so any may stand between its words."""
    words = (_WORD.findall(_without_accents(phrase).lower()) for phrase in phrases)
    forms = {r"[\W_]{1,4}".join(map(_any_ending, phrase)) for phrase in words if phrase}
    longest_first = "|".join(sorted(forms, key=lambda form: (-len(form), form)))
    return re.compile(rf"(?<!\w)(?:{longest_first})(?!\w)", re.IGNORECASE) if forms else None


def _without_accents(text: str) -> str:
    """Character for character, so that positions still hold."""
    return _ACCENTED.sub(lambda letter: fold(letter[0])[:1] or letter[0], text)


def _any_ending(word: str) -> str:
    root = re.sub(f"{_ENDING}$", "", word)
    return f"{root}{_ENDING}?" if len(root) > 4 else word

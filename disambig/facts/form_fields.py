"""The fields of a form or an infobox below the name, such as "Born: 1968"."""

import re
from collections.abc import Iterator
from functools import cache

from disambig.facts.lexicon import Cue, Lexicon
from disambig.facts.referents import Span
from disambig.facts.sentences import CAPITAL, names_someone, sentence_end

_LABEL = rf"(?P<words>(?P<first>[{CAPITAL}]\w+(?: [a-zа-яà-ÿ]+)*)[^\n:\d]{{0,18}})"
_AFTER_LABEL = re.compile(r" ?:?\s*")
# The date and the place of a birth or a degree may have a line each.
_SECOND_LINE = re.compile(r"\n[^\n:]*(?:, [^\n:]+|\d{4})$", re.MULTILINE)
_DATED = ("born", "died")
_OF_ANYTHING = ("country", "city")  # A film or a shop has these too.
_FAR = 300  # characters, beyond which a word without a colon is a menu's and not a form's
_TELLING_LETTERS = 3


@cache
def _candidates(words: Lexicon) -> re.Pattern[str]:
    """Most lines are ruled out by their first letters, which is far quicker than a look-up."""
    openings = {re.escape(label[:_TELLING_LETTERS]) for label in words.labels}
    return re.compile(rf"[\n.] ?(?=[{CAPITAL}])(?=(?i:{'|'.join(sorted(openings))})){_LABEL}")


def form_fields(
    text: str, within: Span, words: Lexicon, *, is_own_page: bool
) -> Iterator[tuple[Span, int, Cue]]:
    """Each label, the end of its value, and its cue. A second birth starts another's entry."""
    (at, reach), seen = within, set[str]()
    last = at
    while found := _candidates(words).search(text, at, reach):
        at = found.end("first")
        label, cue = _label(found, words)
        if cue is None:
            continue
        start = found.start("words")
        value = _AFTER_LABEL.match(text, start + len(label))
        assert value  # It may be empty.
        is_anothers = not is_own_page and names_someone(text, last, found.start())
        if is_anothers or (label in seen and cue.kind == "born"):
            return
        is_far = found.start() - last > _FAR and cue.kind not in _DATED
        is_far |= label in _OF_ANYTHING and not is_own_page and not seen
        if label in seen or (is_far and (":" not in value[0] or cue.kind == "lives")):
            continue
        seen.add(label)
        last = sentence_end(text, value.end())
        is_open = cue.kind in _DATED or (cue.kind == "studied" and text[last - 1 : last].isdigit())
        if is_open and (more := _SECOND_LINE.match(text, last)):
            last = more.end()
        yield (start, value.end()), last, cue


def _label(found: re.Match[str], words: Lexicon) -> tuple[str, Cue | None]:
    whole = found["words"].rstrip().lower()
    if whole in words.labels:
        return whole, words.labels[whole]
    first = found["first"].lower()
    cue = words.labels.get(first)
    # With its value on the same line and no colon, "School" or "Father" is seldom a label.
    is_clear = cue and (" " in first or cue.kind == "copula") and cue.kind != "kin_of"
    return first, cue if is_clear else None

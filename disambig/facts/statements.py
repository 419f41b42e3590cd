"""The stretches of a page that speak of the name's bearer, rather than of someone nearby."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from disambig.facts.gazetteer import given_names
from disambig.facts.lexicon import Cue, Lexicon

_CAPITAL = "A-ZÀ-ÞĀ-ŽА-ЯЁІЇЄ"
_SHORT_FORMS = "Mrs|Dra|Rev|Rep|Sen|Hon|Gen|Gov|Col|Sgt|Inc|Ltd|Abt|geb|род|drs|ing"
# A sentence does not end after an initial or a title, as in "Dr. Ana M. Ruiz".
SENTENCE_END = re.compile(
    rf"[\n.!?。！？…](?:(?<=\n)(?![a-z]+ [a-z])|(?<=[。！？…])|(?<=\.)\.\.| (?=(?:S?[Hh]e|The|In) )"
    rf"|(?<!\b\w.)(?<!\b[A-Zdimp][a-z].)(?<!\b(?:{_SHORT_FORMS}).)(?<!Prof.|prof.|Univ.|Dept.|Capt.|Ph\.D.)"
    rf"[\"”’)»]?(?:\[\d+\])* (?=[{_CAPITAL}\"“«]))"
)
_TWO_NAMES = re.compile(rf"([{_CAPITAL}]\w+) (?:[{_CAPITAL}]\.? )?[{_CAPITAL}]\w")
_WORD = re.compile(r"[^\W\d_]+")
_DATED = re.compile(r"\w+ (?:\w+ )?\d{4} ")
_MORE_NAME = re.compile(rf"[ -][{_CAPITAL}]|, [{_CAPITAL}]|['’]s? ")
_VERBS = ("born", "died", "copula", "as", "works", "studied", "lives", "kin_of")
_LABEL = re.compile(r"\n([^\W\d_][^\n:\d]{1,30}?)(?: ?:[ \n]*|\n| (?=\d))")
_BEFORE, _AFTER = 110, 330  # the most characters read around the name
_HEADING_EXTRA = 22  # characters besides the name, up to which its line is a heading
_CARD_LINES, _CARD_LINE = 6, 110  # the lines below a heading that may describe it, and their length
_FOLLOWED = 900  # characters after a mention in which pronouns and labels are followed
_FOLLOWED_ON_OWN_PAGE = 5000
_MOST_SEQUELS = 14

Span = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Statement:
    """`text[start:end]`, in which `subject` stands for the bearer."""

    form: str  # "name", "heading", "sequel" (a pronoun or the surname is its subject) or "label"
    start: int
    subject: Span
    end: int
    mention: int  # which mention it follows from
    cue: Cue | None = None  # what the subject is, if a label or a pronoun


def sentence_end(text: str, at: int) -> int:
    stop = SENTENCE_END.search(text, at, at + _AFTER)
    if stop:
        return stop.start()
    return len(text) if len(text) <= at + _AFTER else max(at, text.rfind(" ", at, at + _AFTER))


def _sentence_start(text: str, at: int) -> int:
    floor = max(at - _BEFORE, 0)
    start = text.find(" ", floor, at) + 1 or floor if floor else 0
    for stop in SENTENCE_END.finditer(text, floor, at + 1):
        start = min(stop.end(), at)
    return start


def statements(text: str, spans: Sequence[Span], words: Lexicon) -> Iterator[Statement]:
    """For each mention, its own sentence and what follows from it up to the next mention."""
    is_own_page = bool(spans) and spans[0][1] <= text.find("\n")
    seen: set[str] = set()
    for number, (first, last) in enumerate(spans):
        floor = spans[number - 1][1] if number else 0
        ceiling = spans[number + 1][0] if number + 1 < len(spans) else len(text)
        start, end = _sentence_start(text, first), sentence_end(text, last)
        is_heading = text.startswith("\n", end) and (end - last) + (first - start) <= _HEADING_EXTRA
        shown_end = _card_end(text, end) if is_heading else end
        start, shown_end = max(start, floor), min(shown_end, ceiling)
        if text[start:shown_end] not in seen:
            seen.add(text[start:shown_end])
            form = "heading" if is_heading else "name"
            yield Statement(form, start, (first, last), shown_end, number)
        reach = min(ceiling, last + (_FOLLOWED_ON_OWN_PAGE if is_own_page else _FOLLOWED))
        is_subject = is_heading or not names_another(text, start, first)
        is_subject &= not text.startswith(("'s", "’s"), last) or is_own_page
        sequels = _Sequels(text, (first, last), number, words, is_own_page=is_own_page)
        yield from sequels.between(end, reach, is_subject=is_subject)
        if is_heading or is_own_page:
            yield from _labelled(text, (end, reach), number, words, is_own_page=is_own_page)


def names_another(text: str, start: int, end: int) -> bool:
    return any(found[1] in given_names() for found in _TWO_NAMES.finditer(text, start, end))


def _card_end(text: str, end: int) -> int:
    """The end of the short lines below a heading, as on a business card."""
    for _ in range(_CARD_LINES):
        stop = sentence_end(text, end + 1)
        if not text.startswith("\n", end) or stop - end > _CARD_LINE:
            break
        end = stop
    return min(end, len(text))


class _Sequels:
    """Finds the later sentences whose subject is still the bearer."""

    def __init__(
        self, text: str, mention: Span, number: int, words: Lexicon, *, is_own_page: bool
    ) -> None:
        self.text, self.number, self.words, self.is_own_page = text, number, words, is_own_page
        names = [name.title() for name in _WORD.findall(text, *mention) if len(name) > 2]
        self.names = {*names[:1], *names[-1:]}

    def between(self, at: int, reach: int, *, is_subject: bool) -> Iterator[Statement]:
        text, found = self.text, 0
        starts = [stop.end() for stop in SENTENCE_END.finditer(text, at, reach)]
        for start, following in zip(starts, [*starts[1:], reach], strict=False):
            if following - start < 16:
                continue
            if subject := self._subject(start, following, is_subject=is_subject):
                span, cue = subject
                end = min(sentence_end(text, span[1]), following)
                yield Statement("sequel", start, span, end, self.number, cue)
                is_subject = (
                    cue is None or cue.kind != "possessive" or not names_another(text, start, end)
                )
                if (found := found + 1) == _MOST_SEQUELS:
                    return
            elif is_subject and (not self.is_own_page or following - start > 60):
                is_subject = self.is_own_page and not names_another(text, start, following)

    def _subject(self, start: int, end: int, *, is_subject: bool) -> tuple[Span, Cue | None] | None:
        text, words = self.text, self.words
        comma = text.find(", ", start, min(start + 70, end))
        starts = [start, comma + 2] if comma > 0 else [start]
        if dated := _DATED.match(text, start):
            starts.append(dated.end())
        for at in starts:
            word = _WORD.match(text, at)
            cue = words.look_up(word[0]) if word else None
            if word and cue and cue.kind in ("title", "occupation") and cue.value != "mrs":
                word = _WORD.match(text, word.end() + 1 + text.startswith(".", word.end()))
                if not word or word[0] not in self.names:
                    continue
            if not word:
                continue
            if word[0] in self.names:
                if not _MORE_NAME.match(text, word.end()):
                    return word.span(), cue
            elif cue and is_subject and not (at > start and names_another(text, start, at)):
                if cue.kind in ("pronoun", "possessive") or (
                    cue.kind == "speaker" and self.is_own_page
                ):
                    return word.span(), cue
                verbs = _VERBS if words.drops_subject else ("born", "died")
                if at == start and cue.kind in verbs and len(word[0]) > 1:
                    return (at, at), None
        return None


def _labelled(
    text: str, within: Span, number: int, words: Lexicon, *, is_own_page: bool
) -> Iterator[Statement]:
    """The values of a form or an infobox. A label that comes again starts someone else's entry."""
    at, reach = within
    seen: set[str] = set()
    last = at
    while found := _LABEL.search(text, at, reach):
        at, label = found.end(1), found[1].lower()
        cue = words.labels.get(label)
        if cue is None:
            continue
        is_far = found.start() - last > 300 and cue.kind not in ("born", "died")
        if label in seen and cue.kind == "born":
            return
        if not is_own_page and names_another(text, last, found.start()):
            return
        if label in seen or (is_far and ":" not in found[0]):
            continue
        seen.add(label)
        last = sentence_end(text, found.end())
        if cue.kind in ("born", "died") and text.startswith("\n", last):
            last = sentence_end(text, last + 1)  # the date and the place may have a line each
        yield Statement("label", found.start(1), (found.start(1), found.end()), last, number, cue)

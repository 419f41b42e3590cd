"""The stretches of a page that speak of the name's bearer, rather than of someone nearby."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from disambig.facts.form_fields import form_fields
from disambig.facts.lexicon import Cue, Lexicon
from disambig.facts.referents import Referent, Span, Subject
from disambig.facts.sentences import (
    CAPITAL,
    SENTENCE_END,
    WORD,
    names_someone,
    sentence_end,
    sentence_start,
    title_end,
)
from disambig.text.mentions import Mention

# After these, the lines below the name are about a work and not its author.
_CREDIT = re.compile(r"©|\S [Bb]y:? \Z|^by \Z", re.MULTILINE)
_AUTHOR = rf"(?:[{CAPITAL}][\w.'’-]*+ ){{1,3}}(?:[a-z]{{2,3}} )?[{CAPITAL}][\w'’-]++"
_BYLINE = re.compile(rf"(?:[Bb]y )?{_AUTHOR}(?:(?:,? (?:and|&)|,) {_AUTHOR})+")
_AGE = re.compile(r",? \(?(?:de |aged )?\d\d\b")
_HEADING_EXTRA = 22  # characters besides the name, up to which its line is a heading
_CAPTION = 50  # characters after the name, up to which a card may still follow
_CARD_LINES, _CARD_LINE = 9, 110  # the lines below a heading that may describe it, and their length
_FOLLOWED = 900  # characters after a mention in which pronouns and labels are followed
_FOLLOWED_ON_OWN_PAGE = 4000
_FOLLOWED_BY_SURNAME = 6000
_SHORTEST_SENTENCE = 16
_LONGEST_EPITHET = 40
_MOST_SEQUELS = 12


@dataclass(frozen=True, slots=True, kw_only=True)
class Statement:
    """`text[start:end]`, in which `subject` stands for the bearer."""

    # "name", "sequel" (a pronoun or the surname is its subject), "lead" (it comes before the name),
    # "label", or "infobox" (a label that goes with the page's title).
    form: str
    start: int
    subject: Span
    end: int
    cue: Cue | None = None  # what the subject is, if a label or a pronoun
    is_close: bool = False  # every sentence since the name has had the bearer for its subject
    is_own_page: bool = False  # the page's title has the name


def has_name_in_title(text: str, mentions: Sequence[Mention]) -> bool:
    return bool(mentions) and mentions[0].end <= title_end(text)


def statements(
    text: str, mentions: Sequence[Mention], surnames: Sequence[int], words: Lexicon
) -> Iterator[list[Statement]]:
    """For each mention, its own sentence and what follows from it up to the next mention.

    `surnames` has the places where the surname alone stands for the bearer.
    """
    is_own_page = has_name_in_title(text, mentions)
    floors = [0, *(mention.end for mention in mentions)]
    ceilings = [*(mention.start for mention in mentions[1:]), len(text)]
    for mention, floor, ceiling in zip(mentions, floors, ceilings, strict=False):
        referent = Referent(text, (mention.start, mention.end), words, is_own_page=is_own_page)
        yield list(_follow(referent, (floor, ceiling), surnames))


def _follow(referent: Referent, bounds: Span, surnames: Sequence[int]) -> Iterator[Statement]:
    text, (first, last), (floor, ceiling) = referent.text, referent.mention, bounds
    is_own_page = referent.is_own_page
    start, end = sentence_start(text, first), sentence_end(text, last)
    ends_line = text.startswith("\n", end)
    is_heading = ends_line and end - last + first - start <= _HEADING_EXTRA
    is_caption = ends_line and start == first and end - last <= _CAPTION
    has_card = is_heading or is_caption or (ends_line and _BYLINE.fullmatch(text, start, end))
    said = (
        _card_end(text, end, ceiling)
        if has_card and not _CREDIT.search(text, start, first)
        else end
    )
    yield Statement(
        form="name",
        start=max(start, floor),
        subject=(first, last),
        end=min(said, ceiling),
        is_own_page=is_own_page,
    )
    if start == first and _AGE.match(text, last):
        yield from _lead(text, floor, start, referent.words)
    is_prose = not ends_line and (first - start <= _LONGEST_EPITHET or last == end)
    referent.begin((start, end), is_heading=is_heading, is_close=is_prose)
    reach = min(ceiling, last + (_FOLLOWED_ON_OWN_PAGE if is_own_page else _FOLLOWED))
    far = min(ceiling, last + _FOLLOWED_BY_SURNAME)
    later = surnames[bisect_left(surnames, reach) : bisect_left(surnames, far)]
    yield from _sequels(referent, (end, reach), later, ceiling)
    if is_heading or is_own_page or start == first:
        for label, stop, cue in form_fields(
            text, (end, reach), referent.words, is_own_page=is_own_page
        ):
            # Below "her son Ana Ruiz Jr. died", an infobox is still that of the page's subject.
            form = "label" if is_heading or start == first else "infobox"
            yield Statement(form=form, start=label[0], subject=label, end=stop, cue=cue)


def _card_end(text: str, end: int, ceiling: int) -> int:
    """The end of the short lines below a heading, as on a business card."""
    for _ in range(_CARD_LINES):
        if end >= ceiling or not text.startswith("\n", end):
            break
        stop = sentence_end(text, end + 1)
        if stop - end > _CARD_LINE:
            break
        end = stop
    return min(end, len(text))


def _lead(text: str, floor: int, start: int, words: Lexicon) -> Iterator[Statement]:
    """A report may open with "A nurse has been jailed.", and go on with "Ana Ruiz, 44,"."""
    opening = sentence_start(text, max(start - len(".\n "), 0))
    article = WORD.match(text, opening)
    cue = words.look_up(article[0]) if article and opening >= floor else None
    # After "A nurse was attacked by a patient", the name may be of either.
    has_another = names_someone(text, opening, start) or " by a" in text[opening:start]
    if cue and cue.value == "indefinite" and not has_another:
        yield Statement(form="lead", start=opening, subject=(opening, opening), end=start - 1)


def _sequels(
    referent: Referent, near: Span, surnames: Sequence[int], ceiling: int
) -> Iterator[Statement]:
    """The later sentences whose subject is still the bearer."""
    found = 0
    for start, end in _sentences(referent, near, surnames, ceiling):
        was_close = referent.is_close
        subject: Subject | None = referent.read(start, end)
        if subject:
            span, cue = subject
            stop = min(sentence_end(referent.text, span[1]), end)
            yield Statement(
                form="sequel", start=start, subject=span, end=stop, cue=cue, is_close=was_close
            )
            if (found := found + 1) == _MOST_SEQUELS:
                return


def _sentences(
    referent: Referent, near: Span, surnames: Sequence[int], ceiling: int
) -> Iterator[Span]:
    """Those near the name; then each that has the surname, and those that carry on from it."""
    text, (done, reach) = referent.text, near
    if referent.may_return(done, reach):
        starts = [stop.end() for stop in SENTENCE_END.finditer(text, done, reach)]
        for start, end in zip(starts, [*starts[1:], reach], strict=False):
            if end - start >= _SHORTEST_SENTENCE:
                yield start, end
                if not (referent.is_topic or referent.may_return(end, reach)):
                    break
    done = reach
    for surname in surnames:
        start = sentence_start(text, surname)
        if start < done:
            continue
        referent.lose()
        while start < ceiling and (start <= surname or referent.is_close):
            stop = SENTENCE_END.search(text, start, ceiling)
            done = stop.end() if stop else ceiling
            yield start, done
            start = done

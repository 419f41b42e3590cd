"""The stretches of a page that speak of the name's bearer, rather than of someone nearby."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from disambig.facts.gazetteer import is_common_word
from disambig.facts.lexicon import Cue, Lexicon
from disambig.facts.roles import BYSTANDERS, PASSING
from disambig.facts.sentences import (
    CAPITAL,
    SENTENCE_END,
    TWO_NAMES,
    names_someone,
    sentence_end,
    sentence_start,
)
from disambig.text.names import given_names

_WORD = re.compile(r"[^\W\d_]+")
_GIVEN_SUBJECT = re.compile(rf"([{CAPITAL}]\w+) (?:is|was|has|had|must) ")
# An opening with no comma after it: "In 1990 she", "After serving as a nurse she".
_OPENING = re.compile(
    r"\w+ (?:\w+ )?\d{4} (?:год[ау] )?(?:— )?|(?:After|Before|While) \w+ing [^,\n]{3,60}? (?=s?he )"
)
_MORE_NAME = re.compile(rf"[ -][{CAPITAL}]|, [{CAPITAL}]\w*[ .,]+[{CAPITAL}(]")
_LABEL = re.compile(
    rf"[\n.] ?(?P<words>(?P<first>[{CAPITAL}]\w+(?: [a-zа-яà-ÿ]+)*)[^\n:\d]{{0,18}})"
)
_AFTER_LABEL = re.compile(r" ?:?\s*")
# The date and the place of a birth may have a line each.
_SECOND_LINE = re.compile(r"\n[^\n:]*(?:, [^\n:]+|\d{4})$", re.MULTILINE)
# After these, the lines below the name are about a work and not its author.
_CREDIT = re.compile(r"©|\S [Bb]y:? \Z|^by \Z", re.MULTILINE)
_SPOUSES_BIRTH = re.compile(r"married [^\n]+\. S?[Hh]e was born.{0,4}\Z")
_DESCRIPTION = re.compile(r"(\w+)(?: [\w-]+){1,3}")
_OTHERS_ROLE = re.compile(rf",? [{CAPITAL}]|['’]s| (?:of|de|van|for|who) ")
# A directorship in a register, or an entry of a CV: "Acme Freight, 2014 to present".
_EMPLOYER = re.compile(
    r"(?<=\n)(?:[^\n]{3,60} (?:LTD|LIMITED|PLC|LLP) \(\w{6,}\)"
    r"|[^\n,]{3,60}, (?:since \d{4}|\d{4}(?: to | ?[-–] ?)present)(?!.))"
)
_POST = re.compile(r"(?<=\n)(\w+(?: \w+){0,3}), [^\n]{3,60}, (?:\w+ )?\d{4}")
_AUTHOR = rf"(?:[{CAPITAL}][\w.'’-]*+ ){{1,3}}(?:[a-z]{{2,3}} )?[{CAPITAL}][\w'’-]++"
_BYLINE = re.compile(rf"(?:[Bb]y )?{_AUTHOR}(?:(?:,? (?:and|&)|,) {_AUTHOR})+")
_LIFE = re.compile(r" \((?:b\. |born )?\d{4}")
_IN_ENTRIES = ("born", "died", "kin_of", "studied", "as")
_AGE = re.compile(r",? \(?(?:de |aged )?\d\d\b")
_BEFORE_ROLE = ("adverb", "modifier", "nationality", "party", "years_old")
# What follows the role in a sentence without a verb, unlike in "Police officer arrested".
_AFTER_ROLE = re.compile(r"[,;.]|\Z")
_COMPLEMENTS = ("of", "at", "in", "and", "modifier", "adverb")
_NO_FRAGMENT = {*BYSTANDERS, *PASSING, "editor", "player"} - {"lawyer"}
_LONGEST_ROLE = 3  # words
_VERBS = ("born", "died", "as", "works", "studied", "lives", "kin_of")
_DATED_LABELS = ("born", "died")
_HEADING_EXTRA = 22  # characters besides the name, up to which its line is a heading
_CAPTION = 50  # characters after the name, up to which a card may still follow
_CARD_LINES, _CARD_LINE = 9, 110  # the lines below a heading that may describe it, and their length
_FOLLOWED = 900  # characters after a mention in which pronouns and labels are followed
_FOLLOWED_ON_OWN_PAGE = 4000
_LABEL_GAP = 300  # characters, beyond which a word without a colon is a menu's and not a form's
_SHORTEST_SENTENCE, _SHORTEST_PROSE = 16, 60
_LONGEST_FRONTED = 70  # characters before a sentence's subject
_LONGEST_EPITHET = 40
_MOST_SEQUELS = 12

Span = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Statement:
    """`text[start:end]`, in which `subject` stands for the bearer."""

    form: str  # "name", "sequel" (a pronoun or the surname is its subject), "lead" or "label"
    start: int
    subject: Span
    end: int
    cue: Cue | None = None  # what the subject is, if a label or a pronoun
    is_close: bool = False  # every sentence since the name has had the bearer for its subject


def statements(text: str, spans: Sequence[Span], words: Lexicon) -> Iterator[list[Statement]]:
    """For each mention, its own sentence and what follows from it up to the next mention."""
    is_own_page = bool(spans) and spans[0][1] <= text.find("\n")
    floors = [0, *(end for _, end in spans)]
    ceilings = [*(start for start, _ in spans[1:]), len(text)]
    for span, floor, ceiling in zip(spans, floors, ceilings, strict=False):
        yield list(_Thread(text, span, words, is_own_page=is_own_page).follow(floor, ceiling))


def _introduces_another(text: str, start: int, end: int, words: Lexicon) -> bool:
    """Whether someone is named who could be the next sentence's "he": a relative seldom is."""
    for found in TWO_NAMES.finditer(text, start, end):
        if found[1] in given_names():
            return not any(map(words.is_kin, _WORD.findall(text, start, found.start())))
    return False


class _Thread:
    """Follows the bearer from one mention. `is_own_page`: the page's title has the name."""

    def __init__(self, text: str, mention: Span, words: Lexicon, *, is_own_page: bool) -> None:
        self.text, self.mention, self.words, self.is_own_page = text, mention, words, is_own_page
        names = [name.title() for name in _WORD.findall(text, *mention) if len(name) > 2]
        self.names = {*names[:1], *names[-1:]}
        self.is_entry = False  # a life span or a birth follows the name, as in a reference book
        self.is_topic = True  # whether "he" would now mean the bearer
        self.has_rival = False  # someone with only a given name has since been a subject

    def follow(self, floor: int, ceiling: int) -> Iterator[Statement]:
        text, (first, last) = self.text, self.mention
        start, end = sentence_start(text, first), sentence_end(text, last)
        is_heading = text.startswith("\n", end) and end - last + first - start <= _HEADING_EXTRA
        is_caption = text.startswith("\n", end) and start == first and end - last <= _CAPTION
        is_caption |= text.startswith("\n", end) and _BYLINE.fullmatch(text, start, end) is not None
        is_credit = _CREDIT.search(text, start, first) is not None
        shown_end = self._card_end(end) if (is_heading or is_caption) and not is_credit else end
        yield Statement("name", max(start, floor), self.mention, min(shown_end, ceiling))
        if start == first and _AGE.match(text, last):
            yield from self._lead(floor, start)
        reach = min(ceiling, last + (_FOLLOWED_ON_OWN_PAGE if self.is_own_page else _FOLLOWED))
        self.is_topic = is_heading or (self._is_topic_of(start) and self._stays_topic(last, end))
        self.is_entry = start == first and _LIFE.match(text, last) is not None
        is_prose = not is_heading and (first - start <= _LONGEST_EPITHET or last == end)
        yield from self._sequels(end, reach, is_close=is_prose and text[end : end + 1] != "\n")
        if is_heading or self.is_own_page or start == first:
            yield from self._labelled(end, reach)

    def _lead(self, floor: int, start: int) -> Iterator[Statement]:
        """A report may open with "A nurse has been jailed.", and go on with "Ana Ruiz, 44,"."""
        opening = sentence_start(self.text, max(start - 3, 0))
        article = _WORD.match(self.text, opening)
        cue = self.words.look_up(article[0]) if article and opening >= floor else None
        if cue and cue.value == "indefinite" and not names_someone(self.text, opening, start):
            yield Statement("lead", opening, (opening, opening), start - 1, Cue("copula", ""))

    def _is_topic_of(self, start: int) -> bool:
        """Not in "Tom Lee met Ana Ruiz", "the son of Ana Ruiz" or "Ana Ruiz's son"."""
        first, last = self.mention
        beside = _WORD.findall(self.text, max(start, first - 25), first)[-2:]
        if self.text.startswith(("'s", "’s"), last):
            beside += _WORD.findall(self.text, last + 2, last + 25)[:2]
        cues = filter(None, map(self.words.look_up, beside))
        has_relative = any(cue.kind == "kin" for cue in cues)
        is_object = _WORD.findall(self.text, start, first)[-2:-1] == ["who"]
        return not has_relative and not is_object and not names_someone(self.text, start, first)

    def _stays_topic(self, start: int, end: int) -> bool:
        return self.is_own_page or not _introduces_another(self.text, start, end, self.words)

    def _card_end(self, end: int) -> int:
        """The end of the short lines below a heading, as on a business card."""
        for _ in range(_CARD_LINES):
            stop = sentence_end(self.text, end + 1)
            if not self.text.startswith("\n", end) or stop - end > _CARD_LINE:
                break
            end = stop
        return min(end, len(self.text))

    def _sequels(self, at: int, reach: int, *, is_close: bool) -> Iterator[Statement]:
        """The later sentences whose subject is still the bearer."""
        text, found = self.text, 0
        starts = [stop.end() for stop in SENTENCE_END.finditer(text, at, reach)]
        for start, end in zip(starts, [*starts[1:], reach], strict=False):
            if end - start < _SHORTEST_SENTENCE:
                continue
            # In family trees, "She married Tom Lee. He was born" goes on about Tom.
            if self.is_topic and _SPOUSES_BIRTH.search(text, max(start - 120, 0), start + 16):
                self.is_topic = False
            subject = self._subject(start, end) or self._description(start, is_close=is_close)
            if subject := subject or self._post(start) or self._fragment(start, end, is_close):
                span, cue = subject
                stop = min(sentence_end(text, span[1]), end)
                yield Statement("sequel", start, span, stop, cue, is_close)
                if cue is None and span[0] < span[1]:
                    is_close, self.has_rival = True, False
                is_owner = text.startswith(("'s", "’s"), span[1]) or (
                    cue and cue.kind == "possessive"
                )
                is_handed_on = is_owner and names_someone(text, start, end)
                self.is_topic = not is_handed_on and self._stays_topic(span[1], end)
                if (found := found + 1) == _MOST_SEQUELS:
                    return
                continue
            is_close = False
            self.has_rival |= self._opens_with_another(start)
            if self.is_topic and (not self.is_own_page or end - start > _SHORTEST_PROSE):
                self.is_topic = self.is_own_page and not names_someone(text, start, end)

    def _opens_with_another(self, start: int) -> bool:
        """After "Jeff is abandoned", "he" is Jeff."""
        found = _GIVEN_SUBJECT.match(self.text, start)
        return found is not None and found[1] in given_names() and not is_common_word(found[1])

    def _subject(self, start: int, end: int) -> tuple[Span, Cue | None] | None:
        """A subject opens its sentence, or follows an opening such as "In 1990,"."""
        text = self.text
        comma = text.rfind(", ", start, min(start + _LONGEST_FRONTED, end))
        if comma > 0 and self._has_own_subject(start, comma):
            comma = -1
        first_comma = text.find(", ", start, comma + 2)
        opener = _OPENING.match(text, start)
        for at in dict.fromkeys((start, first_comma + 2, comma + 2, opener.end() if opener else 0)):
            word = _WORD.match(text, at) if at >= start else None
            if word and (subject := self._subject_at(word, start)):
                return subject
        return None

    def _description(self, start: int, *, is_close: bool) -> tuple[Span, Cue | None] | None:
        """Straight after the name, "The actor" or "La cantante" is the bearer again."""
        found = _DESCRIPTION.match(self.text, start) if is_close and self.is_topic else None
        opener = self.words.look_up(found[1]) if found else None
        if not (found and opener and opener.kind == "article") or opener.value == "indefinite":
            return None
        for word in _WORD.finditer(self.text, found.end(1), found.end()):
            cue = self.words.look_up(word[0])
            if cue and cue.kind == "occupation" and cue.value not in BYSTANDERS:
                return (
                    None
                    if _OTHERS_ROLE.match(self.text, word.end())
                    else ((word.end(), word.end()), cue)
                )
            if cue and cue.kind not in _BEFORE_ROLE:
                break
        return None

    def _post(self, start: int) -> tuple[Span, Cue | None] | None:
        """On someone's own page, a line such as "Finance Director, Acme, 2011 to present"."""
        if self.is_own_page and _EMPLOYER.match(self.text, start):
            return (start, start), Cue("works", "")
        found = _POST.match(self.text, start) if self.is_own_page and self.is_topic else None
        cues = filter(None, map(self.words.look_up, found[1].split() if found else ()))
        is_post = any(cue.kind == "occupation" for cue in cues)
        return ((start, start), Cue("copula", "")) if is_post else None

    def _fragment(self, start: int, end: int, is_close: bool) -> tuple[Span, Cue | None] | None:
        """A notice or a profile leaves out "she is": "Retired nurse, of Leeds."."""
        text = self.text
        if not (is_close and self.is_topic) or text[start - 1] == "\n":
            return None
        opening = list(islice(_WORD.finditer(text, start, end), _LONGEST_ROLE + 1))
        cues = [self.words.look_up(word[0]) for word in opening]
        kinds = [cue.kind if cue else "word" for cue in cues] + [""]
        head = kinds.index("occupation") if "occupation" in kinds[:_LONGEST_ROLE] else -1
        role = cues[head] if head >= 0 else None
        if role is None or role.value in _NO_FRAGMENT:
            return None
        is_qualified = all(kind in _BEFORE_ROLE for kind in kinds[: min(head, 1)])
        is_qualified &= all(kind in (*_BEFORE_ROLE, "word") for kind in kinds[:head])
        is_whole = kinds[head + 1] in _COMPLEMENTS or _AFTER_ROLE.match(text, opening[head].end())
        if is_qualified and is_whole and not names_someone(text, start, end):
            return (start, start), Cue("copula", "")
        return None

    def _has_own_subject(self, start: int, comma: int) -> bool:
        """True of "The book is about Dicey, her ...", and not of "After the war, she ..."."""
        cues = filter(None, map(self.words.look_up, _WORD.findall(self.text, start, comma)))
        kinds = [cue.kind for cue in cues]
        return "speaker" in kinds or ("copula" in kinds and kinds[0] != "function")

    def _subject_at(self, word: re.Match[str], start: int) -> tuple[Span, Cue | None] | None:
        text, at = self.text, word.start()
        if word[0] in self.names:
            is_other = _MORE_NAME.match(text, word.end()) or names_someone(text, start, at)
            return None if is_other else (word.span(), None)
        cue = self._cue_at(word)
        if cue is None:
            return None
        if cue.kind == "adverb" and at == start:  # "Also served in", "Beloved wife of"
            following = _WORD.match(text, word.end() + 1)
            if following is None or (cue := self._cue_at(following)) is None:
                return None
            word = following
            at = start = word.start()
        if cue.kind in ("title", "occupation") and cue.value != "mrs":
            name = _WORD.match(text, word.end() + 1 + text.startswith(".", word.end()))
            if name and name[0] in self.names and not _MORE_NAME.match(text, name.end()):
                return name.span(), cue
        if not self.is_topic or _introduces_another(text, start, at, self.words):
            return None
        if cue.kind in ("pronoun", "possessive"):
            is_anyone = text.startswith("/", word.end())  # "he/she"
            return None if self.has_rival or is_anyone else (word.span(), cue)
        if cue.kind == "speaker" and self.is_own_page:
            return word.span(), cue
        if self.words.drops_subject:
            is_implied = cue.kind in (*_VERBS, "copula") or (cue.kind == "kin" and at == start)
            if cue.kind in ("occupation", "modifier") and text.endswith("— ", start, at):
                return (at, at), Cue("copula", "")  # "С 2010 года — директор"
        else:
            is_entry = self.is_own_page or (self.is_entry and cue.kind in _IN_ENTRIES)
            is_implied = at == start and cue.kind in (_VERBS if is_entry else _DATED_LABELS)
            is_implied &= len(word[0]) > 1
        # "Born in Leeds, Tom Lee ..." is about Tom.
        if not is_implied:
            return None
        said = sentence_end(text, at)
        is_birth_name = cue.kind == "born" and text.startswith(tuple(self.names), word.end() + 1)
        if not is_birth_name and _introduces_another(text, at, said, self.words):
            return None
        return (at, at), None

    def _cue_at(self, word: re.Match[str]) -> Cue | None:
        following = _WORD.match(self.text, word.end() + 1)
        pair = f"{word[0]} {following[0]}".lower() if following else ""
        return self.words.cues.get(pair) or self.words.look_up(word[0])

    def _labelled(self, at: int, reach: int) -> Iterator[Statement]:
        """The values of a form or an infobox. A second birth starts someone else's entry."""
        text, seen, last = self.text, set[str](), at
        while found := _LABEL.search(text, at, reach):
            at = found.end("first")
            label, cue = self._label(found)
            if cue is None:
                continue
            value = _AFTER_LABEL.match(text, found.start("words") + len(label))
            assert value  # it may be empty
            is_anothers = not self.is_own_page and names_someone(text, last, found.start())
            if is_anothers or (label in seen and cue.kind == "born"):
                return
            is_far = found.start() - last > _LABEL_GAP and cue.kind not in _DATED_LABELS
            # Far below the name, "Country:" and "Location:" are a film's or a seller's.
            if label in seen or (is_far and (":" not in value[0] or cue.kind == "lives")):
                continue
            seen.add(label)
            last = sentence_end(text, value.end())
            if cue.kind in _DATED_LABELS and (more := _SECOND_LINE.match(text, last)):
                last = more.end()
            start = found.start("words")
            yield Statement("label", start, (start, value.end()), last, cue)

    def _label(self, found: re.Match[str]) -> tuple[str, Cue | None]:
        labels, whole = self.words.labels, found["words"].rstrip().lower()
        if whole in labels:
            return whole, labels[whole]
        first = found["first"].lower()
        cue = labels.get(first)
        # With its value on the same line and no colon, "School" or "Father" is seldom a label.
        is_clear = cue and (" " in first or cue.kind == "copula") and cue.kind != "kin_of"
        return first, cue if is_clear else None

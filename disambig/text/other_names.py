"""Other names that the pages themselves give the person, such as a married name."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice

from disambig import limits
from disambig.records import ALIAS_SEPARATOR, fold
from disambig.text.documents import Document
from disambig.text.mentions import Mention, find_mentions, surname_mentions
from disambig.text.name_forms import LETTER, is_name_word
from disambig.text.name_words import STRENGTHS, Form, is_same_given_name
from disambig.text.names import name_lists, parse_name

_REACH = 160  # characters after a mention
_MOST_MENTIONS = 5  # a page gives other names where it introduces the person
_SAME_SENTENCE = r"(?:[^\n.!?]|(?<!\w{4})\.)*?"  # a stop after a short word is an abbreviation's
_NAME = rf"{LETTER}{{2,}}"
_SURNAME = rf"((?:(?:van|von|de|der|den|del|da|di) ){{0,2}}{_NAME}(?:-{_NAME})?)"
_WHOLE_NAME = rf"(?![a-zа-я])({_NAME}) {_SURNAME}"
_AFTER_BRACKET = re.compile(rf"\) (?=[A-Z]){_SURNAME}")


def with_other_names(documents: Sequence[Document], name: str) -> list[Document]:
    """A page without the name may have one that another page gives for the same person."""
    if all(document.mentioned or not document.text for document in documents):
        return list(documents)
    found = dict.fromkeys(other for d in documents for other in _other_names(d, name))
    others = ALIAS_SEPARATOR.join(list(found)[: limits.ALIASES])
    return [d if d.mentioned or not others else _with_mentions_of(d, others) for d in documents]


def _with_mentions_of(document: Document, others: str) -> Document:
    found = find_mentions(document.text, others)
    if not any(mention.strength > STRENGTHS[Form.OTHER_NAME] for mention in found):
        return document
    return replace(document, mentioned=True, mentions=tuple(map(_weakened, found)))


def _weakened(mention: Mention) -> Mention:
    if mention.strength <= STRENGTHS[Form.OTHER_NAME]:
        return mention
    return replace(mention, form=Form.OTHER_NAME, strength=STRENGTHS[Form.OTHER_NAME])


def _cues(key: str) -> str:
    return f"(?i:{'|'.join(name_lists()[key].strip().splitlines())})"


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str], re.Pattern[str]]:
    """For another name beside a mention, later in its sentence, and before the surname."""
    at_birth = _cues("surname_cues")
    return (
        re.compile(rf",? \(?{at_birth} {_SURNAME}(?=[),.;]| [a-zа-я])"),
        re.compile(rf"{_SAME_SENTENCE}\b{_cues('name_cues')} [\"“]?{_WHOLE_NAME}"),
        re.compile(rf"{_WHOLE_NAME},? \(?{at_birth} \Z"),
    )


def _other_names(document: Document, name: str) -> Iterator[str]:
    """Only with the same given name, since a cue may as well be about someone else nearby."""
    given = parse_name(name.partition(ALIAS_SEPARATOR)[0]).given
    if len(given) < 2:
        return
    text, (beside, later, reverse) = document.text, _patterns()
    in_full = (mention for mention in document.mentions if mention.form is not Form.SURNAME)
    for mention in islice(in_full, _MOST_MENTIONS):
        end = mention.end + _REACH
        if (found := beside.match(text, mention.end, end)) and _is_surname(found[1]):
            yield f"{given} {found[1]}"  # "Sarah Whimbrell (née Cole)"
        elif "(" in mention.written and (found := _AFTER_BRACKET.match(text, mention.end)):
            yield f"{given} {found[1]}"  # "Sarah (Whimbrell) Cole"
        elif (found := later.match(text, mention.end, end)) and _is_theirs(found, given):
            yield f"{given} {found[2]}"  # "Sarah Whimbrell now writes as Sarah Cole"
    if not document.mentioned:
        for start, _ in surname_mentions(text, name):
            found = reverse.search(text, max(start - _REACH, 0), start)
            if found and _is_theirs(found, given):
                yield f"{given} {found[2]}"  # "Sarah Cole (née Whimbrell)"
    for said in document.properties:
        if said.key in ("name", "alternateName") and fold(said.value).startswith(f"{fold(given)} "):
            yield said.value


def _is_surname(words: str) -> bool:
    return is_name_word(words.split()[-1])


def _is_theirs(found: re.Match[str], given: str) -> bool:
    return _is_surname(found[2]) and is_same_given_name(given, found[1])

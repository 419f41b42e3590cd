"""What a page says outright about having several people of the name."""

import re
from collections.abc import Sequence
from functools import cache

from disambig.facts.lexicon import Lexicon
from disambig.facts.sentences import names_someone
from disambig.text.mentions import Mention
from disambig.text.name_words import Form

_BESIDE = 80  # characters on each side of a mention
_INTRODUCING = 3  # the first mentions; a later "people named" is the site's list of other pages
_LONGEST_GAP = 300  # characters between a mention and that of a relative
_NEAR_PAIR = 200  # characters before and after the first mentions
_BEFORE_NAME = 5  # words, as in "and the Leeds folk singer"
_PLURAL = ("s", "men", "people", "s,", "men,")
# After these, "named" or "called" is a verb: "two officers called Ana Ruiz".
_NO_BEARERS = ("times", "years", "days", "was", "is", "has", "officers", "judges", "reporters")
_WORD = re.compile(r"[\w-]+")


@cache
def _listing(words: Lexicon) -> re.Pattern[str]:
    """An encyclopedia's "For other people named" heads a page about one person."""
    return re.compile(
        "|".join(
            f"{re.escape(cue)}(?<!other .{{{len(cue)}}})" for cue in sorted(words.namesake_cues)
        )
    )


def lists_namesakes(text: str, mentions: Sequence[Mention], words: Lexicon) -> bool:
    """As in "Ana Ruiz may refer to" and "3 people found"."""
    around = (text[max(m.start - _BESIDE, 0) : m.end + _BESIDE] for m in mentions[:_INTRODUCING])
    return len(mentions) > 1 and _listing(words).search("\n".join(around).lower()) is not None


def speaks_of_pair(text: str, mentions: Sequence[Mention], words: Lexicon) -> bool:
    """As in "Two women named Ana Ruiz", where the name itself may come only once."""
    if not mentions:
        return False
    first, last = mentions[0], mentions[:_INTRODUCING][-1]
    stop = min(last.end, first.end + _LONGEST_GAP) + _NEAR_PAIR
    around = text[max(first.start - _NEAR_PAIR, 0) : stop].lower()
    is_counted = any(_is_counted(text, mention, words) for mention in mentions[:_INTRODUCING])
    return is_counted or any(cue in around for cue in words.pair_cues)


def _is_counted(text: str, mention: Mention, words: Lexicon) -> bool:
    """As in "three nurses called Ana Ruiz" and "twee artsen die Ana Ruiz heten"."""
    before = text[max(mention.start - _BESIDE, 0) : mention.start]
    found = _counting(words).search(before.lower())
    if not found:
        return False
    if words.language == "en":  # "Two years later Acme named Ana Ruiz"
        nouns = before[found.start("nouns") : found.end("nouns")].split()
        is_plural = nouns[-1].endswith(_PLURAL) and nouns[-1] not in _NO_BEARERS
        return bool(found["verb"]) and is_plural and nouns[-1].islower()
    following = text[mention.end : mention.end + _BESIDE].lstrip()
    return bool(found["verb"]) or (words.verb_last and following.startswith((*words.naming_cues,)))


@cache
def _counting(words: Lexicon) -> re.Pattern[str]:
    counts, verbs = (
        "|".join(map(re.escape, sorted(cues, key=len, reverse=True)))
        for cues in (words.plural_counts, words.naming_cues)
    )
    if words.language == "zh":
        return re.compile(rf"(?:{counts})\w{{0,6}}?(?P<verb>{verbs})\Z")
    return re.compile(
        rf"\b(?:{counts}) (?P<nouns>(?:[\w-]+,? ){{1,4}}?)(?:(?:both )?(?P<verb>{verbs}) )?\Z"
    )


def is_contrasted(text: str, earlier: Mention, mention: Mention, words: Lexicon) -> bool:
    """Whether one sentence joins the name to itself: "Ana Ruiz, a vet, and Ana Ruiz, a poet"."""
    if earlier.written != mention.written or mention.form is Form.SURNAME:
        return False
    between = text[earlier.end : mention.start]
    if len(between) > _LONGEST_GAP or ". " in between or "\n" in between:
        return False
    cues = filter(None, map(words.look_up, _WORD.findall(between)[-_BEFORE_NAME:]))
    return any(cue.kind == "and" or cue.value == "while" for cue in cues)


def is_heir(text: str, earlier: Mention, mention: Mention, words: Lexicon) -> bool:
    """True of the second in "Ana Ruiz began it. Today her granddaughter Ana Ruiz runs it"."""
    if mention.start - earlier.end > _LONGEST_GAP or Form.SURNAME in (earlier.form, mention.form):
        return False
    *between, relation = ["", *_WORD.findall(text, earlier.end, mention.start)]
    if relation not in words.heirs or "\n" in text[earlier.end : mention.start]:
        return False
    introduction = _WORD.findall(text, max(earlier.start - 30, 0), earlier.start)
    has_other_kin = any(map(words.is_kin, [*introduction, *between]))
    is_owned = between[-1] == "s"  # "Lee's daughter"
    return not (has_other_kin or is_owned or names_someone(text, earlier.end, mention.start))

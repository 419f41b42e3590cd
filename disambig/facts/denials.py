"""Where a page denies that two mentions of the name are of one person."""

import re
from functools import cache

from disambig.facts.clause import PREPOSITIONS
from disambig.facts.lexicon import Lexicon
from disambig.facts.sentences import SENTENCE_END, WORD, names_someone, sentence_end
from disambig.text.mentions import Mention

_LONGEST_GAP = 300  # characters between the mentions
_DESCRIPTION = re.compile(r"\w*+(?: [\w'’-]+| (?:Mr|Mr?s|Dr)\.){0,5} (?:\w['’])?")
_CHINESE_DESCRIPTION = re.compile(r"\w{0,20}")
_CHINESE_BREAK = re.compile("[，。；\n]")
_ASIDE_END = re.compile("[),]")
_NEXT_WORD = re.compile(r"['’]s| ([^\W\d_]+)")
_ENDS_DESCRIPTION = {*PREPOSITIONS, "and", "saying", "copula", "kin", "pronoun"}
_KEEPS_SUBJECT = ("pronoun", "title", "copula", "adverb")
_NEW_SUBJECT = {"article", "organisation", "occupation", "kin", "speaker"}
_AFTER_NAME = (*PREPOSITIONS, "relative", "function", "born", "works", "lives", "copula")


def denial_between(
    text: str, earlier: Mention, mention: Mention, words: Lexicon
) -> re.Match[str] | None:
    """The "no connection" of "Ana Ruiz has no connection with the Ana Ruiz of Acme"."""
    if mention.start - earlier.end > _LONGEST_GAP:
        return None
    for opening, closing in _patterns(words):
        for denial in opening.finditer(text, earlier.end, mention.start):
            if closing and closing not in text[mention.end : sentence_end(text, mention.end)]:
                continue
            if _is_aside(text, earlier, denial, mention) or (
                _leads_to_name(text[denial.end() : mention.start], words)
                and not _names_thing(text, mention, words)
                and _is_said_of(earlier, text[earlier.end : denial.start()], denial, words)
            ):
                return denial
    return None


@cache
def _patterns(words: Lexicon) -> list[tuple[re.Pattern[str], str]]:
    """What stands before the name, with what must follow it, as in "nichts mit … zu tun"."""
    openings: dict[str, list[str]] = {}
    for cue in sorted(words.denials, key=len, reverse=True):
        opening, _, closing = (part.strip() for part in cue.partition("…"))
        openings.setdefault(closing, []).append(re.escape(opening).replace("'", "['’]"))
    edge = "" if words.language == "zh" else r"\b"
    return [
        (re.compile(f"{edge}(?:{'|'.join(own)}){edge}", re.IGNORECASE), closing)
        for closing, own in openings.items()
    ]


def _is_aside(text: str, earlier: Mention, denial: re.Match[str], mention: Mention) -> bool:
    """As in "Ana Ruiz (no relation) took over from Ana Ruiz"."""
    is_set_off = text[earlier.end : denial.start()] in (" (", ", ")
    if not (is_set_off and _ASIDE_END.match(text, denial.end())):
        return False
    # After "Tom Ruiz hired Ana Ruiz", the relation that is denied is Tom's.
    has_other = earlier.written.split()[-1] in text[: earlier.start][-_LONGEST_GAP:]
    return not has_other and mention.start < sentence_end(text, earlier.end)


def _leads_to_name(gap: str, words: Lexicon) -> bool:
    """True of " with the Leeds banker ", and not of " with the death of "."""
    if words.language == "zh":
        return _CHINESE_DESCRIPTION.fullmatch(gap) is not None
    if not _DESCRIPTION.fullmatch(gap):
        return False
    cues = filter(None, map(words.look_up, gap.split()[1:]))
    return _ENDS_DESCRIPTION.isdisjoint(cue.kind for cue in cues)


def _names_thing(text: str, mention: Mention, words: Lexicon) -> bool:
    """As in "the Ana Ruiz Foundation", "the Ana Ruiz case" and "Ana Ruiz's firm"."""
    if words.language == "zh":
        return text.startswith("的", mention.end)
    following = _NEXT_WORD.match(text, mention.end)
    if words.language != "en" or following is None:
        return False
    word = following[1] or ""
    cue = words.look_up(word)
    return not (cue.kind in _AFTER_NAME if cue else word.islower() and word.endswith(("ed", "ing")))


def _is_said_of(earlier: Mention, lead: str, denial: re.Match[str], words: Lexicon) -> bool:
    """False of "Ana Ruiz was jailed. Acme has no connection with Ana Ruiz".

    `lead` is the text from the earlier mention to the denial.
    """
    if words.language == "zh":
        _, *later = _CHINESE_BREAK.split(lead)
        return not later or later[-1][:1] in ("", "他", "她")
    if names_someone(lead, 0, len(lead)):
        return False
    # The next word shows that a full stop at the end of the lead ends a sentence.
    starts = [stop.end() for stop in SENTENCE_END.finditer(lead + denial[0])]
    for word in WORD.finditer(lead):
        cue, is_in_name = words.look_up(word[0]), lead[word.end() + 1 :][:1].isupper()
        if cue and (cue.kind == "saying" or (cue.kind == "and" and not is_in_name)):
            starts.append(word.end())
    clause = [word for word in WORD.findall(lead, max(starts, default=len(lead))) if word != "that"]
    if not clause or clause[0] in earlier.written.split():
        return True
    kinds = [cue.kind if cue else "" for cue in map(words.look_up, clause)]
    # As in "und hat nichts mit" and "y no tiene nada que ver".
    is_verb = len(clause) <= 1 + words.drops_subject and clause[0].islower()
    return kinds[0] in _KEEPS_SUBJECT or (is_verb and _NEW_SUBJECT.isdisjoint(kinds))

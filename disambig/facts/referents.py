"""Whether the subject of a later sentence is still the bearer: "she", "Ruiz", "the singer"."""

import re
from itertools import islice

from disambig.facts.gazetteer import is_common_word
from disambig.facts.lexicon import Cue, Lexicon
from disambig.facts.roles import BYSTANDERS, PASSING
from disambig.facts.sentences import CAPITAL, TWO_NAMES, WORD, names_someone, sentence_end
from disambig.text.names import given_names

Span = tuple[int, int]
# Where the subject stands, and its cue unless it is the name. The span of one left out is empty.
Subject = tuple[Span, Cue | None]

_GIVEN_SUBJECT = re.compile(rf"([{CAPITAL}]\w+) (?:is|was|has|had|must) ")
# An opening with no comma after it: "In 1990 she", "After serving as a nurse she".
_OPENING = re.compile(
    r"\w++ (?:\w+ )?\d{4} (?:год[ау] )?(?:— )?"
    r"|(?:After|Before|While|In|On|At|During|From|Since|For|Following|Upon|Prior|Between|Until)"
    r" [^,\n]{3,60}? (?=s?he )(?<! that )(?<! when )(?<! which )(?<! where )(?<! and )"
)
# After an opening, German and Dutch put the verb before its subject: "Seit 2012 lebt sie".
_INVERTED = re.compile(r"\w++(?: \d{4}(?: \w{3} \d{4})?)? (\w++) (\w{2,3}) ")
_MORE_NAME = re.compile(rf"[ -][{CAPITAL}]|, [{CAPITAL}]\w*[ .,]+[{CAPITAL}(]")
_SPOUSES_BIRTH = re.compile(r"married [^\n]+\. S?[Hh]e was born.{0,4}\Z")
_DESCRIPTION = re.compile(r"(\w+)(?: [\w-]+){1,3}")
_OTHERS_ROLE = re.compile(rf",? [{CAPITAL}]|['’]s|-| (?:of|de|van|for|who) ")
# A directorship in a register, or an entry of a CV: "Acme Freight, 2014 to present".
_EMPLOYER = re.compile(
    r"(?<=\n)(?:[^\n]{3,60} (?:LTD|LIMITED|PLC|LLP) \(\w{6,}\)"
    r"|[^\n,]{3,60}+, (?:since \d{4}|\d{4}(?: to | ?[-–] ?)present)(?!.))"
)
_EMPLOYER_ENDS = ("LTD (", "LIMITED (", "PLC (", "LLP (", ", since ", "present")
_POST = re.compile(r"(?<=\n)(\w++(?: \w++){0,3}), [^\n]{3,60}, (?:\w+ )?\d{4}")
_LIFE = re.compile(r" \((?:b\. |born )?\d{4}")
# What follows the role in a sentence without a verb, unlike in "Police officer arrested".
_ENDS_ROLE = re.compile(r"[,;.]|\Z")
_COMPLEMENTS = ("of", "at", "in", "and", "modifier", "adverb")
_BEFORE_ROLE = ("adverb", "modifier", "nationality", "party", "years_old")
_NOT_IN_FRAGMENTS = {*BYSTANDERS, *PASSING, "editor", "player"} - {"lawyer"}
# The verbs that go without a subject: anywhere, in a reference book's entry, on one's own page.
_OF_LIFE = ("born", "died")
_IN_ENTRIES = (*_OF_LIFE, "kin_of", "studied", "as")
_VERBS = (*_IN_ENTRIES, "works", "lives")
_OF_PEOPLE = {"occupation", "kin", "inhabitant", "title", "saying", "speaker", "relative"}
_IS = Cue("copula", "")
_LONGEST_ROLE = 3  # words
_SHORTEST_PROSE = 60  # characters
_LONGEST_FRONTED = 70  # characters before a sentence's subject


class Referent:
    """Follows the bearer from one mention. `is_own_page`: the page's title has the name."""

    def __init__(self, text: str, mention: Span, words: Lexicon, *, is_own_page: bool) -> None:
        self.text, self.mention, self.words, self.is_own_page = text, mention, words, is_own_page
        names = [name.title() for name in WORD.findall(text, *mention) if len(name) > 2]
        self.is_topic = False  # "he" would now mean the bearer
        self.is_close = False  # every sentence since the name has had the bearer for its subject
        self._names = (*names[:1], *names[-1:])
        self._is_entry = False  # a life span follows the name, as in a reference book
        self._has_rival = False  # someone with only a given name has since been a subject

    def begin(self, sentence: Span, *, is_heading: bool, is_close: bool) -> None:
        """Takes in the mention's own sentence."""
        (start, end), (first, last) = sentence, self.mention
        self.is_topic = is_heading or (self._is_topic_of(start) and self._stays_topic(last, end))
        self.is_close = is_close
        self._is_entry = start == first and _LIFE.match(self.text, last) is not None

    def lose(self) -> None:
        """After text that was not read, only the name can stand for the bearer."""
        self.is_topic = self.is_close = False

    def may_return(self, start: int, end: int) -> bool:
        """False where no sentence of the stretch can have the bearer for its subject."""
        signs = (*self._names, *_EMPLOYER_ENDS) if self.is_own_page else self._names
        return self.is_topic or any(self.text.find(sign, start, end) >= 0 for sign in signs)

    def read(self, start: int, end: int) -> Subject | None:
        """The next sentence's subject, if it is the bearer."""
        text = self.text
        # In family trees, "She married Tom Lee. He was born" goes on about Tom.
        if self.is_topic and text.find("e was born", start, start + 16) >= 0:
            self.is_topic = not _SPOUSES_BIRTH.search(text, max(start - 120, 0), start + 16)
        subject = self._subject(start, end) if self.may_return(start, end) else None
        if subject is None and self.is_close and self.is_topic:
            subject = self._description(start) or self._fragment(start, end)
        if subject is None and self.is_own_page:
            subject = self._post(start)
        if subject is None:
            self._pass_over(start, end)
            return None
        (first, last), cue = subject
        if cue is None and first < last:
            self.is_close, self._has_rival = True, False
        is_owner = text.startswith(("'s", "’s"), last) or (cue and cue.kind == "possessive")
        is_handed_on = is_owner and names_someone(text, start, end)
        self.is_topic = not is_handed_on and self._stays_topic(last, end)
        return subject

    def _pass_over(self, start: int, end: int) -> None:
        self.is_close = False
        if not (self.is_topic and self.is_own_page):
            self.is_topic = self.is_topic and self._is_impersonal(start, end)
            return
        # After "Jeff is abandoned", "he" is Jeff.
        if (found := _GIVEN_SUBJECT.match(self.text, start)) and found[1] in given_names():
            self._has_rival |= not is_common_word(found[1])
        if end - start > _SHORTEST_PROSE:
            self.is_topic = not names_someone(self.text, start, end)

    def _is_impersonal(self, start: int, end: int) -> bool:
        """True of "The work took six years." in the same paragraph, which leaves "she" the same."""
        if self.text[start - 1] == "\n" or names_someone(self.text, start, end):
            return False
        cues = map(self.words.look_up, WORD.findall(self.text, start, end))
        kinds = [cue.kind if cue else "" for cue in cues]
        return kinds[:1] in (["article"], ["function"]) and _OF_PEOPLE.isdisjoint(kinds)

    def _is_topic_of(self, start: int) -> bool:
        """Not in "Tom Lee met Ana Ruiz", "the son of Ana Ruiz" or "Ana Ruiz's son"."""
        first, last = self.mention
        beside = WORD.findall(self.text, max(start, first - 25), first)[-2:]
        is_object = beside[:-1] == ["who"]
        if self.text.startswith(("'s", "’s"), last):
            beside += WORD.findall(self.text, last + 2, last + 25)[:2]
        has_relative = any(cue and cue.kind == "kin" for cue in map(self.words.look_up, beside))
        return not has_relative and not is_object and not names_someone(self.text, start, first)

    def _stays_topic(self, start: int, end: int) -> bool:
        return self.is_own_page or not self._introduces_another(start, end)

    def _introduces_another(self, start: int, end: int) -> bool:
        """Whether someone is named who could be the next sentence's "he": a relative seldom is."""
        for found in TWO_NAMES.finditer(self.text, start, end):
            if found[1] in given_names():
                earlier = WORD.findall(self.text, start, found.start())
                return not any(map(self.words.is_kin, earlier))
        return False

    def _subject(self, start: int, end: int) -> Subject | None:
        """A subject opens its sentence, or follows an opening such as "In 1990,"."""
        text = self.text
        if subject := self._subject_at(start, start):
            return subject
        if (comma := text.rfind(", ", start, min(start + _LONGEST_FRONTED, end))) > 0:
            first_comma = text.find(", ", start, end)
            subject = self._subject_at(first_comma + 2, start)
            if subject is None and comma > first_comma:
                subject = self._subject_at(comma + 2, start)
            if subject and not self._has_own_subject(start, comma):
                return subject
        if self.words.verb_last and self.is_topic and (inverted := _INVERTED.match(text, start)):
            verb, pronoun = map(self.words.look_up, inverted.groups())
            if verb and pronoun and pronoun.kind == "pronoun" and verb.kind in (*_VERBS, "copula"):
                return (inverted.start(1), inverted.start(1)), None
        opening = _OPENING.match(text, start)
        return opening and self._subject_at(opening.end(), start)

    def _has_own_subject(self, start: int, comma: int) -> bool:
        """True of "The book is about Dicey, her ...", and not of "After the war, she ..."."""
        cues = filter(None, map(self.words.look_up, WORD.findall(self.text, start, comma)))
        kinds = [cue.kind for cue in cues]
        return "speaker" in kinds or ("copula" in kinds and kinds[0] != "function")

    def _subject_at(self, at: int, start: int) -> Subject | None:
        """`start` is that of the sentence."""
        text, word = self.text, WORD.match(self.text, at)
        if word is None:
            return None
        if word[0] in self._names:
            is_other = _MORE_NAME.match(text, word.end()) or names_someone(text, start, at)
            return None if is_other else (word.span(), None)
        cue = self._cue_at(word)
        if cue and cue.kind == "adverb" and at == start:  # "Also served in", "Beloved wife of"
            start = word.end() + 1
            word = WORD.match(text, start)
            cue = word and self._cue_at(word)
        if not (word and cue):
            return None
        if cue.kind in ("title", "occupation") and cue.value != "mrs":
            name = WORD.match(text, word.end() + 1 + text.startswith(".", word.end()))
            if name and name[0] in self._names and not _MORE_NAME.match(text, name.end()):
                return name.span(), cue
        subject = self._unnamed(word, cue, start) if self.is_topic else None
        return None if subject is None or self._introduces_another(start, word.start()) else subject

    def _unnamed(self, word: re.Match[str], cue: Cue, start: int) -> Subject | None:
        """A pronoun, or a verb whose subject is left out."""
        text, at = self.text, word.start()
        if cue.kind in ("pronoun", "possessive"):
            is_anyone = text.startswith("/", word.end())  # "he/she"
            return None if self._has_rival or is_anyone else (word.span(), cue)
        if cue.kind == "speaker" and self.is_own_page:
            return word.span(), cue
        if self.words.drops_subject:
            if cue.kind in ("occupation", "modifier") and text.endswith("— ", start, at):
                return (at, at), _IS  # "С 2010 года — директор"
            is_implied = cue.kind in (*_VERBS, "copula") or (cue.kind == "kin" and at == start)
        else:
            is_entry = self._is_entry or (self.is_close and text[start - 1] != "\n")
            verbs = _IN_ENTRIES if is_entry else _OF_LIFE
            is_implied = cue.kind in (_VERBS if self.is_own_page else verbs)
            is_implied &= at == start and len(word[0]) > 1
        if not is_implied:
            return None
        # "Born in Leeds, Tom Lee ..." is about Tom, and "Born Ana Maria Lee" is not.
        is_birth_name = cue.kind == "born" and text.startswith(self._names, word.end() + 1)
        is_theirs = is_birth_name or not self._introduces_another(at, sentence_end(text, at))
        return ((at, at), None) if is_theirs else None

    def _cue_at(self, word: re.Match[str]) -> Cue | None:
        longer = self.words.longer_cue(self.text, *word.span(), len(self.text))
        return longer[0] if longer else self.words.look_up(word[0])

    def _description(self, start: int) -> Subject | None:
        """Straight after the name, "The actor" or "La cantante" is the bearer again."""
        found = _DESCRIPTION.match(self.text, start)
        opener = self.words.look_up(found[1]) if found else None
        if not (found and opener and opener.kind == "article") or opener.value == "indefinite":
            return None
        for word in WORD.finditer(self.text, found.end(1), found.end()):
            cue = self.words.look_up(word[0])
            if cue and cue.kind == "occupation" and cue.value not in BYSTANDERS:
                is_anothers = _OTHERS_ROLE.match(self.text, word.end())
                return None if is_anothers else ((word.end(), word.end()), cue)
            if cue and cue.kind not in _BEFORE_ROLE:
                break
        return None

    def _fragment(self, start: int, end: int) -> Subject | None:
        """A notice or a profile leaves out "she is": "Retired nurse, of Leeds."."""
        text = self.text
        opening = list(islice(WORD.finditer(text, start, end), _LONGEST_ROLE + 1))
        cues = [self.words.look_up(word[0]) for word in opening]
        kinds = [cue.kind if cue else "word" for cue in cues] + [""]
        head = kinds.index("occupation") if "occupation" in kinds[:_LONGEST_ROLE] else -1
        role = cues[head] if head >= 0 else None
        if role is None or role.value in _NOT_IN_FRAGMENTS or text[start - 1] == "\n":
            return None
        is_qualified = head == 0 or kinds[0] in _BEFORE_ROLE
        is_qualified &= all(kind in (*_BEFORE_ROLE, "word") for kind in kinds[:head])
        is_whole = kinds[head + 1] in _COMPLEMENTS or _ENDS_ROLE.match(text, opening[head].end())
        is_theirs = is_qualified and is_whole and not names_someone(text, start, end)
        return ((start, start), _IS) if is_theirs else None

    def _post(self, start: int) -> Subject | None:
        """On someone's own page, a line such as "Finance Director, Acme, 2011 to present"."""
        if _EMPLOYER.match(self.text, start):
            return (start, start), Cue("works", "")
        if self.is_topic and (found := _POST.match(self.text, start)):
            cues = map(self.words.look_up, found[1].split())
            if any(cue and cue.kind == "occupation" for cue in cues):
                return (start, start), _IS
        return None

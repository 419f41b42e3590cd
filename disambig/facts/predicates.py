"""What a statement says of its subject, read from the phrases that follow it."""

from collections.abc import Callable

from disambig.facts.claims import Claim
from disambig.facts.gazetteer import given_names
from disambig.facts.lexicon import Cue, Lexicon
from disambig.facts.phrases import Phrase
from disambig.facts.values import organisation_value, person_value, place_value, plain

SHORTEST_LIFE, LONGEST_LIFE = 16, 110
_SHORTEST_UNDATED_LIFE = 30  # a shorter span of bare years is more often a career
_QUALIFIERS = ("modifier", "field")
_SEPARATORS = ("comma", "dash", "open", "colon", "line")
_PREPOSITIONS = ("of", "at", "in", "from")
# How many unknown words may pass before a cue no longer governs what follows.
_PATIENCE = {
    "is": 3,
    "born": 4,
    "died": 5,
    "lives": 2,
    "works": 4,
    "studied": 5,
    "kin": 1,
    "alias": 0,
}
_NOTHING = Phrase("", 0, 0)


class Predicate:
    """Walks the phrases after a subject, remembering which cue governs them.

    It stops at another person, since what follows may be about them.
    """

    def __init__(self, text: str, phrases: list[Phrase], words: Lexicon, *, is_named: bool) -> None:
        self.text, self.phrases, self.words, self.is_named = text, phrases, words, is_named
        self.claims: list[Claim] = []
        self.at = 0
        self.topic = ""  # a key of `_PATIENCE`, or "" where no cue governs
        self.patience = 0
        self.relation = ""  # of the relatives being listed
        self.has_verb = False  # whether the sentence has moved on from saying who the subject is
        self.is_subject = True  # whether a verb here would still be the subject's
        self.has_role = False

    def read(self, cue: Cue | None = None) -> list[Claim]:
        """`cue` is the label or pronoun that stands for the subject."""
        if self.kind(0) == "owner" or (cue and cue.kind == "possessive"):
            self.at = int(self.kind(0) == "owner")
            return self._read_possession()
        if cue and cue.kind in _HANDLERS:
            self.at = -1
            _HANDLERS[cue.kind](self, Phrase(cue.kind, 0, 0, cue.value))
            self.at = 0
        else:
            self._life_span()
            if self.kind(0) in ("of", "from", "body") or self.words.has_cases:
                self.turn_to("is")
        return self.read_on()

    def read_on(self) -> list[Claim]:
        while self.at < len(self.phrases):
            phrase = self.phrases[self.at]
            if handler := _HANDLERS.get(phrase.kind):
                handler(self, phrase)
            self.at += 1
        return self.claims

    def _read_possession(self) -> list[Claim]:
        """Of "her husband Tom is a vet", only the relative is hers."""
        while self.kind(0) in ("word", "modifier", "adverb") and self.at < 2:
            self.at += 1
        if self.kind(0) == "kin":
            self.is_subject, self.has_verb = False, True
            self.read_on()
        return [claim for claim in self.claims if claim.kind == "family"]

    def near(self, offset: int) -> Phrase:
        at = self.at + offset
        return self.phrases[at] if 0 <= at < len(self.phrases) else _NOTHING

    def kind(self, offset: int) -> str:
        return self.near(offset).kind

    def written(self, phrase: Phrase) -> str:
        return self.text[phrase.start : phrase.end]

    def claim(self, kind: str, phrase: Phrase, value: str, relation: str = "") -> None:
        defining = self.is_named and not self.has_verb
        self.claims.append(Claim(kind, phrase.start, phrase.end, value, relation, defining))

    def turn_to(self, topic: str) -> None:
        self.topic, self.patience = topic, _PATIENCE.get(topic, 0)

    def stop(self, _: Phrase | None = None) -> None:
        self.at = len(self.phrases)

    def _life_span(self) -> None:
        """Dates straight after the name: "(1921-1988)", "(1937-)", "(Madrid, 3 May 1970)"."""
        dates, has_dash, has_place = [], False, False
        for at, phrase in enumerate(self.phrases[:16]):
            if phrase.kind == "date":
                dates.append((at, phrase))
            elif phrase.kind in ("place", "name") and (at or self.kind(0) == "open"):
                has_place = True
            elif phrase.kind == "dash":
                has_dash |= len(dates) == 1
            elif phrase.kind not in ("open", "comma", "line", "on", "in", "suffix", "semicolon"):
                break
            if len(dates) == 2:
                break
        if not dates or dates[0][0] > 5:
            return
        after, born = dates[0]
        following = [phrase.kind for phrase in self.phrases[after + 1 : after + 3]]
        if len(dates) == 2 and has_dash:
            after, died = dates[1]
            shortest = SHORTEST_LIFE if len(born.value) > 4 else _SHORTEST_UNDATED_LIFE
            if not shortest <= int(died.value[:4]) - int(born.value[:4]) <= LONGEST_LIFE:
                return
            self.claim("died", died, died.value)
        elif following == ["dash", "close"] or (
            following == ["close", "copula"] and (has_place or len(born.value) > 7)
        ):
            after += 1
        else:
            return
        self.claim("born", born, born.value)
        for phrase in self.phrases[:after]:
            if phrase.kind == "place":
                self.claim("place", phrase, place_value(self.written(phrase), self.words))
        self.at = after + 1
        self.turn_to("is")

    def _separator(self, phrase: Phrase) -> None:
        if not self.has_verb and self.topic in ("", "is"):
            self.turn_to("is")
        elif phrase.kind == "line" and self.topic not in ("born", "died"):
            self.turn_to("")

    def _close(self, _: Phrase) -> None:
        if self.topic in ("born", "died", "alias") and not self.has_verb:
            self.turn_to("is")

    def _word(self, phrase: Phrase) -> None:
        """An unknown word is an adjective if an occupation follows soon, and else ends a topic."""
        ahead = (self.kind(1), self.kind(2), self.kind(3))
        is_adjective = self.topic == "is" and "occupation" in ahead
        is_adjective &= not {"article", "line", "function", "as", *_PREPOSITIONS} & set(
            ahead[: ahead.index("occupation")] if is_adjective else ()
        )
        follows_role = self.kind(-1) in ("occupation", *_PREPOSITIONS) and self.has_role
        self.patience -= 1
        if self.topic == "is" and not is_adjective and not follows_role:
            self.patience = -1
        if self.patience < 0:
            self.turn_to("")
            self.has_verb = True
            self.is_subject = self.is_subject and self.at == 0 and self.kind(1) in ("and", "copula")

    def _function(self, phrase: Phrase) -> None:
        if self.written(phrase).lower() != "to" or self.topic != "born":
            self.turn_to("")
            self.has_verb, self.is_subject = True, False

    def _verb_is_subjects(self) -> bool:
        back = -1
        while self.kind(back) in ("adverb", "copula"):
            back -= 1
        return self.is_subject or self.kind(back) in ("and", "pronoun", "speaker")

    def _copula(self, phrase: Phrase) -> None:
        if self._verb_is_subjects() or (phrase.kind == "as" and self.kind(-1) != "relative"):
            self.turn_to("is")
            self.is_subject = True

    def _verb(self, phrase: Phrase) -> None:
        """A cue such as "lives" or "graduated"."""
        if phrase.kind == "studied" and self.topic == "is" and self.kind(1) not in _PREPOSITIONS:
            return  # "Ana Ruiz, PhD, ..."
        if self.topic or self._verb_is_subjects() or phrase.kind == "studied":
            self.has_verb |= self.kind(-1) not in _SEPARATORS and self.topic != "is"
            self.turn_to(phrase.kind)

    def _event(self, phrase: Phrase) -> None:
        is_short_form = phrase.end - phrase.start == 1
        if is_short_form and "date" not in (self.kind(1), self.kind(2)):
            return
        if not self._verb_is_subjects() or self.topic == "kin":
            self.turn_to("")
            return
        self.turn_to(phrase.kind)
        self._gender(phrase)
        if self.words.verb_last:  # "wurde 1986 in Plowdiw geboren"
            back = -1
            while self.kind(back) in ("date", "place", "name", "in", "on"):
                back -= 1
            here = self.at
            for self.at in range(here + back + 1, here):
                if self.kind(0) == "date":
                    self._date(self.near(0))
            self.at = here

    def _gender(self, phrase: Phrase) -> None:
        if phrase.gender:
            self.claim("gender", phrase, phrase.gender)

    def _pronoun(self, phrase: Phrase) -> None:
        if not any(claim.kind == "family" for claim in self.claims):
            self._gender(phrase)
            self.is_subject |= phrase.kind == "pronoun"
            self.has_verb = True
            if phrase.kind == "pronoun":
                self.turn_to("")

    def _relative(self, _: Phrase) -> None:
        if self.has_verb and self.topic != "is":
            self.stop()

    def _date(self, phrase: Phrase) -> None:
        is_new = not any(claim.kind == self.topic for claim in self.claims)
        if self.topic in ("born", "died") and is_new:
            self.claim(self.topic, phrase, phrase.value)
            self.patience = 1

    def _number(self, phrase: Phrase) -> None:
        """An age: "Ana Ruiz, 56,", "(56)", "aged 56", "56 years old"."""
        before, after = self.kind(-1), self.kind(1)
        is_apposed = self.at <= 3 and (before, after) in (("comma", "comma"), ("open", "close"))
        is_apposed &= all(
            phrase.kind in ("comma", "open", "suffix") for phrase in self.phrases[: self.at]
        )
        is_worded = self.topic == "aged" or "years_old" in (after, self.kind(2))
        is_death = before == "at" and self.kind(-2) == "died"
        age = self.written(phrase)
        if (
            len(age) == 2
            and self.is_subject
            and (is_apposed or is_death or (is_worded and self.topic))
        ):
            self.claim("age", phrase, age)

    def _aged(self, _: Phrase) -> None:
        """Only a present age or one at death dates a birth: "began aged 12" does not."""
        is_number = self.at + 1 < len(self.phrases) and self.kind(1) == "number"
        is_late = any(phrase.kind == "died" for phrase in self.phrases[: self.at])
        if is_number and (is_late or not self.has_verb):
            self.claim("age", self.near(1), self.written(self.near(1)))
            self.at += 1

    def _occupation(self, phrase: Phrase) -> None:
        if self.kind(1) == "occupation" and self.near(1).start - phrase.end == 1:
            return  # it only qualifies the next: "assistant professor"
        describes_another = self.kind(1) in ("person", "title", "owner") or (
            self.kind(1) == "colon" and self.at > 0
        )
        if describes_another or (self.kind(-1) in _PREPOSITIONS and self.topic != "works"):
            self.stop()
        elif self.topic == "is" or (
            self.topic and self.kind(-2) in ("function", "and", "as") and self.is_subject
        ):
            self.accept_role(phrase)

    def accept_role(self, phrase: Phrase) -> None:
        self.claim(
            "occupation", widened(self.text, self.phrases, self.at, self.words), phrase.value
        )
        self._gender(phrase)
        self.has_role = True
        self.turn_to("is")

    def _field(self, phrase: Phrase) -> None:
        if self.topic == "is" and (self.has_role or self.kind(1) == "occupation"):
            self.claim("field", phrase, phrase.value or plain(self.written(phrase)))

    def _body(self, phrase: Phrase) -> None:
        is_governed = self.topic in ("is", "works", "studied")
        if is_governed or (self.kind(-1) == "at" and self.is_subject and not self.topic):
            relation = "education" if self.topic == "studied" else ""
            value = organisation_value(self.written(phrase), self.words)
            self.claim("organisation", phrase, value, relation)
            self.patience = max(self.patience, 1)

    def _preposition(self) -> str:
        return self.kind(-2) if self.kind(-1) == "article" else self.kind(-1)

    def _place(self, phrase: Phrase) -> None:
        preposition = self._preposition()
        if self.topic == "kin":
            self._name(phrase)
            return
        if (preposition == "at" and self.topic in ("is", "works", "studied")) or (
            self.topic == "studied" and preposition == "from"
        ):
            self._body(phrase)  # "at Stanford"
            return
        is_located = preposition in _PREPOSITIONS or self.topic in ("born", "lives")
        in_address = self.near(2).value in ("region", "code", "country") or (
            self.kind(-1) == "comma" and self.kind(-2) in ("place", "body", "name")
        )
        is_plain = phrase.value not in ("town", "code") and self.kind(-1) in _SEPARATORS
        if self.topic not in ("", "alias") and (is_located or in_address or is_plain):
            self._claim_place(phrase)

    def _claim_place(self, phrase: Phrase) -> None:
        relation = {"born": "birth", "died": "death"}.get(self.topic, "")
        self.claim("place", phrase, place_value(self.written(phrase), self.words), relation)

    def _name(self, phrase: Phrase) -> None:
        """A proper name that no list knows is what its cue says it is."""
        preposition, written = self._preposition(), self.written(phrase)
        is_acronym = written.isupper() and 2 < len(written) < 7 and written.isalpha()
        in_region = self.kind(1) == "comma" and self.near(2).value in ("region", "code")
        if self.topic == "kin":
            self._relative_named(phrase)
        elif self.topic == "alias":
            self._person(phrase)
        elif (
            self.words.capitalises_nouns and " " not in written and preposition not in ("at", "in")
        ):
            self._word(phrase)
        elif (
            self.topic
            and (in_region or (preposition == "in" and self.topic in ("born", "lives")))
            and not is_acronym
        ):
            self._claim_place(phrase)
        elif (
            preposition == "at"
            or (is_acronym and self.kind(-1) in ("comma", "open", "of", "from", "article"))
            or (self.topic == "studied" and preposition == "from")
            or (preposition == "of" and self.has_role and self._leads())
            or (self.topic == "works" and preposition in ("works", "of"))
        ):
            self._body(phrase)
        elif (
            self.kind(-1) in ("comma", "and")
            and not self.has_role
            and " " in written
            and self.kind(1) != "occupation"
            and not self.claims
        ):
            self.stop()  # probably the next person in a list

    def _leads(self) -> bool:
        """Whether "of" here names a body rather than a subject, as it does after "professor"."""
        roles = [claim.value for claim in self.claims if claim.kind == "occupation"]
        return roles[-1] in _HEADS

    def _person(self, phrase: Phrase) -> None:
        if self.topic == "kin":
            self._relative_named(phrase)
        elif self.topic == "alias":
            self.claim("variant", phrase, plain(self.written(phrase)), "alias")
            self.turn_to("")
        elif self._preposition() == "at" or (self._preposition() == "in" and self.topic == "born"):
            self._name(phrase)
        else:
            self.stop()

    def _kin(self, phrase: Phrase) -> None:
        """ "His wife Helen" is the subject's relative, and "the king's wife Helen" is not."""
        is_own = "possessive" in (self.kind(-1), self.kind(-2)) or self.at == 0
        is_listed = self.relation and self.kind(-1) in ("and", "comma", "article", "word", "number")
        if self.kind(-1) != "owner" and (
            is_own or is_listed or self.kind(-1) in ("of", "word", "number")
        ):
            self.relation = phrase.value
            self.turn_to("kin")

    def _kin_of(self, phrase: Phrase) -> None:
        if self._verb_is_subjects() or self.topic:
            self._gender(phrase)
            self.relation = phrase.value
            self.turn_to("kin")
            self.patience = 3

    def _relative_named(self, phrase: Phrase) -> None:
        if self._preposition() in ("in", "at", "from") or (
            self.kind(-1) == "of" and self.kind(-2) in ("person", "name")
        ):
            return
        written = self.written(phrase)
        if (
            phrase.kind == "person"
            or written.split()[0].title() in given_names()
            or self.kind(-1) in ("kin", "kin_of")
        ):
            self.claim("family", phrase, person_value(written, self.words), self.relation)
            self.patience = 0
            # A relative's own dates or trade may follow.
            self.is_subject = (
                self.kind(1) == "comma" and self.kind(2) == "copula" and not self.has_verb
            )

    def _noise(self, _: Phrase) -> None:
        if self.topic != "is" or self.kind(1) != "colon":
            self.turn_to("")
            self.has_verb |= self.kind(-1) == "line"

    def _quote(self, _: Phrase) -> None:
        if self.topic == "is" and self.kind(-1) not in (*_PREPOSITIONS, "body", "name"):
            self.stop()


_HEADS = {
    "director", "chief executive", "president", "vice president", "chair", "founder", "owner",
    "partner", "manager", "treasurer", "secretary", "spokesperson", "head", "chief", "cfo", "cto",
    "coo", "controller", "trustee", "leader", "coach", "officer", "executive", "principal",
}  # fmt: skip
_HANDLERS: dict[str, Callable[[Predicate, Phrase], None]] = {
    **dict.fromkeys(_SEPARATORS, Predicate._separator),
    **dict.fromkeys(("lives", "works", "studied", "alias"), Predicate._verb),
    **dict.fromkeys(("born", "died"), Predicate._event),
    **dict.fromkeys(("copula", "as"), Predicate._copula),
    **dict.fromkeys(("pronoun", "possessive"), Predicate._pronoun),
    **dict.fromkeys(("noise", "occasion"), Predicate._noise),
    "close": Predicate._close,
    "word": Predicate._word,
    "function": Predicate._function,
    "saying": Predicate._function,
    "relative": Predicate._relative,
    "date": Predicate._date,
    "number": Predicate._number,
    "aged": Predicate._aged,
    "occupation": Predicate._occupation,
    "field": Predicate._field,
    "body": Predicate._body,
    "place": Predicate._place,
    "name": Predicate._name,
    "person": Predicate._person,
    "kin": Predicate._kin,
    "kin_of": Predicate._kin_of,
    "quote": Predicate._quote,
}


def widened(text: str, phrases: list[Phrase], at: int, words: Lexicon) -> Phrase:
    """An occupation with the words that narrow it: "military historian", "professor of law"."""
    first = last = at
    while first and at - first < 3 and phrases[first].start - phrases[first - 1].end == 1:
        previous = phrases[first - 1]
        is_role = previous.kind == "occupation"
        is_adjective = previous.kind == "word" and first == at and words.adjectives_first
        is_adjective &= text[previous.start : previous.end].endswith(_ADJECTIVES)
        if not (previous.kind in _QUALIFIERS or is_role or is_adjective):
            break
        first -= 1
    following = [phrase.kind for phrase in phrases[at + 1 : at + 3]]
    if following in (["of", "field"], ["in", "field"]):
        last += 2
    elif following[:1] in (["modifier"], ["field"]) and not words.adjectives_first:
        last += 1
    return Phrase("occupation", phrases[first].start, phrases[last].end)


_ADJECTIVES = ("al", "ic", "ine", "ary", "ar", "isch", "ische", "ischer")

"""How far the reading of one statement has come, and what governs the phrase in hand."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from disambig.facts.claims import Claim
from disambig.facts.lexemes import Phrase
from disambig.facts.lexicon import Lexicon

SEPARATORS = ("comma", "dash", "open", "colon", "line", "semicolon")
PREPOSITIONS = ("of", "at", "in", "from")
# The topics, each with how many unknown words may pass before its cue stops governing.
_PATIENCE = {"is": 3, "born": 4, "died": 5, "lives": 3, "works": 4, "studied": 5, "kin": 2}
_NEGATIONS = ("not", "never", "no")
_NOTHING = Phrase("", 0, 0)


@dataclass(kw_only=True, slots=True)
class Clause:
    text: str
    phrases: list[Phrase]
    unread: Iterator[list[Phrase]] = field(
        default_factory=lambda: iter(())
    )  # the lines that are not yet among the phrases
    words: Lexicon
    is_defining: bool = False  # it still says who the named person is, with no verb but "is"
    is_subject: bool = True  # a verb here would be about the bearer
    is_opening: bool = False  # nobody comes before the bearer in the sentence, so "he" is them
    is_speaker: bool = False  # the subject is "I", so "he" is someone else
    is_own_page: bool = False  # the page's title has the name
    is_joined: bool = False  # the subject is plural: "Tom and Ana Ruiz"
    in_aside: bool = False  # the main verb is yet to come, after "Ana Ruiz, whose ...,"
    at: int = 0  # the phrase in hand
    topic: str = ""  # "" where no cue governs
    patience: int = 0
    role: str = ""  # the last occupation read
    relation: str = ""  # of the relatives being listed
    idle_lines: int = 0
    resumed: int = 0  # the phrase after the relatives in "Ana Ruiz (niece of Tom Lee), a vet"
    claims: list[Claim] = field(default_factory=list)

    def near(self, offset: int) -> Phrase:
        at = self.at + offset
        return self.phrases[at] if 0 <= at < len(self.phrases) or self.reaches(at) else _NOTHING

    def kind(self, offset: int) -> str:
        at = self.at + offset  # As `near`, whose call would be the commonest of all.
        return self.phrases[at].kind if 0 <= at < len(self.phrases) or self.reaches(at) else ""

    def reaches(self, at: int) -> bool:
        """Whether there is such a phrase. It takes in as many more lines as that needs."""
        while at >= len(self.phrases) and (line := next(self.unread, None)) is not None:
            self.phrases += line
        return 0 <= at < len(self.phrases)

    def kind_before(self, *skipped: str) -> str:
        """The kind of the nearest earlier phrase that is none of `skipped`."""
        for at in range(min(self.at, len(self.phrases)) - 1, -1, -1):
            if self.phrases[at].kind not in skipped:
                return self.phrases[at].kind
        return ""

    def written(self, phrase: Phrase) -> str:
        return self.text[phrase.start : phrase.end]

    def has(self, *kinds: str) -> bool:
        return any(claim.kind in kinds for claim in self.claims)

    def claim(self, kind: str, phrase: Phrase, value: str, relation: str = "") -> None:
        self.claims.append(Claim(kind, phrase.start, phrase.end, value, relation, self.is_defining))
        self.idle_lines = 0

    def claim_gender(self, phrase: Phrase) -> None:
        if phrase.gender:
            self.claim("gender", phrase, phrase.gender)

    def turn_to(self, topic: str) -> None:
        self.topic, self.patience = topic, _PATIENCE.get(topic, 0)

    def stop(self) -> None:
        """What follows may be about someone else."""
        self.at, self.unread = len(self.phrases), iter(())

    def owns_verb(self) -> bool:
        """Whether the verb in hand is the bearer's: it follows them, or "and" or "he" joins it."""
        before = self.kind_before("adverb", "copula")
        is_joined = before == "and" or (before in ("pronoun", "speaker") and not self.relation)
        ends_aside = before == "comma" and self.in_aside
        # As in "before joining Acme", "went on to teach" and "; served in the Army".
        is_controlled = before == "function" and self.written(self.near(0)).endswith("ing")
        is_controlled |= self.near(0).value.startswith("to ") or before == "semicolon"
        is_joined |= is_controlled and not self.follows_someone()
        return self.is_subject or (self.is_opening and (is_joined or ends_aside))

    def is_own_career(self) -> bool:
        """Whether "as" would give the bearer's post, whatever the verb: "began as a nurse"."""
        earlier = self.phrases[: self.at]
        has_object = any(p.kind in ("pronoun", "quote") or p.value in _NEGATIONS for p in earlier)
        has_object |= any(phrase.kind == "name" for phrase in earlier[:2])
        return self.is_opening and not (self.relation or has_object or self.follows_someone())

    def follows_someone(self) -> bool:
        """Whether an earlier noun could be the subject instead: "Ana told the judge that he"."""
        earlier = [phrase.kind for phrase in self.phrases[self.resumed : self.at]]
        own = sum(claim.kind == "occupation" for claim in self.claims)
        return "kin" in earlier or "line" in earlier or earlier.count("occupation") > own

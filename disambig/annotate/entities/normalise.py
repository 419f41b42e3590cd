"""Turn a post into an encyclopaedia's words, each tied to its place in the post."""

import re
from dataclasses import dataclass
from itertools import combinations, pairwise

from disambig.annotate.entities.knowledge import KnowledgeBase
from disambig.records import VOWEL_SIGNS, fold

# Splits words as `name_key` splits anchors, but with offsets.
WORD = re.compile(rf"(?:[^\W_]|[\u0300-\u036f{VOWEL_SIGNS}])++")
URL = re.compile(r"https?://[^\s<>\"]*[^\s<>\".,;:!?)\]]", re.I)
HASHTAG = re.compile(r"(?<!\w)#(\w+)")
_PIECE = re.compile(
    rf"(?P<url>(?i:{URL.pattern}))|(?<!\w)[#@](?P<tag>\w+)|(?P<word>{WORD.pattern})"
    r"|[\n!?;|•…]|(?<=[a-z]{4})\.\s"
)
_STRETCHED = re.compile(r"([a-z])\1{2,}")
_MAX_TAG_LETTERS = 90  # A longer hashtag is not split at all.
_MAX_GLUED_LETTERS = 30  # in a hashtag without capitals, where every way to split it is tried

# English, then Spanish. A spelling that is itself an anchor ("NYC") is looked up as written first.
_INFORMAL = {
    "2day": "today", "2moro": "tomorrow", "2nite": "tonight", "abt": "about",
    "assoc": "association", "ave": "avenue", "b4": "before", "bday": "birthday",
    "blvd": "boulevard", "champs": "champions", "comp": "competition", "coz": "because",
    "ctr": "center", "cuz": "because", "dept": "department", "fb": "facebook", "fest": "festival",
    "gov": "government", "govt": "government", "gr8": "great", "hosp": "hospital",
    "inst": "institute", "insta": "instagram", "intl": "international", "lib": "library",
    "luv": "love", "mgr": "manager", "mt": "mount", "natl": "national", "nite": "night",
    "nyc": "new york city", "pic": "picture", "pics": "pictures", "pls": "please", "plz": "please",
    "ppl": "people", "pres": "president", "prez": "president", "prof": "professor",
    "thru": "through", "thx": "thanks", "uni": "university", "univ": "university", "ur": "your",
    "utd": "united", "vid": "video", "xmas": "christmas", "yt": "youtube", "ayto": "ayuntamiento",
    "bcn": "barcelona", "bsas": "buenos aires", "dpto": "departamento", "eeuu": "estados unidos",
    "facu": "facultad", "finde": "fin de semana", "gob": "gobierno", "pdte": "presidente",
    "porfa": "por favor", "profe": "profesor", "tmb": "tambien", "xq": "porque",
}  # fmt: skip


@dataclass(frozen=True, slots=True, kw_only=True)
class Token:
    start: int
    end: int
    written: str  # folded
    standard: str  # the same, or what an informal spelling stands for


def phrases_of(text: str, base: KnowledgeBase, normalise: bool) -> list[list[Token]]:
    """Runs of tokens that a mention cannot leave: a URL or a sentence's end stops one."""
    runs: list[list[Token]] = [[]]
    for piece in _PIECE.finditer(text):
        if not (piece["word"] or piece["tag"]):
            runs.append([])
            continue
        for word in WORD.finditer(text, *piece.span(piece.lastgroup or 0)):
            spans = _split_tag(word, base) if normalise and piece["tag"] else [word.span()]
            for start, end in spans:
                written = fold(text[start:end])
                standard = _standard(written, base) if normalise else written
                runs[-1].append(Token(start=start, end=end, written=written, standard=standard))
    return [run for run in runs if run]


def _split_tag(word: re.Match[str], base: KnowledgeBase) -> list[tuple[int, int]]:
    """The spans of a hashtag's words: #GodIsGod splits at capitals, #newyork as an anchor does."""
    tag = word[0]
    if len(tag) > _MAX_TAG_LETTERS or base.anchors([fold(tag)]):
        return [word.span()]
    cuts: tuple[int, ...] = tuple(i for i in range(1, len(tag)) if _starts_word(tag, i))
    if not cuts and len(tag) <= _MAX_GLUED_LETTERS:
        ways = {
            " ".join(fold(tag[a:b]) for a, b in zip((0, *way), (*way, None), strict=True)): way
            for count in (1, 2)
            for way in combinations(range(2, len(tag) - 1), count)
        }
        known = base.anchors(ways)
        cuts = ways[max(known, key=lambda text: known[text].link_probability)] if known else ()
    edges = [word.start() + cut for cut in (0, *cuts, len(tag))]
    return list(pairwise(edges))


def _starts_word(tag: str, index: int) -> bool:
    before, letter, after = tag[index - 1], tag[index], tag[index + 1 : index + 2]
    if before.isdigit() != letter.isdigit():
        return True
    return letter.isupper() and (before.islower() or after.islower())


def _standard(word: str, base: KnowledgeBase) -> str:
    if word in _INFORMAL:
        return _INFORMAL[word]
    if _STRETCHED.search(word):  # Looondon, gooood
        single, double = _STRETCHED.sub(r"\1", word), _STRETCHED.sub(r"\1\1", word)
        return double if base.anchors([double]) else single
    return word

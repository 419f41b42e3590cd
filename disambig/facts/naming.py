"""What the form of a mention says: middle and given names, a generation, a variant."""

import re
from collections.abc import Iterator

from disambig.facts.claims import Claim
from disambig.facts.gazetteer import is_common_word
from disambig.facts.lexicon import Lexicon, lexicon
from disambig.facts.values import plain
from disambig.text.mentions import Mention
from disambig.text.name_forms import is_patronymic
from disambig.text.name_words import is_known_given_name
from disambig.text.names import UNSPACED, given_names, parse_name

_GENERATION = re.compile(
    r"(?:,? |-| \()(?P<word>(?:Jn?r|JR|jr)\b\.?(?! High)"
    # Before a capital, "Sr." is señor or "senior", as in "Sr. Analyst".
    r"|(?:Sn?r|SR|sr)\b(?!\.? (?!He |The )[A-Z])\.?"
    r"|(?<=\w )(?:Junior|Senior|Júnior|Filho)(?=[,.)]| \(| (?:is|was|é|foi) )"
    r"|(?<= )(?:III|IV|II)\b|(?<=-)(?:млад|стар)ш\w+|(?<=\()(?:hijo|padre)(?=\)))"
)
_GENERATIONS = {"j": "junior", "f": "junior", "h": "junior", "м": "junior", "ii": "junior",
                "s": "senior", "p": "senior", "с": "senior", "iii": "iii", "iv": "iv"}  # fmt: skip
_EARLIER_NAME = re.compile(r"(?<![\w-])(\w+) \Z")
_LONGEST_WORD = 16
_NOT_ONE_NAME = re.compile(r"""["“(\n|]| [-–']""")
_FEMININE_PATRONYMIC = re.compile("(?:[ое]вн|ичн|[oe][vw]n)[аыеуa]")


def generation(text: str, mention: Mention) -> Claim | None:
    found = _GENERATION.match(text, mention.end)
    if not found:
        return None
    word = found["word"].lower()
    return Claim("generation", *found.span("word"), _GENERATIONS.get(word) or _GENERATIONS[word[0]])


def name_claims(text: str, mention: Mention, name: str, words: Lexicon) -> Iterator[Claim]:
    own, middles = plain(name).split(), mention.middle
    if len(own) == 1 and mention.given[:1].isupper() and not re.search(f"[{UNSPACED}]", name):
        # A capitalised word before a known given name is seldom part of the name.
        names = (mention.given, *mention.middle)
        given = next((one for one in names if len(one) == 1 or is_known_given_name(one)), names[0])
        yield _part("given", given, mention)
        middles = names[names.index(given) + 1 :]
    if len(own) > 2 and plain(mention.given) == own[-1]:
        middles = ()  # In "Adjei-Lindgren P" the initial is the given name's.
    for middle in middles[:1]:
        if not _is_plain_middle(middle, mention) or f"{middle}-" in name:
            continue
        if words.two_surnames and _is_first_surname(middle, name):
            continue
        yield _part("middle", middle, mention)
        if is_patronymic(middle):
            gender = "female" if _FEMININE_PATRONYMIC.search(middle) else "male"
            yield _part("gender", middle, mention)._replace(value=gender)
    if suffix := generation(text, mention):
        yield suffix
    earlier = _EARLIER_NAME.search(text, max(mention.start - _LONGEST_WORD, 0), mention.start)
    if earlier and mention.given and _is_first_name(earlier[1]):  # "Roy" before "Thomas Baker"
        yield Claim(
            "variant", earlier.start(), mention.end, plain(text[earlier.start() : mention.end])
        )
        return
    written = plain(mention.written)
    if sorted(written.split()) != sorted(own) and mention.given and "\n" not in mention.written:
        yield Claim("variant", mention.start, mention.end, written)


def _is_first_name(word: str) -> bool:
    return word in given_names() and not is_common_word(word) and not lexicon("en").look_up(word)


def _is_first_surname(word: str, name: str) -> bool:
    """True of Montero in "Javier Montero Salas", and not of Luis in "José Luis Salas"."""
    typed = parse_name(name)
    return typed.has_two_surnames and plain(word) == plain(typed.middle[-1])


def _is_plain_middle(middle: str, mention: Mention) -> bool:
    """Not a nickname in quotation marks, a heading's word, or two words that have run together."""
    is_word = middle.istitle() or middle.isupper() or middle.startswith(("Mc", "Mac"))
    return is_word and middle in mention.written and not _NOT_ONE_NAME.search(mention.written)


def _part(kind: str, word: str, mention: Mention) -> Claim:
    place = re.search(
        rf"(?<!^){re.escape(word)}(?![a-z])" if kind == "middle" else re.escape(word),
        mention.written,
    )
    start = mention.start + (place.start() if place else max(mention.written.find(word), 0))
    return Claim(kind, start, start + len(word), plain(word))

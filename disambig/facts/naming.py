"""What the form of a mention says: middle and given names, a generation, a variant."""

import re
from collections.abc import Iterator

from disambig.facts.claims import Claim
from disambig.facts.values import plain
from disambig.text.mentions import Mention
from disambig.text.name_forms import is_patronymic

_GENERATION = re.compile(
    r"(?:,? |-)\(?(?P<word>[JS]n?r\b\.?|[JS]R\b|[js]r\."
    r"|(?:Junior|Senior|Júnior|Filho)(?! [A-Z]| [a-z]{4})"
    r"|III\b|IV\b|II\b|младш\w+|старш\w+(?! \w)|hijo(?=\))|padre(?=\)))"
)
_GENERATIONS = {"j": "junior", "f": "junior", "h": "junior", "м": "junior", "ii": "junior",
                "s": "senior", "p": "senior", "с": "senior", "iii": "iii", "iv": "iv"}  # fmt: skip
_FEMININE_PATRONYMIC = re.compile("(?:[ое]вн|ичн|[oe][vw]n)[аыеуa]")


def generation(text: str, mention: Mention) -> Claim | None:
    found = _GENERATION.match(text, mention.end)
    if not found:
        return None
    word = found["word"].lower()
    return Claim("generation", *found.span("word"), _GENERATIONS.get(word) or _GENERATIONS[word[0]])


def name_claims(text: str, mention: Mention, name: str) -> Iterator[Claim]:
    own = plain(name).split()
    if len(own) == 1 and mention.given:
        yield _part("given", mention.given, mention)
    for middle in mention.middle[:1]:
        if middle not in mention.written or not middle[0].isupper():
            continue
        yield _part("middle", middle, mention)
        if is_patronymic(middle):
            gender = "female" if _FEMININE_PATRONYMIC.search(middle) else "male"
            yield _part("gender", middle, mention)._replace(value=gender)
    if suffix := generation(text, mention):
        yield suffix
    written = plain(mention.written)
    if sorted(written.split()) != sorted(own) and mention.given and "\n" not in mention.written:
        yield Claim("variant", mention.start, mention.end, written)


def _part(kind: str, word: str, mention: Mention) -> Claim:
    place = re.search(
        rf"(?<!^){re.escape(word)}(?![a-z])" if kind == "middle" else re.escape(word),
        mention.written,
    )
    start = mention.start + (place.start() if place else max(mention.written.find(word), 0))
    return Claim(kind, start, start + len(word), plain(word))

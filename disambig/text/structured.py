"""What a page says in schema.org terms, as JSON-LD or microdata."""

import contextlib
import html
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from turbohtml import Document, Element

from disambig.text.content import Property, plain_letters, tidy_lines
from disambig.text.mentions import is_mentioned

Node = dict[str, Any]

_MOST_NODES = 5_000
_MOST_VALUES = 100  # of one property
_MOST_BEARERS = 20
_LONGEST_VALUE = 2_000
_DEEPEST = 3  # a person's workLocation has an address, which has a country
_TAG = re.compile(r"</?([a-zA-Z][a-zA-Z0-9]*)(?:\s[^<>]*)?/?>")
_BLOCKS = ("p", "br", "div", "li", "h1", "h2", "h3", "h4")
_WRAPPING = re.compile(r"\A[\s/*]*(?:<!\[CDATA\[|<!--)?[\s/*]*")
_WORK = re.compile("Article|Posting|Report|Thesis|Book$|Chapter|Review$|VideoObject|Episode")
_PERSON = re.compile("Person$")
_PERSON_PROPERTIES = (  # noqa: SIM905
    "alternateName additionalName honorificSuffix gender birthDate deathDate birthPlace "
    "deathPlace jobTitle hasOccupation worksFor affiliation memberOf alumniOf homeLocation "
    "workLocation address nationality spouse children parent sibling relatedTo colleague email "
    "url sameAs identifier knowsAbout award description"
).split()
_PLACE_PARTS = ("addressLocality", "addressRegion", "addressCountry")
# What it says of a person that something else lists them under this property.
_INVERSES = {
    "employee": "worksFor", "founder": "worksFor", "member": "memberOf", "alumni": "alumniOf",
    "athlete": "memberOf", "spouse": "spouse", "children": "parent", "parent": "children",
    "sibling": "sibling",
}  # fmt: skip


def plain_text(marked_up: str) -> str:
    """Sites often leave tags and entities in their metadata."""
    text = _TAG.sub(lambda tag: "\n" if tag[1].lower() in _BLOCKS else "", html.unescape(marked_up))
    return tidy_lines(plain_letters(html.unescape(text).encode(errors="replace").decode()))


class SchemaGraph:
    """The things that a page describes, however deeply it nests them."""

    def __init__(self, roots: Iterable[object]) -> None:
        self._nodes: list[Node] = []
        self._texts: dict[tuple[int, str, int], str] = {}
        waiting = list(roots)[::-1]
        while waiting and len(self._nodes) < _MOST_NODES:
            item = waiting.pop()
            if isinstance(item, dict):
                self._nodes.append(item)
                waiting += reversed(item.values())
            elif isinstance(item, list):
                waiting += reversed(item)
        described = sorted(
            (n for n in self._nodes if isinstance(n.get("@id"), str) and n["@id"]), key=len
        )
        self._by_id = {node["@id"]: node for node in described}  # the fullest one stays

    def of_type(self, pattern: re.Pattern[str]) -> list[Node]:
        return [node for node in self._nodes if _has_type(node, pattern)]

    @property
    def works(self) -> list[Node]:
        """Articles, papers, posts and the like."""
        return self.of_type(_WORK)

    def values(self, node: Node, key: str, depth: int = 0) -> list[str]:
        """A property's values as text. A thing stands for its name."""
        texts = (self._text(value, key, depth) for value in self._listed(node, key))
        return list(dict.fromkeys(filter(None, texts)))

    def first(self, nodes: Sequence[Node], key: str) -> str:
        return next((value for node in nodes for value in self.values(node, key)), "")

    def properties(self, name: str) -> Iterator[Property]:
        """About each `Person` that bears the name."""
        people = self.of_type(_PERSON)
        bearers = [person for person in people if self._bears(person, name)][:_MOST_BEARERS]
        numbers: dict[tuple[str, ...], int] = {}
        for person in bearers:
            # A page often repeats one person, as its author and again as its subject.
            traits = (self.first([person], key) for key in ("name", "birthDate", "jobTitle"))
            bearer = _number_of(tuple(traits), numbers)
            said = [(key, v) for key in _PERSON_PROPERTIES for v in self.values(person, key)]
            written = ("name", self._text(person, "", 0))
            for key, value in [written, *said, *self._said_by_others(person)]:
                yield Property(key=key, value=value[:_LONGEST_VALUE], bearer=bearer)

    def _bears(self, person: Node, name: str) -> bool:
        names = [self._text(person, "", 0), *self.values(person, "alternateName")]
        return any(is_mentioned(written, name) for written in names)

    def _said_by_others(self, person: Node) -> Iterator[tuple[str, str]]:
        for node in self._nodes:
            for key in node.keys() & _INVERSES.keys():
                if any(value is person for value in self._listed(node, key)):
                    yield from ((_INVERSES[key], value) for value in self.values(node, "name"))
            if any(author is person for author in self._listed(node, "author")):
                own = self._text(person, "", 0)
                yield from (("coauthor", a) for a in self.values(node, "author") if a != own)
                yield from (("publisher", value) for value in self.values(node, "publisher"))

    def _listed(self, node: Node, key: str) -> list[object]:
        """With references by `@id` followed."""
        value = node.get(key, [])
        return [
            self._by_id.get(str(item.get("@id", "")), item) if isinstance(item, dict) else item
            for item in (value[:_MOST_VALUES] if isinstance(value, list) else [value])
        ]

    def _text(self, value: object, key: str, depth: int) -> str:
        if isinstance(value, str | int) and not isinstance(value, bool):
            return plain_text(str(value))
        if not isinstance(value, dict) or depth > _DEEPEST:
            return ""
        # Things may refer to each other many times over.
        asked = (id(value), key, depth)
        if asked not in self._texts:
            self._texts[asked] = self._name_of(value, key, depth)[:_LONGEST_VALUE]
        return self._texts[asked]

    def _name_of(self, value: Node, key: str, depth: int) -> str:
        for keys, separator in (
            (("@value",), ""),
            (("value",), ""),  # an identifier's
            (_PLACE_PARTS, ", "),
            (("name",), ""),
            (("givenName", "familyName"), " "),
            (("address",), ""),
            ((key,), ""),  # a `Role` repeats the property that it qualifies
        ):
            if parts := [part for k in keys for part in self.values(value, k, depth + 1)[:1]]:
                return separator.join(parts)
        return ""


def _has_type(node: Node, pattern: re.Pattern[str]) -> bool:
    types = node.get("@type")
    return any(pattern.search(str(one)) for one in (types if isinstance(types, list) else [types]))


def _number_of(traits: tuple[str, ...], numbers: dict[tuple[str, ...], int]) -> int:
    """That of an earlier person whom no trait contradicts, or else a new one."""
    for known, number in numbers.items():
        if all(a == b or not (a and b) for a, b in zip(known, traits, strict=True)):
            return number
    return numbers.setdefault(traits, len(numbers))


def read_graph(tree: Document, scripts: Sequence[Element], *, has_microdata: bool) -> SchemaGraph:
    roots = []
    for script in scripts:
        if "ld+json" in str(script.attr("type")).lower():
            # Unlike the parser's own reader, this allows line breaks in strings, which are common.
            with contextlib.suppress(ValueError, RecursionError):
                source = _WRAPPING.sub("", script.text)
                roots.append(json.JSONDecoder(strict=False).raw_decode(source)[0])
    if has_microdata:
        with contextlib.suppress(RecursionError):
            roots += map(_as_node, tree.microdata())
    return SchemaGraph(roots)


def _as_node(item: Any) -> object:
    """A microdata item as JSON-LD would have it."""
    if isinstance(item, str):
        return item
    properties = {key: list(map(_as_node, values)) for key, values in item.properties.items()}
    return properties | {"@type": item.type or ""}

"""The NEEL challenge's answer format, and its scorer.

A line is a post's id, then a mention and an entity's URI for each link, separated by tabs.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from urllib.parse import unquote

from disambig.annotate.entities.linker import EntityLink
from disambig.annotate.match_counts import MatchCounts
from disambig.errors import InputError
from disambig.text.decoding import decode

Pair = tuple[str, str]  # a mention and its entity's title

_ENGLISH_WIKIPEDIA = re.compile(r"^https?://en\.wikipedia\.org/wiki/")
_BEFORE_TITLE = re.compile(r"^(?:wiki:|https?://(?:.*?(?:/resource/|/page/|/wiki/|title=)|.*/))")


def neel_line(post: str, links: Iterable[EntityLink]) -> str:
    fields = [post]
    for link in links:
        uri = _ENGLISH_WIKIPEDIA.sub("http://dbpedia.org/resource/", link.url)
        fields += [link.mention, uri or "wiki:" + link.entity.replace(" ", "_")]
    return "\t".join(" ".join(field.split()) for field in fields)


def read_neel(path: Path) -> dict[str, list[Pair]]:
    """Each post's pairs. DBpedia and Wikipedia addresses of one entity give the same title."""
    try:
        lines = decode(path.read_bytes()).lstrip("\ufeff").splitlines()
    except OSError as error:
        raise InputError(f"{path} cannot be read ({error.strerror}).") from None
    posts: dict[str, list[Pair]] = {}
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        post, *fields = (_unquoted(field) for field in line.rstrip().split("\t"))
        if len(fields) % 2:  # the challenge's gold has the post's text after its id
            fields = fields[1:]
        pairs = list(zip(fields[::2], fields[1::2], strict=True))
        are_uris = all(_BEFORE_TITLE.match(uri) for _, uri in pairs)
        if not post or "://" in post or not are_uris:
            raise InputError(
                f"Line {number} of {path.name} is not an id and then mentions and URIs, "
                "separated by tabs."
            )
        titles = [unquote(_BEFORE_TITLE.sub("", uri)).replace("_", " ") for _, uri in pairs]
        posts.setdefault(post.strip("'"), []).extend(zip(fields[::2], titles, strict=True))
    if not posts:
        raise InputError(f"{path.name} is empty.")
    return posts


def _unquoted(field: str) -> str:
    """Spreadsheets may quote a field. A CSV reader would trip on the lone quotes in posts."""
    return re.sub(r'^"(.*)"$', lambda quoted: quoted[1].replace('""', '"'), field.strip())


def score_links(
    gold: Mapping[str, Sequence[Pair]], answer: Mapping[str, Sequence[Pair]]
) -> MatchCounts:
    """A pair is right if mention and entity both match, and it comes in the gold's order."""
    return MatchCounts(
        correct=sum(_in_order(pairs, answer.get(post, ())) for post, pairs in gold.items()),
        found=sum(len(answer.get(post, ())) for post in gold),
        expected=sum(map(len, gold.values())),
    )


def _in_order(expected: Sequence[Pair], found: Sequence[Pair]) -> int:
    """The length of the longest common subsequence."""
    best = [0] * (len(found) + 1)
    for pair in expected:
        previous = best[:]
        for i, other in enumerate(found):
            best[i + 1] = previous[i] + 1 if pair == other else max(best[i], previous[i + 1])
    return best[-1]

"""Link a short text's mentions to entities: Castro (2014), section 3.2.3.

normalise -> enrich -> spot -> filter -> disambiguate -> prune
"""

from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass, field, replace

from disambig.annotate.entities.coherence import Method, Spot, choose
from disambig.annotate.entities.knowledge import MAX_WORDS, KnowledgeBase
from disambig.annotate.entities.normalise import HASHTAG, URL, Token, phrases_of
from disambig.annotate.marks import Mark, without_overlaps
from disambig.records import fold, name_key

_PASSAGE_WORDS = 60  # a longer text is linked in pieces of about a post's length
_CONTEXT_CHARACTERS = 600


@dataclass(frozen=True)
class LinkOptions:
    """Each stage's switch and threshold. The first three numbers are the paper's."""

    normalise: bool = True
    filter: bool = True
    method: Method = "jaccard"  # "commonness" switches disambiguation off
    prune: bool = True
    min_link_probability: float = 0.02
    min_commonness: float = 0.005
    epsilon: float = 0.3
    min_score: float = 0.05
    min_shared_links: int = 3  # fewer incoming links in common are chance; the paper has 1
    max_words: int = MAX_WORDS


@dataclass(frozen=True)
class Context:
    """What enriches a post. Its mentions vote, but are not themselves annotated."""

    titles: Mapping[str, str] = field(default_factory=dict)  # by URL
    hashtags: Mapping[str, str] = field(default_factory=dict)  # by folded tag, without the #

    def about(self, text: str) -> str:
        titles = (self.titles.get(url, "") for url in URL.findall(text))
        meanings = (self.hashtags.get(fold(tag), "") for tag in HASHTAG.findall(text))
        return "\n".join(dict.fromkeys((*titles, *meanings)))[:_CONTEXT_CHARACTERS]


@dataclass(frozen=True, slots=True, kw_only=True)
class EntityLink:
    start: int
    end: int
    mention: str
    entity: str
    url: str
    score: float  # the mean of link probability and coherence, which pruning tests
    link_probability: float
    commonness: float
    coherence: float

    @property
    def mark(self) -> Mark:
        return Mark(self.start, self.end, self.entity, self.url)


def link_entities(
    text: str,
    base: KnowledgeBase,
    options: LinkOptions | None = None,
    context: Context | None = None,
    name: str = "",
) -> list[EntityLink]:
    """The entities that `text` mentions, in order; no two mentions overlap.

    `name`, the name searched for, is never linked: most of its bearers are not the famous one.
    """
    options = options or LinkOptions()
    about = context.about(text) if context else ""
    voters = [
        replace(spot, start=spot.start + len(text), end=spot.end + len(text))
        for spot in _spot(phrases_of(about, base, options.normalise), base, options)
    ]
    name_words = set(name_key(name).split())
    links = []
    for passage in _passages(phrases_of(text, base, options.normalise)):
        spots = _spot(passage, base, options, name_words)
        choices = choose(
            spots + voters,
            base,
            method=options.method,
            epsilon=options.epsilon,
            min_shared=options.min_shared_links,
        )
        for spot, (sense, coherence) in zip(spots, choices, strict=False):
            probability = spot.anchor.link_probability
            score = (probability + coherence) / 2
            if score >= options.min_score or not options.prune:
                link = EntityLink(
                    start=spot.start,
                    end=spot.end,
                    mention=text[spot.start : spot.end],
                    entity=sense.title,
                    url=base.url(sense.title),
                    score=score,
                    link_probability=probability,
                    commonness=sense.commonness,
                    coherence=coherence,
                )
                links.append(link)
    # The longer of two overlapping mentions is the more specific.
    return without_overlaps(sorted(links, key=lambda link: (link.start - link.end, -link.score)))


def _passages(runs: list[list[Token]]) -> Iterator[list[list[Token]]]:
    passage: list[list[Token]] = []
    for run in runs:
        for start in range(0, len(run), _PASSAGE_WORDS):
            # Pieces of an endless run overlap, so that no mention falls between two.
            piece = run[start : start + _PASSAGE_WORDS + MAX_WORDS - 1]
            if passage and sum(map(len, passage)) + len(piece) > _PASSAGE_WORDS:
                yield passage
                passage = []
            passage.append(piece)
    if passage:
        yield passage


def _spot(
    runs: list[list[Token]], base: KnowledgeBase, options: LinkOptions, name: Set[str] = frozenset()
) -> list[Spot]:
    """Every n-gram that is an anchor, as written or else in standard spelling."""
    grams = []
    for run in runs:
        written, standard = [t.written for t in run], [t.standard for t in run]
        for first in range(len(run)):
            for last in range(first + 1, min(first + options.max_words, len(run)) + 1):
                if name and all(word in name or len(word) == 1 for word in written[first:last]):
                    continue
                spellings = " ".join(written[first:last]), " ".join(standard[first:last])
                grams.append((run[first].start, run[last - 1].end, spellings))
    phrases = (text for *_, spellings in grams for text in spellings)
    if options.filter:
        anchors = base.anchors(phrases, options.min_link_probability, options.min_commonness)
    else:
        anchors = base.anchors(phrases)
    return [
        Spot(start=start, end=end, anchor=anchor)
        for start, end, (as_written, as_standard) in grams
        if (anchor := anchors.get(as_written) or anchors.get(as_standard))
    ]

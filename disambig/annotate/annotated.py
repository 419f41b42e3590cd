"""Annotate many texts and lay out the result, for the command line and the app alike."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Generic, TypeVar

from disambig.annotate.entities.knowledge import KnowledgeBase
from disambig.annotate.entities.linker import Context, EntityLink, LinkOptions, link_entities
from disambig.annotate.entities.normalise import URL
from disambig.annotate.legal.catalogue import Catalogue
from disambig.annotate.legal.crf import Crf
from disambig.annotate.legal.references import Reference, find_references
from disambig.annotate.marks import html_document, without_overlaps
from disambig.annotate.texts import Text

if TYPE_CHECKING:
    from disambig.annotate.classes.pairing import WordClass
    from disambig.annotate.classes.slots import Filler

Found = TypeVar("Found", EntityLink, Reference)
Row = dict[str, object]


@dataclass(frozen=True, kw_only=True)
class Annotated(Generic[Found]):
    source: Text
    text: str  # what the offsets refer to: the page's text or its short form
    found: list[Found]


def annotate_entities(
    texts: Sequence[Text],
    base: KnowledgeBase,
    options: LinkOptions | None = None,
    *,
    hashtags: Mapping[str, str] | None = None,
    titles: Callable[[list[str]], Mapping[str, str]] | None = None,
    whole_pages: bool = False,
) -> list[Annotated[EntityLink]]:
    """`titles`, such as `fetch_titles`, gives the titles of the pages that the texts link to."""
    posts = [text.text if whole_pages else text.short for text in texts]
    urls = list(dict.fromkeys(url for post in posts for url in URL.findall(post)))
    context = Context(titles(urls) if titles and urls else {}, hashtags or {})
    return [
        Annotated(
            source=text, text=post, found=link_entities(post, base, options, context, text.name)
        )
        for text, post in zip(texts, posts, strict=True)
    ]


def annotate_references(
    texts: Iterable[Text], catalogue: Catalogue | None = None, crf: Crf | None = None
) -> list[Annotated[Reference]]:
    """By pattern; a `crf` adds what it finds where the patterns found nothing."""
    results = []
    for text in texts:
        found = find_references(text.text)
        if crf:
            found = without_overlaps(found + crf.references(text.text))
        linked = list(map(catalogue.link, found)) if catalogue else found
        results.append(Annotated(source=text, text=text.text, found=linked))
    return results


def found_rows(results: Iterable[Annotated[Found]]) -> list[Row]:
    return [
        {"text": result.source.id, **_describe(found, result.text)}
        for result in results
        for found in result.found
    ]


def _describe(found: EntityLink | Reference, text: str) -> Row:
    place = {"start": found.start, "end": found.end, "mention": text[found.start : found.end]}
    if isinstance(found, Reference):
        return {**place, "type": found.type, "normal": found.normal, "url": found.url}
    return {key: round(v, 4) if isinstance(v, float) else v for key, v in asdict(found).items()}


def found_html(title: str, results: Iterable[Annotated[Found]]) -> str:
    sections = (
        (result.source.title or result.source.id, result.text, [f.mark for f in result.found])
        for result in results
    )
    return html_document(title, sections)


def class_rows(classes: Iterable["WordClass"]) -> list[Row]:
    return [
        {"slot": found.slot, "size": len(found.words), "words": ", ".join(found.words)}
        for found in classes
    ]


def filler_rows(fillers: Iterable["Filler"], texts: Sequence[Text]) -> list[Row]:
    return [
        {"word": f.word, "count": f.count, "pages": ", ".join(texts[i].id for i in f.texts)}
        for f in fillers
    ]

"""`disambig annotate`: entity links, legal references and word classes."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from disambig.cli.common import Names, progress_bar, tell, write
from disambig.cli.inputs import Columns, Encoding, Part
from disambig.cli.sparing import sparing_inputs
from disambig.wording import printable

if TYPE_CHECKING:
    from disambig.annotate.annotated import Row
    from disambig.annotate.texts import Text

commands = typer.Typer(
    help="Find entities, legal references and word classes.", no_args_is_help=True
)

_SOURCE = "Pages in a folder, a zip or a table; a .txt file; or - for standard input."
Source = Annotated[Path, typer.Argument(help=_SOURCE, metavar="SOURCE")]
Out = Annotated[Path | None, typer.Option(help="Write to this file.")]
Keep = Annotated[Path | None, typer.Option(help="Save here instead of in the workspace.")]
DEMO = Path("demo")


def _share(meaning: str) -> Any:
    return typer.Option(min=0, max=1, help=meaning)


def _count(meaning: str, least: int = 1, most: int | None = None) -> Any:
    return typer.Option(min=least, max=most, help=meaning)


def _texts(
    source: Path,
    names: list[str] | None,
    part: str | None,
    columns: list[str] | None,
    encoding: str | None,
    by_line: bool = False,
) -> list[Text]:
    from disambig.annotate.texts import plain_texts, read_texts
    from disambig.config import parse_settings
    from disambig.text.decoding import decode, known_encoding

    if source == Path("-"):
        return plain_texts(
            decode(sys.stdin.buffer.read(), known_encoding(encoding)), "Standard input", by_line
        )
    chosen = parse_settings(columns or [])
    return read_texts(
        source, by_line, tell, name=names, collection=part, columns=chosen, encoding=encoding
    )


def _titles(urls: list[str]) -> dict[str, str]:
    from disambig.annotate.texts import fetch_titles

    titles = fetch_titles(urls)
    if len(titles) < len(urls):
        tell(f"{len(urls) - len(titles):,} of {len(urls):,} linked pages could not be read.")
    return titles


def _given(**settings: object) -> dict[str, Any]:
    return {key: value for key, value in settings.items() if value is not None}


def _table(rows: Sequence[Row], format: str, columns: Sequence[str] = ()) -> str:
    if not rows:
        tell("Nothing was found.")
    if format == "json":
        return json.dumps(rows, ensure_ascii=False, indent=1) + "\n"
    if format == "csv":
        from disambig.export.spreadsheet import to_csv

        return to_csv(rows)
    lines = ("\t".join(printable(str(row[key])) for key in columns or row) for row in rows)
    return "".join(line.rstrip() + "\n" for line in lines)


@commands.command()
@sparing_inputs
def build(dump: Annotated[Path, typer.Argument(metavar="DUMP")], out: Keep = None) -> None:
    """Build the knowledge base from a MediaWiki dump. It may be .xml, .bz2, .gz or .xz."""
    from disambig.annotate.entities.build import build_knowledge_base
    from disambig.annotate.resources import knowledge_base_path

    with progress_bar("Building the knowledge base") as progress:
        base = build_knowledge_base(
            dump, out or knowledge_base_path(), lambda share: progress(round(share * 1000), 1000)
        )
    tell(", ".join(f"{n:,} {what}" for what, n in base.size().items()) + f" in {base.path}")


@commands.command()
@sparing_inputs
def entities(
    source: Source,
    names: Names = None,
    part: Part = None,
    columns: Columns = None,
    encoding: Encoding = None,
    base: Annotated[Path | None, typer.Option(help="Another knowledge base, or `demo`.")] = None,
    hashtags: Annotated[Path | None, typer.Option(help="A table: hashtag, definition.")] = None,
    titles: Annotated[bool, typer.Option(help="Fetch the titles of linked pages.")] = False,
    whole_pages: Annotated[bool, typer.Option(help="Link pages' text, not snippets.")] = False,
    normalise: Annotated[bool, typer.Option(help="Split hashtags and expand slang.")] = True,
    filter: Annotated[bool, typer.Option(help="Drop unlikely phrases and rare senses.")] = True,
    method: Annotated[
        Literal["jaccard", "tagme", "commonness"], typer.Option(help="How a sense is chosen.")
    ] = "jaccard",
    prune: Annotated[bool, typer.Option(help="Drop links with a low score.")] = True,
    max_words: Annotated[int | None, _count("The longest mention.", most=6)] = None,
    min_link_probability: Annotated[float | None, _share("How often a phrase is a link.")] = None,
    min_commonness: Annotated[float | None, _share("A sense's share of those links.")] = None,
    epsilon: Annotated[float | None, _share("So near the best, the commonest wins.")] = None,
    min_shared_links: Annotated[int | None, _count("For two entities to be related.")] = None,
    min_score: Annotated[float | None, _share("For a link to be kept.")] = None,
    format: Literal["text", "json", "csv", "html", "neel"] = "text",
    out: Out = None,
) -> None:
    """Link mentions in snippets or posts (one a line) to entities."""
    from disambig.annotate import annotated, resources
    from disambig.annotate.entities.knowledge import KnowledgeBase
    from disambig.annotate.entities.linker import LinkOptions
    from disambig.annotate.entities.neel import neel_line

    if base == DEMO:
        knowledge = resources.demo_knowledge_base()
    else:
        knowledge = KnowledgeBase(base or resources.knowledge_base_path())
    thresholds = _given(
        max_words=max_words,
        min_link_probability=min_link_probability,
        min_commonness=min_commonness,
        epsilon=epsilon,
        min_shared_links=min_shared_links,
        min_score=min_score,
    )
    found = annotated.annotate_entities(
        _texts(source, names, part, columns, encoding, by_line=True),
        knowledge,
        LinkOptions(normalise, filter, method, prune, **thresholds),
        hashtags=resources.read_hashtags(hashtags) if hashtags else None,
        titles=_titles if titles else None,
        whole_pages=whole_pages,
    )
    if format == "neel":
        output = "".join(neel_line(post.source.id, post.found) + "\n" for post in found)
    elif format == "html":
        output = annotated.found_html("Entities", found)
    else:
        output = _table(annotated.found_rows(found), format, ("text", "mention", "entity", "url"))
    write(output.encode(errors="replace"), out)


@commands.command()
@sparing_inputs
def score(gold: Path, answer: Path) -> None:
    """Score entity links against a gold file. Both are in the NEEL format."""
    from disambig.annotate.entities.neel import read_neel, score_links

    expected, given = read_neel(gold), read_neel(answer)
    if unknown := len(given.keys() - expected.keys()):
        tell(f"{unknown} of the {len(given)} posts in {answer.name} are not in {gold.name}.")
    scores = score_links(expected, given)
    print(f"precision {scores.precision:.3f}  recall {scores.recall:.3f}  F1 {scores.f1:.3f}")


@commands.command()
@sparing_inputs
def legal(
    source: Source,
    names: Names = None,
    part: Part = None,
    columns: Columns = None,
    encoding: Encoding = None,
    catalogue: Annotated[Path | None, typer.Option(help="A table (title, url), or `demo`.")] = None,
    crf: Annotated[bool, typer.Option(help="Add what the trained CRF finds.")] = False,
    model: Annotated[Path | None, typer.Option(help="The same, with this CRF model.")] = None,
    format: Literal["text", "json", "csv", "html"] = "text",
    out: Out = None,
) -> None:
    """Find and link references to laws, decrees and the like."""
    from disambig.annotate import annotated, resources
    from disambig.annotate.legal.crf import Crf

    tagger = Crf(model or resources.crf_path()) if crf or model else None
    table = resources.demo_file("catalogue.csv") if catalogue == DEMO else catalogue
    known = resources.read_catalogue(table) if table else resources.kept_catalogue()
    found = annotated.annotate_references(
        _texts(source, names, part, columns, encoding), known, tagger
    )
    if not known:
        tell(f"There is no catalogue, so nothing is linked. {resources.HOW_TO_GET_CATALOGUE}")
    if format == "html":
        output = annotated.found_html("Legal references", found)
    else:
        output = _table(annotated.found_rows(found), format, ("text", "mention", "normal", "url"))
    write(output.encode(errors="replace"), out)


@commands.command()
@sparing_inputs
def catalogue(table: Annotated[Path, typer.Argument(metavar="TABLE")]) -> None:
    """Keep a table (title, url) to link legal references with."""
    from disambig.annotate import resources

    read = resources.read_catalogue(table)
    resources.keep_catalogue(read)
    tell(f"{len(read.rows):,} instruments in {resources.catalogue_path()}")
    if read.skipped:
        tell(f"Rows left out for lack of a type and number, or of an address: {read.skipped:,}.")


@commands.command()
@sparing_inputs
def train(
    source: Source,
    names: Names = None,
    part: Part = None,
    columns: Columns = None,
    encoding: Encoding = None,
    out: Keep = None,
) -> None:
    """Train the legal CRF. It learns from the pattern matches and hyperlinks of some pages."""
    from disambig.annotate.legal.crf import link_texts, train_crf
    from disambig.annotate.resources import crf_path

    def examples() -> Iterator[tuple[str, list[str]]]:
        for text in _texts(source, names, part, columns, encoding):
            yield text.text, link_texts(text.markup())

    model = out or crf_path()
    tell(f"Learnt from {train_crf(examples(), model):,} references; the model is {model}")


@commands.command()
@sparing_inputs
def classes(
    source: Source,
    names: Names = None,
    part: Part = None,
    columns: Columns = None,
    encoding: Encoding = None,
    query: Annotated[str | None, typer.Option(help='Fill a slot: "at * University".')] = None,
    word: Annotated[str | None, typer.Option(help="Only the classes with this word.")] = None,
    min_shared: Annotated[int | None, _count("Slots that make two words a pair.")] = None,
    max_fillers: Annotated[int | None, _count("Skip slots with more fillers.", 2, 1000)] = None,
    max_partners: Annotated[int | None, _count("Drop words with more partners.")] = None,
    best_partners: Annotated[int | None, _count("Partners kept for each word.")] = None,
    merge_share: Annotated[float | None, _share("Tied pairs that merge two classes.")] = None,
    format: Literal["text", "json", "csv"] = "text",
    out: Out = None,
) -> None:
    """Group words that are used alike, or fill one slot."""
    from disambig.annotate import annotated
    from disambig.annotate.classes.pairing import ClassOptions, word_classes
    from disambig.annotate.classes.slots import SlotIndex

    settings = _given(
        min_shared=min_shared,
        max_fillers=max_fillers,
        max_partners=max_partners,
        best_partners=best_partners,
        merge_share=merge_share,
    )
    if query and (word or settings):
        raise typer.BadParameter(
            "--query lists one slot; --word and the thresholds are for classes."
        )
    texts = _texts(source, names, part, columns, encoding)
    index = SlotIndex([text.text for text in texts])
    if query:
        rows = annotated.filler_rows(index.fillers(query), texts)
    else:
        found = word_classes(index, ClassOptions(**settings))
        rows = annotated.class_rows(each for each in found if not word or word in each)
    write(_table(rows, format).encode(errors="replace"), out)

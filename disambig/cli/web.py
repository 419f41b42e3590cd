"""`disambig search` and `disambig download`."""

from typing import Annotated, Literal

import typer

from disambig.cli import inputs
from disambig.cli.cluster import cluster_collection
from disambig.cli.common import Settings, progress_bar, tell, write
from disambig.cli.destination import Format, Out, destination
from disambig.errors import InputError


def search(
    name: Annotated[str, typer.Argument(help="The person's name, in quotes.", metavar="NAME")],
    words: Annotated[
        str, typer.Option("--with", help="More words for the query, such as a place.")
    ] = "",
    aliases: inputs.Aliases = None,
    results: Annotated[int, typer.Option(min=1, max=1000, help="The most to take.")] = 100,
    service: Annotated[
        Literal["searxng", "brave"] | None, typer.Option(help="[default: the first that is set up]")
    ] = None,
    country: Annotated[
        str, typer.Option(help="Search from one country, such as ES. [default: all]")
    ] = "",
    language: Annotated[str, typer.Option(help="Prefer one language, such as es.")] = "",
    links: Annotated[bool, typer.Option("--links", help="Only list the links found.")] = False,
    config: inputs.ConfigName = "evidence",
    settings: Settings = None,
    kind: Format = None,
    out: Out = None,
) -> None:
    """Search the web for a name and separate the people found.

    Needs SEARXNG_URL or BRAVE_SEARCH_API_KEY in the environment. Brave is a paid service.
    """
    from disambig.account import Account, Omission
    from disambig.records import Collection, Search
    from disambig.sources.fetched import failure_notes
    from disambig.sources.web import fetch_pages
    from disambig.sources.web import search as engines
    from disambig.sources.web.pasted import without_repeats
    from disambig.sources.web.regions import region_named
    from disambig.text.names import tidy_name

    (chosen,) = inputs.read_configs([config], settings)
    to = destination(kind, out)
    ready = [one for one in engines.services() if one.title.lower().startswith(service or "")]
    if not ready:
        variables = {"searxng": engines.SEARXNG_SETTING, "brave": engines.BRAVE_SETTING}
        needed = variables[service] if service else " or ".join(variables.values())
        raise InputError(f"Searching needs {needed} to be set in the environment.")
    query, region = engines.query_for(name, words), region_named(country=country, language=language)
    with progress_bar("Searching") as progress:
        found = engines.find_pages(ready[0], query, results, progress, region=region)
    if found.note:
        tell(found.note)
    if links:
        write("".join(f"{page.url}\n" for page in found.pages).encode(), out)
        return
    name = tidy_name(name)
    repeats: list[Omission] = []
    with progress_bar("Fetching pages") as progress:
        pages = without_repeats(fetch_pages(name, found.pages, progress), repeats)
    for note in [
        *Account(left_out=tuple(repeats)).reasons(routine=True),
        *failure_notes(name, pages),
    ]:
        tell(note)
    cluster_collection(
        Collection(name, (Search(name, tuple(pages), tuple(aliases or ())),)), chosen, to
    )


def download(
    collection: Annotated[Literal["weps"], typer.Argument(metavar="COLLECTION")],
) -> None:
    """Download a research collection, once, and print where it is."""
    from disambig.sources.web.weps import download_weps

    missing: list[str] = []
    with progress_bar("Downloading WePS") as progress:
        path = download_weps(progress, missing)
    write(f"{path}\n".encode())
    for note in missing:
        tell(note)
    training = "weps-1/training"
    if any(f" {training} " in note for note in missing):
        tell("Run this command again to try for the missing pages.")
    else:
        tell(f'Try: disambig evaluate "{path}" --collection {training}')

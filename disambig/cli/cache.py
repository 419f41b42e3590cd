"""`disambig cache`."""

from typing import Annotated

import typer

from disambig.cli.common import write


def cache(
    clear: Annotated[bool, typer.Option("--clear", help="Empty it.")] = False,
    forget: Annotated[
        str | None, typer.Option(metavar="NAME", help="Drop one name's pages.")
    ] = None,
) -> None:
    """Show or clear the cache of read and fetched pages. Saved searches are not in it."""
    from disambig import cache, limits, paths

    if clear:
        cache.clear()
    if forget:
        cache.forget(forget)
    used, limit = cache.size() / limits.MB, limits.CACHE_BYTES / limits.MB
    write(f"{used:,.0f} MB of {limit:,.0f} MB in {paths.cache()}\n".encode())

"""`disambig app`."""

from typing import Annotated

import typer


def app(
    port: Annotated[int | None, typer.Option(help="[default: the first free from 8501]")] = None,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    browser: Annotated[bool, typer.Option(help="Open a browser tab.")] = True,
    shared: Annotated[
        bool,
        typer.Option("--shared", help="Give each visit a temporary workspace, as behind a proxy."),
    ] = False,
) -> None:
    """Open the app."""
    from disambig.ui.server import serve

    serve(host=host, port=port, browser=browser, shared=shared)

"""Start the app from anywhere, with the same safe settings as in the checkout."""

import ipaddress
import sys
import tomllib
from collections.abc import Iterator, Mapping
from typing import Any

import streamlit as st

from disambig import paths


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def is_shared() -> bool:
    """Whether people other than this machine's user can reach the app."""
    return not is_loopback(st.get_option("server.address") or "")


def serve(host: str, port: int | None, browser: bool) -> None:
    from streamlit.web import cli

    root = paths.app_root()
    options = dict(_dotted(tomllib.loads((root / ".streamlit/config.toml").read_text("utf-8"))))
    options["server.address"] = host
    # Unless told its address, Streamlit asks an outside service for it.
    options["browser.serverAddress"] = "localhost" if host in ("0.0.0.0", "::") else host
    # A loopback app answers only to its own names, which defeats DNS rebinding.
    options["server.allowedHosts"] += [host] if is_loopback(host) else ["*"]
    if port:
        options["server.port"] = port
    if not browser:
        options["server.headless"] = True
    flags = [
        f"--{key}={str(item).lower()}"
        for key, value in options.items()
        for item in (value if isinstance(value, list) else [value])
    ]
    sys.argv = ["streamlit", "run", str(root / "app.py"), *flags]
    cli.main(prog_name="streamlit")


def _dotted(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _dotted(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value

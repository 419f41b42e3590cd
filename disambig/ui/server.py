"""Start the app from anywhere, with the same safe settings as in the checkout."""

import ipaddress
import os
import re
import sys
import tomllib
from collections.abc import Iterator, Mapping
from typing import Any

import streamlit as st

from disambig import paths

SHARED = "DISAMBIG_SHARED"  # set, it does for `streamlit run app.py` what `--shared` does
_FORWARDED = "visitor.forwarded"
_FORWARDING_HEADER = re.compile(
    r"via|.*forwarded.*|x-original-.*|.*-(real|client|connecting)-ip|client-ip|tailscale-.*"
)


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def is_shared() -> bool:
    """Whether this session may be someone's other than this machine's user."""
    if os.environ.get(SHARED) or not is_loopback(st.get_option("server.address") or ""):
        return True
    # Remembered, because a session has no headers while its connection is down.
    if is_forwarded(st.context.headers):
        st.session_state[_FORWARDED] = True
    return _FORWARDED in st.session_state


def is_forwarded(headers: Mapping[str, str]) -> bool:
    """Whether a proxy passed the request on. One that does not say so still changes its host."""
    lowered = {name.lower(): value.lower() for name, value in headers.items()}
    if any(_FORWARDING_HEADER.fullmatch(name) for name in lowered):
        return True
    return "origin" in lowered and lowered["origin"].partition("://")[2] != lowered.get("host")


def serve(*, host: str, port: int | None, browser: bool, shared: bool) -> None:
    from streamlit.web import cli

    root = paths.app_root()
    options = dict(_dotted(tomllib.loads((root / ".streamlit/config.toml").read_text("utf-8"))))
    options["server.address"] = host
    # Unless told its address, Streamlit asks an outside service for it.
    options["browser.serverAddress"] = "localhost" if host in ("0.0.0.0", "::") else host
    if shared:
        os.environ[SHARED] = "1"
    # A private app answers only to its own names, which defeats DNS rebinding.
    options["server.allowedHosts"] += (
        ["*"] if os.environ.get(SHARED) or not is_loopback(host) else [host]
    )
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

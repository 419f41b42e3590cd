"""Hugging Face's client, which takes a while to import and so is imported where it is used."""

import os
from typing import Any


def hub_client() -> Any:
    """The `huggingface_hub` module, which reports usage unless told otherwise beforehand."""
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    import huggingface_hub

    return huggingface_hub

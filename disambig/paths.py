"""Where Disambig keeps things."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent


def home() -> Path:
    """The folder of everything that the user would miss: the workspace and site lists."""
    return Path(os.environ.get("DISAMBIG_HOME") or platformdirs.user_data_dir("disambig"))


def cache() -> Path:
    """The folder of everything that can be computed again."""
    if os.environ.get("DISAMBIG_HOME"):
        return home() / "cache"
    return Path(platformdirs.user_cache_dir("disambig"))


def app_root() -> Path:
    """The folder with `app.py`, `pages/` and `data/`: inside a wheel, or the checkout."""
    installed = _PACKAGE / "_app"
    return installed if installed.is_dir() else _PACKAGE.parent


def demo() -> Path:
    return app_root() / "data" / "demo"

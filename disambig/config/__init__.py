"""From what a user names (a preset, a TOML file, a function) to a checked configuration."""

import re
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from disambig.algorithms.base import Config
from disambig.algorithms.own import OwnFunction, from_function, from_reference, is_reference
from disambig.config.changes import changed, setting_named
from disambig.config.presets import (
    DEFAULT,
    PRESETS,
    all_presets,
    find_preset,
    preset_named,
    preset_summary,
)
from disambig.errors import InputError

__all__ = [
    "DEFAULT",
    "PRESETS",
    "Config",
    "ConfigLike",
    "all_presets",
    "configure",
    "from_toml",
    "parse_settings",
    "preset_named",
    "preset_summary",
    "setting_named",
    "split_name",
]

ConfigLike = Config | str | Path | OwnFunction


def configure(base: ConfigLike = DEFAULT, /, **changes: Any) -> Config:
    """A configuration with some settings changed.

    `base` is a Config, a preset, a TOML file, a function or "MODULE:FUNCTION". A name may carry
    settings as results print them: "hac threshold=0.2". Since `base` can name code to run, text
    from a link or an uploaded file goes through `preset_named` or `from_toml` instead.
    """
    if isinstance(base, str | Path):
        name, own = (str(base), {}) if _is_file(str(base)) else split_name(str(base))
        return changed(_named(name), own | changes)
    if isinstance(base, Config):
        return changed(base, changes)
    if not callable(base):
        raise InputError(f"A configuration is a preset, a TOML file or a function, not {base!r}.")
    return changed(from_function(base), changes)


def split_name(name: str) -> tuple[str, dict[str, str]]:
    """The inverse of `Config.name`: "hac threshold=0.2" is "hac" and its settings."""
    base, *assignments = re.split(r"\s+(?=[\w-]+=)", name.strip())
    return base, parse_settings(assignments)


def parse_settings(assignments: Iterable[str]) -> dict[str, str]:
    """`KEY=VALUE` strings, as `--set` takes them."""
    settings = {}
    for assignment in assignments:
        key, equals, value = assignment.partition("=")
        if not equals:
            raise InputError(f'"{assignment}" is not a setting; write it as KEY=VALUE.')
        settings[key.strip().replace("-", "_")] = value.strip()
    return settings


def from_toml(text: str) -> Config:
    """Settings in TOML. `preset = "atmc"` names a preset to start from."""
    values = tomllib.loads(text)
    return changed(preset_named(str(values.pop("preset", DEFAULT))), values)


def _named(name: str) -> Config:
    if preset := find_preset(name):
        return preset
    if _is_file(name):
        try:
            return from_toml(Path(name).read_text(encoding="utf-8-sig"))
        except (InputError, OSError, ValueError) as error:
            raise InputError(f"{name}: {error}") from None
    if is_reference(name):
        return from_reference(name)
    raise InputError(
        f'"{name}" is neither a TOML file nor a preset ({", ".join(all_presets())}), '
        "nor MODULE:FUNCTION."
    )


def _is_file(name: str) -> bool:
    try:
        return Path(name).is_file()
    except OSError:  # A name with many settings is too long for a path.
        return False

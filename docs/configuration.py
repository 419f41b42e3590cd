"""Rewrites the generated end of configuration.md. Run: python -m docs.configuration"""

from collections.abc import Iterable
from pathlib import Path
from statistics import mode

from disambig.algorithms.base import typed
from disambig.algorithms.registry import BUILT_IN
from disambig.config import PRESETS, Config, preset_summary
from disambig.config.changes import choices, setting_schema

PAGE = Path(__file__).with_suffix(".md")
MARK = "<!-- The rest is written by `python -m docs.configuration`. -->"


def page() -> str:
    introduction = PAGE.read_text(encoding="utf-8").partition(MARK)[0]
    presets = ((f"`{name}`", preset_summary(name), _departures(name)) for name in PRESETS)
    settings = dict.fromkeys(key for config in BUILT_IN for key in config.declared())
    del settings["algorithm"]
    return "\n".join(
        [
            introduction + MARK,
            "\n## Presets\n",
            *_table(("Preset", "What it does", "Algorithm and changes"), presets),
            "\n## Settings\n",
            *_table(
                ("Setting", "Values", "Default", "Applies to", "Meaning"),
                map(_setting, settings),
            ),
            "",
        ]
    )


def _departures(preset: str) -> str:
    config = PRESETS[preset]
    changes = {"algorithm": config.algorithm, **config.presets[preset].changes}
    return " ".join(f"`{key}={typed(value)}`" for key, value in changes.items())


def _setting(key: str) -> tuple[str, ...]:
    owners = [config for config in BUILT_IN if key in config.declared()]
    schema = setting_schema(type(owners[0]), key)
    if "minimum" in schema:
        kind = "whole number, " if schema["type"] == "integer" else ""
        values = f"{kind}{schema['minimum']:,} to {schema['maximum']:,}"
    else:
        words = ("true", "false") if schema["type"] == "boolean" else choices(owners[0], key)
        values = ", ".join(f"`{word}`" for word in words) or "text"
    meaning = f"{schema['title']}. {schema['description']}"
    return f"`{key}`", values, _defaults(key, owners), _applies_to(key, owners), meaning


def _defaults(key: str, owners: list[Config]) -> str:
    """The usual default, then each algorithm that has another."""
    values = {config.algorithm: typed(getattr(config, key)) for config in owners}
    usual = mode(values.values())
    others = (f"`{value}` in {name}" for name, value in values.items() if value != usual)
    return "; ".join([f"`{usual}`", *others]) if usual else ""


def _applies_to(key: str, owners: list[Config]) -> str:
    conditions = (one for config in owners for one in config.conditions if key in one.settings)
    words = dict.fromkeys(condition.words for condition in conditions)
    names = ", ".join(config.algorithm for config in owners)
    return f"{names} (only {'; '.join(words)})" if words else names


def _table(header: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> list[str]:
    return [f"| {' | '.join(cells)} |" for cells in (header, ("---",) * len(header), *rows)]


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")

"""Rewrites the generated end of configuration.md. Run: python -m docs.configuration"""

from collections.abc import Iterable
from pathlib import Path

from disambig.config import PRESET_WORDS, PRESETS, Config
from disambig.config.declarations import choices, conditions

PAGE = Path(__file__).with_suffix(".md")
MARK = "<!-- The rest is written by `python -m docs.configuration`. -->"


def page() -> str:
    introduction = PAGE.read_text(encoding="utf-8").partition(MARK)[0]
    presets = ((f"`{name}`", words, _departures(name)) for name, words in PRESET_WORDS.items())
    return "\n".join(
        [
            introduction + MARK,
            "\n## Presets\n",
            *_table(("Preset", "What it does", "How it departs from the defaults below"), presets),
            "\n## Settings\n",
            *_table(
                ("Setting", "Values", "Default", "Applies to", "Meaning"),
                map(_setting, Config.model_fields),
            ),
            "",
        ]
    )


def _departures(preset: str) -> str:
    settings = PRESETS[preset].settings().items()
    changed = (f"`{k}={_show(v)}`" for k, v in settings if v != Config.model_fields[k].default)
    return " ".join(changed)


def _setting(key: str) -> tuple[str, ...]:
    field, schema = Config.model_fields[key], Config.model_json_schema()["properties"][key]
    if "minimum" in schema:
        kind = "whole number, " if schema["type"] == "integer" else ""
        values = f"{kind}{schema['minimum']:,} to {schema['maximum']:,}"
    else:
        words = ("true", "false") if schema["type"] == "boolean" else choices(key)
        values = ", ".join(f"`{word}`" for word in words) or "text"
    default = f"`{_show(field.default)}`" if field.default != "" else ""
    applies = conditions(key)[-1].words if conditions(key) else "all"  # the narrowest
    return f"`{key}`", values, default, applies, f"{field.title}. {field.description}"


def _show(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def _table(header: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> list[str]:
    return [f"| {' | '.join(cells)} |" for cells in (header, ("---",) * len(header), *rows)]


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")

"""The configuration: presets, changes to them, and TOML in and out."""

import difflib
import tomllib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import tomli_w
from pydantic import ValidationError

from disambig.config.declarations import Declarations, choices, conditions
from disambig.errors import InputError
from disambig.records import name_key


class Config(Declarations):
    """How to separate the people. Get one from `configure`, which checks the combination."""

    def to_toml(self) -> str:
        return tomli_w.dumps(self.settings())

    @property
    def name(self) -> str:
        """The nearest preset and what differs from it, such as `hac threshold=0.2`."""
        own = self.settings()
        differences = {
            preset: {k: v for k, v in own.items() if v != getattr(config, k)}
            for preset, config in PRESETS.items()
            if config.algorithm == self.algorithm
        }
        nearest = min(differences, key=lambda preset: len(differences[preset]))
        changes = (
            f"{key}={str(value).lower() if isinstance(value, bool) else value}"
            for key, value in differences[nearest].items()
        )
        return " ".join([nearest, *changes])


_BAG_OF_WORDS = {"ngram": 1, "capitalised": False, "weighting": "tfidf", "social": "none"}

# Each algorithm is also a preset, which holds its defaults.
_PRESETS: dict[str, tuple[str, dict[str, Any]]] = {
    "evidence": ("Weighs every clue (recommended)", {"algorithm": "evidence"}),
    "evidence-lexical": (
        "Weighs every clue, without a language model",
        {"algorithm": "evidence", "encoder": "none"},
    ),
    "atmc": (
        "Links, shared phrases and topics, across languages",
        {"algorithm": "atc", "languages": "balanced"},
    ),
    "atc": ("Links, shared phrases and topics", {"algorithm": "atc"}),
    "upnd": ("Shared phrases only", {"algorithm": "atc", "links": "none", "phases": 2}),
    "links": ("Links only", {"algorithm": "atc", "phases": 1}),
    "hac": ("Similar words, with a fixed threshold", {"algorithm": "hac", **_BAG_OF_WORDS}),
    "affinity": (
        "Affinity Propagation: pages gather round typical ones",
        {"algorithm": "affinity", **_BAG_OF_WORDS},
    ),
    "berendsen": (
        "Similar words, with social pages treated apart",
        {"algorithm": "berendsen", **_BAG_OF_WORDS, "threshold": 0.225},
    ),
    "binary-kmeans": (
        "A set number of groups, by shared words",
        {"algorithm": "binary-kmeans", **_BAG_OF_WORDS},
    ),
    "divisive-kmeans": (
        "A set number of groups, by halving again and again",
        {"algorithm": "divisive-kmeans", **_BAG_OF_WORDS},
    ),
    "one-in-one": ("Baseline: every page is a different person", {"algorithm": "one-in-one"}),
    "all-in-one": ("Baseline: all pages are one person", {"algorithm": "all-in-one"}),
}
PRESETS = {name: Config(**values) for name, (_, values) in _PRESETS.items()}
PRESET_WORDS = {name: words for name, (words, _) in _PRESETS.items()}
DEFAULT = "evidence"


def configure(base: Config | str | Path = DEFAULT, /, **changes: Any) -> Config:
    """A preset, a TOML file or a Config, with some settings changed."""
    if not isinstance(base, Config):
        base = PRESETS.get(str(base).lower()) or _from_file(Path(base))
    changes = dict(_as_declared(key, value) for key, value in changes.items())
    config = _validated(dict(base) | changes)
    if config.algorithm != base.algorithm:
        config = _validated(dict(PRESETS[config.algorithm]) | changes)
    for key in changes:
        for unmet in (when for when in conditions(key) if not when.applies(config)):
            raise InputError(f'"{key}" has no effect here; it is a setting of {unmet.words}.')
    if config.has("languages", "translate-centroids") and not config.uses("centroid"):
        raise InputError("Only atc with phase 3 has centroids to translate; try translate-pages.")
    if config.has("translation_server", ""):
        raise InputError(
            "Translation sends text out, so it needs a server that you name: "
            "set translation_server to the address of a LibreTranslate server."
        )
    return config


def setting_named(key: str) -> str:
    """The setting that `key` spells, in any case and with any punctuation."""
    setting = _among(Config.model_fields, key)
    if setting not in Config.model_fields:
        close = difflib.get_close_matches(key.lower(), Config.model_fields, n=1)
        raise InputError(f'There is no setting "{key}"' + (f"; try {close[0]}." if close else "."))
    return setting


def _as_declared(key: str, value: Any) -> tuple[str, Any]:
    """A setting however it was typed: `Centroid-Weighting = "TF-IDF"` is understood."""
    setting = setting_named(key)
    return setting, _among(choices(setting), value)


def _among(words: Iterable[str], typed: Any) -> Any:
    """The word that differs from what was typed only in case and punctuation, or else that."""
    letters = name_key(str(typed)).replace(" ", "")
    return next((word for word in words if name_key(word).replace(" ", "") == letters), typed)


def _validated(values: Mapping[str, Any]) -> Config:
    try:
        return Config(**values)
    except ValidationError as error:
        first = error.errors()[0]
        setting, cause = first["loc"][0], first["msg"].removeprefix("Input ")
        cause = cause.partition(", unable to")[0]  # pydantic goes on to say how its parser failed
        raise InputError(f'{setting} cannot be "{first["input"]}": it {cause}.') from None


def from_toml(text: str) -> Config:
    """Settings in TOML. `preset = "atmc"` names a preset to start from."""
    values = tomllib.loads(text)
    preset = str(values.pop("preset", DEFAULT)).lower()
    if preset not in PRESETS:
        raise InputError(f'"{preset}" is not a preset ({", ".join(PRESETS)}).')
    return configure(preset, **values)


def _from_file(path: Path) -> Config:
    if not path.is_file():
        raise InputError(f'"{path}" is neither a TOML file nor a preset ({", ".join(PRESETS)}).')
    try:
        return from_toml(path.read_text(encoding="utf-8-sig"))
    except (InputError, OSError, ValueError) as error:
        raise InputError(f"{path}: {error}") from None


def parse_settings(assignments: list[str]) -> dict[str, str]:
    """`KEY=VALUE` strings, as `--set` takes them."""
    for assignment in assignments:
        if "=" not in assignment:
            raise InputError(f'"{assignment}" is not a setting; write it as KEY=VALUE.')
    pairs = (assignment.split("=", 1) for assignment in assignments)
    return {key.strip().replace("-", "_"): value.strip() for key, value in pairs}

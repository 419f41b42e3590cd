"""Every algorithm's presets, by name."""

import inspect
from collections.abc import Iterable

from disambig.algorithms.base import Config
from disambig.algorithms.own import FunctionConfig
from disambig.algorithms.registry import BUILT_IN, installed
from disambig.errors import InputError

DEFAULT = "evidence"


def _presets_of(algorithms: Iterable[Config]) -> dict[str, Config]:
    found = {}
    for defaults in algorithms:
        for name, preset in defaults.presets.items():
            found[name] = defaults.model_copy(update=preset.changes)
        found.setdefault(defaults.algorithm, defaults)
    return found


PRESETS = _presets_of(BUILT_IN)


def all_presets() -> dict[str, Config]:
    """The built-in presets, then those of installed algorithms, which cannot replace ours."""
    others = _presets_of(installed())
    return PRESETS | {name: config for name, config in others.items() if name not in PRESETS}


def find_preset(name: str) -> Config | None:
    """Other packages are loaded only if the name is none of ours."""
    return PRESETS.get(name.lower()) or all_presets().get(name.lower())


def preset_named(name: str) -> Config:
    if config := find_preset(name):
        return config
    raise InputError(f'"{name}" is not a preset ({", ".join(all_presets())}).')


def preset_summary(name: str) -> str:
    """What a preset does, in a few words. For a function, the first line of its docstring."""
    config = find_preset(name)
    if config is None:
        return ""
    if name in config.presets:
        return config.presets[name].summary
    described = config.function if isinstance(config, FunctionConfig) else type(config)
    first_line = inspect.cleandoc(described.__doc__ or "").partition("\n")[0]
    return first_line.rstrip(".") or "An algorithm from another package"

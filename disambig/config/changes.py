"""Settings as people type them, applied to a configuration and checked."""

import difflib
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, get_args

from pydantic import ValidationError, create_model

from disambig.algorithms.base import Config
from disambig.algorithms.own import is_reference
from disambig.algorithms.registry import BUILT_IN, installed
from disambig.errors import InputError
from disambig.records import name_key


def changed(base: Config, changes: Mapping[str, Any]) -> Config:
    """`base` with other values. Another `algorithm` starts from that algorithm's defaults."""
    changes = {setting_named(key, base): value for key, value in changes.items()}
    algorithm = str(changes.pop("algorithm", base.algorithm))
    if _spelling([base.algorithm], algorithm) != base.algorithm:
        base = _algorithm_named(algorithm)
    for setting in changes:
        if setting not in base.declared():
            owners = [one.algorithm for one in _algorithms() if setting in one.declared()]
            raise _no_effect(setting, ", ".join(owners))
    config = _validated(base, {key: as_declared(base, key, one) for key, one in changes.items()})
    for setting in changes:
        if unmet := config.unmet(setting):
            raise _no_effect(setting, unmet[0].words)
    config.check()
    return config


def setting_named(key: str, config: Config | None = None) -> str:
    """The setting of any algorithm that `key` spells, in any case and with any punctuation."""
    if config and (own := _spelling(config.declared(), key)):
        return own
    known = [setting for algorithm in _algorithms() for setting in algorithm.declared()]
    if setting := _spelling(known, key):
        return setting
    close = difflib.get_close_matches(key.lower(), known, n=1)
    raise InputError(f'There is no setting "{key}"' + (f"; try {close[0]}." if close else "."))


def choices(config: Config, setting: str) -> tuple[str, ...]:
    """The words that a setting can be. A number, a switch or free text has none."""
    options = get_args(config.declared()[setting].annotation)
    return tuple(option for option in options if isinstance(option, str))


@cache
def setting_schema(algorithm: type[Config], setting: str) -> dict[str, Any]:
    """A setting's type, range, title and help, in the terms of JSON Schema."""
    field = algorithm.declared()[setting]
    alone: Any = {setting: (field.annotation, field)}
    schema: dict[str, Any] = create_model("Setting", **alone).model_json_schema()["properties"]
    return dict(schema[setting])


def as_declared(config: Config, setting: str, value: Any) -> Any:
    """A value as the algorithm spells it, so that "TF-IDF" is understood as "tfidf"."""
    return _spelling(choices(config, setting), str(value)) or value


def _algorithms() -> tuple[Config, ...]:
    return (*BUILT_IN, *installed())


def _algorithm_named(typed: str) -> Config:
    """Settings come from links and files too, so this never imports what the text names."""
    for algorithm in _algorithms():
        if _spelling([algorithm.algorithm], typed):
            return algorithm
    if is_reference(typed):
        raise InputError(f"A setting cannot name code to run; give {typed} as the configuration.")
    known = ", ".join(one.algorithm for one in _algorithms())
    raise InputError(f'algorithm cannot be "{typed}": it should be one of {known}.')


def _spelling(words: Iterable[str], typed: str) -> str | None:
    """The word that differs from what was typed only in case and punctuation."""
    letters = name_key(typed).replace(" ", "")
    return next((word for word in words if name_key(word).replace(" ", "") == letters), None)


def _no_effect(setting: str, owner: str) -> InputError:
    return InputError(f'"{setting}" has no effect here; it is a setting of {owner}.')


def _validated(base: Config, changes: Mapping[str, Any]) -> Config:
    if not changes:
        return base
    try:
        return type(base)(**dict(base) | dict(changes))
    except ValidationError as error:
        first = error.errors()[0]
        setting = first["loc"][0]
        cause = first["msg"].removeprefix("Input ").removeprefix("Value error, ")
        cause = cause.partition(", unable to")[0]  # Pydantic goes on to say how its parser failed.
        raise InputError(f'{setting} cannot be "{first["input"]}": it {cause}.') from None

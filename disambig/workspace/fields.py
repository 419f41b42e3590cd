"""Records as JSON, so that a new field with a default needs no change of format."""

import json
from collections.abc import Container, Mapping
from dataclasses import fields
from functools import cache
from typing import Any, get_type_hints

from pydantic import TypeAdapter

from disambig.workspace.database import storable


@cache
def _adapter(kind: Any, field: str) -> TypeAdapter[Any]:
    return TypeAdapter(get_type_hints(kind)[field])


def stored_fields(record: Any, *, besides: Container[str] = ()) -> dict[str, Any]:
    """A dataclass's fields as JSON can hold them, without those that have their default."""
    kind: Any = type(record)
    stored = {}
    for field in fields(record):
        value = getattr(record, field.name)
        default = field.default_factory() if callable(field.default_factory) else field.default
        if field.name not in besides and value != default:
            stored[field.name] = _adapter(kind, field.name).dump_python(value)
    return stored


def restored_fields(
    kind: Any, stored: Mapping[str, Any], *, besides: Container[str] = ()
) -> dict[str, Any]:
    """Checked arguments for the dataclass `kind`. Fields that it lacks are passed over."""
    known = (field.name for field in fields(kind) if field.name not in besides)
    return {key: _adapter(kind, key).validate_python(stored[key]) for key in known if key in stored}


def to_json(value: object, *, indent: int | None = None) -> str:
    return storable(json.dumps(value, ensure_ascii=False, indent=indent))

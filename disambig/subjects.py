"""A subject: the person whom the user already knows, and wants to find among a name's pages."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields
from typing import Any

from disambig import limits
from disambig.errors import InputError

SEPARATOR = "|"  # between several values in one cell
_LISTS = ("aliases", "occupation", "organisation", "place", "pages")


@dataclass(frozen=True, kw_only=True)
class Subject:
    """All but the name is optional. A list may also be given as one text, with `|` between."""

    name: str
    ref: str = ""  # the user's own reference, such as a client number
    aliases: tuple[str, ...] = ()
    born: str = ""  # a date or a year, as the user wrote it
    occupation: tuple[str, ...] = ()
    organisation: tuple[str, ...] = ()
    place: tuple[str, ...] = ()
    about: str = field(default="", repr=False)  # free text, from a few words to a CV
    pages: tuple[str, ...] = ()  # the ids or addresses of pages known to be theirs
    details: Mapping[str, str] = field(default_factory=dict, hash=False)  # only copied to reports
    id: str = ""  # tells one name's subjects apart, and stays when the rest is edited

    def __post_init__(self) -> None:
        for key in ("name", "ref", "born", "about", "id"):
            object.__setattr__(self, key, str(getattr(self, key) or "").strip())
        for key in _LISTS:
            object.__setattr__(self, key, _values(getattr(self, key)))
        if not self.name:
            raise InputError("A person to look for needs a name.")
        if len(self.about) > limits.PAGE_CHARACTERS:
            raise InputError(
                f"The text about {self.name} has over {limits.PAGE_CHARACTERS:,} characters."
            )

    @property
    def is_described(self) -> bool:
        """Whether anything is known that could tell them from a namesake."""
        stated = (self.born, self.occupation, self.organisation, self.place)
        return any((*stated, self.aliases, self.about, self.pages))

    def to_dict(self) -> dict[str, Any]:
        """What is known, as JSON can hold it."""
        return {key: value for key, value in asdict(self).items() if value}

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> Subject:
        known = {one.name: stored[one.name] for one in fields(cls) if one.name in stored}
        details = {str(key): str(value) for key, value in dict(known.get("details", {})).items()}
        return cls(**{"name": "", **known, "details": details})


def _values(given: Any) -> tuple[str, ...]:
    parts = given.split(SEPARATOR) if isinstance(given, str) else given or ()
    return tuple(dict.fromkeys(filter(None, (" ".join(str(part).split()) for part in parts))))

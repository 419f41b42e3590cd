"""A subject: the person whom the user already knows, and wants to find among a name's pages."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields
from typing import Any

from disambig import limits
from disambig.errors import InputError
from disambig.records import name_key

SEPARATOR = "|"  # between several values in one cell
# What a table may say of a subject, with other spellings of each header, likeliest first.
SUBJECT_COLUMNS = {
    key: spellings.split(", ")
    for key, spellings in {
        "ref": "reference, client ref, client reference, client id, client number, client no, "
        "customer id, customer ref, customer number, case ref, case number, case id, subject id, "
        "our ref, ref no, reference number, alumni id, student id, student number, member id, "
        "referencia, referentie, kenmerk",
        "aliases": "alias, also known as, aka, other names, other name, former name, former names, "
        "maiden name, birth name, nickname, known as, otros nombres",
        "born": "date of birth, birth date, dob, year of birth, birth year, yob, birthday, birth, "
        "born in, born on, fecha de nacimiento, nacimiento, ano de nacimiento, geboortedatum, "
        "geboortejaar, geburtsdatum, date de naissance, дата рождения, год рождения",
        "occupation": "occupations, job, job title, profession, role, trade, ocupacion, profesion, "
        "cargo, beroep, functie, beruf, профессия, должность",
        "organisation": "organisations, organization, organizations, employer, employers, "
        "current employer, company, company name, firm, workplace, works at, institution, "
        "university, school, college, affiliation, empresa, organizacion, werkgever, bedrijf, "
        "organisatie, arbeitgeber, место работы, организация, компания, alma mater",
        "place": "places, town, city, location, home town, residence, lives in, birthplace, "
        "place of birth, county, region, state, country, ciudad, lugar, localidad, plaats, "
        "woonplaats, stad, wohnort, ville, город",
        "about": "bio, biography, cv, background, biografia, biografie, биография",
        "pages": "known pages, known page, known url, known urls, known link, known links",
    }.items()
}
_COLUMN_OF = {
    name_key(spelling).replace(" ", ""): key
    for key, spellings in SUBJECT_COLUMNS.items()
    for spelling in (key, *spellings)
}
# These words, or a number, do not change what a column of circumstances holds: "Last employer 2".
_QUALIFIER = re.compile(r"\b(?:current|present|previous|former|past|last|home|work|name|of|\d)\b")
# These change in a lifetime, so that another one is a doubt and no conflict.
CIRCUMSTANCES = ("occupation", "organisation", "place")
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
            object.__setattr__(self, key, _values(getattr(self, key), are_addresses=key == "pages"))
        if not self.name:
            raise InputError("A person to look for needs a name.")
        if len(self.about) > limits.PAGE_CHARACTERS:
            raise InputError(
                f"The text about {self.name} has over {limits.PAGE_CHARACTERS:,} characters."
            )

    @property
    def is_described(self) -> bool:
        """Whether anything is known that could tell them from a namesake."""
        return self.has_details or bool(self.pages)

    @property
    def has_details(self) -> bool:
        stated = (self.born, self.occupation, self.organisation, self.place)
        return any((*stated, self.aliases, self.about))

    def to_dict(self) -> dict[str, Any]:
        """What is known, as JSON can hold it."""
        return {key: value for key, value in asdict(self).items() if value}

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> Subject:
        known = {one.name: stored[one.name] for one in fields(cls) if one.name in stored}
        details = {str(key): str(value) for key, value in dict(known.get("details", {})).items()}
        return cls(**{"name": "", **known, "details": details})


def subject_column(header: str) -> str:
    """The key of `SUBJECT_COLUMNS` that a header spells, as in "Born (year)", or else ""."""
    words = name_key(header.partition("(")[0])
    whole, bare = (
        _COLUMN_OF.get(w.replace(" ", ""), "") for w in (words, _QUALIFIER.sub("", words))
    )
    return whole or (bare if bare in CIRCUMSTANCES else "")


def _values(given: Any, *, are_addresses: bool) -> tuple[str, ...]:
    """People also part values by semicolons and lines, but an address may hold a semicolon."""
    between = r"[|\n]" if are_addresses else r"[|;\n]"
    parts = re.split(between, given) if isinstance(given, str) else given or ()
    return tuple(dict.fromkeys(filter(None, (" ".join(str(part).split()) for part in parts))))

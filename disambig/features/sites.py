"""Which pages are on a social network or a people-search site."""

import tomllib
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from pydantic import BaseModel, ValidationError

from disambig import paths
from disambig.errors import InputError
from disambig.text.urls import host


class _SitesFile(BaseModel, extra="forbid"):
    people_search: list[str] = []
    social: dict[str, list[str]] = {}


@dataclass(frozen=True)
class Sites:
    networks: dict[str, str]  # host -> network
    people_search: frozenset[str]

    def network(self, url: str) -> str:
        """The social network's name, or ""."""
        return next(filter(None, map(self.networks.get, _domains(url))), "")

    def is_people_search(self, url: str) -> bool:
        return not self.people_search.isdisjoint(_domains(url))


def _domains(url: str) -> list[str]:
    labels = host(url).split(".")
    return [".".join(labels[i:]) for i in range(len(labels))]


def known_sites() -> Sites:
    """The built-in lists, with the user's additions."""
    own = paths.home() / "sites.toml"
    return _load(own, own.stat().st_mtime_ns if own.exists() else None)


@lru_cache(maxsize=1)
def _load(own: Path, modified: int | None) -> Sites:
    files = [_read(Path(__file__).with_suffix(".toml"))] + ([_read(own)] if modified else [])
    return Sites(
        {host(h): name for file in files for name, hosts in file.social.items() for h in hosts},
        frozenset(host(h) for file in files for h in file.people_search),
    )


def _read(path: Path) -> _SitesFile:
    try:
        return _SitesFile(**tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(f"{path}: {first['loc'][-1]}: {first['msg']}.") from None
    except ValueError as error:
        raise InputError(f"{path} is not valid TOML: {error}.") from None

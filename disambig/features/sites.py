"""Which pages are on a social network or a people-search site."""

import tomllib
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from pydantic import BaseModel, ValidationError

from disambig import paths
from disambig.errors import InputError
from disambig.records import digest
from disambig.text.urls import host


class _SitesFile(BaseModel, extra="forbid"):
    people_search: list[str] = []
    social: dict[str, list[str]] = {}


@dataclass(frozen=True, kw_only=True)
class Sites:
    networks: dict[str, str]  # host -> network
    people_search: frozenset[str]
    digest: str  # changes whenever the lists do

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
    if not own.exists():
        return _load(None, None)
    # The time of change and the size catch an edit that kept the time of modification.
    stat = own.stat()
    return _load(own, (stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size))


@lru_cache(maxsize=1)
def _load(own: Path | None, state: tuple[int, ...] | None) -> Sites:
    files = [_read(Path(__file__).with_suffix(".toml")), *([_read(own)] if own else [])]
    return Sites(
        networks={
            host(address): network
            for file in files
            for network, addresses in file.social.items()
            for address in addresses
        },
        people_search=frozenset(host(one) for file in files for one in file.people_search),
        digest=digest(*(file.model_dump_json() for file in files)),
    )


def _read(path: Path) -> _SitesFile:
    try:
        return _SitesFile(**tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(f"{path}: {first['loc'][-1]}: {first['msg']}.") from None
    except ValueError as error:
        raise InputError(f"{path} is not valid TOML: {error}.") from None

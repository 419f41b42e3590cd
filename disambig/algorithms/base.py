"""What an algorithm declares: its settings, its presets, its formulas and how it groups pages.

The app's form, `--set`, TOML files and the reference page all follow from these declarations.
"""

import uuid
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar, Self, TypeVar

import tomli_w
from pydantic import BaseModel, ConfigDict
from pydantic.fields import FieldInfo

from disambig.decisions import Grouping
from disambig.features.corpus import Corpus

Kind = TypeVar("Kind", bound="Config")

# Marks a setting that names a file, a model or an address for this machine to open. Neither a
# link nor a visitor of a shared app may set one.
NAMES_RESOURCE: dict[str, Any] = {"names_server_resource": True}


@dataclass(frozen=True, kw_only=True)
class Condition:
    """Some settings have an effect only while this holds. Otherwise they are hidden and refused."""

    settings: Collection[str]
    words: str  # completes "it is a setting of ..."
    holds: Callable[[Any], bool]  # is given the configuration


@dataclass(frozen=True, kw_only=True)
class Preset:
    summary: str
    changes: Mapping[str, object] = field(default_factory=dict)  # from the algorithm's defaults


@dataclass(frozen=True, kw_only=True)
class Formula:
    latex: str
    legend: str = ""  # Markdown that says what the symbols stand for


@dataclass(frozen=True, kw_only=True)
class StageHelp:
    """How a stage computes its score and its threshold."""

    words: str
    formulas: tuple[Formula, ...] = ()


class Config(BaseModel):
    """An algorithm with values for its settings. Get one from `configure`, which checks them.

    Each algorithm is a subclass. Its fields are its settings, and `algorithm` holds its name.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    presets: ClassVar[Mapping[str, Preset]] = {}  # one of them has the algorithm's own name
    conditions: ClassVar[tuple[Condition, ...]] = ()

    algorithm: str

    def group(self, corpus: Corpus) -> Grouping:
        """Run the algorithm on two or more pages. Callers go through `group_pages`."""
        raise NotImplementedError

    def stage_help(self, stage: str) -> StageHelp | None:
        """How the stage with this key works, for the Decisions screen."""
        return None

    def check(self) -> None:
        """Raise an `InputError` if the values, each valid alone, do not fit together."""

    def encoders(self, corpus: Corpus | None) -> tuple[str, ...]:
        """The language models to download first. Without a corpus, those that any pages need."""
        return ()

    def outside_inputs(self) -> tuple[str | bytes, ...]:
        """Whatever decides the answer besides pages and settings, such as a file's content."""
        is_ours = type(self).__module__.startswith("disambig.")
        return () if is_ours else (self._identity,)

    @cached_property
    def _identity(self) -> str:
        """New for each run of somebody else's code, since nothing tells whether it was edited."""
        return uuid.uuid4().hex

    @classmethod
    def declared(cls) -> dict[str, FieldInfo]:
        """The settings, in the order in which they are shown."""
        return {key: one for key, one in cls.model_fields.items() if not one.exclude}

    @classmethod
    def names_resource(cls, setting: str) -> bool:
        return cls.model_fields[setting].json_schema_extra == NAMES_RESOURCE

    def as_a(self, kind: type[Kind]) -> Kind:
        """The same configuration, for code that needs the settings of one kind of algorithm."""
        if not isinstance(self, kind):
            raise TypeError(f"{self.name} is no {kind.__name__}")
        return self

    def unmet(self, setting: str) -> list[Condition]:
        """The conditions that keep one of this algorithm's settings from having an effect."""
        return [one for one in self.conditions if setting in one.settings and not one.holds(self)]

    def uses(self, setting: str) -> bool:
        """Whether this algorithm has the setting, and it has an effect."""
        return setting in self.declared() and not self.unmet(setting)

    def has(self, setting: str, value: object) -> bool:
        """Whether the setting has this value and an effect."""
        return self.uses(setting) and getattr(self, setting) == value

    def settings(self) -> dict[str, Any]:
        """The settings that have an effect, and their values."""
        return {key: getattr(self, key) for key in self.declared() if not self.unmet(key)}

    def to_toml(self) -> str:
        return tomli_w.dumps(self.settings())

    def as_it_ran(self, grouping: Grouping) -> Self:
        """With the settings that the algorithm had to change to give this answer."""
        return self.model_copy(update=grouping.ran_with)

    @property
    def preset(self) -> str:
        """The name of the preset that this differs from least."""
        return min(
            self.presets, key=lambda name: len(self._changes_from(name)), default=self.algorithm
        )

    @property
    def name(self) -> str:
        """The nearest preset and what differs from it, such as `hac threshold=0.2`."""
        changes = self._changes_from(self.preset)
        return " ".join([self.preset, *(f"{key}={typed(value)}" for key, value in changes.items())])

    def _changes_from(self, preset: str) -> dict[str, Any]:
        usual = {key: one.default for key, one in self.declared().items()}
        if preset in self.presets:
            usual |= self.presets[preset].changes
        usual["algorithm"] = self.algorithm
        return {key: value for key, value in self.settings().items() if value != usual[key]}


def typed(value: object) -> str:
    """A setting's value as a user would type it."""
    return str(value).lower() if isinstance(value, bool) else str(value)

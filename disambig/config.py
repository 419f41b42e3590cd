"""The configuration: each setting declared once, with its range, help and when it applies.

The app's form, `--set`, TOML files and the reference page all come from these declarations.
"""

from __future__ import annotations

import difflib
import tomllib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

import tomli_w
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from disambig.errors import InputError


@dataclass(frozen=True)
class When:
    """Marks a setting with the configurations that use it."""

    words: str
    applies: Callable[[Config], bool]


_EVIDENCE = When("evidence", lambda c: c.algorithm == "evidence")
_ATC = When("atc", lambda c: c.algorithm == "atc")
_PHASE_1 = When("atc with links", lambda c: c.algorithm == "atc" and c.links != "none")
_PHASE_2 = When("atc from phase 2", lambda c: c.algorithm == "atc" and c.phases >= 2)
_PHASE_3 = When("atc with phase 3", lambda c: c.algorithm == "atc" and c.phases == 3)
_PHASES_1_AND_2 = When(
    "atc with links, from phase 2", lambda c: _PHASE_1.applies(c) and _PHASE_2.applies(c)
)
_VECTORS = When(
    "atc from phase 2, hac, affinity, berendsen",
    lambda c: _PHASE_2.applies(c) or c.algorithm in ("hac", "affinity", "berendsen"),
)
_KMEANS = When("the k-means methods", lambda c: c.algorithm.endswith("-kmeans"))
_FEATURES = When(
    f"{_VECTORS.words}, {_KMEANS.words}", lambda c: _VECTORS.applies(c) or _KMEANS.applies(c)
)
_GRAMS = When("features=ngrams", lambda c: c.features == "ngrams")
_PHRASES = When("phrases of two or more words", lambda c: c.ngram > 1)
_ENTITIES = When("features=entities", lambda c: c.features == "entities")
_TRANSLATION = When("translation", lambda c: c.languages.startswith("translate"))
_TREE = When("hac, berendsen", lambda c: c.algorithm in ("hac", "berendsen"))
_SOCIAL = When("atc, hac, affinity", lambda c: c.algorithm in ("atc", "hac", "affinity"))
_BERENDSEN = When("berendsen", lambda c: c.algorithm == "berendsen")
_ITERATIVE = When("merge=iterative", lambda c: c.merge == "iterative")
_ROUNDS = When(
    f"affinity, {_KMEANS.words}", lambda c: c.algorithm == "affinity" or _KMEANS.applies(c)
)
_NETWORK_WORDS = When("social=vocabulary", lambda c: c.social == "vocabulary")

Weighting = Literal["binary", "tf", "tfidf", "zscore"]
Languages = Literal["balanced", "comparable", "none", "translate-pages", "translate-centroids"]


class Config(BaseModel):
    """How to separate the people. Get one from `configure`, which checks the combination."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    algorithm: Literal[
        "evidence",
        "atc",
        "hac",
        "affinity",
        "berendsen",
        "binary-kmeans",
        "divisive-kmeans",
        "one-in-one",
        "all-in-one",
    ] = Field("evidence", title="Algorithm", description="The method that groups the pages.")

    caution: Annotated[float, _EVIDENCE] = Field(
        0.5,
        ge=0,
        le=1,
        title="Caution",
        description="Towards 1, never mix people; towards 0, never miss a page.",
    )
    encoder: Annotated[Literal["english", "multilingual", "none"], _EVIDENCE] = Field(
        "english",
        title="Language model",
        description="The model that compares the meaning of the words around the name.",
    )
    weights: Annotated[str, _EVIDENCE] = Field(
        "",
        title="Weights file",
        description="A file written by `disambig train`, instead of the built-in weights.",
        json_schema_extra={"names_server_resource": True},
    )

    phases: Annotated[int, _ATC] = Field(
        3,
        ge=1,
        le=3,
        title="Stop after phase",
        description="1 follows links, 2 compares phrases, 3 merges whole clusters.",
    )
    links: Annotated[Literal["indirect", "direct", "none"], _ATC] = Field(
        "indirect",
        title="Links",
        description="Direct: one page links to the other. Indirect: or both link to a third.",
    )
    features: Annotated[Literal["ngrams", "entities"], _FEATURES] = Field(
        "ngrams",
        title="Features",
        description="Compare pages by runs of words, or by the names that a slow model finds.",
    )
    ngram: Annotated[int, _FEATURES, _GRAMS] = Field(
        3, ge=1, le=4, title="Words in a phrase", description="Longer phrases are surer but rarer."
    )
    skip: Annotated[int, _FEATURES, _GRAMS, _PHRASES] = Field(
        0,
        ge=0,
        le=4,
        title="Words skipped",
        description="How many words in all a phrase may leave out.",
    )
    capitalised: Annotated[bool, _FEATURES, _GRAMS] = Field(
        True, title="Capitalised words only", description="Keeps mostly names and titles."
    )
    entity_model: Annotated[str, _FEATURES, _ENTITIES] = Field(
        "dslim/bert-base-NER",
        title="Entity model",
        description="A BERT-base tagger: its name on Hugging Face, or a folder with a copy.",
        json_schema_extra={"names_server_resource": True},
    )
    weighting: Annotated[Weighting, _VECTORS] = Field(
        "binary", title="Weighting", description="How much each feature counts in a page."
    )
    similarity: Annotated[Literal["cosine", "jaccard"], _VECTORS] = Field(
        "cosine", title="Similarity", description="Cosine, or the stricter weighted Jaccard."
    )
    centroid: Annotated[Literal["dficf", "truncated", "plain"], _PHASE_3] = Field(
        "dficf",
        title="Centroid",
        description="A cluster's words: the distinctive half, the heavier half, or all.",
    )
    centroid_weighting: Annotated[Weighting, _PHASE_3] = Field(
        "tfidf", title="Centroid weighting", description="How much each word counts in phase 3."
    )
    social: Annotated[Literal["same-network", "one-in-one", "vocabulary", "none"], _SOCIAL] = Field(
        "same-network",
        title="Social pages",
        description="Never compare two pages of one network, keep each social page alone, "
        "remove each network's own words, or no rule.",
    )
    network_share: Annotated[float, _SOCIAL, _FEATURES, _NETWORK_WORDS] = Field(
        0.75,
        ge=0,
        le=1,
        title="A network's own words",
        description="A word is removed when this share of the network's pages has it.",
    )
    social_links: Annotated[
        Literal["as-social", "same-network", "one-in-one", "none"], _PHASES_1_AND_2
    ] = Field(
        "as-social",
        title="Social pages in phase 1",
        description="A rule for links that differs from the one for text.",
    )
    people_search: Annotated[bool, _PHASE_1] = Field(
        True,
        title="People-search rule",
        description="Ignore links between a people-search site and social pages or its like.",
    )
    languages: Annotated[Languages, _VECTORS] = Field(
        "none",
        title="Across languages",
        description="Compare by the features that both languages use (comparable), by all (none) "
        "or by a balance; or translate pages or centroid words, which sends them to a server.",
    )
    translation_server: Annotated[str, _VECTORS, _TRANSLATION] = Field(
        "",
        title="Translation server",
        description="The address of the LibreTranslate server that the text is sent to.",
        json_schema_extra={"names_server_resource": True},
    )
    linkage: Annotated[Literal["single", "average", "complete"], _TREE] = Field(
        "single",
        title="Linkage",
        description="Compare two clusters by their closest, average or farthest pages.",
    )
    threshold: Annotated[float, _TREE] = Field(
        0.13, ge=0, le=1, title="Threshold", description="Clusters more similar than this merge."
    )
    merge: Annotated[Literal["iterative", "union"], _BERENDSEN] = Field(
        "iterative",
        title="Merging social pages",
        description="Add each social page to the cluster most like it, or leave them all alone.",
    )
    merge_threshold: Annotated[float, _BERENDSEN, _ITERATIVE] = Field(
        0.5,
        ge=0,
        le=1,
        title="Threshold for social pages",
        description="A social page joins a cluster that is more similar than this.",
    )
    penalty: Annotated[float, _BERENDSEN, _ITERATIVE] = Field(
        1.0,
        ge=0,
        le=10,
        title="Penalty",
        description="How much less similar a cluster gets for each social page that it has.",
    )
    groups: Annotated[int, _KMEANS] = Field(
        0,
        ge=0,
        le=500,
        title="Number of people",
        description="At most this many groups; 0 takes the square root of the number of pages.",
    )
    acceptance: Annotated[float, _KMEANS] = Field(
        0.2,
        ge=0,
        le=1,
        title="Acceptance",
        description="A feature is in a centroid when this share of the group's pages has it.",
    )
    iterations: Annotated[int, _ROUNDS] = Field(
        100, ge=1, le=1000, title="Most rounds", description="Stop here even if not yet settled."
    )
    seed: Annotated[int, _ROUNDS] = Field(
        0, ge=0, le=1_000_000, title="Seed", description="Another seed makes other random choices."
    )

    def uses(self, setting: str) -> bool:
        return all(when.applies(self) for when in conditions(setting))

    def has(self, setting: str, value: object) -> bool:
        """Whether the setting has this value and an effect."""
        return getattr(self, setting) == value and self.uses(setting)

    def settings(self) -> dict[str, Any]:
        """The settings that have an effect, and their values."""
        return {key: value for key, value in self if self.uses(key)}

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


def conditions(setting: str) -> list[When]:
    return [mark for mark in Config.model_fields[setting].metadata if isinstance(mark, When)]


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
    for key in changes.keys() - Config.model_fields.keys():
        close = difflib.get_close_matches(key, Config.model_fields, n=1)
        raise InputError(f'There is no setting "{key}"' + (f"; try {close[0]}." if close else "."))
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


def _validated(values: Mapping[str, Any]) -> Config:
    try:
        return Config(**values)
    except ValidationError as error:
        first = error.errors()[0]
        setting, cause = first["loc"][0], first["msg"].removeprefix("Input ")
        raise InputError(f'{setting} cannot be "{first["input"]}": it {cause}.') from None


def from_toml(text: str) -> Config:
    """Settings in TOML. `preset = "atmc"` names a preset to start from."""
    values = tomllib.loads(text)
    preset = str(values.pop("preset", DEFAULT))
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

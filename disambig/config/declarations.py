"""Each setting, declared once with its range, its help and when it applies.

The app's form, `--set`, TOML files and the reference page all come from these declarations.
"""

from typing import Annotated, Any, Literal, get_args

from pydantic import BaseModel, ConfigDict, Field

from disambig.config import when

Weighting = Literal["binary", "tf", "tfidf", "zscore"]
Social = Literal["same-network", "one-in-one", "vocabulary", "none"]
Languages = Literal["balanced", "comparable", "none", "translate-pages", "translate-centroids"]


class Declarations(BaseModel):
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

    caution: Annotated[float, when.EVIDENCE] = Field(
        0.5,
        ge=0,
        le=1,
        title="Caution",
        description="Towards 1, never mix people; towards 0, never miss a page.",
    )
    encoder: Annotated[Literal["english", "multilingual", "none"], when.EVIDENCE] = Field(
        "english",
        title="Language model",
        description="The model that compares the meaning of the words around the name.",
    )
    weights: Annotated[str, when.EVIDENCE] = Field(
        "",
        title="Weights file",
        description="A file written by `disambig train`, instead of the built-in weights.",
        json_schema_extra={"names_server_resource": True},
    )

    phases: Annotated[int, when.ATC] = Field(
        3,
        ge=1,
        le=3,
        title="Stop after phase",
        description="1 follows links, 2 compares phrases, 3 merges whole clusters.",
    )
    links: Annotated[Literal["indirect", "direct", "none"], when.ATC] = Field(
        "indirect",
        title="Links",
        description="Direct: one page links to the other. Indirect: or both link to a third.",
    )
    features: Annotated[Literal["ngrams", "entities"], when.FEATURES] = Field(
        "ngrams",
        title="Features",
        description="Runs of words, or named entities, which take seconds a page to find.",
    )
    ngram: Annotated[int, when.FEATURES, when.GRAMS] = Field(
        3, ge=1, le=4, title="Words in a phrase", description="Longer phrases are surer but rarer."
    )
    skip: Annotated[int, when.FEATURES, when.GRAMS, when.PHRASES] = Field(
        0,
        ge=0,
        le=4,
        title="Words skipped",
        description="How many words in all a phrase may leave out.",
    )
    capitalised: Annotated[bool, when.FEATURES, when.GRAMS] = Field(
        True, title="Capitalised words only", description="Keeps mostly names and titles."
    )
    entity_model: Annotated[str, when.FEATURES, when.ENTITIES] = Field(
        "dslim/bert-base-NER",
        title="Entity model",
        description="A BERT-base tagger: its name on Hugging Face, or a folder with a copy.",
        json_schema_extra={"names_server_resource": True},
    )
    weighting: Annotated[Weighting, when.VECTORS] = Field(
        "binary", title="Weighting", description="How much each feature counts in a page."
    )
    similarity: Annotated[Literal["cosine", "jaccard"], when.VECTORS] = Field(
        "cosine", title="Similarity", description="Cosine, or the stricter weighted Jaccard."
    )
    centroid: Annotated[Literal["dficf", "truncated", "plain"], when.PHASE_3] = Field(
        "dficf",
        title="Centroid",
        description="A cluster's words: the distinctive half, the heavier half, or all.",
    )
    centroid_weighting: Annotated[Weighting, when.PHASE_3] = Field(
        "tfidf", title="Centroid weighting", description="How much each word counts in phase 3."
    )
    social: Annotated[Social, when.SOCIAL] = Field(
        "same-network",
        title="Social pages",
        description="Never compare two pages of one network, keep each social page alone, "
        "remove each network's own words, or no rule.",
    )
    network_share: Annotated[float, when.SOCIAL, when.FEATURES, when.NETWORK_WORDS] = Field(
        0.75,
        ge=0,
        le=1,
        title="A network's own words",
        description="A word is removed when this share of the network's pages has it.",
    )
    social_links: Annotated[
        Literal["as-social", "same-network", "one-in-one", "none"], when.PHASES_1_AND_2
    ] = Field(
        "as-social",
        title="Social pages in phase 1",
        description="A rule for links that differs from the one for text.",
    )
    people_search: Annotated[bool, when.PHASE_1] = Field(
        True,
        title="People-search rule",
        description="Ignore links between a people-search site and social pages or its like.",
    )
    languages: Annotated[Languages, when.VECTORS] = Field(
        "none",
        title="Across languages",
        description="Compare by the features that both languages use (comparable), by all (none) "
        "or by a balance; or translate pages or centroid words, which sends them to a server.",
    )
    translation_server: Annotated[str, when.VECTORS, when.TRANSLATION] = Field(
        "",
        title="Translation server",
        description="The address of the LibreTranslate server that the text is sent to.",
        json_schema_extra={"names_server_resource": True},
    )
    linkage: Annotated[Literal["single", "average", "complete"], when.TREE] = Field(
        "single",
        title="Linkage",
        description="Compare two clusters by their closest, average or farthest pages.",
    )
    threshold: Annotated[float, when.TREE] = Field(
        0.13, ge=0, le=1, title="Threshold", description="Clusters more similar than this merge."
    )
    merge: Annotated[Literal["iterative", "union"], when.BERENDSEN] = Field(
        "iterative",
        title="Merging social pages",
        description="Add each social page to the cluster most like it, or leave them all alone.",
    )
    merge_threshold: Annotated[float, when.BERENDSEN, when.ITERATIVE] = Field(
        0.5,
        ge=0,
        le=1,
        title="Threshold for social pages",
        description="A social page joins a cluster that is more similar than this.",
    )
    penalty: Annotated[float, when.BERENDSEN, when.ITERATIVE] = Field(
        1.0,
        ge=0,
        le=10,
        title="Penalty",
        description="How much less similar a cluster gets for each social page that it has.",
    )
    groups: Annotated[int, when.KMEANS] = Field(
        0,
        ge=0,
        le=500,
        title="Number of people",
        description="At most this many groups; 0 takes the square root of the number of pages.",
    )
    acceptance: Annotated[float, when.KMEANS] = Field(
        0.2,
        ge=0,
        le=1,
        title="Acceptance",
        description="A feature is in a centroid when this share of the group's pages has it.",
    )
    iterations: Annotated[int, when.ROUNDS] = Field(
        100, ge=1, le=1000, title="Most rounds", description="Stop here even if not yet settled."
    )
    seed: Annotated[int, when.ROUNDS] = Field(
        0, ge=0, le=1_000_000, title="Seed", description="Another seed makes other random choices."
    )

    def uses(self, setting: str) -> bool:
        return all(mark.applies(self) for mark in conditions(setting))

    def has(self, setting: str, value: object) -> bool:
        """Whether the setting has this value and an effect."""
        return getattr(self, setting) == value and self.uses(setting)

    def settings(self) -> dict[str, Any]:
        """The settings that have an effect, and their values."""
        return {key: value for key, value in self if self.uses(key)}


def choices(setting: str) -> tuple[str, ...]:
    """The words that a setting can be; none for a number, a switch or free text."""
    return get_args(Declarations.model_fields[setting].annotation)


def conditions(setting: str) -> list[when.When]:
    marks = Declarations.model_fields[setting].metadata
    return [mark for mark in marks if isinstance(mark, when.When)]

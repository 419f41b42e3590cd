"""The settings of the algorithms that see a page as a vector of words, phrases or entities."""

from dataclasses import replace
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from disambig.algorithms.base import NAMES_RESOURCE, Condition, Config, Formula
from disambig.decisions import Grouping
from disambig.errors import InputError
from disambig.features.corpus import Corpus
from disambig.features.ngrams import Features
from disambig.features.page_features import entities_of, ngrams_of
from disambig.features.similarity import Vectors, languages_of
from disambig.features.translation import translate_pages, translation_notes
from disambig.features.weighting import weigh

WeightingScheme = Literal["binary", "tf", "tfidf", "zscore"]

Ngram = Annotated[
    int,
    Field(ge=1, le=4, title="Words in a phrase", description="Longer phrases are surer but rarer."),
]
Capitalised = Annotated[
    bool, Field(title="Capitalised words only", description="Keeps mostly names and titles.")
]
Weighting = Annotated[
    WeightingScheme, Field(title="Weighting", description="How much each feature counts in a page.")
]
SocialRule = Annotated[
    Literal["same-network", "one-in-one", "vocabulary", "none"],
    Field(
        title="Social pages",
        description="Never compare two pages of one network, keep each social page alone, "
        "remove each network's own words, or no rule.",
    ),
]
Iterations = Annotated[
    int, Field(ge=1, le=1000, title="Most rounds", description="Stop here even if not yet settled.")
]
Seed = Annotated[
    int,
    Field(ge=0, le=1_000_000, title="Seed", description="Another seed makes other random choices."),
]

_SIMILARITY_LATEX = {
    "cosine": r"\text{similarity} = \frac{\sum_f a_f b_f}{\lVert a \rVert \, \lVert b \rVert}",
    "jaccard": r"\text{similarity} = \frac{\sum_f \min(a_f, b_f)}{\sum_f \max(a_f, b_f)}",
}


class FeatureConfig(Config):
    """Chooses the features that are counted in each page. The default is a bag of words."""

    conditions: ClassVar[tuple[Condition, ...]] = (
        Condition(
            settings=("ngram", "skip", "capitalised"),
            words="features=ngrams",
            holds=lambda config: config.features == "ngrams",
        ),
        Condition(
            settings=("skip",),
            words="phrases of two or more words",
            holds=lambda config: config.ngram > 1,
        ),
        Condition(
            settings=("entity_model",),
            words="features=entities",
            holds=lambda config: config.features == "entities",
        ),
    )

    features: Literal["ngrams", "entities"] = Field(
        default="ngrams",
        title="Features",
        description="Runs of words, or named entities, which take seconds a page to find.",
    )
    ngram: Ngram = 1
    skip: int = Field(
        default=0,
        ge=0,
        le=4,
        title="Words skipped",
        description="How many words in all a phrase may leave out.",
    )
    capitalised: Capitalised = False
    entity_model: str = Field(
        default="dslim/bert-base-NER",
        title="Entity model",
        description="A BERT-base tagger: its name on Hugging Face, or a folder with a copy.",
        json_schema_extra=NAMES_RESOURCE,
    )

    def page_features(self, corpus: Corpus) -> Features:
        return self._extract(corpus, network_share=None)

    def _extract(self, corpus: Corpus, network_share: float | None) -> Features:
        if self.features == "entities":
            return entities_of(corpus, self.entity_model, network_share=network_share)
        return ngrams_of(
            corpus,
            length=self.ngram,
            capitalised=self.capitalised,
            skip=self.skip,
            network_share=network_share,
        )


class VectorConfig(FeatureConfig):
    """Weighs those features and compares pages by them. A subclass implements `cluster`."""

    conditions: ClassVar[tuple[Condition, ...]] = (
        *FeatureConfig.conditions,
        Condition(
            settings=("network_share",),
            words="social=vocabulary",
            holds=lambda config: config.social == "vocabulary",
        ),
        Condition(
            settings=("translation_server",),
            words="translation",
            holds=lambda config: config.languages.startswith("translate"),
        ),
    )

    weighting: Weighting = "tfidf"
    similarity: Literal["cosine", "jaccard"] = Field(
        default="cosine",
        title="Similarity",
        description="Cosine, or the stricter weighted Jaccard.",
    )
    social: SocialRule = "none"
    network_share: float = Field(
        default=0.75,
        ge=0,
        le=1,
        title="A network's own words",
        description="A word is removed when this share of the network's pages has it.",
    )
    languages: Literal[
        "balanced", "comparable", "none", "translate-pages", "translate-centroids"
    ] = Field(
        default="none",
        title="Across languages",
        description="Compare by the features that both languages use (comparable), by all (none) "
        "or by a balance; or translate pages or centroid words, which sends them to a server.",
    )
    translation_server: str = Field(
        default="",
        title="Translation server",
        description="The address of the LibreTranslate server that the text is sent to.",
        json_schema_extra=NAMES_RESOURCE,
    )

    def cluster(self, corpus: Corpus) -> Grouping:
        raise NotImplementedError

    def group(self, corpus: Corpus) -> Grouping:
        grouping = self.cluster(corpus)
        if self.uses("translation_server"):
            notes = translation_notes(corpus, self.translation_server)
            return replace(grouping, notes=(*grouping.notes, *notes))
        return grouping

    def check(self) -> None:
        if self.has("languages", "translate-centroids") and not self.uses("centroid"):
            raise InputError(
                "Only atc with phase 3 has centroids to translate; try translate-pages."
            )
        if self.has("translation_server", ""):
            raise InputError(
                "Translation sends text out, so it needs a server that you name: "
                "set translation_server to the address of a LibreTranslate server."
            )

    def page_features(self, corpus: Corpus) -> Features:
        return self._extract(self._translated(corpus), self._network_share())

    def page_vectors(self, corpus: Corpus) -> tuple[Features, Vectors]:
        features = self.page_features(corpus)
        languages = languages_of(features.counts, corpus.languages, self.languages)
        weights = weigh(features.counts, self.weighting)
        return features, Vectors(
            weights, self.similarity, feature_length=features.length, languages=languages
        )

    def page_words(self, corpus: Corpus) -> Features:
        """The bag of words, after any translation and without a network's own words."""
        return ngrams_of(self._translated(corpus), network_share=self._network_share())

    def similarity_formula(self) -> Formula:
        return Formula(
            latex=_SIMILARITY_LATEX[self.similarity],
            legend="$a_f$ and $b_f$ are the weights of feature $f$ on the two sides.",
        )

    def _translated(self, corpus: Corpus) -> Corpus:
        if self.has("languages", "translate-pages"):
            return translate_pages(corpus, self.translation_server)
        return corpus

    def _network_share(self) -> float | None:
        return self.network_share if self.uses("network_share") else None

"""When each setting has an effect. One that has none is neither shown nor accepted."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from disambig.config.declarations import Declarations


@dataclass(frozen=True)
class When:
    """Marks a setting with the configurations that use it."""

    words: str
    applies: Callable[[Declarations], bool]


EVIDENCE = When("evidence", lambda c: c.algorithm == "evidence")
ATC = When("atc", lambda c: c.algorithm == "atc")
PHASE_1 = When("atc with links", lambda c: c.algorithm == "atc" and c.links != "none")
PHASE_2 = When("atc from phase 2", lambda c: c.algorithm == "atc" and c.phases >= 2)
PHASE_3 = When("atc with phase 3", lambda c: c.algorithm == "atc" and c.phases == 3)
PHASES_1_AND_2 = When(
    "atc with links, from phase 2", lambda c: PHASE_1.applies(c) and PHASE_2.applies(c)
)
VECTORS = When(
    "atc from phase 2, hac, affinity, berendsen",
    lambda c: PHASE_2.applies(c) or c.algorithm in ("hac", "affinity", "berendsen"),
)
KMEANS = When("the k-means methods", lambda c: c.algorithm.endswith("-kmeans"))
FEATURES = When(
    f"{VECTORS.words}, {KMEANS.words}", lambda c: VECTORS.applies(c) or KMEANS.applies(c)
)
GRAMS = When("features=ngrams", lambda c: c.features == "ngrams")
PHRASES = When("phrases of two or more words", lambda c: c.ngram > 1)
ENTITIES = When("features=entities", lambda c: c.features == "entities")
TRANSLATION = When("translation", lambda c: c.languages.startswith("translate"))
TREE = When("hac, berendsen", lambda c: c.algorithm in ("hac", "berendsen"))
SOCIAL = When("atc, hac, affinity", lambda c: c.algorithm in ("atc", "hac", "affinity"))
BERENDSEN = When("berendsen", lambda c: c.algorithm == "berendsen")
ITERATIVE = When("merge=iterative", lambda c: c.merge == "iterative")
ROUNDS = When(f"affinity, {KMEANS.words}", lambda c: c.algorithm == "affinity" or KMEANS.applies(c))
NETWORK_WORDS = When("social=vocabulary", lambda c: c.social == "vocabulary")

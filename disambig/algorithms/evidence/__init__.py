"""`evidence`: the probability that two pages are about one person, then average-link clusters."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Literal

import numpy as np
from pydantic import Field
from scipy.special import expit, logit

from disambig.algorithms.base import NAMES_RESOURCE, Config, Formula, Preset, StageHelp
from disambig.algorithms.evidence.clues import Clues, Table, gather_clues
from disambig.algorithms.evidence.explanation import Shared, weighed_clues
from disambig.algorithms.evidence.matrices import Matrix
from disambig.algorithms.evidence.meaning import meanings, reads
from disambig.algorithms.evidence.people import confidence, find_people, outcomes
from disambig.algorithms.evidence.weights import Weights, built_in, fingerprint, read_weights
from disambig.algorithms.evidence.words import read_words
from disambig.algorithms.pairs import Pairs
from disambig.decisions import Evidence, Grouping, Rule
from disambig.errors import InputError
from disambig.features.corpus import Corpus
from disambig.features.encoder_files import EncoderUnavailable, is_on_disk

TRAINED_NOTE = "The weights were trained on this name, so its score is better than a new name's."
UNREAD_NOTE = (
    "Pages that are not in English were compared by their words alone; "
    "the multilingual language model can compare their meaning too."
)
_CAUTION_RANGE = 7  # in log-odds, from "never miss a page" to "never mix people"
_NO_TEXT = Evidence("One of the pages has no text to go by", -12.0, "clue")


class EvidenceConfig(Config):
    presets = {
        "evidence": Preset(summary="Weighs every clue (recommended)"),
        "evidence-lexical": Preset(
            summary="Weighs every clue, without a language model", changes={"encoder": "none"}
        ),
    }

    algorithm: str = "evidence"
    caution: float = Field(
        default=0.5,
        ge=0,
        le=1,
        title="Caution",
        description="Towards 1, never mix people; towards 0, never miss a page.",
    )
    encoder: Literal["english", "multilingual", "none"] = Field(
        default="english",
        title="Language model",
        description="The model that compares the meaning of the words around the name.",
    )
    weights: str = Field(
        default="",
        title="Weights file",
        description="A file written by `disambig train`, instead of the built-in weights.",
        json_schema_extra=NAMES_RESOURCE,
    )

    def group(self, corpus: Corpus) -> Grouping:
        weights = read_weights(self._weights_file())
        try:
            grouping = group_with(corpus, weights, self.caution)
        except EncoderUnavailable as error:
            # This is the only fallback. Callers learn of it from `ran_with` and the note.
            changes = {"encoder": "none", "weights": ""}
            lexical = self.model_copy(update=changes).group(corpus)
            note = f"evidence-lexical ran, without the language model, because {error}."
            return replace(lexical, ran_with=changes, notes=(note, *lexical.notes))
        if weights.encoder != self.encoder:  # A weights file fits only its own encoder.
            return replace(grouping, ran_with={"encoder": weights.encoder})
        return grouping

    def encoders(self, corpus: Corpus | None) -> tuple[str, ...]:
        encoder: str = self.encoder
        if self.weights:
            encoder = read_weights(Path(self.weights)).encoder
        return () if encoder == "none" else (encoder,)

    def outside_inputs(self) -> tuple[str | bytes, ...]:
        at_hand = [encoder for encoder in self.encoders(None) if is_on_disk(encoder)]
        return (self._weights_file().read_bytes(), *at_hand)

    def stage_help(self, stage: str) -> StageHelp:
        return StageHelp(
            words="Each clue $w_k$ adds to or takes from the log-odds that two pages are about one "
            "person. Groups merge while the mean probability between their pages is above the "
            "line, which the caution setting moves. The merges shown are the strongest matches "
            "that connect each group.",
            formulas=(Formula(latex=r"P(\text{same}) = \frac{1}{1 + e^{-(w_0 + \sum_k w_k)}}"),),
        )

    def _weights_file(self) -> Path:
        return Path(self.weights) if self.weights else built_in(self.encoder)


def group_with(corpus: Corpus, weights: Weights, caution: float = 0.5) -> Grouping:
    judged = corpus.remember(("evidence", weights), lambda: _judge(corpus, weights))
    cut = float(expit(logit(weights.cut) + (caution - 0.5) * _CAUTION_RANGE))
    return _group(corpus, judged, judged.score * (judged.clues.rule == Rule.NONE), cut)


@dataclass(frozen=True, eq=False)
class _Judged:
    """Everything that depends neither on the cut-off nor on the user's corrections."""

    weights: Weights
    clues: Clues
    table: Table
    score: Matrix  # (pages, pages), also of the pairs that a rule keeps apart
    notes: tuple[str, ...]


def _judge(corpus: Corpus, weights: Weights) -> _Judged:
    words = read_words(corpus)
    clues = gather_clues(corpus, words, meanings(words, corpus.name, weights.encoder))
    if not clues.table.keys() >= set(weights.direct.keys):
        raise InputError("The weights file is from another version; run `disambig train` again.")
    score, table = np.zeros((len(corpus), len(corpus)), np.float32), clues.table
    if len(clues.order) > 1:
        pairs, table = weights.judge(clues)
        score = clues.square(pairs)
    unread = sum(not reads(weights.encoder, language) for language in corpus.languages)
    notes = {
        TRAINED_NOTE: fingerprint(corpus) in weights.trained_on,
        UNREAD_NOTE: 4 * unread > len(corpus),
    }
    return _Judged(weights, clues, table, score, tuple(filter(notes.get, notes)))


def _group(corpus: Corpus, judged: _Judged, probability: Matrix, cut: float) -> Grouping:
    clusters = find_people(probability, judged.clues, cut)
    title, measure = "Weighing the evidence", "probability of being one person"
    explain = partial(_explain, corpus, judged)
    pairs = Pairs(
        key="evidence",
        title=title,
        score_name=measure,
        score=judged.score,
        threshold=cut,
        rule=judged.clues.rule,
        explain=explain,
    )
    return Grouping(
        clusters,
        [pairs.stage(outcomes(probability, clusters, cut), clusters)],
        confidence=confidence(probability, clusters),
        probability=probability,
        notes=judged.notes,
    )


def _explain(corpus: Corpus, judged: _Judged, left: int, right: int) -> list[Evidence]:
    pair = judged.clues.pair(left, right)
    if pair is None:
        return [_NO_TEXT]
    clues = weighed_clues(judged.weights, judged.table, pair, judged.clues.with_listing[pair])
    shared = corpus.remember("shared words", lambda: Shared(corpus))
    return clues + shared.between(corpus, left, right)

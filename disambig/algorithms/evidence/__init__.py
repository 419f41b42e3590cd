"""`evidence`: the probability that two pages are about one person, then average-link clusters."""

import re
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from pydantic import Field, field_validator

from disambig.algorithms.base import NAMES_RESOURCE, Config, Formula, Preset, StageHelp
from disambig.decisions import Grouping
from disambig.features.corpus import Corpus
from disambig.features.encoder_files import (
    SOURCES,
    EncoderUnavailable,
    encoder_for,
    is_mostly_english,
    is_on_disk,
)

if TYPE_CHECKING:
    from disambig.algorithms.evidence.weights import Weights

BUILT_IN_WEIGHTS = Path(__file__).with_name("weights.json")
# With no language model, the other clues have to weigh more.
LEXICAL_WEIGHTS = Path(__file__).with_name("weights-lexical.json")
# Each clue names its group. "context" is the second step, which weighs the rest of the list.
CLUE_GROUPS = ("facts", "names", "words", "meaning", "years", "focus", "web", "context")
UNREAD_NOTE = "Pages that are not in English were compared by their words and names alone"


def built_in_weights(encoder: str) -> Path:
    return LEXICAL_WEIGHTS if encoder == "none" else BUILT_IN_WEIGHTS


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
    encoder: Literal["auto", "english", "multilingual", "none"] = Field(
        default="auto",
        title="Language model",
        description="The model that compares the meaning of the words around the name. "
        "Auto chooses it by the pages' languages.",
    )
    without: str = Field(
        default="",
        title="Clues left out",
        description=f"Groups of clues to switch off, among: {', '.join(CLUE_GROUPS)}.",
    )
    weights: str = Field(
        default="",
        title="Weights file",
        description="A file written by `disambig train`, instead of the built-in weights.",
        json_schema_extra=NAMES_RESOURCE,
    )

    @field_validator("without", mode="before")
    @classmethod
    def _known_groups(cls, typed: object) -> str:
        """However they were typed, and in one order, so that equal settings have one name."""
        groups = set(re.findall(r"\w+", str(typed).lower()))
        if not groups.issubset(CLUE_GROUPS):
            raise ValueError(f"should name some of {', '.join(CLUE_GROUPS)}")
        if not set(CLUE_GROUPS).difference(groups, ["context"]):
            raise ValueError("should leave some clue to go by")
        return ",".join(group for group in CLUE_GROUPS if group in groups)

    def group(self, corpus: Corpus) -> Grouping:
        wanted = self._encoder_setting()
        encoder = encoder_for(wanted, corpus.languages)
        try:
            grouping = self._group_with(corpus, encoder)
        except EncoderUnavailable as error:
            return self._without_model(corpus, encoder, cause=str(error))
        if encoder == "english" and not is_mostly_english(corpus.languages):
            grouping = _noted(grouping, f"{UNREAD_NOTE}; the multilingual model reads them too.")
        return replace(grouping, ran_with={} if wanted == self.encoder else {"encoder": wanted})

    def _group_with(self, corpus: Corpus, encoder: str) -> Grouping:
        from disambig.algorithms.evidence.grouping import group_with

        without = self.without.split(",")
        return group_with(
            corpus, self._read_weights(), encoder=encoder, caution=self.caution, without=without
        )

    def _without_model(self, corpus: Corpus, missing: str, *, cause: str) -> Grouping:
        """The only fallback. Callers learn of it from `ran_with` and the note."""
        if self._encoder_setting() == "auto" and missing != "english":
            note = f"{UNREAD_NOTE}. The multilingual model was not used because {cause}."
            try:
                return _noted(self._group_with(corpus, "english"), note)
            except EncoderUnavailable as error:
                cause = str(error)
        changes = {"encoder": "none"}
        if self._read_weights().encoder != "auto":
            changes["weights"] = ""
        lexical = replace(self.model_copy(update=changes).group(corpus), ran_with=changes)
        return _noted(
            lexical, f"evidence-lexical ran, without the language model, because {cause}."
        )

    def encoders(self, corpus: Corpus | None) -> tuple[str, ...]:
        encoder = encoder_for(self._encoder_setting(), corpus.languages if corpus else [])
        return () if encoder == "none" or "meaning" in self.without else (encoder,)

    def outside_inputs(self) -> tuple[str | bytes, ...]:
        wanted = self._encoder_setting()
        at_hand = [one for one in SOURCES if wanted in (one, "auto") and is_on_disk(one)]
        return (self._weights_file().read_bytes(), *at_hand)

    def stage_help(self, stage: str) -> StageHelp:
        return StageHelp(
            words="Each clue $w_k$ adds to or takes from the log-odds that two pages are about one "
            "person. Groups merge while the mean probability between their pages is above the "
            "line, which the caution setting moves, unless any two of their pages state facts that "
            "conflict. The merges shown are the strongest matches "
            "that connect each group.",
            formulas=(Formula(latex=r"P(\text{same}) = \frac{1}{1 + e^{-(w_0 + \sum_k w_k)}}"),),
        )

    def _encoder_setting(self) -> str:
        """A weights file that was fitted with one encoder suits only that one."""
        fitted_with = self._read_weights().encoder if self.weights else "auto"
        return self.encoder if fitted_with == "auto" else fitted_with

    def _weights_file(self) -> Path:
        return Path(self.weights) if self.weights else built_in_weights(self.encoder)

    def _read_weights(self) -> "Weights":
        from disambig.algorithms.evidence.weights import read_weights

        return read_weights(self._weights_file())


def _noted(grouping: Grouping, note: str) -> Grouping:
    return replace(grouping, notes=(note, *grouping.notes))

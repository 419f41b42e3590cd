"""The figures that are quoted from the thesis in bulk."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from disambig.config import Config
from disambig.evaluation.thesis.score_tables import Experiment


@cache
def quoted_figures() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))


def quoted_experiments(number: str, configs: Mapping[str, Config | None]) -> tuple[Experiment, ...]:
    """An experiment for each row that the thesis has in this table, in its order."""
    quoted = quoted_figures()["scores"][number]
    return tuple(Experiment((label,), configs[label], scores) for label, scores in quoted.items())

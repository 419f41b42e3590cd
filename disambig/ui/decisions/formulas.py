"""How a stage computes its score and threshold, for those who ask."""

import streamlit as st

from disambig.algorithms.base import StageHelp
from disambig.config import Config
from disambig.decisions import Stage

_CORRECTIONS = StageHelp(words="Nothing is computed: what you settled overrides the algorithm.")


def formulas(stage: Stage, config: Config) -> None:
    described = _CORRECTIONS if stage.key == "corrections" else config.stage_help(stage.key)
    if described is None:
        return
    # Drawn only when it is opened, since the browser is slow to load its typesetter.
    panel = st.expander("How is this computed?", key="formulas", on_change="rerun")
    if not panel.open:
        return
    with panel:
        st.write(described.words)
        for formula in described.formulas:
            st.latex(formula.latex)
            if formula.legend:
                st.caption(formula.legend)

"""Download a language model before a run needs it, with a progress bar."""

from concurrent.futures import ThreadPoolExecutor, wait

import streamlit as st

from disambig.config import Config
from disambig.features.corpus import Corpus
from disambig.limits import DOWNLOAD_MB
from disambig.pipeline import fetch_models, missing_models

_REDRAW_SECONDS = 0.2


def prepare(config: Config, corpus: Corpus | None = None) -> None:
    """Call this before `run_key`, which depends on the models that are at hand."""
    if not missing_models(config, corpus):
        return
    # The download reports from threads of its own, which may not draw.
    reports = [(0, 0)]
    pool = ThreadPoolExecutor(1)
    download = pool.submit(fetch_models, config, corpus, lambda *now: reports.append(now))
    pool.shutdown(wait=False)
    place = st.empty()
    while wait([download], timeout=_REDRAW_SECONDS).not_done:
        done, total = reports[-1]
        amount = f" {done // DOWNLOAD_MB} of {total // DOWNLOAD_MB} MB" if total else ""
        words = (
            f"Downloading a model for the language of these pages. This happens only once.{amount}"
        )
        place.progress(min(done / (total or 1), 1.0), words)
    place.empty()

"""Which knowledge base and catalogue the app uses.

The invented ones serve only the demo and the example: their links would mislead on real pages.
"""

from pathlib import Path

import streamlit as st

from disambig.annotate import resources
from disambig.annotate.entities.knowledge import KnowledgeBase
from disambig.annotate.legal.catalogue import Catalogue
from disambig.ui import state
from disambig.ui.annotate import uploads

NO_KNOWLEDGE_BASE = "Entity links need a knowledge base. "
UPLOADED_CATALOGUE = "annotate.catalogue"


def is_demo() -> bool:
    return state.source().id == state.DEMO


def knowledge_base(demo: bool) -> KnowledgeBase | None:
    if demo:
        return resources.demo_knowledge_base()
    path = resources.knowledge_base_path()
    return KnowledgeBase(path) if path.exists() else None


def catalogue(demo: bool) -> Catalogue | None:
    """An uploaded one is named wherever it is used, with a way to remove it."""
    if upload := uploads.kept(UPLOADED_CATALOGUE):
        uploads.reminder(UPLOADED_CATALOGUE, "catalogue")
        return _read_catalogue(upload.name, upload.data)
    if not demo:
        return resources.kept_catalogue()
    return resources.read_catalogue(resources.demo_file("catalogue.csv"))


@st.cache_resource(max_entries=2, show_spinner="Reading the catalogue…")
def _read_catalogue(name: str, data: bytes) -> Catalogue:
    return resources.read_catalogue(Path(name), data)

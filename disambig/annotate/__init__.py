"""Entity links, legal references and word classes. Nothing in the main job imports this."""

from importlib import import_module
from typing import Any

# Imported on first use, so that legal references do not wait for a wikitext parser.
_MODULES = {
    "build_knowledge_base": "entities.build",
    "KnowledgeBase": "entities.knowledge",
    "Context": "entities.linker",
    "LinkOptions": "entities.linker",
    "link_entities": "entities.linker",
    "read_neel": "entities.neel",
    "score_links": "entities.neel",
    "find_references": "legal.references",
    "Crf": "legal.crf",
    "train_crf": "legal.crf",
    "read_catalogue": "resources",
    "SlotIndex": "classes.slots",
    "ClassOptions": "classes.pairing",
    "word_classes": "classes.pairing",
    "marked_html": "marks",
}
__all__ = list(_MODULES)


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__

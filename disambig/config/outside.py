"""Settings from a link or an imported file, which somebody other than the user may have written.

They can name no code, since an algorithm is only ever looked up in the registry. Here they are
also kept from naming a file, a server or a model, and from starting a large download.
"""

from collections.abc import Mapping
from typing import Any

from disambig.algorithms.base import Config
from disambig.algorithms.shared_settings import FeatureConfig
from disambig.config.changes import as_declared, changed, setting_named
from disambig.features.encoder_files import is_on_disk
from disambig.features.tagger import is_tagger_on_disk


def from_outside(base: Config, settings: Mapping[str, Any]) -> tuple[Config, list[str]]:
    """`base` with the settings that are harmless, and the names of those that were left out."""
    wishes = {setting_named(key, base): value for key, value in settings.items()}
    base = changed(base, {"algorithm": wishes.pop("algorithm", base.algorithm)})
    refused = [key for key, value in wishes.items() if _is_refused(base, key, value)]
    if "translation_server" in refused:
        wishes.pop("languages", None)  # Translation cannot run without its server.
    return changed(base, {key: wishes[key] for key in wishes if key not in refused}), refused


def _is_refused(base: Config, setting: str, value: Any) -> bool:
    if setting not in base.declared() or value == getattr(base, setting):
        return False
    if setting == "encoder" and as_declared(base, setting, value) == "multilingual":
        return not is_on_disk("multilingual")
    if setting == "features" and as_declared(base, setting, value) == "entities":
        return not is_tagger_on_disk(base.as_a(FeatureConfig).entity_model)
    return base.names_resource(setting)

"""As `preload`, for what the workers need besides to run the default algorithm."""

from importlib import import_module

from disambig.runs.head_start import load_in_template


def _load() -> None:
    from disambig.algorithms.evidence.rarity import rarities
    from disambig.features.encoder_files import is_on_disk
    from disambig.text.urls import registered_domain

    import_module("disambig.algorithms.evidence.grouping")
    # Each of these loads a library or a list on its first use.
    rarities(["surgeon"], "en", thorough=True)
    registered_domain("example.com")
    is_on_disk("english")


load_in_template(_load)

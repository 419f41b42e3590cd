"""Which of these pages are about which person?

collection = disambig.load("weps1-train.zip")
disambig.disambiguate(collection["Thomas Baker"]).to_frame()
disambig.evaluate(collection, ["evidence", "atmc"]).to_frame()
"""

from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from disambig.version import VERSION

if TYPE_CHECKING:
    from disambig.clustering import Clustering as Clustering
    from disambig.config import Config as Config
    from disambig.config import configure as configure
    from disambig.corrections.table import read_corrections as read_corrections
    from disambig.errors import Failure as Failure
    from disambig.errors import InputError as InputError
    from disambig.matching.matcher import match as match
    from disambig.matching.subject_tables import read_subjects as read_subjects
    from disambig.matching.verdicts import Matching as Matching
    from disambig.paths import demo as demo
    from disambig.pipeline import disambiguate as disambiguate
    from disambig.pipeline import with_profiles as with_profiles
    from disambig.records import Collection as Collection
    from disambig.records import Fact as Fact
    from disambig.records import Gold as Gold
    from disambig.records import Page as Page
    from disambig.records import Search as Search
    from disambig.runs.batch import cluster_all as cluster_all
    from disambig.runs.batch import evaluate as evaluate
    from disambig.runs.fact_lists import find_all_facts as find_all_facts
    from disambig.runs.fact_lists import find_facts as find_facts
    from disambig.runs.lists import match_all as match_all
    from disambig.sources import load as load
    from disambig.subjects import Subject as Subject

__version__ = VERSION

# Loaded on first use, so that the command line starts at once.
_MODULES = {
    "Clustering": "clustering",
    "Collection": "records",
    "Config": "config",
    "Fact": "records",
    "Failure": "errors",
    "Gold": "records",
    "InputError": "errors",
    "Matching": "matching.verdicts",
    "Page": "records",
    "Search": "records",
    "Subject": "subjects",
    "cluster_all": "runs.batch",
    "configure": "config",
    "demo": "paths",
    "disambiguate": "pipeline",
    "evaluate": "runs.batch",
    "find_all_facts": "runs.fact_lists",
    "find_facts": "runs.fact_lists",
    "load": "sources",
    "match": "matching.matcher",
    "match_all": "runs.lists",
    "read_corrections": "corrections.table",
    "read_subjects": "matching.subject_tables",
    "with_profiles": "pipeline",
}
__all__ = [*_MODULES]


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return resolve_name(f"{__name__}.{_MODULES[name]}:{name}")


def __dir__() -> list[str]:
    return __all__

"""The algorithms that can be chosen by name: ours, and those that other packages install."""

import logging
from functools import cache
from importlib.metadata import entry_points

from disambig.algorithms.affinity import AffinityConfig
from disambig.algorithms.atc import AtcConfig
from disambig.algorithms.base import Config
from disambig.algorithms.baselines import AllInOneConfig, OneInOneConfig
from disambig.algorithms.berendsen import BerendsenConfig
from disambig.algorithms.evidence import EvidenceConfig
from disambig.algorithms.hac import HacConfig
from disambig.algorithms.kmeans import BinaryKMeansConfig, DivisiveKMeansConfig
from disambig.algorithms.own import FunctionConfig

ENTRY_POINT_GROUP = "disambig.algorithms"

# Each with its default settings, in the order in which the app lists them.
BUILT_IN: tuple[Config, ...] = (
    EvidenceConfig(),
    AtcConfig(),
    HacConfig(),
    AffinityConfig(),
    BerendsenConfig(),
    BinaryKMeansConfig(),
    DivisiveKMeansConfig(),
    OneInOneConfig(),
    AllInOneConfig(),
)

_log = logging.getLogger(__name__)


@cache
def installed() -> tuple[Config, ...]:
    """An algorithm for each entry point, which names a function or a subclass of `Config`."""
    found = []
    for entry in entry_points(group=ENTRY_POINT_GROUP):
        name = entry.name.lower()
        try:
            target = entry.load()
            if isinstance(target, type) and issubclass(target, Config):
                found.append(target(algorithm=name))
            else:
                found.append(FunctionConfig(algorithm=name, function=target))
        except Exception as error:  # Somebody else's broken package must not stop ours.
            _log.warning("The installed algorithm %s cannot be loaded: %s", name, error)
            _log.debug("Its traceback:", exc_info=True)
    return tuple(found)

from types import SimpleNamespace

import numpy as np

from disambig.matching.support import support


def test_evidence_spreads_among_close_pages_and_fades_across_a_bridge():
    # Pages 0 to 2 are one person's and 4 to 6 another's, and page 3 fits both.
    probability = np.full((7, 7), 0.5)
    probability[:4, :4] = probability[3:, 3:] = 0.95
    estimate = SimpleNamespace(
        count=7,
        by_algorithm=np.array([0.99, 0.99, 0.5, 0.5, 0.5, 0.5, 0.5]),
        facts=[SimpleNamespace(points=points) for points in (10, 10, 0, 0, 0, 0, 0)],
        weighing=SimpleNamespace(
            probability=probability, pages=[SimpleNamespace(has_namesakes=False)] * 7
        ),
    )
    spread = support(estimate)
    assert spread[0] > spread[2] > spread[3] > spread[4] > 0
    assert spread[2] > 3 * spread[4]

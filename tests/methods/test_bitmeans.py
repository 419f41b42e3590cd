import numpy as np
import pytest
from scipy.sparse import csr_array

from disambig.algorithms.bitmeans import UNGROUPED, binary_kmeans, divisive_binary_kmeans

both_methods = pytest.mark.parametrize("method", [binary_kmeans, divisive_binary_kmeans])


def random_rows(seed):
    """More than a block of rows, and more than two words of bits."""
    draw = np.random.default_rng(seed)
    topics = draw.random((4, 150)) < 0.2
    return draw.random((300, 150)) < np.where(topics[draw.integers(4, size=300)], 0.6, 0.03)


@pytest.mark.parametrize("acceptance", [0.2, 0.5])
def test_it_ends_where_the_papers_two_steps_change_nothing(acceptance):
    for seed in range(4):
        marks = random_rows(seed)
        found = binary_kmeans(csr_array(marks), 4, acceptance, seed)
        rows = [set(np.flatnonzero(row)) for row in marks]
        centroids = [set(found.terms(group)) for group in range(len(found.centroids))]
        for row, label in zip(rows, found.labels, strict=True):
            likeness = [len(row & centroid) / len(row | centroid) for centroid in centroids]
            assert likeness[label] == max(likeness)
        for group, centroid in enumerate(centroids):
            assert centroid == set(
                np.flatnonzero(marks[found.labels == group].mean(0) >= acceptance)
            )


def test_one_round_is_not_enough_to_settle():
    matrix = csr_array(random_rows(0))
    capped, settled = (binary_kmeans(matrix, 8, iterations=n).labels for n in (1, 100))
    assert (capped != settled).any()


def test_acceptance_decides_which_terms_describe_a_group():
    matrix = csr_array([[1, 1, 1], [1, 1, 0], [1, 0, 0], [1, 0, 0]])
    found = [binary_kmeans(matrix, 1, share).terms(0).tolist() for share in (0.25, 0.5, 0.75)]
    assert found == [[0, 1, 2], [0, 1], [0]]


@both_methods
def test_rows_that_cannot_be_told_apart_or_have_no_terms(method):
    assert method(csr_array([[1, 1], [0, 0], [1, 1], [1, 1]]), 3).labels.tolist() == [0, -1, 0, 0]
    assert method(csr_array((2, 0)), 3).labels.tolist() == [UNGROUPED] * 2


def test_divisive_groups_are_more_even():
    matrices = [csr_array(random_rows(seed)) for seed in range(6)]
    plain, divisive = (
        np.mean([np.bincount(method(matrix, 12).labels).max() for matrix in matrices])
        for method in (binary_kmeans, divisive_binary_kmeans)
    )
    assert divisive < plain


@pytest.mark.parametrize("name", ["re0", "tr45"])
def test_entropy_is_near_the_papers(data, name):
    from benchmarks.kmeans import PAPER, divisive, entropy, load

    counts, classes = load(data / "companions", name)
    for groups, (reported, _) in PAPER[name].items():
        measured = np.mean([entropy(divisive(counts, groups, seed), classes) for seed in range(4)])
        assert measured == pytest.approx(reported, abs=0.15)

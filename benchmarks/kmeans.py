"""Divisive Binary K-means against its paper's entropy and scikit-learn's BisectingKMeans.

Run: python -m benchmarks.kmeans FOLDER, where FOLDER has CLUTO's re0 and tr45 as .svmlight.gz.
"""

import sys
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from sklearn.cluster import BisectingKMeans
from sklearn.datasets import load_svmlight_file
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.metrics.cluster import contingency_matrix

from disambig.algorithms.bitmeans import divisive_binary_kmeans

Labels = NDArray[np.intp]

SEEDS = range(10)
# Table 3 of Marín and Branch (2008): their method, and the Bisecting K-means that they compare.
PAPER = {
    "re0": {16: (1.0913, 1.3305), 32: (0.9737, 1.0884), 64: (0.8320, 1.0662)},
    "tr45": {16: (1.3966, 0.6909), 32: (1.1620, 0.5676), 64: (0.7986, 0.4613)},
}


def load(folder: Path, name: str) -> tuple[csr_array, Labels]:
    counts, classes = load_svmlight_file(folder / f"{name}.svmlight.gz")
    counts = csr_array(counts)
    counts.indices, counts.indptr = counts.indices.astype(np.int32), counts.indptr.astype(np.int32)
    return counts, classes.astype(np.intp)


def entropy(labels: Labels, classes: Labels) -> float:
    """Of the classes within each group, weighted by its size; in nats."""
    table = contingency_matrix(labels, classes)
    shares = table / table.sum(axis=1, keepdims=True)
    return float(-(table * np.log(np.where(table, shares, 1))).sum() / len(labels))


def divisive(counts: csr_array, groups: int, seed: int) -> Labels:
    return divisive_binary_kmeans(counts, groups, seed=seed).labels


def bisecting(counts: csr_array, groups: int, seed: int) -> Labels:
    """On unit TF-IDF vectors, as it is used for text."""
    labels: Labels = BisectingKMeans(groups, random_state=seed).fit_predict(
        TfidfTransformer().fit_transform(counts)
    )
    return labels


def measure(run: Callable[[int], Labels], classes: Labels) -> str:
    tracemalloc.start()
    run(0)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    start = time.process_time()
    answers = [run(seed) for seed in SEEDS]
    seconds = (time.process_time() - start) / len(SEEDS)
    nats = [entropy(labels, classes) for labels in answers]
    quality = f"{np.mean(nats):.2f} ± {np.std(nats):.2f} | {np.mean(nats) / np.log(2):.2f}"
    return f"{quality} | {1000 * seconds:.0f} | {peak / 2**20:.1f}"


def main(folder: Path) -> None:
    print("| set | groups | method | paper | entropy, nats | bits | CPU ms | peak MB |")
    print("|---|---|---|---|---|---|---|---|")
    methods = {"Divisive Binary": divisive, "BisectingKMeans": bisecting}
    for name, reported in PAPER.items():
        counts, classes = load(folder, name)
        for groups, figures in reported.items():
            for (title, method), figure in zip(methods.items(), figures, strict=True):
                measured = measure(partial(method, counts, groups), classes)
                print(f"| {name} | {groups} | {title} | {figure:.2f} | {measured} |", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))

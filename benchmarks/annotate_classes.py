"""Time and peak memory of word classes as a corpus of real text grows.

Usage: python benchmarks/annotate_classes.py weps1-train.zip laws.zip
"""

import random
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from disambig.annotate.classes.pairing import word_classes
from disambig.annotate.classes.slots import SlotIndex
from disambig.annotate.texts import read_texts


def measure(texts: list[str]) -> str:
    started = time.process_time()
    index = SlotIndex(texts)
    classes = word_classes(index)
    seconds = time.process_time() - started
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    return (
        f"| {len(index):,} | {len(classes):,} | {seconds:.2f} "
        f"| {seconds / len(index) * 1e6:.2f} | {megabytes:.0f} |"
    )


def main(sources: list[str]) -> None:
    # A fresh process for each size, started before the corpus is read, so that its peak is its own.
    with ProcessPoolExecutor(1, get_context("forkserver"), max_tasks_per_child=1) as pool:
        pool.submit(time.process_time).result()
        texts = [text.text for source in sources for text in read_texts(Path(source))]
        random.Random(0).shuffle(texts)
        print(
            "| words | classes | CPU seconds | per million words | peak MB |\n|---|---|---|---|---|"
        )
        for part in (16, 8, 4, 2, 1):
            print(pool.submit(measure, texts[: len(texts) // part]).result(), flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])

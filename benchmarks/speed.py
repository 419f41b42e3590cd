"""Every timing in docs/performance.md, as Markdown tables. Needs an otherwise idle machine.

DISAMBIG_TEST_DATA=FOLDER python -m benchmarks.speed [PART]...
"""

import os
import platform
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import disambig
from benchmarks import speed_inputs
from benchmarks.speed_annotators import annotators
from benchmarks.speed_inputs import NAME
from benchmarks.stopwatch import Timing, median_of, time_module
from disambig.config import PRESETS
from disambig.export import FORMATS
from disambig.features.encoder_files import ensure_encoder
from disambig.records import Page

Rows = Iterator[tuple[str, ...]]
RUNS = 3


@dataclass
class Inputs:
    data: Path
    scratch: Path

    @property
    def weps(self) -> Path:
        return self.data / "weps1-train.zip"

    @cached_property
    def pages(self) -> list[tuple[Page, Path]]:
        return speed_inputs.real_pages(disambig.load(self.weps), self.scratch / "pages")

    def one_name(self, count: int) -> Path:
        root = self.scratch / f"{count}-pages"
        return root if root.exists() else speed_inputs.write_name(root, NAME, self.pages[:count])


def _seconds(timing: Timing) -> str:
    return f"{timing.seconds:.2f} s"


def _cluster(source: Path, *options: object, runs: int = 1, home: Path | None = None) -> Timing:
    return median_of(runs, "disambig", "cluster", source, *options, home=home)


def against_the_recipe(inputs: Inputs) -> Rows:
    yield "work", "time", "against the recipe on one process", "on all cores"
    alone, spread = (time_module("benchmarks.usual_recipe", inputs.weps, n) for n in (1, -1))
    home = inputs.scratch / "warm"
    time_module("disambig", "evaluate", inputs.weps, "--config", "atmc", home=home)
    other = ("evaluate", inputs.weps, "--config", "atc", "--set", "centroid=truncated")
    for work, timing in {
        "the usual recipe, one process": alone,
        "the usual recipe, all cores": spread,
        "`cluster --config atmc`, empty cache": _cluster(
            inputs.weps, "--config", "atmc", runs=RUNS
        ),
        "`cluster` (`evidence`), empty cache": _cluster(inputs.weps, runs=RUNS),
        "`evaluate` with another configuration, warm": median_of(
            RUNS, "disambig", *other, home=home
        ),
    }.items():
        ratios = (f"{recipe.seconds / timing.seconds:.1f}x" for recipe in (alone, spread))
        yield work, _seconds(timing), *ratios


def _growth(what: str, small: Timing, large: Timing) -> tuple[str, ...]:
    both = (f"{_seconds(one)}, {one.megabytes:,.0f} MB" for one in (small, large))
    return what, *both, f"{large.seconds / small.seconds:.1f}x"


def more_pages(inputs: Inputs) -> Rows:
    yield "one name, empty cache", "200 pages", "2,000 pages", "time"
    for preset in PRESETS:
        timings = (_cluster(inputs.one_name(n), "--config", preset) for n in (200, 2000))
        yield _growth(f"`{preset}`", *timings)


def more_names(inputs: Inputs) -> Rows:
    yield "200 pages a name, empty cache", "30 names", "300 names", "time"
    roots = [
        speed_inputs.write_names(inputs.scratch / f"{count}-names", count, inputs.pages)
        for count in (30, 300)
    ]
    yield _growth("`atmc`", *(_cluster(root, "--config", "atmc") for root in roots))


def exports(inputs: Inputs) -> Rows:
    yield "`cluster --config atmc`, warm", "200 pages", "2,000 pages", "time"
    home, sources = inputs.scratch / "warm", [inputs.one_name(n) for n in (200, 2000)]
    for source in sources:
        _cluster(source, "--config", "atmc", home=home)
    for kind in FORMATS:
        timings = (_cluster(s, "--config", "atmc", "--format", kind, home=home) for s in sources)
        yield _growth(f"`--format {kind}`", *timings)


def readers(inputs: Inputs) -> Rows:
    yield "`cluster --config one-in-one`, empty cache", "150 pages", "1,500 pages", "time"
    texts = disambig.load(inputs.data / "weps2-text.jsonl.gz")
    small, large = (speed_inputs.write_formats(inputs.scratch, texts, n) for n in (150, 1500))
    options = ("--name", NAME, "--config", "one-in-one")
    for kind in small:
        yield _growth(kind, _cluster(small[kind], *options), _cluster(large[kind], *options))


def start_up(inputs: Inputs) -> Rows:
    yield "command", "time"
    yield "`--help`", _seconds(median_of(RUNS, "disambig", "--help"))
    for preset in ("atmc", "evidence"):
        timing = _cluster(disambig.demo(), "--config", preset, runs=RUNS)
        yield f"`cluster --config {preset}` on the demo, empty cache", _seconds(timing)


def annotating(inputs: Inputs) -> Rows:
    return annotators(inputs.data, inputs.scratch)


def fetching(inputs: Inputs) -> Rows:
    from benchmarks.speed_fetching import seconds_to_fetch

    yield "fetching 100 pages", "time", "against one at a time"
    in_turn, together = seconds_to_fetch()
    for way, seconds in (("`requests.get`, one at a time", in_turn), ("Disambig", together)):
        yield way, f"{seconds:.2f} s", f"{in_turn / seconds:.1f}x"


def in_the_browser(inputs: Inputs) -> Rows:
    from benchmarks.speed_app import interactions

    yield "in the browser, median", "200 pages", "2,000 pages"
    small, large = (interactions(inputs.scratch, inputs.pages, n) for n in (200, 2000))
    for action in small:
        yield action, f"{small[action]:.2f} s", f"{large[action]:.2f} s"


def under_load(inputs: Inputs) -> Rows:
    from benchmarks.speed_app import memory_over_interactions

    yield "interactions by five users at once", "server memory"
    for count, megabytes in memory_over_interactions(inputs.scratch, inputs.weps):
        yield str(count), f"{megabytes:,.0f} MB"


PARTS: dict[str, Callable[[Inputs], Rows]] = {
    "recipe": against_the_recipe,
    "pages": more_pages,
    "names": more_names,
    "exports": exports,
    "readers": readers,
    "annotators": annotating,
    "fetching": fetching,
    "start": start_up,
    "browser": in_the_browser,
    "load": under_load,
}


def main(parts: list[str]) -> None:
    data = os.environ.get("DISAMBIG_TEST_DATA")
    if not data:
        sys.exit("Set DISAMBIG_TEST_DATA to the folder with weps1-train.zip.")
    if reason := ensure_encoder("english"):
        sys.exit(f"`evidence` cannot be timed, because {reason}.")
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    with tempfile.TemporaryDirectory() as scratch:
        inputs = Inputs(Path(data).resolve(), Path(scratch))
        for part in parts or PARTS:
            rows = PARTS[part](inputs)
            header = next(rows)
            print("\n| " + " | ".join(header) + " |\n" + "|---" * len(header) + "|")
            for row in rows:
                print("| " + " | ".join(row) + " |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])

"""Timings, as Markdown tables. They need an otherwise idle machine.

DISAMBIG_TEST_DATA=FOLDER python -m benchmarks.speed [PART]...

Without a part, it prints the tables of docs/performance.md.
"""

import os
import platform
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from statistics import median

import disambig
from benchmarks import speed_inputs
from benchmarks.speed_annotators import annotators
from benchmarks.speed_inputs import NAME
from benchmarks.stopwatch import Timing, growth, seconds_for, time_module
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


def _cluster(source: Path, *options: object, home: Path | None = None) -> Timing:
    return time_module("disambig", "cluster", source, *options, home=home)


def against_the_recipe(inputs: Inputs) -> Rows:
    yield "work", "time", "against the recipe on one process", "on all cores"
    home, weps = inputs.scratch / "warm", inputs.weps
    time_module("disambig", "evaluate", weps, "--config", "atmc", home=home)
    recipe, cluster = ("benchmarks.usual_recipe", weps), ("disambig", "cluster", weps)
    other = ("disambig", "evaluate", weps, "--config", "atc", "--set", "centroid=truncated")
    commands: dict[str, Callable[[], float]] = {
        "`cluster --config atmc`, empty cache": lambda: seconds_for(*cluster, "--config", "atmc"),
        "the same with `--format weps`, which has no labels": lambda: seconds_for(
            *cluster, "--config", "atmc", "--format", "weps", "--out", inputs.scratch / "answers"
        ),
        "`cluster` (`evidence`), empty cache": lambda: seconds_for(*cluster),
        "`evaluate` with another configuration, warm": lambda: seconds_for(*other, home=home),
    }
    # Ours run before, between and after the recipe's runs, because a machine's speed drifts.
    rounds, recipes = [[run() for run in commands.values()]], {}
    for cores, jobs in (("one process", 1), ("all cores", -1)):
        recipes[f"the usual recipe, {cores}"] = seconds_for(*recipe, jobs)
        rounds.append([run() for run in commands.values()])
    medians = dict(zip(commands, map(median, zip(*rounds, strict=True)), strict=True))
    for work, seconds in (recipes | medians).items():
        yield work, f"{seconds:.2f} s", *(f"{usual / seconds:.1f}x" for usual in recipes.values())


def other_languages(inputs: Inputs) -> Rows:
    if reason := ensure_encoder("multilingual"):
        sys.exit(f"Other languages cannot be timed, because {reason}.")
    yield "empty cache", "`evidence-lexical`", "`evidence`", "time"
    source = inputs.data / "slavic-news.jsonl.gz"
    timings = (_cluster(source, "--config", preset) for preset in ("evidence-lexical", "evidence"))
    yield growth(f"`{source.name}`", *timings)


def matching(inputs: Inputs) -> Rows:
    from benchmarks.speed_matching import SUBJECTS, seconds_to_cluster_and_match

    yield "processor time, empty cache", "`cluster_all`", "`match_all`", "time"
    cluster, match = seconds_to_cluster_and_match(inputs.weps)
    yield f"{SUBJECTS} subjects", f"{cluster:.1f} s", f"{match:.1f} s", f"{match / cluster:.2f}x"


def large_name(inputs: Inputs) -> Rows:
    yield "one name of short pages, empty cache", "500 pages", "5,000 pages", "time"
    tables = [speed_inputs.write_short_pages(inputs.scratch / f"{n}.csv", n) for n in (500, 5000)]
    yield growth("`evidence`", *map(_cluster, tables))


def adding_pages(inputs: Inputs) -> Rows:
    from benchmarks.speed_adding import work_as_search_grows

    yield "one search, in the app", "pages read", "texts encoded", "processor time"
    uploads = {"its first 500 pages": inputs.pages[:500], "ten pages more": inputs.pages[500:510]}
    done = work_as_search_grows(inputs.scratch / "adding", uploads.values())
    for step, work in zip(uploads, done, strict=True):
        yield step, str(work.read), str(work.encoded), f"{work.seconds:.1f} s"


def more_pages(inputs: Inputs) -> Rows:
    yield "one name, empty cache", "200 pages", "2,000 pages", "time"
    for preset in PRESETS:
        timings = (_cluster(inputs.one_name(n), "--config", preset) for n in (200, 2000))
        yield growth(f"`{preset}`", *timings)


def more_names(inputs: Inputs) -> Rows:
    yield "200 pages a name, empty cache", "30 names", "300 names", "time"
    roots = [
        speed_inputs.write_names(inputs.scratch / f"{count}-names", count, inputs.pages)
        for count in (30, 300)
    ]
    yield growth("`atmc`", *(_cluster(root, "--config", "atmc") for root in roots))


def exports(inputs: Inputs) -> Rows:
    yield "`cluster --config atmc`, warm", "200 pages", "2,000 pages", "time"
    home, sources = inputs.scratch / "warm", [inputs.one_name(n) for n in (200, 2000)]
    for source in sources:
        _cluster(source, "--config", "atmc", home=home)
    for kind in FORMATS:
        timings = (_cluster(s, "--config", "atmc", "--format", kind, home=home) for s in sources)
        yield growth(f"`--format {kind}`", *timings)


def readers(inputs: Inputs) -> Rows:
    yield "`cluster --config one-in-one`, empty cache", "150 pages", "1,500 pages", "time"
    texts = disambig.load(inputs.data / "weps2-text.jsonl.gz")
    small, large = (speed_inputs.write_formats(inputs.scratch, texts, n) for n in (150, 1500))
    options = ("--name", NAME, "--config", "one-in-one")
    for kind in small:
        yield growth(kind, _cluster(small[kind], *options), _cluster(large[kind], *options))


def start_up(inputs: Inputs) -> Rows:
    yield "command", "time"
    commands: dict[str, tuple[object, ...]] = {"`--help`": ("--help",)}
    for preset in ("atmc", "evidence"):
        title = f"`cluster --config {preset}` on the demo, empty cache"
        commands[title] = ("cluster", disambig.demo(), "--config", preset)
    for title, arguments in commands.items():
        yield title, f"{median(seconds_for('disambig', *arguments) for _ in range(RUNS)):.2f} s"


def annotating(inputs: Inputs) -> Rows:
    return annotators(inputs.data, inputs.scratch)


def fetching(inputs: Inputs) -> Rows:
    from benchmarks.speed_fetching import seconds_to_fetch

    yield "fetching 100 pages", "time", "against one at a time"
    in_turn, together = seconds_to_fetch()
    for way, seconds in (("`requests.get`, one at a time", in_turn), ("Disambig", together)):
        yield way, f"{seconds:.2f} s", f"{in_turn / seconds:.1f}x"


def first_visit(inputs: Inputs) -> Rows:
    from benchmarks.speed_app import first_visits

    yield "in the browser, median", "200 pages"
    for action, seconds in first_visits(inputs.scratch, inputs.pages, 200).items():
        yield action, f"{seconds:.2f} s"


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


PUBLISHED: dict[str, Callable[[Inputs], Rows]] = {
    "recipe": against_the_recipe,
    "languages": other_languages,
    "match": matching,
    "large": large_name,
    "adding": adding_pages,
    "visits": first_visit,
}
PARTS = PUBLISHED | {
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
    if unknown := [part for part in parts if part not in PARTS]:
        sys.exit(f'There is no part "{unknown[0]}"; choose among {", ".join(PARTS)}.')
    data = os.environ.get("DISAMBIG_TEST_DATA")
    if not data:
        sys.exit("Set DISAMBIG_TEST_DATA to the folder with weps1-train.zip.")
    if reason := ensure_encoder("english"):
        sys.exit(f"`evidence` cannot be timed, because {reason}.")
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    with tempfile.TemporaryDirectory() as scratch:
        inputs = Inputs(Path(data).resolve(), Path(scratch))
        for part in parts or PUBLISHED:
            rows = PARTS[part](inputs)
            header = next(rows)
            print("\n| " + " | ".join(header) + " |\n" + "|---" * len(header) + "|")
            for row in rows:
                print("| " + " | ".join(row) + " |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])

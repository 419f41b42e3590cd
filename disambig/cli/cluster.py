"""`disambig cluster`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from disambig.cli import inputs, user_work
from disambig.cli.batches import write_batch
from disambig.cli.common import (
    Jobs,
    Names,
    Scheduler,
    Settings,
    Source,
)
from disambig.cli.destination import Destination, Format, Out, destination
from disambig.errors import InputError

if TYPE_CHECKING:
    from disambig.config import Config
    from disambig.corrections.identity import Rosters
    from disambig.corrections.records import Correction
    from disambig.records import Collection


def cluster(
    source: Source,
    names: Names = None,
    aliases: inputs.Aliases = None,
    config: user_work.ConfigOrSaved = None,
    settings: Settings = None,
    corrections: user_work.Corrections = None,
    kind: Format = None,
    out: Out = None,
    part: inputs.Part = None,
    columns: inputs.Columns = None,
    encoding: inputs.Encoding = None,
    metadata: inputs.Metadata = None,
    fetch: inputs.Fetch = "missing",
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Separate the people in each name's pages. Run again, an interrupted batch resumes."""
    inputs.expect_workers(source, names, jobs, scheduler, runs_default=not config)
    chosen = user_work.config_for(source, config, settings)
    to = destination(kind, out)
    collection = inputs.open_source(
        source, names, part, columns, metadata, fetch=fetch, encoding=encoding
    )
    collection = inputs.with_aliases(collection, aliases)
    if to.one_xml_file and len(collection) > 1:
        raise InputError("WePS XML has a file for each name: add --out FOLDER or --out FILE.zip.")
    settled = user_work.corrections_for(source, collection, corrections, others=bool(names))
    saved = user_work.exported(source)
    rosters = {collection.names[0]: saved[1].rosters} if saved else None
    cluster_collection(
        collection, chosen, to, corrections=settled, rosters=rosters, jobs=jobs, scheduler=scheduler
    )
    inputs.tell_account(collection)


def cluster_collection(
    collection: Collection,
    config: Config,
    to: Destination,
    *,
    corrections: Mapping[str, Sequence[Correction]] | None = None,
    rosters: Mapping[str, Rosters] | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> None:
    """Cluster every name and write each result as it arrives."""
    from disambig.export import FORMATS
    from disambig.runs.batch import cluster_all

    inputs.fetch_models([config])
    batch = cluster_all(
        collection,
        config,
        corrections=corrections,
        rosters=rosters,
        profiles=FORMATS[to.kind].profiles,
        labels=FORMATS[to.kind].labels,
        jobs=jobs,
        scheduler=scheduler,
    )
    write_batch(batch, to, title="Separating people", total=len(collection))

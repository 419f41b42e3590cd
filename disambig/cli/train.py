"""`disambig train`."""

from pathlib import Path
from statistics import mean
from typing import Annotated, Literal

import typer

from disambig.cli import inputs
from disambig.cli.common import Names, progress_bar, tell, write
from disambig.errors import InputError


def train(
    sources: Annotated[
        list[Path], typer.Argument(help="Collections with gold answers.", metavar="SOURCE")
    ],
    out: Annotated[Path, typer.Option(help="The weights file to write.", metavar="FILE.json")],
    names: Names = None,
    part: inputs.Part = None,
    columns: inputs.Columns = None,
    encoding: inputs.Encoding = None,
    encoder: Annotated[
        Literal["english", "multilingual", "none"], typer.Option(help="The language model.")
    ] = "english",
    fresh: Annotated[
        bool, typer.Option("--fresh", help="Start from nothing, not from the built-in weights.")
    ] = False,
    skip: Annotated[
        list[str] | None, typer.Option(help="Learn nothing from this name.", metavar="NAME")
    ] = None,
    check: Annotated[bool, typer.Option(help="Cross-validate by name first.")] = True,
) -> None:
    """Fit the weights of `evidence` to labelled pages."""
    from disambig.algorithms.evidence.weights import built_in, read_weights
    from disambig.features.encoder_files import ensure_encoder
    from disambig.records import name_key
    from disambig.training.examples import examples_of
    from disambig.training.fitting import fit
    from disambig.training.validation import cross_validate, scores_of
    from disambig.training.views import AS_GIVEN

    if not out.parent.is_dir() or out.suffix.lower() != ".json":
        raise InputError(f"{out} must be a .json file in a folder that exists.")
    collections = [
        inputs.open_source(source, names, part, columns, encoding=encoding) for source in sources
    ]
    for collection in collections:
        if not any(gold.people for gold in collection.gold.values()):
            raise InputError(f"{collection.title} has no gold answers to learn from.")
    known = {name_key(one) for collection in collections for one in collection.names}
    for unknown in (one for one in skip or [] if name_key(one) not in known):
        raise InputError(f'There is no name "{unknown}" to skip.')
    with progress_bar("Downloading the language model") as progress:
        if cause := ensure_encoder(encoder, progress):
            raise InputError(f"The language model cannot be used because {cause}.")
    with progress_bar("Reading names") as progress:
        # The built-in weights know the extra views already, and they would drown a few names.
        examples = examples_of(collections, encoder, skip or [], progress, extra_views=fresh)

    start = None if fresh else read_weights(built_in(encoder))
    weights = fit(examples, encoder, start)
    if check and len({e.fold for e in examples if e.weight and len(e.pairs)}) > 1:
        tried = [
            pair for pair in cross_validate(examples, encoder, start) if pair[0].view == AS_GIVEN
        ]
        new = mean(scores_of(*pair).bcubed_f for pair in tried)
        tell(f"B-Cubed F over {len(tried)} names, each left out of training: {new:.3f}.")
        if start:
            old = mean(scores_of(example, start).bcubed_f for example, _ in tried)
            seen = sum(example.fingerprint in start.trained_on for example, _ in tried)
            tell(f"With the built-in weights, which were trained on {seen} of them: {old:.3f}.")
    write(weights.to_json().encode(), out)
    tell(f"Wrote {out}. Use it with --set weights={out}")

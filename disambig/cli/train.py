"""`disambig train`."""

from functools import partial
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
        Literal["auto", "english", "multilingual", "none"],
        typer.Option(help="The language model."),
    ] = "auto",
    fresh: Annotated[
        bool, typer.Option("--fresh", help="Start from nothing, not from the built-in weights.")
    ] = False,
    skip: Annotated[
        list[str] | None, typer.Option(help="Learn nothing from this name.", metavar="NAME")
    ] = None,
    hard: Annotated[
        list[Path] | None,
        typer.Option(help="Also learn from these hard cases, never to mix.", metavar="SOURCE"),
    ] = None,
    check: Annotated[bool, typer.Option(help="Cross-validate by name first.")] = True,
) -> None:
    """Fit the weights of `evidence` to labelled pages."""
    from disambig.algorithms.evidence import built_in_weights
    from disambig.algorithms.evidence.weights import read_weights
    from disambig.features.encoder_files import EncoderUnavailable, encoder_for, ensure_encoder
    from disambig.records import name_key
    from disambig.training.averaging import DRAWS, mean_weights
    from disambig.training.examples import deal_folds, examples_of, read_sets
    from disambig.training.fitting import fit
    from disambig.training.forms import AS_GIVEN
    from disambig.training.trials import scores_of
    from disambig.training.validation import weights_by_fold

    if not out.parent.is_dir() or out.suffix.lower() != ".json":
        raise InputError(f"{out} must be a .json file in a folder that exists.")
    collections = [
        inputs.open_source(source, names, part, columns, encoding=encoding)
        for source in [*sources, *(hard or [])]
    ]
    for collection in collections:
        if not any(gold.people for gold in collection.gold.values()):
            raise InputError(f"{collection.title} has no gold answers to learn from.")
    known = {name_key(one): one for collection in collections for one in collection.names}
    if unknown := [one for one in skip or [] if name_key(one) not in known]:
        raise InputError(f'There is no name "{unknown[0]}" to skip.')
    with progress_bar("Downloading the language model") as progress:
        ensure_encoder(encoder_for(encoder, []), progress)
    try:
        with progress_bar("Reading names") as progress:
            # The built-in weights know the further views already, and they would drown a few names.
            sets = read_sets(collections, encoder=encoder, poorer=fresh, progress=progress)
    except EncoderUnavailable as error:
        raise InputError(f"The language model cannot be used because {error}.") from None
    folds, skipped = deal_folds(sets), [known[name_key(one)] for one in skip or []]
    hard_sets = [collection.title for collection in collections[len(sources) :]]
    drawn = partial(examples_of, sets, folds, skip=skipped, hard=hard_sets, made_up=fresh)
    examples = drawn()

    start = None if fresh else read_weights(built_in_weights(encoder))
    weights = fit(examples, encoder, start)
    if fresh:
        others = (fit(drawn(draw=draw), encoder) for draw in range(1, DRAWS))
        weights = mean_weights([weights, *others])
    given = [example for example in examples if example.view == AS_GIVEN]
    if check and len({one.folds for one in given if one.weight and len(one.pairs)}) > 1:
        held_out = weights_by_fold(examples, encoder, start)
        new = mean(scores_of(one, held_out[folds[one.name]]).bcubed_f for one in given)
        tell(f"B-Cubed F over {len(given)} names, each left out of training: {new:.3f}.")
        if start:
            old = mean(scores_of(example, start).bcubed_f for example in given)
            seen = sum(example.fingerprint in start.trained_on for example in given)
            tell(f"With the built-in weights, which were trained on {seen} of them: {old:.3f}.")
    write(weights.to_json().encode(), out)
    tell(f"Wrote {out}. Use it with --set weights={out}")

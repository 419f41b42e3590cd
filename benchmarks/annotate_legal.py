"""Score the patterns, the paper's patterns and the CRF against model-labelled references.

Usage: python benchmarks/annotate_legal.py laws.zip laws-catalogue.csv.gz

`annotate_legal_labels.jsonl` has a line for each labelled passage: the file, the passage's
character offsets, the offsets, type and normal form of each reference's number, and the offsets of
article headings' numbers. All come from the third of the laws that `is_held_out` picks.
"""

import json
import re
import sys
import tempfile
import time
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from disambig.annotate.legal.crf import Crf, link_texts, train_crf
from disambig.annotate.legal.patterns import TYPES
from disambig.annotate.legal.references import Reference, find_references, read_number
from disambig.annotate.match_counts import MatchCounts

Finder = Callable[[str], Iterable[Reference]]

# Table 4.1 of Haag (2019).
PAPER = re.compile(
    r"(?:(?P<artículo>art[íi]culos?)|(?P<decisión>decisi[óo]n(?:es)?)|(?P<decreto>decretos?)"
    r"|(?P<disposición>disposici[óo]n(?:es)?)|(?P<expediente>expedientes?)|(?P<ley>ley(?:es)?)"
    r"|(?P<resolución>resoluci[óo]n(?:es)?))\s+(?:N[°º]\s*)?\d+(?:\.\d+)*(?(ley)|(?:/\d+)?)",
    re.I,
)


def paper_references(text: str) -> Iterable[Reference]:
    found = (read_number(text, *m.span(), m.lastgroup or "") for m in PAPER.finditer(text))
    return filter(None, found)


def is_held_out(file: str) -> bool:
    return zlib.crc32(file.encode()) % 3 == 0


def read_laws(path: Path) -> dict[str, str]:
    with zipfile.ZipFile(path) as archive:
        return {Path(name).name: archive.read(name).decode() for name in archive.namelist()}


def labelled(sample: str) -> list[dict[str, Any]]:
    lines = Path(__file__).with_name("annotate_legal_labels.jsonl").read_text("utf-8").splitlines()
    return [passage for passage in map(json.loads, lines) if passage["sample"] == sample]


def tally(find: Finder, laws: dict[str, str], passages: list[dict[str, Any]]) -> Counter[str]:
    """A reference is found if one of its type covers its number; `exact` adds the normal form."""
    counts: Counter[str] = Counter()
    for passage in passages:
        offset = passage["start"]
        found = list(find(laws[passage["file"]][offset : passage["end"]]))
        counts["found"] += len(found)
        for start, _, kind, normal in passage["references"]:
            counts["expected"] += 1
            covering = [r for r in found if r.start <= start - offset < r.end and r.type == kind]
            if covering:
                found.remove(covering[0])
                counts.update(correct=1, exact=covering[0].normal == normal)
        for start, _ in passage["headings"]:
            counts["headings"] += any(r.start <= start - offset < r.end for r in found)
    return counts


def main(laws_path: Path, catalogue_path: Path) -> None:
    from disambig.annotate.resources import read_catalogue

    laws = read_laws(laws_path)
    with tempfile.TemporaryDirectory() as folder:
        started = time.process_time()
        texts = (text for file, text in laws.items() if not is_held_out(file))
        seen = train_crf(((text, link_texts(text)) for text in texts), Path(folder) / "crf")
        print(f"CRF trained on {seen} references in {time.process_time() - started:.0f} s of CPU")
        crf = Crf(Path(folder) / "crf")
    finders: dict[str, Finder] = {
        "patterns": find_references,
        "paper's patterns": paper_references,
        "CRF": crf.references,
    }
    for sample in ("test", "development"):
        passages = labelled(sample)
        types = Counter(kind for passage in passages for _, _, kind, _ in passage["references"])
        print(f"\n{sample}: {len(passages)} passages,", {kind: types[kind] for kind in TYPES})
        print("| method | P | R | F1 | P, headings forgiven | P, normal form | R, normal form |")
        print("|---|---|---|---|---|---|---|")
        for name, find in finders.items():
            n = tally(find, laws, passages)
            loose = MatchCounts(correct=n["correct"], found=n["found"], expected=n["expected"])
            kind = MatchCounts(
                correct=n["correct"], found=n["found"] - n["headings"], expected=n["expected"]
            )
            exact = MatchCounts(correct=n["exact"], found=n["found"], expected=n["expected"])
            row = loose.precision, loose.recall, loose.f1, kind.precision
            cells = (f"{value:.3f}" for value in (*row, exact.precision, exact.recall))
            print(f"| {name} |", " | ".join(cells), "|")

    catalogue = read_catalogue(catalogue_path)
    started = time.process_time()
    bodies = (text.split("\n---\n", 1)[-1] for text in laws.values())
    every = [catalogue.link(ref) for text in bodies for ref in find_references(text)]
    print(f"\nall {len(laws)} laws in {time.process_time() - started:.1f} s of CPU; linked:")
    for name in TYPES:
        own = [reference for reference in every if reference.type == name]
        print(f"  {name}: {sum(bool(reference.url) for reference in own)} of {len(own)}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))

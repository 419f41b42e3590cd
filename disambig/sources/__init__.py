"""From a folder, a zip, a table or a list of URLs to a Collection."""

from pathlib import Path

from disambig.errors import InputError
from disambig.records import Collection, Gold
from disambig.sources.table import read_table
from disambig.sources.tree import open_tree
from disambig.sources.weps import read_clusterings, read_weps


def load(source: str | Path, name: str | None = None) -> Collection:
    """Read a source of any kind. `name` picks one name, or supplies it where there is none."""
    path = Path(source).expanduser()
    if not path.exists():
        raise InputError(f"{path} does not exist.")
    if path.name.endswith(".jsonl.gz"):
        collection = read_table(path)
    else:
        collection = read_weps(open_tree(path, []), path.name)
    return collection.only([name]) if name else collection


def load_clusterings(source: str | Path) -> dict[str, Gold]:
    """WePS gold or answer files in a folder or zip, by name."""
    return read_clusterings(open_tree(Path(source), []))

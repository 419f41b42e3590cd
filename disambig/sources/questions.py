"""What only the user can settle. The app asks and loads again; the command line names an option."""

from collections.abc import Mapping, Sequence
from posixpath import commonpath

from disambig.errors import InputError
from disambig.passwords import without_passwords
from disambig.text.decoding import codec_named
from disambig.wording import printable


class Question(InputError):
    def __init__(self, problem: str, option: str) -> None:
        super().__init__(f"{problem}; {option}.")
        self.problem = f"{problem}."


class WhichName(Question):
    def __init__(self, source: str, option: str) -> None:
        super().__init__(f"{source} does not say whose pages these are", option)


class WhichCollection(Question):
    def __init__(self, problem: str, choices: Sequence[str]) -> None:
        super().__init__(problem, f"choose with --collection: {some(choices)}")
        self.choices = list(choices)


class WhichColumns(Question):
    """`found` maps those of `keys` that were recognised to their headers."""

    def __init__(
        self,
        problem: str,
        *,
        headers: Sequence[str],
        sample: Sequence[Sequence[str]],
        found: Mapping[str, str],
        keys: Sequence[str],
        missing: str,
    ) -> None:
        super().__init__(problem, f"say which is which, as in --column {missing}=HEADER")
        self.headers = list(headers)
        self.sample = [list(row) for row in sample]
        self.found = dict(found)
        self.keys = list(keys)
        self.missing = missing


class WhichEncoding(Question):
    """`sample` has some of the file's bytes that depend on the encoding."""

    def __init__(self, source: str, sample: bytes, codec: str) -> None:
        super().__init__(f"{source} does not say how its letters are stored", "use --encoding")
        self.sample = sample
        self.guess = codec.removeprefix("whatwg-")

    def read_as(self, encoding: str) -> str:
        return without_passwords(printable(self.sample.decode(codec_named(encoding), "replace")))


def some(items: Sequence[str], most: int = 10) -> str:
    """A list short enough for a message."""
    shown = ", ".join(" ".join(item[:80].split()) for item in items[:most])
    return shown + (f" and {len(items) - most:,} more" if len(items) > most else "")


def choose(source: str, choices: Sequence[str], wanted: str | None) -> str:
    """The one collection that `wanted` names, in full or by a part that no other has."""
    if not wanted:
        if len(choices) == 1:
            return choices[0]
        raise WhichCollection(f"{source} holds {len(choices)} collections", choices)
    part = wanted.replace("\\", "/").strip("/").lower()
    matching = [choice for choice in choices if part == choice.lower()]
    matching = matching or [choice for choice in choices if part in choice.lower()]
    if len(matching) != 1:
        count = "several collections" if matching else "no collection"
        raise WhichCollection(f'{source} has {count} like "{wanted}"', matching or choices)
    return matching[0]


def choose_folder(source: str, folders: Sequence[str], wanted: str | None) -> tuple[str, str]:
    """The chosen folder of a tree and a title for it. Choices omit the folders that wrap all."""
    if len(folders) == 1 and not wanted:
        return folders[0], source
    wrapper = commonpath(folders) if len(folders) > 1 else ""
    labels = {folder[len(wrapper) :].strip("/") or source: folder for folder in folders}
    label = choose(source, list(labels), wanted)
    return labels[label], source if label == source else f"{source}: {label}"

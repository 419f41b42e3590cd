"""What became of each file, sheet and row that a source holds."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from disambig.wording import counted

KINDS = ("file", "sheet", "row", "link")
_MOST_PLACES = 25
_MOST_ROUTINE_PLACES = 3


@dataclass(frozen=True, kw_only=True)
class Omission:
    kind: str  # one of `KINDS`
    place: str  # such as "people.csv, line 7"
    reason: str  # completes "Left out: ..."
    routine: bool = False  # Nobody would expect it to be a page, as with a title above the header.


@dataclass(frozen=True, kw_only=True)
class Account:
    """Everything that was given is either counted in `used` or listed in `left_out`."""

    used: Mapping[str, int] = field(default_factory=dict)  # by kind
    left_out: tuple[Omission, ...] = ()

    @property
    def given(self) -> dict[str, int]:
        return dict(Counter(self.used) + Counter(omission.kind for omission in self.left_out))

    def summary(self) -> str:
        """Such as "Used 1 file, 2 of 3 sheets and 40 rows."; empty if nothing was counted."""
        given, parts = self.given, []
        for kind in filter(given.get, KINDS):
            used, whole = self.used.get(kind, 0), counted(given[kind], kind)
            parts.append(whole if used == given[kind] else f"{used:,} of {whole}")
        if not parts:
            return ""
        listed = " and ".join(filter(None, [", ".join(parts[:-1]), parts[-1]]))
        return f"Used {listed}."

    def reasons(self, *, routine: bool) -> list[str]:
        """A sentence for each reason, with the places that it applies to."""
        groups: dict[str, list[Omission]] = {}
        for omission in self.left_out:
            if omission.routine == routine:
                groups.setdefault(omission.reason, []).append(omission)
        most = _MOST_ROUTINE_PLACES if routine else _MOST_PLACES
        return [f"Left out ({reason}): {_places(group, most)}." for reason, group in groups.items()]


def _places(omissions: Sequence[Omission], most: int) -> str:
    """Rows of one table share its name: "a.csv, line 3, 7, 8; b.txt"."""
    listed, table = "", ""
    for omission in omissions[:most]:
        start, _, number = omission.place.rpartition(" ")
        is_row = omission.kind == "row"
        listed += f", {number}" if is_row and start == table else f"; {omission.place}"
        table = start if is_row else ""
    more = f" and {len(omissions) - most:,} more" if len(omissions) > most else ""
    return listed.removeprefix("; ") + more

"""Which of a source's spellings are one name."""

from collections.abc import Iterable

from disambig.records import is_same_name, name_key, spelling_key


def usual_spellings(names: Iterable[str], notes: list[str]) -> dict[str, str]:
    """For each spelling, the first one of the same name.

    Case and spacing never matter. A spelling without accents joins the one that has them, with a
    note, unless two different names would both fit it.
    """
    alike: dict[str, dict[str, str]] = {}
    usual = dict.fromkeys(names, "")
    for name in usual:
        usual[name] = alike.setdefault(name_key(name), {}).setdefault(spelling_key(name), name)
    merged: dict[str, str] = {}
    for group in alike.values():
        first, *others = spellings = list(group.values())
        if not others:
            continue
        listed = " and ".join(f"“{spelling}”" for spelling in spellings)
        if all(is_same_name(a, b) for a in spellings for b in spellings):
            merged |= dict.fromkeys(others, first)
            notes.append(f"{listed} are taken as one name.")
        else:
            notes.append(
                f"{listed} differ only in their accents, and are taken as different names."
            )
    return {name: merged.get(first, first) for name, first in usual.items()}

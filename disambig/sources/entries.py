"""What a source says about each page, and how such entries become a Collection."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from disambig.errors import InputError
from disambig.records import Gold, Page, Search
from disambig.text.urls import url_key


@dataclass(slots=True, kw_only=True)  # A frozen one takes several times as long to make.
class Entry:
    name: str  # "" where the source does not say
    page: Page  # its id may still be ""
    file: str = ""  # how the source refers to the page's file
    people: tuple[str, ...] = ()  # gold labels
    order: tuple[float, ...] = ()  # the smaller, the better ranked
    wanted: bool = False  # only its address is known, so it is fetched by default
    where: str = ""  # its place in the source, for messages
    origins: tuple[str, ...] = ()  # the places in the ledger that it uses
    is_page: bool = True  # False for a row that gives only a name, and details of the person
    row_id: str = ""  # shared by all the links of one row
    aliases: str = ""
    answer_file: str = ""  # as in `Search`


def unpadded(number: str) -> str:
    """`7` for `007`; other text stays."""
    return (number.lstrip("0") or "0") if number.isdigit() else number


def by_name(entries: Iterable[Entry]) -> dict[str, list[Entry]]:
    """Each name's pages, ranked. An entry whose page has no id gets one. A name may have none."""
    groups: dict[str, list[Entry]] = {}
    for entry in entries:
        group = groups.setdefault(entry.name, [])
        if entry.is_page:
            group.append(entry)
    return {name: _ranked(_identified(group)) for name, group in groups.items()}


def _identified(entries: list[Entry]) -> list[Entry]:
    taken = {entry.page.id for entry in entries}
    found: dict[str, Entry] = {}
    for position, entry in enumerate(entries, 1):
        if not entry.page.id:
            own = str(position)
            while own in taken:
                own += "b"
            entry.page = replace(entry.page, id=own)
        earlier = found.setdefault(entry.page.id, entry)
        if earlier is entry:
            continue
        if _differ(earlier.page, entry.page):
            raise InputError(
                f'{entry.where} gives the id "{entry.page.id}" to a second page of {entry.name}.'
            )
        found[entry.page.id] = combined(earlier, entry)
    return list(found.values())


def _differ(one: Page, other: Page) -> bool:
    """Two engines may give one page different snippets, so those count only without an address."""
    pairs = [(url_key(one.url), url_key(other.url)), (one.text, other.text)]
    if not (one.url and other.url):
        pairs.append((one.snippet, other.snippet))
    return any(left and right and left != right for left, right in pairs)


def combined(one: Entry, other: Entry) -> Entry:
    """One page listed twice, as for two people or by two search engines or in two tables."""
    ranks = [order for order in (one.order, other.order) if order]
    page = replace(other.page, **{key: value for key, value in vars(one.page).items() if value})
    page = replace(page, details={**other.page.details, **one.page.details})
    return replace(
        one,
        page=page,
        people=one.people + other.people,
        origins=one.origins + other.origins,
        order=min(ranks, default=()),
        wanted=(one.wanted or other.wanted) and not (page.body or page.text or page.snippet),
    )


def _ranked(entries: list[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda entry: (not entry.order, entry.order))


def gold_of(labelled: Iterable[tuple[str, Sequence[str]]]) -> Gold | None:
    """From each page's id and labels. `NR` marks a page that is about nobody of the name."""
    people: dict[str, set[str]] = {}
    discarded = set()
    for page, labels in labelled:
        for label in labels:
            if label.lower() in ("nr", "discarded", "unrelated"):
                discarded.add(page)
            else:
                people.setdefault(label.casefold(), set()).add(page)
    return Gold(tuple(map(frozenset, people.values())), frozenset(discarded)) if people else None


def searches_of(groups: dict[str, list[Entry]], entries: Iterable[Entry]) -> tuple[Search, ...]:
    """`groups` has the pages; `entries` also has the rows that give only a name."""
    said: dict[str, list[Entry]] = {}
    for entry in entries:
        if entry.aliases or not entry.is_page:
            said.setdefault(entry.name, []).append(entry)
    return tuple(_search(name, group, said.get(name, [])) for name, group in groups.items())


def _search(name: str, pages: list[Entry], said: list[Entry]) -> Search:
    return Search(
        name,
        tuple(entry.page for entry in pages),
        aliases=tuple(entry.aliases for entry in said),
        details=tuple(e.page.details for e in said if not e.is_page and e.page.details),
        answer_file=pages[0].answer_file if pages else "",
    )

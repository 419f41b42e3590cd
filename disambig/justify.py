"""What a report needs in order to be checked: why each page stands where it does, and its hash."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import replace
from hashlib import sha256

import numpy as np

from disambig.clustering import Clustering, Effect, PageReason
from disambig.decisions import RULE_REASONS, Evidence, Group, Outcome, Rule, Stage
from disambig.errors import InputError
from disambig.features.corpus import Corpus
from disambig.records import Listing, Page, Search

SHARED_WORDS = "Words in common"
_MOST_FOR, _MOST_AGAINST, _MOST_WORDS = 3, 2, 5
_Comparison = tuple[Stage, int]  # a stage and one of its rows


def with_provenance(search: Search, listings: Mapping[str, Listing]) -> dict[str, Listing]:
    """The listings with each page's SHA-256 and the user's own columns."""
    return {
        page.id: replace(listings[page.id], sha256=_sha256(page), details=page.details)
        for page in search.pages
    }


def _sha256(page: Page) -> str:
    """Of what was read: a given text is used instead of the file. Empty if there is neither."""
    if page.text.strip():
        return sha256(page.text.encode(errors="replace")).hexdigest()
    try:
        return sha256(page.body.read()).hexdigest() if page.body else ""
    except (InputError, OSError):  # the page's listing already says that it could not be read
        return ""


def strongest_reasons(stage: Stage, row: int, page: int) -> list[PageReason]:
    """The few parts of one comparison that tell most, in favour first, quoting one of its pages."""
    ranked = sorted(stage.explain(row), key=lambda one: (not one.quotes, -abs(one.weight)))
    clues = [one for one in ranked if one.kind == "clue" and not one.is_bookkeeping]
    side = 0 if page in stage.groups[stage.left[row]] else 1

    def reason(effect: Effect, clue: Evidence) -> PageReason:
        quote = " ".join(clue.quotes[side].split()) if clue.quotes else ""
        return PageReason(effect=effect, text=clue.text, quote=quote)

    favour = [reason("for", one) for one in clues if one.weight > 0]
    against = [reason("against", one) for one in clues if one.weight < 0]
    shared = []
    if words := [one.text for one in ranked if one.kind == "words"][:_MOST_WORDS]:
        shared.append(PageReason(effect="for", text=f"{SHARED_WORDS}: {', '.join(words)}"))
    if not clues and any(one.kind in ("link", "hub") for one in ranked):
        shared.append(PageReason(effect="for", text="Links connect them"))
    return [*favour[:_MOST_FOR], *shared, *against[:_MOST_AGAINST]]


def with_reasons(search: Search, corpus: Corpus, result: Clustering) -> Clustering:
    """The result as a report shows it. Without its stages, it gets only the hashes."""
    ids = list(result.pages)
    position = {page: number for number, page in enumerate(ids)}
    placed = {page for note in result.corrections for page in note.placed}
    merges, nearest = _merges(result.stages), _nearest(result.stages, len(ids))
    reasons = {}
    for person in result.people if result.stages else ():
        own = {position[page] for page in person.pages}
        for page in person.pages:
            at = position[page]
            text = corpus.documents[at].text
            if page in placed:
                found = [PageReason(effect="for", text="Placed here by a correction")]
            elif len(own) > 1:
                candidates = [*merges.get(at, ()), *nearest.get(at, ())]
                found = _why_together(candidates, at, own, ids)
            else:
                found = _why_alone(nearest.get(at, ()), at, ids)
            reasons[person.id, page] = tuple(one.on_page(text) for one in found)
    pages = with_provenance(search, result.pages)
    return replace(result, reasons=reasons, pages=pages, details=_details_of_name(search))


def _details_of_name(search: Search) -> dict[str, str]:
    values: dict[str, set[str]] = {}
    for row in (*search.details, *(page.details for page in search.pages)):
        for heading, value in row.items():
            values.setdefault(heading, set()).add(value)
    return {heading: min(given) for heading, given in values.items() if len(given) == 1}


def _merges(stages: Sequence[Stage]) -> dict[int, list[_Comparison]]:
    """For each page the comparisons that joined it: of itself first, then the strongest."""
    found: dict[int, list[_Comparison]] = {}
    for stage in stages:
        rows = np.flatnonzero(stage.outcome == Outcome.JOINED)
        sides = (
            (stage.groups[side[row]], row)
            for row in rows[np.argsort(-stage.score[rows], kind="stable")].tolist()
            for side in (stage.left, stage.right)
        )
        for group, row in sorted(sides, key=lambda side: len(side[0])):
            for page in group:
                if len(group) == 1 or page not in found:
                    found.setdefault(page, []).append((stage, row))
    return found


def _nearest(stages: Sequence[Stage], pages: int) -> dict[int, list[_Comparison]]:
    """For each page, its best-scoring comparison in each stage, the last stage first."""
    found: dict[int, list[_Comparison]] = {}
    for stage in reversed(stages):
        best = np.full(len(stage.groups), -np.inf, np.float32)
        for side in (stage.left, stage.right):
            np.fmax.at(best, side, stage.score)
        row_of = np.full(len(best), -1)
        for side in (stage.left, stage.right):
            rows = np.flatnonzero(stage.score == best[side])
            row_of[side[rows]] = rows
        for page in np.flatnonzero(row_of[:pages] >= 0).tolist():
            found.setdefault(page, []).append((stage, int(row_of[page])))
    return found


def _other_sides(
    comparisons: Iterable[_Comparison], page: int
) -> Iterator[tuple[Stage, int, Group]]:
    for stage, row in comparisons:
        left, right = stage.groups[stage.left[row]], stage.groups[stage.right[row]]
        yield stage, row, right if page in left else left


def _why_together(
    comparisons: Iterable[_Comparison], page: int, own: Set[int], ids: Sequence[str]
) -> list[PageReason]:
    for stage, row, others in _other_sides(comparisons, page):
        if partners := [ids[other] for other in others if other in own and other != page]:
            more = f" and {len(partners) - 1:,} more" if partners[1:] else ""
            opening = PageReason(effect="for", text=f"Goes with page {partners[0]}{more}")
            return [opening, *strongest_reasons(stage, row, page)]
    return []


def _why_alone(
    comparisons: Iterable[_Comparison], page: int, ids: Sequence[str]
) -> list[PageReason]:
    """Here "for" means for being a person of its own."""
    for stage, row, others in _other_sides(comparisons, page):
        if not stage.score[row]:
            continue
        rule = RULE_REASONS[Rule(stage.rule[row])]
        opening = f"Kept apart from page {ids[others[0]]}, the most like it"
        turned: dict[str, Effect] = {"for": "against", "against": "for"}
        reasons = [
            replace(reason, effect=turned[reason.effect])
            for reason in strongest_reasons(stage, row, page)
        ]
        first = PageReason(effect="for", text=f"{opening}: {rule}" if rule else opening)
        return [first, *sorted(reasons, key=lambda reason: reason.effect != "for")]
    return [PageReason(effect="for", text="Nothing ties it to another page")]

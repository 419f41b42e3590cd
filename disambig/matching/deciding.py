"""The quick half of matching: from the weighed pages and the user's answers to verdicts."""

from collections.abc import Sequence
from dataclasses import replace

from disambig.clustering import PageReason
from disambig.corrections.applying import correct
from disambig.corrections.records import Correction
from disambig.matching.descriptions import known_pages, unused_details
from disambig.matching.estimating import Estimate
from disambig.matching.inquiry import Inquiry
from disambig.matching.verdicts import VERDICTS, Check, Matching, PageVerdict
from disambig.matching.weighing import Weighing

_SUREST = 0.99  # Only the user is certain.
_CLEARLY_LIKELIER = 4  # times less doubt


def decide(weighing: Weighing, corrections: Sequence[Correction] = ()) -> list[Matching]:
    """One for each subject. Corrections to the people of the name count too."""
    grouping = correct(weighing.corpus, weighing.grouping, corrections)
    listings = {one.id: one for one in weighing.corpus.listings[: len(weighing.search.pages)]}
    position = {page: place for place, page in enumerate(listings)}
    results = []
    for number, subject in enumerate(weighing.subjects):
        known, missing = known_pages(subject, weighing.search)
        checks = _checks(subject.id, corrections)
        said = dict.fromkeys(known, True) | {page: one.confirmed for page, one in checks.items()}
        estimate = Estimate(
            weighing=weighing,
            subject=number,
            people=grouping.clusters,
            said={position[page]: is_theirs for page, is_theirs in said.items()},
        )
        inquiry = Inquiry(estimate, corrections)
        pages = []
        for page in listings:
            verdict, probability, reasons = inquiry.judge(position[page])
            text = weighing.corpus.documents[position[page]].text
            if page not in said:
                probability = round(min(max(probability, 1 - _SUREST), _SUREST), 3)
            elif page not in checks:
                reasons.insert(0, PageReason(effect="for", text="You gave this page as theirs"))
            pages.append(
                PageVerdict(
                    page=page,
                    verdict=verdict,
                    probability=probability,
                    reasons=tuple(reason.on_page(text) for reason in reasons),
                    check=checks.get(page),
                )
            )
        notes = [
            f"{page} is not among the pages, so it was not used. Add it, or describe the person."
            for page in missing
        ]
        results.append(
            Matching(
                subject=subject,
                pages=tuple(pages),
                listings=listings,
                settings=weighing.config.settings(),
                config=weighing.config.name,
                notes=(*weighing.notes, *notes, *unused_details(subject)),
            )
        )
    return [_ranked(result) for result in _one_subject_a_page(weighing, results)]


def _checks(subject: str, corrections: Sequence[Correction]) -> dict[str, Check]:
    """The user's last word on each page."""
    return {
        page: Check(confirmed=said.kind == "confirm", who=said.who, made=said.made, note=said.note)
        for said in corrections
        if said.kind in ("confirm", "reject") and said.subject == subject
        for page in said.pages
    }


def _one_subject_a_page(weighing: Weighing, results: Sequence[Matching]) -> list[Matching]:
    """A page that matches two subjects stays a match only for one that it fits clearly better."""
    doubts: dict[str, list[tuple[float, int]]] = {}
    for number, result in enumerate(results):
        for page in result.having("match"):
            doubts.setdefault(page.page, []).append((1 - page.probability, number))

    def settled(page: PageVerdict, number: int) -> PageVerdict:
        if page.verdict != "match" or page.probability == 1:
            return page
        rivals = (
            other
            for doubt, other in doubts[page.page]
            if doubt < _CLEARLY_LIKELIER * (1 - page.probability)
            and not weighing.are_one_person(number, other)
        )
        if next(rivals, None) is None:
            return page
        reason = PageReason(effect="against", text="Fits a namesake on your list at least as well")
        reasons = (*page.reasons, reason)
        return replace(page, verdict="possible", probability=0.5, reasons=reasons)

    return [
        replace(result, pages=tuple(settled(page, number) for page in result.pages))
        for number, result in enumerate(results)
    ]


def _ranked(result: Matching) -> Matching:
    pages = sorted(result.pages, key=lambda one: (VERDICTS.index(one.verdict), -one.probability))
    return replace(result, pages=tuple(pages))

"""Results as files to hand over."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice
from pkgutil import resolve_name

from disambig.clustering import Clustering
from disambig.facts.listed import NameFacts
from disambig.matching.verdicts import Matching

Result = Clustering | Matching


@dataclass(frozen=True, kw_only=True)
class Format:
    """Writers are named, not imported, so that only the one in use is loaded."""

    writer: str
    match_writer: str = ""  # for matchings, where `writer` does not take them too
    facts_writer: str = ""  # the same for lists of facts
    suffix: str
    mime: str
    profiles: bool = False  # it is a report: give it results with their facts, reasons and hashes
    labels: bool = True  # it shows people's labels


_EXCEL = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
FORMATS = {
    "text": Format(
        writer="results:as_text",
        match_writer="matches:as_text",
        facts_writer="fact_lists:as_text",
        suffix=".txt",
        mime="text/plain",
    ),
    "json": Format(
        writer="results:as_json",
        match_writer="matches:as_json",
        facts_writer="fact_lists:as_json",
        suffix=".json",
        mime="application/json",
    ),
    "csv": Format(writer="results:as_csv", suffix=".csv", mime="text/csv"),
    "xlsx": Format(writer="excel:as_xlsx", suffix=".xlsx", mime=_EXCEL, profiles=True),
    "weps": Format(writer="weps:as_weps_zip", suffix=".zip", mime="application/zip", labels=False),
    "html": Format(writer="report:as_html", suffix=".html", mime="text/html", profiles=True),
}


def export(results: Iterable[Result | NameFacts], kind: str) -> Iterator[bytes]:
    """One file for all the results, in pieces; text, JSON and CSV give one as each arrives."""
    form, rest = FORMATS[kind], iter(results)
    first = list(islice(rest, 1))
    special: dict[type, str] = {Matching: form.match_writer, NameFacts: form.facts_writer}
    writer = (special.get(type(first[0])) if first else "") or form.writer
    yield from resolve_name(f"{__name__}.{writer}")(chain(first, rest))

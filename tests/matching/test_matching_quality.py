"""Floors on real names, a little under what docs/results.md reports."""

import pytest

from benchmarks.matching import figures, records, tally, trials
from disambig import match


@pytest.mark.slow
def test_records_find_their_own_pages_and_absent_people_are_not_found(weps1, data):
    tallies = []
    for search in weps1.only(["Edward Fox", "Gregory Crane", "Jane Hunter"]):
        subjects = records(data / "weps-attributes", search)
        for trial in trials(search, weps1.gold[search.name], subjects, most=6, draws=1):
            tallies.append(tally(trial, match(trial.search, trial.subject)))
    found = figures(tallies)
    assert found["precision"] >= 0.94
    assert found["matched"] >= 0.7
    assert found["wrongly different"] < 0.03
    assert found["absent with a match"] < 0.16

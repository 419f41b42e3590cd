"""How much is done again when a search grows. The app and the library share this path."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from unittest.mock import patch

from benchmarks.stopwatch import empty_cache
from disambig import disambiguate
from disambig.features import corpus
from disambig.features.encoder import Encoder
from disambig.records import Search
from disambig.text.documents import read_page


@dataclass(frozen=True, kw_only=True)
class WorkDone:
    read: int
    encoded: int
    seconds: float  # of processor time


def work_as_search_grows(search: Search, sizes: Sequence[int]) -> list[WorkDone]:
    with empty_cache():
        return [_work_on(replace(search, pages=search.pages[:size])) for size in sizes]


def _work_on(search: Search) -> WorkDone:
    with (
        patch.object(corpus, "read_page", side_effect=read_page) as read,
        patch.object(Encoder, "encode", autospec=True, side_effect=Encoder.encode) as encode,
    ):
        start = time.process_time()
        disambiguate(search)
        seconds = time.process_time() - start
    encoded = sum(len(call.args[1]) for call in encode.call_args_list)
    return WorkDone(read=read.call_count, encoded=encoded, seconds=seconds)

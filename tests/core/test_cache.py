import os

from disambig import cache


def test_a_value_is_computed_once(home):
    calls = []
    for _ in range(2):
        assert cache.cached("Ana Ruiz", "k", lambda: calls.append(1) or "value") == "value"
    assert calls == [1]


def test_a_damaged_entry_is_computed_again(home):
    cache.cached("Ana Ruiz", "k", lambda: "old")
    cache.CacheEntry("Ana Ruiz", "k").file.write_bytes(b"torn")
    assert cache.cached("Ana Ruiz", "k", lambda: "new") == "new"


def test_an_unwritable_cache_still_gives_the_answer(home):
    home.write_text("a file where the folder should be")
    assert cache.cached("Ana Ruiz", "k", lambda: "value") == "value"


def test_trimming_drops_the_oldest_but_keeps_an_unfinished_batch(home):
    entries = [cache.CacheEntry("Ana Ruiz", str(age), keep_longest=age == 0) for age in range(4)]
    for time, entry in enumerate(entries):
        entry.write(b"x" * 1000)
        os.utime(entry.file, (time, time))
    cache.trim(2500)
    assert [entry.file.exists() for entry in entries] == [True, False, False, True]


def test_forgetting_a_name_leaves_the_others(home):
    for name in ("Ana Ruiz", "Tom Baker"):
        cache.CacheEntry(name, "k").write(name)
    cache.forget("ANA RUÍZ")
    assert cache.CacheEntry("Ana Ruiz", "k").read() is None
    assert cache.CacheEntry("Tom Baker", "k").read() == "Tom Baker"
    cache.clear()
    assert cache.size() == 0

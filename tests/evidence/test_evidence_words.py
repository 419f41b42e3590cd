from disambig.algorithms.evidence.words import read_words
from disambig.features.corpus import read_search
from tests.support import search_of


def test_of_a_very_long_page_the_start_and_the_surroundings_of_the_name_are_read():
    filler = "and so on " * 1_000
    text = f"Harbour. {filler} Walrus. {filler} The surgeon Ana Ruiz. {filler} Penguin."
    words = read_words(read_search(search_of({"text": text}, {"text": "Ana Ruiz, a cellist."})))
    read = [
        (page, words.spellings[spelling], distance)
        for page, spelling, distance in zip(words.page, words.spelling, words.distance, strict=True)
    ]
    assert read == [(0, "Harbour", 6_004), (0, "surgeon", 1), (1, "cellist", 2)]


def words_by_page(*pages):
    words = read_words(read_search(search_of(*pages)))
    spelt = [words.spellings[spelling] for spelling in words.spelling]
    return [
        {word for word, page in zip(spelt, words.page, strict=True) if page == number}
        for number in range(len(pages))
    ]


REPORTS = [
    {
        "url": "https://courier.example/1",
        "title": "Courier business",
        "text": "Ana Ruiz sold her bakery.",
    },
    {
        "url": "https://courier.example/2",
        "title": "Courier sport",
        "text": "Ana Ruiz scored twice.",
    },
]


def test_two_reports_do_not_share_the_name_of_their_newspaper():
    first, second = words_by_page(*REPORTS)
    assert {"bakery", "scored"} <= first | second
    assert not {"Courier", "courier"} & (first | second)


def test_a_site_that_another_page_speaks_of_keeps_its_name():
    pages = words_by_page(*REPORTS, "Ana Ruiz edits the Courier.")
    assert all("Courier" in words for words in pages)


def test_a_hashtag_is_also_read_as_its_words():
    (words,) = words_by_page("Ana Ruiz came third! #TarnsideHarriers")
    assert {"Tarnside", "Harriers"} <= words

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

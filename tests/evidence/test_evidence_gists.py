import numpy as np

import disambig
from disambig.algorithms.evidence.clues.meaning import ROLL_CALL
from disambig.algorithms.evidence.gists import Gist, gists
from disambig.algorithms.evidence.passages import passage_of
from disambig.algorithms.evidence.placed_words import place_words
from disambig.algorithms.evidence.reading import SearchReading
from disambig.features.corpus import read_search
from disambig.features.encoder import Encoder
from tests.support import search_of

MENU = "Subscribe to our weekly newsletter about hospitals, clinics and pharmacies."
SURGEON = {"url": "https://news.example/1", "text": f"{MENU}\nAna Ruiz is a heart surgeon."}
COACH = {"url": "https://news.example/2", "text": f"{MENU}\nAna Ruiz coaches a football team."}


def test_a_gist_has_the_pages_own_words_in_order_without_the_name_or_numbers():
    pages = [
        "Ana Ruiz coaches football.",
        {"text": "In 1998, the surgeon Ana Ruiz left Seville.", "snippet": "A cardiologist"},
        {"html": ""},
    ]
    found = gists(place_words(read_search(search_of(*pages))), {1: 24, 2: 24})
    assert [gist.words for gist in found] == [["surgeon", "left", "Seville", "cardiologist"], []]


def test_the_words_that_tell_most_for_their_length_fill_the_pieces():
    room = 22
    pieces = {"dull": 2, "long": room, "heart": 1, "surgeon": room - 2, "Seville": 1}
    gist = Gist(words=list(pieces), weights=np.array([0.1, 5, 2, 9, 2]), pieces=room + 2)
    assert gist.text(pieces.get) == "heart surgeon Seville"


def test_a_passage_lacks_the_name_and_has_its_place_in_the_middle():
    before, after = (" ".join(f"{side}{number}" for number in range(40)) for side in "ab")
    (document,) = read_search(search_of(f"{before} Ana Ruiz {after}")).documents
    words = passage_of(document, "Ana Ruiz", 12).text(lambda text: len(text.split())).split()
    assert words[: words.index("b0") + 2][-7:] == ["a35", "a36", "a37", "a38", "a39", "b0", "b1"]
    assert words.index("b0") <= 6


def test_a_family_tree_is_more_of_a_roll_call_than_a_report(english):
    tree = "Descendants of Pedro Ruiz: his children Ana Ruiz, born 1870, married, died 1931."
    reading = SearchReading(read_search(search_of(tree, SURGEON)), "english")
    on_tree, in_report = ROLL_CALL.read(reading)["roll call"]
    assert on_tree > 2 * in_report


def test_a_page_that_shows_a_line_to_be_a_menu_has_no_other_encoded_again(
    english, home, monkeypatch
):
    encoded, encode = [], Encoder.encode

    def watched(encoder, texts, pieces):
        encoded.extend(texts)
        return encode(encoder, texts, pieces)

    monkeypatch.setattr(Encoder, "encode", watched)
    disambig.disambiguate(search_of(SURGEON, "Ana Ruiz plays the cello."))
    encoded.clear()
    disambig.disambiguate(search_of(SURGEON, "Ana Ruiz plays the cello.", COACH))
    (text,) = encoded
    assert "football" in text

import numpy as np

import disambig
from disambig.algorithms.evidence.gists import PIECES, Gist, gists
from disambig.algorithms.evidence.placed_words import place_words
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
    found = gists(place_words(read_search(search_of(*pages))), [1, 2])
    assert [gist.words for gist in found] == [["surgeon", "left", "Seville", "cardiologist"], []]


def test_the_words_that_tell_most_for_their_length_fill_the_pieces():
    room = PIECES - 2
    pieces = {"dull": 2, "long": room, "heart": 1, "surgeon": room - 2, "Seville": 1}
    gist = Gist(words=list(pieces), weights=np.array([0.1, 5, 2, 9, 2]))
    assert gist.text(pieces.get) == "heart surgeon Seville"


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

import pytest

from disambig.facts import read_facts
from disambig.records import Page
from disambig.text.documents import read_page


def stated(text, language="en", url=""):
    document = read_page(Page("1", text=text, language=language, url=url), "Ana Ruiz")
    return {f"{fact.kind}: {fact.value}" for fact in read_facts(document, "Ana Ruiz").facts}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Acme Freight today named Ana Ruiz chief financial officer.",
            {"organisation: acme freight", "occupation: cfo"},
        ),
        (
            "Ana Ruiz is a surgeon at Mercy Ridge in Springfield, Missouri.",
            {
                "occupation: surgeon",
                "organisation: mercy ridge",
                "place: springfield",
                "place: missouri",
            },
        ),
        ("Chief Ana Ruiz said so.", {"occupation: chief"}),
        ("Houston dental hygienist Ana Ruiz said so.", {"place: houston", "occupation: hygienist"}),
        ("Houston sacked coach Ana Ruiz.", {"occupation: coach"}),
        ("Dundee teenager Ana Ruiz (16) won.", {"place: dundee", "age: 16"}),
        ("Ana Ruiz has tracked vultures in Nairobi since 2008.", {"place: nairobi"}),
        ("Ana Ruiz joined our Galway surgery.", {"place: galway"}),
        ("Ana Ruiz restores stained glass in Lincoln.", {"place: lincoln"}),
        ("Ana Ruiz and husband Peter came.", {"family: peter"}),
        (
            "Ana Ruiz - Buyer\nWomenswear at Harrow & Finch\nEko Pay, 2022 to present",
            {"occupation: buyer", "organisation: harrow finch", "organisation: eko pay"},
        ),
        (
            "Ana Ruiz, 93, of Sable Creek, died Sunday.",
            {"age: 93", "place: sable creek", "deceased: deceased"},
        ),
        ("Ana Ruiz has died aged 82.", {"age: 82", "deceased: deceased"}),
        ("The sale is dedicated to the late Ana Ruiz.", {"deceased: deceased"}),
        ("Ana Ruiz, 1931-2019 | Pellam Tribune", {"born: 1931", "died: 2019"}),
        (
            "Ana Ruiz ran a shop. After serving as a radio operator she came home.",
            {"occupation: operator", "gender: female"},
        ),
        ("Ana Ruiz died in 1990.", {"died: 1990"}),
        ("The father of Ana Ruiz died on Sunday.", set()),
        ("Ana Ruiz sleeps peacefully.", set()),
        ("New Taxa Described by D. Ana Ruiz (1936-2001)", set()),
        ("12 The Runner Ana Ruiz 5.0 7091EN Son of a Wanted Man", set()),
        ("Ana Ruiz\nJeff is abandoned by Melody. He lives in Leeds with an old man.", set()),
    ],
)
def test_english_news_and_profiles(text, expected):
    assert stated(text) == expected


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("es", "La palista Ana Ruiz, de 16 años, ganó.", {"occupation: paddler", "age: 16"}),
        ("it", "Dopo 46 anni Ana Ruiz, 74, chiude.", {"age: 74"}),
        (
            "de",
            "Die 17-jährige Schülerin Ana Ruiz gewann.",
            {"age: 17", "occupation: student", "gender: female"},
        ),
        (
            "de",
            "Das sagt die Passauer Försterin Ana Ruiz.",
            {"place: passau", "occupation: forester", "gender: female"},
        ),
    ],
)
def test_news_in_other_languages(language, text, expected):
    assert stated(text, language) == expected


def test_an_age_gives_a_birth_only_on_a_page_dated_to_the_day():
    text = "Ana Ruiz, 40, won."
    assert stated(text, url="https://news.example/2020/05/03/won") == {"born: 1979"}
    page = Page("1", text=text, details={"published": "2020"})
    facts = read_facts(read_page(page, "Ana Ruiz"), "Ana Ruiz").facts
    assert [(fact.kind, fact.value) for fact in facts] == [("age", "40")]

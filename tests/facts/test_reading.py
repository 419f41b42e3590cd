import random

import pytest

from disambig.facts import agree, conflict, entered_facts, read_facts
from disambig.facts.lexicon import languages, lexicon
from disambig.records import InMemory, Page
from disambig.text.documents import read_page


def read(text, name="Ana Ruiz", language="en", url=""):
    return read_facts(read_page(Page("1", text=text, language=language), name), name, url=url)


def values(found, kind, bearer=0):
    return [fact.value for fact in found.of(kind, bearer=bearer)]


def read_html(html, name="Ana Ruiz"):

    return read_facts(read_page(Page("1", body=InMemory(html.encode())), name), name)


LIVES = {
    "en": "Ana Ruiz (born 12 March 1968 in Vienna) is a lawyer. She works at Acme Ltd and lives in "
    "Munich with her husband, Peter Lee.",
    "es": "Ana Ruiz (Viena, 12 de marzo de 1968) es una abogada. Trabaja en Acme y vive en Múnich "
    "con su marido, Peter Lee.",
    "nl": "Ana Ruiz werd op 12 maart 1968 in Wenen geboren. Zij is advocaat bij Acme en woont in "
    "München met haar man Peter Lee.",
    "de": "Ana Ruiz (* 12. März 1968 in Wien) ist Rechtsanwältin bei der Acme GmbH. Sie lebt in "
    "München und ist mit Peter Lee verheiratet.",
    "fr": "Née le 12 mars 1968 à Vienne, Ana Ruiz est avocate chez Acme. Elle vit à Munich avec "
    "son mari, Peter Lee.",
    "pt": "Ana Ruiz nasceu em 12 de março de 1968 em Viena e é advogada na Acme. Mora em Munique "
    "com o marido, Peter Lee.",
    "it": "Ana Ruiz, nata a Vienna il 12 marzo 1968, è avvocata presso Acme. Vive a Munich con il "
    "marito Peter Lee.",
}


@pytest.mark.parametrize("language", LIVES)
def test_one_life_gives_the_same_values_in_each_language(language):
    found = read(LIVES[language], language=language)
    assert values(found, "born") == ["1968-03-12"]
    assert values(found, "occupation") == ["lawyer"]
    assert values(found, "organisation") == ["acme"]
    assert values(found, "family") == ["peter lee"]
    assert values(found, "gender") == ["female"]
    assert [fact.relation for fact in found.of("place")] == ["birth", ""]
    assert values(found, "place")[1] == "munich"


def test_a_second_surname_does_not_hide_what_follows():
    assert values(read("Ana Ruiz Soto es abogada.", language="es"), "occupation") == ["lawyer"]


def test_russian_is_read_through_its_case_endings():
    text = (
        "Иван Сергеевич Петров родился 3 мая 1951 года в Твери. Работает инженером в компании "
        "«Газпром». Женат на Анне Смирновой."
    )
    found = read(text, "Иван Петров", "ru")
    assert {(fact.kind, fact.value) for fact in found.facts} >= {
        *(("born", "1951-05-03"), ("place", "tver"), ("occupation", "engineer")),
        *(("organisation", "gazprom"), ("gender", "male"), ("middle", "sergeevich")),
    }
    assert [fact.text for fact in found.of("family")] == ["Анне Смирновой"]


def test_chinese_is_read_without_spaces():
    found = read(
        "李娜，女，1982年2月26日出生于武汉，毕业于浙江大学，现任高级工程师。", "李娜", "zh"
    )
    assert {(fact.kind, fact.value) for fact in found.facts} == {
        *(("gender", "female"), ("born", "1982-02-26"), ("place", "wuhan")),
        *(("organisation", "university of zhejiang"), ("occupation", "engineer")),
    }


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "The father of Ana Ruiz was born in 1920 in Leeds and worked as a baker."),
        ("en", "The surgeon who treated Ana Ruiz was born in 1950. He works at Leeds Hospital."),
        ("en", "Ana Ruiz's husband, Tom Lee, a dentist in Leeds, was born in 1950."),
        ("en", "Ana Ruiz met Tom Lee, a surgeon at Leeds Hospital. He was born in 1950."),
        ("en", "Ana Ruiz founded the company, which was born in 1999 in Leeds."),
        ("en", "Ana Ruiz sued Acme Corporation. Ana Ruiz is not a doctor."),
        ("en", "Ana Ruiz (1998-2004) chaired it."),
        ("en", "Tom Lee, director, Ana Ruiz, Mary Jones, treasurer"),
        ("en", "The Ana Ruiz Memorial Library is in Leeds."),
        ("en", "A Quiet Shore by Ana Ruiz\nThe Partner\nJohn Grisham"),
        ("es", "La madre de Ana Ruiz nació en 1930 en Cádiz. Fue maestra."),
        ("nl", "De vader van Ana Ruiz, geboren in 1920, was bakker."),
        ("de", "Der Vater von Ana Ruiz wurde 1920 in Ulm geboren."),
        ("fr", "La fille de Ana Ruiz, née en 1990, est avocate."),
        ("it", "Il padre di Ana Ruiz è nato nel 1930 ed era un medico."),
    ],
)
def test_what_is_said_of_someone_or_something_nearby_is_not_theirs(language, text):
    kinds = ("born", "died", "occupation", "organisation", "place", "gender")
    assert read(text, language=language).of(*kinds) == []


@pytest.mark.parametrize(
    ("text", "kind", "expected"),
    [
        ("Ana Ruiz is a tenor saxophonist.", "occupation", ["saxophonist"]),
        ("Ana Ruiz, whose father was a miner, is a historian.", "occupation", ["historian"]),
        ("Ana Ruiz is a vet and a keen runner.", "occupation", ["veterinarian"]),
        ("Ana Ruiz, DDS, of Lakeside Dental", "occupation", ["dentist"]),
        ("Ana Ruiz, mayor of Leeds, spoke.", "office", ["mayor of leeds"]),
        (
            "Ana Ruiz\nRice University\nTom Lee\nYale University",
            "organisation",
            ["rice university"],
        ),
        ("Ana Ruiz (NIST, USA), Tom Lee (MIT, USA)", "organisation", ["nist"]),
        ("Ana Ruiz\nDate of birth\nMarch 1968\nNationality British", "born", ["1968-03"]),
        ("Ana Ruiz\nBorn: 04/13/1937", "born", ["1937-04-13"]),
        ("Ana Ruiz\nBorn: 04/05/1937", "born", ["1937"]),
        ("Ana Ruiz (3 May 1850 – 2 June 1921) was a poet.", "died", ["1921-06-02"]),
        ("Ana Ruiz, 23, of Ripon, admitted it.", "age", ["23"]),
        ("Ana Maria Ruiz spoke.", "middle", ["maria"]),
        ("Ana Ruiz, Sr. Analyst", "generation", []),
        ("Ana Ruiz told the judge that he was wrong.", "gender", []),
        ("Tom Lee, Ana Ruiz and K. Mwangi wrote it.", "associate", ["tom lee", "k mwangi"]),
        ("Ana Ruiz: a.ruiz@a.example, tom.ruiz@a.example", "email", ["a.ruiz@a.example"]),
        ("Ana Ruiz 0000-0002-1825-0097", "identifier", ["orcid.org/0000-0002-1825-0097"]),
    ],
)
def test_worked_examples(text, kind, expected):
    assert values(read(text), kind) == expected


def test_a_profile_is_an_identifier_only_if_it_is_named_after_the_bearer():
    own, other = (f"https://uk.linkedin.com/in/{who}-4b21a" for who in ("ana-ruiz", "tom-ruiz"))
    assert values(read("Ana Ruiz", url=own), "identifier") == ["linkedin.com/in/ana-ruiz-4b21a"]
    assert values(read("Ana Ruiz", url=other), "identifier") == []


def test_an_age_dates_a_birth_from_the_death_or_from_the_page():
    obituary = read("Ana Ruiz died on 4 May 2021, aged 82.")
    news = read_html(
        '<meta property="article:published_time" content="2020-11-01"><p>Ana Ruiz, 56, said so.'
    )
    births = [*obituary.of("born"), *news.of("born")]
    assert [(fact.value, fact.approximate) for fact in births] == [("1938", True), ("1964", True)]


def test_a_father_and_his_son_are_kept_apart():
    text = (
        "Owen Brack Sr. (1921-1988) was a shipbuilder. "
        "His son, Owen Brack Jr. (born 1955), is a lawyer."
    )
    found = read(text, "Owen Brack")
    lives = [
        [f.value for f in found.of("generation", "born", "occupation", bearer=b)] for b in (0, 1)
    ]
    assert found.bearers == 2
    assert lives == [["senior", "1921", "shipbuilder"], ["junior", "1955", "lawyer"]]


def test_a_relative_of_the_same_name_is_another_bearer():
    found = read(
        "Owen Brack, a vet, is the son of Owen Brack, a farmer born in 1930.", "Owen Brack"
    )
    assert (values(found, "born"), values(found, "born", bearer=1)) == ([], ["1930"])


def test_one_odd_initial_among_many_mentions_is_not_another_bearer():
    found = read("Ana M. Ruiz won. Ana M. Ruiz lost. Ana N. Ruiz drew. Ana M. Ruiz won again.")
    assert (found.bearers, values(found, "middle")) == (1, ["m"])


def test_the_given_name_beside_a_surname_is_a_fact():
    assert values(read("The talks were led by Theresa Quill.", "Quill"), "given") == ["theresa"]


def test_structured_data_gives_facts_only_of_a_person_with_the_name():
    people = """[{"@type": "Person", "name": "Ana Ruiz", "birthDate": "1968-03-12",
        "jobTitle": "Abogada", "worksFor": {"@type": "Organization", "name": "Acme Ltd"}},
        {"@type": "Person", "name": "Tom Lee", "jobTitle": "Reporter"}]"""
    found = read_html(f'<script type="application/ld+json">{people}</script><p>Ana Ruiz spoke.')
    assert {(fact.kind, fact.value) for fact in found.facts} == {
        *(("born", "1968-03-12"), ("occupation", "lawyer"), ("organisation", "acme"))
    }


def test_an_affiliation_is_read_as_an_address():
    found = entered_facts("organisation", "Dept. of Physics, Rice University, Houston 77005, USA")
    assert [(fact.kind, fact.value, fact.relation) for fact in found] == [
        ("organisation", "dept of physics", "unit"),
        ("organisation", "rice university", ""),
        ("place", "houston", ""),
        ("place", "united states", ""),
    ]


@pytest.mark.parametrize(
    ("kind", "first", "second", "agreeing", "conflicting"),
    [
        ("born", "1968", "12 March 1968", True, False),
        ("born", "1968", "1969", False, False),
        ("born", "1968", "1981", False, True),
        ("middle", "J", "James", True, False),
        ("middle", "James", "Peter", False, True),
        ("organisation", "Acme Freight Ltd", "the Acme Freight Group", True, False),
        ("place", "Londres", "London", True, False),
        ("place", "Leeds", "York", False, False),
    ],
)
def test_which_facts_agree_and_which_conflict(kind, first, second, agreeing, conflicting):
    (one,), (other,) = entered_facts(kind, first), entered_facts(kind, second)
    assert (agree(one, other), conflict(one, other)) == (agreeing, conflicting)


def test_nobody_is_born_after_their_death():
    (born,), (died,) = entered_facts("born", "1955"), entered_facts("died", "1922")
    assert conflict(born, died) and conflict(died, born)


@pytest.mark.parametrize("language", sorted(languages()))
def test_every_fact_of_jumbled_cues_is_where_it_says(language):
    chance, words = random.Random(language), lexicon(language)
    cues = [word for word, cue in words.cues.items() if cue.kind != "occupation"]
    pieces = ["Ana Ruiz"] * 4 + ["Ruiz", "Tom Lee", "Leeds", "Acme Ltd", "1950", "56", "Jr."]
    pieces += [*"(),,.\n:-«İ²", "31/31/1950", "1965年", *words.words("occupation")[:5]]
    total = 0
    for _ in range(150):
        text = " ".join(chance.choice(chance.choice([pieces, cues])) for _ in range(20))
        document = read_page(Page("1", text=text, language=language), "Ana Ruiz")
        for fact in read_facts(document, "Ana Ruiz").facts:
            total += 1
            assert fact.value and fact.text in fact.quote
            assert fact.start < 0 or document.text.startswith(fact.text, fact.start)
    assert total


def test_other_languages_use_english_keys():
    known = {cue.value for cue in lexicon("en").cues.values() if cue.kind == "occupation"}
    for language in languages():
        keys = {cue.value for cue in lexicon(language).cues.values() if cue.kind == "occupation"}
        assert {key for key in keys - known if not lexicon("en").look_up(key)} == set()

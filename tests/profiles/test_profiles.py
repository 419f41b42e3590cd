import random

import pytest

from disambig.clustering import Clustering, Person
from disambig.features.corpus import read_search
from disambig.pipeline import disambiguate
from disambig.profiles.entries import with_profiles
from disambig.profiles.labels import label_people
from disambig.profiles.topics import topics_of
from disambig.records import name_key
from tests.support import search_of


def entry(*pages, name="Ana Ruiz"):
    search = search_of(*pages, name=name)
    return with_profiles(read_search(search), disambiguate(search, "all-in-one")).people[0]


def facts(person, kind):
    return [fact.text for fact in person.facts if fact.kind == kind]


@pytest.mark.parametrize(
    ("language", "text", "label"),
    [
        ("en", "Ana Ruiz is a plastic surgeon in Miami.", "Plastic surgeon, Miami"),
        ("en", "ana ruiz is a plastic surgeon who treats burns", "Plastic surgeon"),
        ("en", "Ana Ruiz is a Jewish poet at White Oak College.", "Poet, White Oak College"),
        ("en", "ANA RUIZ, ARCHITECT", "Architect"),
        ("en", "Ana Ruiz\nProfessor of Law\nRice University", "Professor of Law, Rice University"),
        ("en", "We asked cellist Ana Ruiz of Tiny Falls, Ohio.", "Cellist, Tiny Falls"),
        ("en", "Ana Ruiz (3 May 1850 – 2 June 1921) was a poet.", "Poet, 1850–1921"),
        ("en", "Ana Ruiz, b. 1801, daughter of Tom Ruiz", "Daughter of Tom Ruiz, born 1801"),
        ("en", "Ana Ruiz, AIA, of Tiny Falls, Ohio.", "Architect, Tiny Falls"),
        ("en", "We heard writers Tom Lee and Ana Ruiz.", "Writer"),
        ("en", "Ana Ruiz is a guitarist for the band Paper Owls.", "Guitarist, Paper Owls"),
        ("ru", "Это заявил директор Национального института Ana Ruiz.", "Director"),
        ("es", "Ana Ruiz es cardióloga en Sevilla.", "Cardióloga, Sevilla"),
        ("es", "Habla la abogada laboralista Ana Ruiz, en Utrera.", "Abogada laboralista, Utrera"),
        ("nl", "Ana Ruiz werkt als kinderlongarts in Kampen.", "Kinderlongarts, Kampen"),
        ("de", "Ana Ruiz arbeitet seit Jahren in Hamburg.", "Of Hamburg"),
        ("en", "Ana Ruiz is the owner of Acme Ltd and a baker.", "Baker"),
        ("en", "Ana Ruiz\nOgden Theatre\nDenver, Colorado", "Of Denver"),
        (
            "en",
            "Ana Ruiz, CFP, a Certified Financial Planner, spoke.",
            "Certified Financial Planner",
        ),
        ("en", "Ana Ruiz is treasurer of the Friends of Lakeside Marsh Park.", "Treasurer"),
    ],
)
def test_labels_say_what_and_where(language, text, label):
    assert entry({"text": text, "language": language}).label == label


@pytest.mark.parametrize(
    "text",
    [
        "Ana Ruiz's lawyer declined to comment.",
        "Ana Ruiz won the final, said coach Peter Smith.",
        "Ana Ruiz Director: Peter Smith",
    ],
)
def test_someone_elses_occupation_is_not_theirs(text):
    assert facts(entry({"text": text, "language": "en"}), "occupation") == []


def test_the_snippet_is_quoted_where_the_text_lacks_the_name():
    person = entry({"text": "opening hours and prices", "snippet": "Ana Ruiz is a poet."})
    assert (person.label, facts(person, "summary")) == ("Poet", ["Ana Ruiz is a poet."])


def test_a_term_of_office_is_not_a_life():
    assert facts(entry("Ana Ruiz (1998-2004) chaired the board."), "dates") == []


def test_the_entry_quotes_the_defining_sentence_and_leads_to_its_page():
    person = entry(
        "Home\nNews\nAna Ruiz\nContact us\nLog in",
        "We help professionals like Ana Ruiz, who is a surgeon, to discover new connections.",
        "Our team grew. Dr. Ana M. Ruiz is a surgeon at St. Mary Hospital. Book a visit today.",
    )
    summary = person.facts[0]
    assert (summary.kind, summary.page) == ("summary", "3")
    assert summary.text == "Dr. Ana M. Ruiz is a surgeon at St. Mary Hospital."
    assert facts(person, "variant") == ["Ana M. Ruiz"]
    assert facts(person, "organisation") == ["St. Mary Hospital"]


def test_a_label_joins_only_what_one_page_gives_together():
    father = "Ana Ruiz is a shipbuilder."
    assert entry(father, father, "Ana Ruiz (born 1955) works at Acme Ltd.").label == "Shipbuilder"


def test_of_two_bearers_on_a_page_the_one_who_fits_describes_the_person():
    both = (
        "Ana Ruiz Sr. (1921-1988) was a baker. Her daughter, Ana Ruiz Jr. (born 1955), is a judge."
    )
    assert entry(both, "Ana Ruiz is a judge.").label == "Judge, born 1955"


def test_one_page_among_many_does_not_give_the_label():
    pages = [
        {"text": "Ana Ruiz climbed the glacier", "url": f"http://{n}.example"} for n in range(9)
    ]
    assert entry(*pages, "Ana Ruiz is a dentist.").label == "Pages that mention climbed, glacier"


def test_pages_that_disagree_give_a_conflict_and_a_change_of_job_gives_none():
    born = [f"Ana Ruiz (born {year}) is a vet." for year in (1968, 1968, 1981)]
    pairs = [[(fact.value, fact.page) for fact in pair] for pair in entry(*born).conflicts]
    assert pairs == [[("1968", "1"), ("1981", "3")]]
    assert entry("Ana Ruiz is a vet in Leeds.", "Ana Ruiz is a judge in York.").conflicts == ()


def test_a_page_about_two_people_does_not_give_one_the_others_employer():
    both = "Ana Ruiz, who leads Acme Ltd, is often taken for the cellist Ana Ruiz."
    search = search_of(*["Ana Ruiz works at Acme Ltd."] * 2, both, "Ana Ruiz is a cellist.")
    found = Clustering.unlabelled("Ana Ruiz", [("1", "2"), ("3", "4")])
    people = with_profiles(read_search(search), found).people
    assert [facts(person, "organisation") for person in people] == [["Acme Ltd"], []]


def test_life_dates_are_also_listed_as_dates():
    assert facts(entry("Ana Ruiz (1850-1921) was a poet."), "dates") == ["1850", "1921"]


def test_keywords_leave_out_what_sites_say_of_everyone():
    person = entry(*["Ana Ruiz von glacier unsubscribe newsletter"] * 3)
    assert facts(person, "keyword") == ["glacier"]


def test_a_people_search_listing_does_not_describe_the_person():
    listing = {"text": "Ana Ruiz is a dentist in Boston.", "url": "https://spokeo.com/ana"}
    assert facts(entry(listing, "Ana Ruiz is a pilot in Denver."), "occupation") == ["pilot"]


def test_a_title_of_boilerplate_is_no_label():
    page = {"title": "Welcome to the Home Page", "snippet": "Ana Ruiz", "url": "http://a.example"}
    assert entry(page).label == "Named on a.example"


def test_identical_people_get_different_labels_and_avoid_those_taken():
    corpus = read_search(search_of(*["Ana Ruiz is a pilot in Denver."] * 4))
    labels = label_people(corpus, [(0,), (1,), (2,), (3,)], taken=["PILOT, Denver"])
    assert len({name_key(label) for label in [*labels, "Pilot, Denver"]}) == 5


def assert_quoted_and_distinct(search, config):
    corpus = read_search(search)
    result = with_profiles(corpus, disambiguate(search, config))
    texts = {
        listing.id: " ".join([d.text, d.snippet, listing.url.lower(), *d.emails, *d.links])
        for listing, d in zip(corpus.listings, corpus.documents, strict=True)
    }
    labels = [person.label.casefold() for person in result.people]
    assert all(labels) and len(set(labels)) == len(labels)
    for person in result.people:
        for fact in person.facts:
            assert fact.page in person.pages
            assert fact.text.strip() and fact.text in texts[fact.page], fact
        if topics := topics_of(corpus, person):
            assert sorted(page for topic in topics for page in topic.pages) == sorted(person.pages)
    return result


def test_every_fact_of_the_demo_is_quoted(demo):
    for search in demo:
        assert len(assert_quoted_and_distinct(search, "atmc").people[0].facts) > 5


def test_every_fact_of_real_pages_is_quoted(weps1):
    for name in ("Paul Clough", "Charlotte Bergeron", "Gregory Crane"):
        assert_quoted_and_distinct(weps1[name], "atc")
    baker = assert_quoted_and_distinct(weps1["Thomas Baker"], "atc")
    assert "record producer" in baker.people[0].label.lower()
    assert "Roy Thomas Baker" in facts(baker.people[0], "variant")


@pytest.mark.parametrize("seed", range(8))
def test_every_fact_of_jumbled_text_is_quoted(seed):
    chance = random.Random(seed)
    pieces = ["Ana Ruiz", "Ana Ruiz", "RUIZ, Ana", "is a", "son of", "Tom Lee", "St. Paul"]
    pieces += ["born", "1901", "(1900-1980)", "in", "at", "of", "Miami", "İstanbul", "UCLA"]
    pieces += [
        "surgeon",
        "médica",
        "Director",
        "University",
        "tennis",
        "王小明",
        *"ß,.\n:(🙂\t\u0301",
    ]
    pages = [
        {"text": " ".join(chance.choices(pieces, k=chance.randrange(60))), "language": language}
        for language in chance.choices(["en", "es", "nl", "zh", "../x", ""], k=20)
    ]
    assert_quoted_and_distinct(search_of(*pages), chance.choice(["one-in-one", "all-in-one"]))


def test_topics_separate_subjects_and_are_named_by_their_words():
    subjects = ["glacier avalanche crevasse summit", "violin concerto sonata recital"]
    pages = [f"Ana Ruiz on the {subjects[number % 2]}" for number in range(10)]
    corpus = read_search(search_of(*pages))
    topics = topics_of(corpus, Person("p1", "", tuple(corpus.ids)))
    assert sorted(topic.pages for topic in topics) == [tuple(corpus.ids[i::2]) for i in (0, 1)]
    for topic in topics:
        assert set(topic.name.split(", ")) < set(pages[int(topic.pages[0]) - 1].split())
    assert topics_of(corpus, Person("p1", "", tuple(corpus.ids[:4]))) == []


@pytest.mark.parametrize(
    ("language", "text", "misleading"),
    [
        ("en", "Chess club officers\nPresident Ana Ruiz opened the meeting.", "President"),
        ("en", "Ana Ruiz is the head in Lahore.", "Head, Lahore"),
        ("ru", "Об этом пресс-секретарь Белого дома Ana Ruiz сообщила.", "Spokesperson, Белого"),
    ],
)
def test_a_post_is_not_given_without_what_it_is_of(language, text, misleading):
    assert entry({"text": text, "language": language}).label != misleading


def test_a_papers_venue_is_no_employer():
    row = {"coauthors": "Tom Lee", "venue": "SIGIR", "year": "1993"}
    text = "A Search Assistant\nTom Lee, Ana Ruiz\nSIGIR, 1993"
    paper = {"title": "A Search Assistant", "text": text, "details": row}
    assert entry(paper).label == "Co-author of Tom Lee"


@pytest.mark.parametrize(
    ("texts", "label"),
    [
        (["Встреча с Джимми Картером.", "Вчера молчал Джимми Картер."], "Джимми Картер"),
        (["Это слова Джимми Картера."], "“Джимми Картера”"),
        (["Tako pravi zvezna država Severne Karoline Josh Carter."], "Josh Carter"),
    ],
)
def test_a_surnames_bearer_is_named_plainly_or_quoted(texts, label):
    assert entry(*({"text": text} for text in texts), name="Carter").label == label


def test_a_commission_is_no_given_name():
    page = {"text": "Jest już raport Komisji Cartera.", "language": "pl"}
    assert entry(page, name="Carter").label.startswith("Named in")


def test_one_pages_employer_does_not_join_the_trade_of_many():
    texts = [f"Ana Ruiz is a baker. Loaf {n} is done." for n in range(12)]
    texts += ["Ana Ruiz is a baker at Quillon Mills Ltd."]
    assert entry(*({"text": f"{text} Quillon is near."} for text in texts)).label == "Baker"


def test_one_pages_dates_do_not_label_a_family_tree():
    texts = ["Ana Ruiz (1782-1863)", "We met Ana Ruiz.", "Ask Ana Ruiz.", "See Ana Ruiz."]
    assert "1782" not in entry(*({"text": text} for text in texts)).label


def test_a_trade_that_pages_give_in_several_languages_is_labelled_in_english():
    german = {"text": "Ana Ruiz ist Zahnärztin.", "language": "de"}
    assert entry(german, {"text": "Ana Ruiz es dentista.", "language": "es"}).label == "Dentist"


def test_a_town_is_shown_by_its_name_rather_than_its_adjective():
    texts = ["Es sprach die Passauer Ärztin Ana Ruiz.", "Ana Ruiz lebt in Passau."]
    person = entry(*({"text": text, "language": "de"} for text in texts))
    assert facts(person, "place") == ["Passau"]

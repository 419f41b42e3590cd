"""Profiles, staff pages, notices, bylines and reference books."""

import pytest

from disambig.facts import agree, entered_facts, read_facts
from disambig.records import Page
from disambig.text.documents import read_page

NAMES = {"ru": "Анна Руис", "zh": "王伟"}
SHOWN = ("born", "died", "deceased", "age", "occupation", "organisation", "place", "family")


def read(text, language="en", url=""):
    name = NAMES.get(language, "Ana Ruiz")
    page = Page("1", url=url, text=text.replace("@", name), language=language)
    return read_facts(read_page(page, name), name)


def stated(text, language="en", url="", bearer=0):
    return "; ".join(fact.value for fact in read(text, language, url).of(*SHOWN, bearer=bearer))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A Hull pharmacist was struck off. @, 44, told the panel.", "hull; pharmacist; 44"),
        ("A nurse was attacked by a patient. @, 44, was charged.", "44"),
        ("@, 82, died Sunday. Retired railway signalman.", "82; deceased; signalman"),
        ("@ is a partner in the probate team at Brindle in Exeter.", "partner; brindle; exeter"),
        ("@ is one of Britain's most admired living composers.", "composer"),
        ("@ started out as a session musician.", "musician"),
        ("@ is a Dayton native and a Baylor graduate.", "dayton; baylor"),
        ("@ is a Chicago-based writer.", "chicago; writer"),
        ("@ is the Tom and Mary Lee Professor of Law at Yale.", "professor; yale"),
        ("@ studied with Tom Lee at Acme College.", "acme college"),
        ("@ lives with her husband Tom in Leeds and studied at Yale.", "tom; leeds; yale"),
        ("@, a Bulgarian opera singer, sang.", "singer"),
        ("@ is a reporter for the Miami Times.", "journalist; miami times"),
        ("Amazon engineer @ spoke.", "amazon; engineer"),
        ("@ studied Arabic at the Acme Institute.", "acme institute"),
        ("@ was born to Tom Lee, native of Kent.", "tom lee"),
        ("@\nEducation\n1975\nBFA, Rice University", "rice university"),
        ("Senators Tom Lee and @ spoke.", "senator"),
        ("Acme Freight Ltd, founded by @, grew.", "acme freight"),
        ("Brack Marine chief @ resigned.", "brack marine; chief"),
        ("Our team | Northgate Freight\n@, treasurer", "northgate freight; treasurer"),
        ("Tom Lee, Mary Jones, Peter Hall and @\nRice University", "rice university"),
        ("@\nAcme Institute\nLeeds LS2 9JT\nUK", "acme institute; leeds; united kingdom"),
        ("@, Acme Institute, Austria Tom Lee, Yale", "acme institute; austria"),
        ("@ of Macon, Ga., won.", "macon; georgia"),
        ("@ of Seattle, WA, won.", "seattle; washington"),
        ("RUIZ, Ana, (niece of Tom Lee), a Senator; born in 1839", "tom lee; senator; 1839"),
        ("@\nBorn Ana Maria Luisa Ruiz in London, she acted.", "london"),
        ("@ spoke. The talk took an hour. She works at Acme Ltd.", "acme"),
        ("@ spoke.\n" + "It was a long day for all of them.\n" * 40 + "Ruiz joined IBM.", "ibm"),
        ("@ spoke. On her return from the war she was elected provost.", "provost"),
        ("@ spoke. As a senator, Ruiz said little.", "senator"),
        ("@ Tollervane is a nurse in Leeds.", "nurse; leeds"),
        ("@, formerly Ana Cole, is a nurse.", "nurse"),
        ("@, age 88, Scranton PA. ", "88; scranton; pennsylvania"),
        ("Please mend the road.\n@, Joliet", "joliet"),
        ('@ won. "I was lucky," the 24-year-old said.', "24"),
        ("Police arrested a 39-year-old, @, on Sunday.", "39"),
        ("Acme Freight Ltd has promoted @ to manager.", "acme freight; manager"),
        ("@ went on to Smith College.", "smith college"),
        ("About us - Plumas Street Pharmacy\nOwner @ spoke.", "plumas street pharmacy; owner"),
        ("@ is director of Product Management.", "director"),
        ("@, MP for Chatham & Aylesford, spoke.", "legislator"),
        ("@ was born in Brookline, a suburb of Boston.", "brookline"),
        ("@ studied at Acme College, a branch of Yale University.", "acme college"),
        ('@ was born to Tom "Tiny" Lee.', "tom lee"),
        ("@ - Screenwriter; Archibald Nettlefold - Producer", "screenwriter"),
        ("@ began her career at the Royal Opera House.", "royal opera house"),
        ("@ resigned from Acme Ltd.", "acme"),
        ("@ returned to Acme College to teach.", "acme college"),
        ("@ was commissioned into the Coldstream Guards.", "coldstream guards"),
        ("@ is on the Acme Planning Committee.", "acme planning committee"),
        ("@ earned a master's in history at Yale.", "yale"),
        ('"We must," Commerzbank analyst @ said.', "commerzbank; analyst"),
        ("WeWork chairman @ spoke.", "wework; chair"),
        ("They met with Big Machine partner @.", "big machine; partner"),
        ("@ is an American R&B singer.", "singer"),
        ("@ joined PAR in 1983.", "par"),
        ("@, a lifelong Democrat, spoke.", "democratic party"),
        ("@ is the founder of Paper Owls and Night Ferry.", "founder; paper owls; night ferry"),
        ("@, a clerk during the war and now a judge, spoke.", "clerk; judge"),
        ("@, a newcomer from Australia, spoke.", "australia"),
        ("@, a Dallas nightclub owner, spoke.", "dallas; owner"),
        ("@\nAcme Institute\nBethesda, MD 20892", "acme institute; bethesda"),
        ("Tom and @ live in Leeds.", "leeds"),
        ("@ is a candidate for Congress.", "candidate"),
        ("@ is a Fulbright scholar.", "scholar"),
        ("@\nTechnical Services Manager", "manager"),
        ("@ is a poet, vet and pilot. She was once a clerk.", "poet; veterinarian; pilot"),
    ],
)
def test_english(text, expected):
    assert stated(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "@ may not serve as an officer.",
        "@ spoke. The judge was stern. He works at Acme Ltd.",
        "A judge has ruled. @, who lost, will appeal.",
        "Stellar team, huge theme - Telegraph\n@ sang.",
        "Our team | Northgate Freight\nWe thank our customer @.",
        "@ / Paperback / Acme Publishing Group",
        "Peru, Tom Lee, Acme Ltd, Mary Jones, @, Soviet Union, Palm Beach, Cuba, Peter Hall",
        "He married @ 12 Jun 1846 in Rosenfeld, Manitoba, Canada.",
        "Lee, Tom. The World of @, Crossroad Publishing Co., 2002",
        "@ is a member of the Ruiz family.",
        "Dr @, BA, DSc, FSDC",
        "@, MD, FHRS, spoke.",
        "@ wept as a federal judge sentenced her.",
        "@ wanted to become a surgeon.",
        "If @ is elected mayor, taxes will fall.",
        "@ was a strong advocate of reform.",
        "@ was a key player in the talks.",
        "@: Mayor must go",
        "@ - The Runner",
        "@ as the doctor",
        "@, Dr Okonje, treasurer",
        "@ live in Paris",
        "@ at the Apollo Theatre",
        "@ - Greatest Hits (EMI)",
        "@ spoke at Acme University.",
        "@ came to Acme College to speak.",
        "@ was a guest lecturer at Acme College.",
        "@ joins the Board of Directors.",
        "An aide to senators Tom Lee and Mary Jones, @ said little.",
        "@, Mitch Porter",
        "@ - Lakeside Gallery",
        "@ [Library of Congress]",
        "@ received an honorary doctorate from Smith College.",
        "He met @ in Lafayette, Indiana.",
        "@ spoke. Her father married Eva Lee.",
        "@\nWife: @",
        '@ hit a 16-year-old. "It hurt," the 16-year-old said.',
        "@ thanked Tom Lee. The 24-year-old said little.",
    ],
)
def test_what_only_stands_near_the_name_is_no_fact(text):
    assert stated(text) == ""


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("es", "@ (Granada, 1981) presentará su obra.", "granada; 1981"),
        ("es", "@ vende prensa en Vigo desde 1979.", "vigo"),
        (
            "es",
            "El concejal del Ayuntamiento de Lugo, @, dimitió.",
            "councillor; ayuntamiento de lugo",
        ),
        ("pt", "Faleceu em Niterói, aos 59 anos, o bancário @.", "deceased; 59; banker"),
        (
            "pt",
            "@ é professora da Universidade de São Paulo.",
            "professor; university of sao paulo",
        ),
        ("fr", "@ est directrice de recherche au CNRS.", "director; cnrs"),
        ("it", "@ è il nuovo parroco a Terni.", "priest; terni"),
        ("de", "@ lehrte lange. Heute ist sie Professorin in Delft.", "professor; delft"),
        ("de", "@\nLeiterin Controlling bei Nordfracht", "director; nordfracht"),
        (
            "nl",
            "@ (1970) is huisarts bij Praktijk De Weezen.",
            "1970; physician; praktijk de weezen",
        ),
        ("nl", "@ is getrouwd met Jan Bakker.", "jan bakker"),
        ("nl", "@ is kinderlongarts.", "pediatrician"),
        ("nl", "@ is kinderfysiotherapeut.", "physiotherapist"),
        ("nl", "@ kwam bij Fysio Assendorp werken.", "fysio assendorp"),
        ("nl", "@ is zondag op 81-jarige leeftijd overleden.", "81; deceased"),
        ("ru", "45-летняя жительница Твери @ осуждена.", "45; tver"),
        ("ru", "@ — профессор МГУ.", "professor; moscow state university"),
        ("ru", "Генсек @ выступил.", "secretary general"),
        ("ru", "Это заявил генеральный секретарь @.", "secretary general"),
        ("ru", "Это заявил заместитель председателя @.", "deputy chair"),
        ("pl", "Zastępca sekretarza @ zabrała głos.", "deputy secretary"),
        ("cs", "To řekla ministryně pro Severní Irsko @.", "minister"),
        ("ru", "@ губернатора ранил.", ""),
        ("zh", "@是清华大学教授。", "tsinghua university; professor"),
        ("zh", "23岁的消防员@背着老人冲下。", "23; firefighter"),
        ("es", "Presidente, Luis Mora; tesorera, @; secretario, Blas Quesada.", "treasurer"),
        ("de", "@ stand vor Gericht. Die 39-Jährige schwieg.", "39"),
        ("es", "Murió el abogado de @.", ""),
    ],
)
def test_other_languages(language, text, expected):
    assert stated(text, language) == expected


@pytest.mark.parametrize(
    ("language", "text", "bearers"),
    [
        ("en", "@, 61, sold the farm. The new owner, @, 32, has plans.", 2),
        ("en", "@, 47, was fourth in 2003. @, 50, was ninth in 2006.", 1),
        ("en", "@ may refer to:\n@ (actress)\n@ (politician)\n@ (footballer)", 3),
        ("en", "For other people named @, see the list.\n@, a vet, spoke. @, a poet, read.", 1),
        ("fr", "@ a planté la vigne. Sa petite-fille @, œnologue, la laboure.", 2),
        ("en", "@ spoke of Tom Lee. His daughter @, a vet, wept.", 1),
        ("en", "Two women named @ sit at the table.", 2),
        ("en", "The town has three school nurses called @.", 2),
        ("en", "Two dentists, both named @, share a street.", 2),
        ("en", "Two years later Acme named @ treasurer.", 1),
        ("en", "Two friends visited @ at home.", 1),
        ("nl", "Zwolle heeft twee zorgverleners die @ heten.", 2),
        ("nl", "Er zijn twee boeken die @ schreef.", 1),
        ("de", "Es gibt zwei Ärztinnen namens @.", 2),
        ("es", "Hay dos abogadas llamadas @ en Lugo.", 2),
        ("fr", "Deux femmes du nom de @ vivent à Nantes.", 2),
        ("it", "Ci sono due donne di nome @.", 2),
        ("pt", "Há duas médicas chamadas @.", 2),
        ("ru", "В городе две женщины по имени @.", 2),
        ("zh", "医院里有两位医生都叫@。", 2),
        ("en", "@, the scholar, explains the songs, and the singer @ performs them.", 2),
        ("en", "@, a vet, spoke. Then the poet @ read.", 1),
        ("en", "@, 34, of Leeds has no connection with @, owner of a bakery in York.", 2),
    ],
)
def test_a_page_with_several_bearers_is_marked(language, text, bearers):
    assert read(text, language).bearers == bearers


def test_a_biography_returns_to_its_subject_after_a_relative_of_the_name():
    text = "@\n@ (born 1932) is a poet. Her daughter @ Jr. died young.\n"
    text += "Occupation: Teacher\n@ is a vet."
    assert stated(text) == "1932; poet; teacher; veterinarian"
    assert stated(text, bearer=1) == "deceased"


def test_a_biography_may_give_two_ages():
    assert read("@\n@ in 1893 (age 14)\n@ in 1904 (age 25)").bearers == 1


def test_an_age_from_another_time_dates_no_birth():
    life = "@, 26, enlisted.\n" + "It was a long war for all of them.\n" * 12 + "@ died in 2002."
    assert stated(life) == "2002"
    assert stated("In 1967 @, 34, saved it.", url="https://a.example/2020/05/03/fire") == "34"


def test_half_of_a_surname_is_no_middle_name():
    name = "Ana Adjei-Lindgren"
    page = Page("1", text=f"Stroud K, Adjei-Lindgren A. We read 912 charts. Write to {name}.")
    found = read_facts(read_page(page, name), name)
    assert (found.bearers, found.of("middle")) == (1, [])


def test_a_married_name_is_no_relative():
    found = read("@ married Tom Lee in June and now practises as Ana Lee.")
    assert [(fact.kind, fact.value) for fact in found.of("family", "variant")] == [
        ("family", "tom lee"),
        ("variant", "ana lee"),
    ]


@pytest.mark.parametrize(
    ("first", "second", "is_same"),
    [
        ("TU Delft", "Delft University of Technology", True),
        ("Durham University", "University of Durham", True),
        ("NIST", "National Institute of Standards and Technology", True),
        ("Yale", "Yale University", True),
        ("University of Washington", "Washington State University", False),
        ("BA", "British Airways", False),
    ],
)
def test_forms_of_one_organisation_agree(first, second, is_same):
    (one,), (other,) = entered_facts("organisation", first), entered_facts("organisation", second)
    assert agree(one, other) is is_same


def test_a_papers_venue_is_no_employer():
    row = {"coauthors": "Tom Lee", "venue": "IEEE Trans. Robotics", "year": "2008"}
    text = "On grasping\nTom Lee, Ana Ruiz\nIEEE Trans. Robotics, 2008"
    page = Page("1", title="On grasping", text=text, details=row)
    read = read_facts(read_page(page, "Ana Ruiz"), "Ana Ruiz")
    assert [fact.text for fact in read.of("organisation", "venue")] == ["IEEE Trans. Robotics"]

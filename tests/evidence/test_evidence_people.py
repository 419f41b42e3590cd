"""Who ends up with whom, on made-up pages."""

import pytest

import disambig
from tests.support import search_of

DOCTOR = [
    "Ana Ruiz is a cardiologist at Hospital Virgen del Rocío in Sevilla. She leads the Arritmia "
    "unit with Tomás Ybarra and studies atrial fibrillation in older patients.",
    "Atrial fibrillation is often missed, says cardiologist Ana Ruiz of Hospital Virgen del "
    "Rocío, Sevilla. Her Arritmia unit screened 4,000 patients.",
    "Tomás Ybarra and Ana Ruiz, Hospital Virgen del Rocío: ablation for atrial fibrillation, a "
    "trial in cardiology patients from Sevilla.",
]
CELLIST = [
    "Cellist Ana Ruiz plays Elgar with the Tasmanian Symphony Orchestra in Hobart, conducted by "
    "Eivind Aadland. Her cello concerto recording appears on Naxos.",
    "Review: Ana Ruiz, cello, and the Tasmanian Symphony Orchestra under Eivind Aadland give a "
    "glowing Elgar concerto in Hobart.",
    "Naxos announces the Elgar cello concerto with Ana Ruiz, recorded in Hobart with the "
    "Tasmanian Symphony Orchestra.",
]
STRANGERS = [
    "Ana Ruiz scored twice as Wichita Falls beat Abilene in the girls' soccer playoff on Friday.",
    "Welder Ana Ruiz repairs trawler hulls at the Kodiak shipyard and trains apprentices.",
    "Ana Ruiz, a pastry chef in Leeds, shares her recipe for quince tart with almond cream.",
    "Tax attorney Ana Ruiz advises Delaware trusts on inheritance and probate disputes.",
]


def people(preset, *pages, **options):
    found = disambig.disambiguate(search_of(*pages, **options), preset)
    return sorted(sorted(map(int, person.pages)) for person in found.people)


def test_two_people_and_four_strangers(preset):
    expected = [[1, 2, 3], [4, 5, 6], [7], [8], [9], [10]]
    assert people(preset, *DOCTOR, *CELLIST, *STRANGERS) == expected


def test_a_name_with_one_owner(preset):
    assert people(preset, *DOCTOR) == [[1, 2, 3]]


def test_two_strangers(preset):
    assert people(preset, DOCTOR[0], CELLIST[0]) == [[1], [2]]


def test_lower_case_text(preset):
    assert people(preset, *map(str.lower, DOCTOR + CELLIST)) == [[1, 2, 3], [4, 5, 6]]


@pytest.mark.parametrize(
    ("url", "opening"),
    [("https://spokeo.com/ana-ruiz", "Results."), ("", "Ana Ruiz may refer to:"), ("", "")],
)
def test_a_listing_does_not_chain_its_people(preset, url, opening):
    listing = {"url": url, "text": f"{opening} {DOCTOR[0]} {CELLIST[0]}"}
    found = people(preset, *DOCTOR, *CELLIST, listing, *STRANGERS)
    assert [[page for page in person if page != 7] for person in found[:2]] == [
        [1, 2, 3],
        [4, 5, 6],
    ]
    if opening:
        assert found[:2] == [[1, 2, 3, 7], [4, 5, 6, 7]]


TEMPLATE = (
    "Welcome to the Northgate Register, your community directory since 1998.\n"
    "Browse categories, upgrade your listing, download our mobile application.\n{}\n"
    "Newsletter signup, advertising rates, careers, privacy statement, cookie preferences.\n"
    "Northgate Media Holdings, Quayside House, Tynemouth. Reproduction prohibited."
)


@pytest.mark.parametrize("site", ["https://northgate.example/{}", ""])
def test_a_template_does_not_merge_strangers(preset, site):
    pages = [{"url": site.format(i), "text": TEMPLATE.format(t)} for i, t in enumerate(STRANGERS)]
    assert people(preset, *pages, *DOCTOR) == [[1], [2], [3], [4], [5, 6, 7]]


def test_a_short_menu_on_every_page_does_not_merge_strangers(preset):
    pages = [f"Home News Subscribe\n{t}\nMost read: best air fryers" for t in DOCTOR + STRANGERS]
    assert people(preset, *pages) == [[1, 2, 3], [4], [5], [6], [7]]


def test_copies_on_one_site_stay_together(preset):
    copies = [{"url": f"https://paper.example/{end}", "text": DOCTOR[0]} for end in "ab"]
    assert people(preset, *copies, *STRANGERS)[0] == [1, 2]


def test_two_profiles_on_one_network_are_not_compared(preset):
    profiles = [{"url": f"https://linkedin.com/in/{i}", "text": DOCTOR[i]} for i in (0, 1)]
    assert people(preset, *profiles) == [[1], [2]]


ABROAD = {
    "es": "La cardióloga Ana Ruiz, del Hospital Virgen del Rocío de Sevilla, dirige con Tomás "
    "Ybarra un estudio sobre la fibrilación auricular en pacientes mayores.",
    "ru": "Кардиолог Ana Ruiz из госпиталя Вирхен дель Росио в Севилье вместе с Томасом Ибарра "
    "изучает фибрилляцию предсердий у пожилых пациентов в отделении Аритмия.",
    "zh": "塞维利亚 Virgen del Rocío 医院的心脏病专家 Ana Ruiz 与 Tomás Ybarra "
    "一起研究老年患者的心房颤动。",
}


@pytest.mark.parametrize("language", ABROAD)
def test_one_person_in_two_languages(preset, language):
    abroad = {"text": ABROAD[language], "language": language}
    assert people(preset, *DOCTOR, abroad, *CELLIST, *STRANGERS)[:2] == [[1, 2, 3, 4], [5, 6, 7]]


def test_sharing_a_language_is_no_reason_to_join(preset):
    pages = [
        ABROAD["es"],
        "Ana Ruiz marcó dos goles en la final juvenil de fútbol que se jugó el viernes en Mendoza.",
        "La pastelera Ana Ruiz nos enseña su receta de tarta de membrillo con crema de almendras.",
        "El juzgado de Oaxaca nombró a la abogada Ana Ruiz como síndica de la quiebra bancaria.",
    ]
    assert people(preset, *pages, *CELLIST) == [[1], [2], [3], [4], [5, 6, 7]]


def test_a_script_without_capitals_or_spaces(preset):
    pages = [
        "北京协和医院心脏病专家王伟研究老年患者的心房颤动，并主持心律失常门诊。",
        "心房颤动常被漏诊，北京协和医院心律失常门诊的心脏病专家王伟提醒老年患者。",
        "大提琴家王伟与上海交响乐团合作演出埃尔加协奏曲，唱片即将发行。",
        "上海交响乐团音乐会：大提琴家王伟演奏埃尔加协奏曲。",
        "前锋王伟在周五的足球联赛中为青岛队攻入两球。",
    ]
    assert people(preset, *pages, name="王伟") == [[1, 2], [3, 4], [5]]


@pytest.mark.parametrize(
    "pages",
    [("", ""), ("", DOCTOR[0]), ("Ana Ruiz", "the"), ("?", "!", "12"), ("\ud800 x", "Ⅷ ²²²² ①")],
)
def test_pages_with_next_to_nothing_are_all_accounted_for(preset, pages):
    found = disambig.disambiguate(search_of(*pages), preset)
    assert len(set(found.set_aside).union(*found.clusters)) == len(pages)

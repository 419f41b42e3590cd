"""Wordings that look like a fact about the bearer, or like one bearer, and are not."""

import pytest

from disambig.facts import read_facts
from disambig.records import Page
from disambig.text.documents import read_page

NAMES = {"ru": "Андрей Воронцов", "zh": "王伟"}
SHOWN = ("occupation", "organisation", "place", "middle")
IN_GERMAN = " sagte, dass er nicht mit der Presse sprechen will und das auch nicht wird."


def stated(language, text, name=""):
    """The values of each bearer, with a bar between bearers."""
    name = name or NAMES.get(language, "Martin Ellery")
    page = Page("1", text=text.replace("@", name), language=language)
    read = read_facts(read_page(page, name), name)
    bearers = (read.of(*SHOWN, bearer=bearer) for bearer in range(read.bearers))
    return " | ".join("; ".join(fact.value for fact in facts) for facts in bearers)


def test_a_director_is_not_given_the_firm_of_the_namesake_he_is_told_from():
    text = (
        "Halden Wealth wishes to make clear that its director @ has no connection with the @ of "
        "Northgate Capital who was jailed for fraud in Leeds."
    )
    assert stated("en", text) == "director | northgate capital"


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "@, a physician, is not to be confused with the lawyer @."),
        ("en", "@ is a physician. He is not the @ who is a lawyer."),
        ("en", "@, a physician, is no relation to @, a lawyer."),
        ("en", "Physician @ (no relation) took over from @, a lawyer."),
        ("en", "@\nNot to be confused with @ (lawyer).\n@ is a physician."),
        ("es", "@ es médico y no tiene nada que ver con el abogado @."),
        ("pt", "O médico @ não tem qualquer ligação com o advogado @."),
        ("fr", "Le médecin @ n’a aucun lien avec l’avocat @."),
        ("fr", "@, médecin, n'est pas l'avocat @."),
        ("it", "Il medico @ non ha alcun legame con l'avvocato @."),
        ("de", "Der Arzt @ hat nichts mit dem Anwalt @ zu tun."),
        ("nl", "De arts @ heeft niets te maken met de advocaat @."),
        ("ru", "Врач @ не имеет отношения к адвокату Андрею Воронцову."),
        ("zh", "医生@与律师@没有任何关系。"),
        ("zh", "医生@不是律师@。"),
    ],
)
def test_a_denial_between_two_mentions_makes_two_bearers(language, text):
    assert stated(language, text) == "physician | lawyer"


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "@ was jailed. Acme has no connection with @."),
        ("en", "@ left, and the firm has no connection with @."),
        ("en", "@ is not the owner. @ left."),
        ("en", "@ has no connection with the @ Foundation."),
        ("en", "@ has no connection with the fraud, @ said."),
        ("es", "@ dimitió y la empresa no tiene relación con @."),
        ("zh", "@被捕，本公司与@无关。"),
    ],
)
def test_a_denial_of_something_else_leaves_one_bearer(language, text):
    assert stated(language, text) == ""


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("ru", "Адвокат Андрея Воронцова заявил протест.", ""),
        ("ru", "@ задержан. Адвокат Воронцова заявил протест.", ""),
        ("ru", "Он передал письмо адвокату Андрея Воронцова.", ""),
        ("ru", "Адвокат бизнесмена Андрея Воронцова заявил протест.", "businessperson"),
        ("ru", "Суд приговорил адвоката Андрея Воронцова.", "lawyer"),
        ("ru", "Суд вызвал посла Андрея Воронцова.", "ambassador"),
        ("ru", "Адвокат @ заявил протест.", "lawyer"),
        ("de", "Der Anwalt @s" + IN_GERMAN, ""),
        ("de", "@s Anwalt" + IN_GERMAN, ""),
        ("de", "Der Anwalt @" + IN_GERMAN, "lawyer"),
        ("zh", "@的律师，表示不满。", ""),
    ],
)
def test_a_role_that_the_name_owns_is_someone_elses(language, text, expected):
    assert stated(language, text) == expected


def test_a_genitive_is_seen_when_the_name_was_typed_in_another_script():
    assert stated("ru", "Адвокат Андрея Воронцова заявил.", "Andrei Vorontsov") == ""
    assert stated("ru", "Адвокат Андрей Воронцов заявил.", "Andrei Vorontsov") == "lawyer"


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("Javier Montero", "cardiologist; hospital la paz"),
        ("Javier Montero Salas", "cardiologist; hospital la paz"),
        ("Javier Luis Montero Salas", "cardiologist; luis; hospital la paz"),
        ("Javier Montero de la Torre", ""),
    ],
)
def test_a_first_surname_may_end_the_name_and_is_no_middle_name(written, expected):
    text = f"El cardiólogo {written}, del Hospital La Paz, presentó ayer una nueva técnica."
    assert stated("es", text, "Javier Montero Salas") == expected


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "@ joined the Bristol firm from Barclays in 2009.", "bristol; barclays"),
        ("en", "@ joined the Bristol firm Halden Wealth.", "bristol; halden wealth"),
        ("en", "@ joined the Bristol law firm.", "bristol"),
        ("en", "@ joined the German company.", ""),
        ("en", "@ joined the Boston Company.", "boston company"),
        ("es", "@ trabaja en la empresa de Sevilla.", "sevilla"),
        ("fr", "@ travaille pour une entreprise de Lyon.", "lyon"),
        ("de", "@ arbeitet bei der Passauer Firma.", ""),
        ("nl", "@ werkt bij het Bredase bedrijf.", ""),
    ],
)
def test_a_town_and_a_word_for_a_firm_are_no_name(language, text, expected):
    assert stated(language, text) == expected


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "@ is an architect at Foster + Partners."),
        ("es", "@ es arquitecto en Foster + Partners."),
        ("fr", "@ est architecte chez Foster & Partners."),
        ("de", "@ ist Architekt bei Foster + Partners."),
    ],
)
def test_a_plus_sign_joins_a_name_as_an_ampersand_does(language, text):
    assert stated(language, text) == "architect; foster partners"

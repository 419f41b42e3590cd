import pytest

from disambig.text.mentions import mentions, passage
from disambig.text.names import tidy_name


def found(text, name):
    return [text[start:end] for start, end in mentions(text, name)]


@pytest.mark.parametrize(
    ("name", "spellings"),
    [
        ("ana ruiz", "Ana Ruiz|ANA RUÍZ|Ana Rui\u0301z|Ruiz, Ana|RUIZ Ana|Ana M. Ruiz|ana.ruiz"),
        ("Ana Ruiz", "Ana María Ruiz|Ana de Ruiz|Ruiz Gómez, Ana|Ana\nRuiz"),
        ("Ruiz, Ana", "Ana Ruiz|Ana María Ruiz"),
        ("Ruiz Ana", "Ana Ruiz"),
        ("Dr. Ana M. Ruiz", "Ana Ruiz"),
        ("Ana Ruiz Gómez", "Ana Ruiz|Ana Ruiz-Gomez|Ruiz Gómez, Ana|Ana Ruiz y Gómez|Ruiz, Ana"),
        ("Ruiz Gómez Ana", "Ana Ruiz Gómez"),
        ("Marieke de Jong", "Marieke De Jong|Jong, Marieke de|Marieke DeJong|Marieke Jong"),
        ("Jan van der Berg", "Jan v.d. Berg|Jan van den Berg"),
        ("Jürgen Müller", "Juergen Mueller|Jurgen Muller|JÜRGEN MÜLLER"),
        ("Soeren Strauss", "Søren Strauß"),
        ("Lukasz Wrobel", "Łukasz Wróbel"),
        ("Sean O'Brien", "Seán O’Brien|SEAN OBRIEN"),
        ("Иван Петров", "ИВАН ПЕТРОВ|Ивана Петрова|Петров Иван|Иван Сергеевич Петров"),
    ],
)
def test_spellings(name, spellings):
    for spelling in spellings.split("|"):
        assert found(f"met ({spelling}) there", name) == [spelling]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Ana Ruiz", "Susana Ruiz; Anabel Ruiz; Ana Ruizdael; Ana and Ruiz; B. Ruiz"),
        ("Ana Ruiz Gómez", "Ana Ruiz Pérez"),
        ("Ana María Ruiz", "Ana María sings"),
        ("", "Ana Ruiz"),
        ("(.*", "Ana Ruiz"),
    ],
)
def test_strangers(name, text):
    assert found(text, name) == []


def test_scripts_without_spaces():
    assert found("教授王伟是医生", "王伟") == ["王伟"]
    assert found("山田太郎は教授", "山田 太郎") == ["山田太郎"]
    assert found("김민수는 의사", "김민수") == ["김민수"]
    assert found("教授Ana Ruiz是医生", "Ana Ruiz") == ["Ana Ruiz"]


def test_the_passage_surrounds_the_name_or_else_the_surname():
    for written in ("Ana Ruiz", "Dr Ruiz"):
        shown = passage(
            "Ana Ruiz\n" + "menu " * 200 + f"{written} operates" + " footer" * 200, "Ana Ruiz"
        )
        assert f"menu {written} operates footer" in shown
        assert shown.startswith("… menu") and shown.endswith("footer …")
    assert "王伟" in passage("\n" + "字" * 500 + "王伟" + "字" * 500, "王伟")


def test_the_passage_prefers_prose_to_menus():
    prose = "Since 2009 Ana Ruiz has led the cardiology unit of the largest hospital in Sevilla"
    assert (
        passage(f"Staff\nHome\nAna Ruiz\nNews\n{prose}\nContact", "Ana Ruiz")
        == f"{prose} · Contact"
    )


def test_names_from_files():
    assert tidy_name("MARIEKE_DE_JONG") == "Marieke de Jong"
    assert tidy_name('"Ian McEwan"') == "Ian McEwan"

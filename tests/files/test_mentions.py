import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from disambig.text.mentions import find_mentions, mentions, passage
from disambig.text.name_words import is_same_given_name, sound_key
from disambig.text.names import tidy_name
from disambig.text.tokens import tokenise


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
        ("Nora Quillfeather, Ph.D.", "Nora Quillfeather|Quillfeather, Nora"),
        ("Nora Quillfeather, MD, FRCPsych, M.Sc. (Oxon)", "Nora Quillfeather"),
        ("Quillfeather, Nora, PhD", "Nora Quillfeather"),
        ("Ana Ruiz (lawyer)", "Ana Ruiz"),
        ("RUIZ GÓMEZ, ANA", "Ana Ruiz Gómez"),
        ("Ruiz, A.M.", "A. M. Ruiz|Ana María Ruiz"),
        ("William Brackwater Jr.", "Bill Brackwater|Wm. Brackwater|W. J. Brackwater|Brackwater W"),
        ("William Brackwater", 'William "Bill" Brackwater|Brackwater WJ|Brackwater, Bill'),
        ("Bill Brackwater", "William Brackwater|Will Brackwater"),
        ("Christopher Brackwater", "Chris Brackwater"),
        ("Xiaoming Luo", "Xiao-Ming Luo|Xiao Ming Luo|Luo Xiaoming|LUO Xiao-ming|罗晓明"),
        ("Xiao-Ming Luo", "Xiaoming Luo|Xiao Ming Luo|Luo Xiaoming"),
        ("王伟", "Wei Wang|Wang Wei"),
        ("欧阳景澄", "Ouyang Jingcheng|Jingcheng Ouyang"),
        ("Lin Shufen", "Lin Shu-fen|Shu-Fen Lin"),
        ("Qiu Wenlan", "裘文澜"),
        ("خالد النجار", "Khaled Alnajjar|Khaled El Naggar"),
        ("Colleen Mulvihill-Reyes", "C. Mulvihill-Reyes"),
        ("Gastón Berrondegui", "Gastón «Tato» Berrondegui"),
        ("김민수", "Kim Min-su|Minsu Kim"),
        ("Sergei Volkonov", "Sergey Volkonov|Sergej Wolkonow|Сергей Волконов|Сергея Волконова"),
        ("Сергей Волконов", "Sergei Volkonov|Sergey Volkonoff|Сергеем Волконовым"),
        ("Elena Ivanova", "Jelena Iwanowa|Yelena Ivanova|Елену Иванову|Еленой Ивановой"),
        ("Jeremy Hunt", "Джереми Хант|Джеръми Хънт|Джеремі Гант"),
        ("Nikos Papadakis", "Νίκος Παπαδάκης"),
        ("Mohammed Al-Zarfid", "Muhammad al-Zarfeed|Mohamed Alzarfid|محمد الزرفيد"),
        ("محمد الزرفيد", "Mohammed Al-Zarfid|محمد الزرفيد"),
        ("Anna Kowalska", "Anny Kowalskiej|Annę Kowalską|Annie Kowalskiej"),
        ("Jan Novák", "Jana Nováka|Janem Novákem|Janu Novákovi"),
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
        ("Ana Ruiz", "Eva Ruiz, Ana Soler; Ana y Ruiz; Dr Ruiz"),
        ("William Brackwater", "Peter W. Brackwater; Robert Brackwater; P. Brackwater, W. Jones"),
        ("William Brackwater", "Walter Brackwater wrote it. See W. Brackwater (1990)."),
        ("William H. Brackwater", "W. J. Brackwater"),
        ("Robert Brackwater", "Bill Brackwater; Roberta Brackwater"),
        (
            "Paul Miller",
            "Paula Miller; Paul Muller; the bills that Paul Millers sent to the office",
        ),
        ("Anna Smith", "Anne Smith was there with the rest of the family on that day"),
        ("John Smith", "Jane Smith; Джейн Смит"),
        ("Elena Ivanova", "Алина Иванова"),
        ("Jan Novák", "Jana Nováková"),
        ("Kim Jong Un", "Kim Jong-il; Kim Jong Il"),
        ("Jing Wang", "Ying Wang; 王伟"),
        ("Xiao-Ming Luo", "Xiao Ming said"),
        ("Mohammed Al-Zarfid", "أحمد الزرفيد; Ahmed Al-Zarfid"),
        ("", "Ana Ruiz"),
        ("(.*", "Ana Ruiz"),
    ],
)
def test_strangers(name, text):
    assert found(text, name) == []


@pytest.mark.parametrize(
    "name",
    "አበበ ቢቂላ|राहुल शर्मा|Youssou N'Dour|Ngũgĩ wa Thiong'o|e.e. cummings|عبد الله بن سعيد|Ban Ki-moon"  # noqa: SIM905
    "|Deadmau5|Ke$ha|Donald St. John|Gerard 't Hooft|Mr T|Ґанна Д'яченко|J. K. Rowling".split("|"),
)
def test_any_name_is_found_as_typed(name):
    assert found(f"met {name} there", name) == [name]


def test_the_surname_may_come_first_before_a_comma():
    assert found("Wang Wei, a former mayor, and Wang Wei, Li Na", "Wei Wang") == ["Wang Wei"] * 2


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


def forms(text, name):
    return [(mention.written, mention.form) for mention in find_mentions(text, name)]


def test_looser_forms_count_for_less():
    text = "William Brackwater; Уильям Брэкуотер; Bill Brackwater; W. Brackwater; Dr Brackwater"
    strengths = [mention.strength for mention in find_mentions(text, "William Brackwater")]
    assert strengths == [1, 0.85, 0.7, 0.5, 0.3]


def test_a_surname_alone_is_whoever_bore_it_last():
    text = "Ruiz spoke. Ana Ruiz is a surgeon. Dr. Ruiz met Eva Ruiz, and Ruiz sang."
    assert forms(text, "Ana Ruiz") == [("Ana Ruiz", "full"), ("Ruiz", "surname")]
    text = "Ana Ruiz studied at Ruiz College, like the Ruiz family and Mrs Ruiz."
    assert forms(text, "Ana Ruiz") == [("Ana Ruiz", "full")]


def test_a_mention_has_its_given_and_middle_names():
    text = "Ana María Ruiz; Ruiz, Ana P. and Mr A. J. Ruiz"
    names = [(mention.given, mention.middle) for mention in find_mentions(text, "Ana Ruiz")]
    assert names == [("Ana", ("María",)), ("Ana", ("P",)), ("A", ("J",))]
    assert forms("Ana P. Ruiz", "Ana M. Ruiz") == [("Ana P. Ruiz", "other middle name")]


@pytest.mark.parametrize(
    ("name", "text", "names"),
    [
        ("Ginsburg", "Justice Ruth Bader Ginsburg wrote", [("Ruth", "Bader")]),
        ("May", "Премьер Великобритании Тереза Мэй ушла. Мэй сказала", [("Тереза",), ("",)]),
        ("May", "It may be that Theresa May goes.", [("Theresa",)]),
        ("Hunt", "Spotkanie z ministrem Jeremym Huntem odbyło się w środę", [("Jeremym",)]),
        ("Biden", "Vítězství Bidena potvrdil soud. Joe Biden už děkoval.", [("",), ("Joe",)]),
        ("Al-Zarfid", "said Omar al-Zarfid", [("Omar",)]),
        ("Paul", "Paula went to the shop and then she came home again", []),
    ],
)
def test_a_name_that_is_a_surname_alone_gives_the_names_beside_it(name, text, names):
    assert [(mention.given, *mention.middle) for mention in find_mentions(text, name)] == names


def test_aliases():
    assert forms("Sarah Penwarrow", "Sarah Cole|Sarah Penwarrow") == [("Sarah Penwarrow", "alias")]
    text = "James Penwarrow; Sarah Penwarrow; Sal Cole; Sal Jones; by Zorko; Zorko Ltd"
    written = found(text, "Sarah Cole|Penwarrow|Sal|Zorko")
    assert written == ["Sarah Penwarrow", "Sal Cole", "Zorko"]


def test_the_words_of_mentions_are_marked():
    texts = ["No one. Here.", "Hello. Ana M. Ruiz sings, says Dr Ruiz."]
    tokens = tokenise(texts, ["en"] * 2, "Ana Ruiz", [find_mentions(t, "Ana Ruiz") for t in texts])
    assert tokens.mention.tolist() == pytest.approx([0, 0, 0, 0, 1, 1, 1, 0, 0, 0, 0.3])


@pytest.mark.parametrize(
    "same",
    [
        "Angela|Ангелы|Angeli|Ангелой",
        "William|Bill|Уильям",
        "Boris Johnson|Бориса Джонсона|Borisem Johnsonem|Borisowi Johnsonowi",
        "Theresa May|Терезы Мэй|Theresy Mayové",
        "Sergei|Sergey|Сергея|Siergiej",
        "Mohammed|Muhammad|Мухаммед",
        "Trump|Трампом|Тръмп|Trumpovi",
        "London|Лондоне|Londynu",
    ],
)
def test_a_name_has_one_key(same):
    assert len({sound_key(name) for name in same.split("|")}) == 1


def test_other_names_have_other_keys():
    names = ["Angela", "Andrew", "Boris", "Borisov", "Theresa", "Thomas", "William", "Robert"]
    assert len(set(map(sound_key, names))) == len(names)


def test_given_names_in_pairs():
    for pair in ("Bill William", "Терезы Theresa", "J John", "Д Donald", "Jeremym Джереми"):
        assert is_same_given_name(*pair.split()), pair
    for pair in ("dzho josepha", "tereza theresy", "rickiem rik", "maykl michael", "yens jensem"):
        assert is_same_given_name(*pair.split()), pair
    for pair in (
        "John Jane",
        "Bill Robert",
        "P John",
        "Elena Alina",
        "james peter",
        "tim tom",
        "mark mary",
    ):
        assert not is_same_given_name(*pair.split()), pair


PIECES = ["Ana", "Ruiz", "A", "de", "Руис", "王", "伟", "الز", "ß", "İ", "\u0301", *" .,-'|(\n"]
PHRASES = st.lists(st.sampled_from(PIECES) | st.characters(), max_size=12).map("".join)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(name=PHRASES, text=PHRASES)
def test_mentions_of_any_name_are_in_order_and_apart(name, text):
    text, done = f"{text} {name} {text}", 0
    for mention in find_mentions(text, name):
        assert done <= mention.start < mention.end
        assert text[mention.start : mention.end] == mention.written
        done = mention.end

import pytest

from disambig import Subject
from disambig.matching.free_text import loose_facts


@pytest.mark.parametrize(
    "about",
    [
        "Как сообщает газета, Анна Руис много лет работает с Имре Добошем. Однако уходить из "
        "клиники она пока не собирается, потому что любит свою работу в России.",
        "Anna Ruis od wielu lat pracuje z Imre Doboszem. Podkreśla, że nie zamierza odchodzić z "
        "kliniki, ponieważ lubi swoją pracę. Jego zdaniem jest najlepsza w Europie.",
    ],
)
def test_everyday_words_of_another_language_are_no_rare_names(about):
    facts = loose_facts(Subject(name="Anna Ruis", about=about), [])
    rare = [fact.text for fact in facts if fact.kind == "name" and fact.defining]
    assert set(rare) - {"Анна Руис"} in ({"Имре Добошем"}, {"Imre Doboszem"})

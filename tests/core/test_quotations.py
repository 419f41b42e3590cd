import pytest

from disambig.quotations import with_ellipses

TEXT = "Staff\nAna Ruiz is a vet\nin Exeter. She keeps otters, and two goats.\nContact us"


@pytest.mark.parametrize(
    ("quote", "shown"),
    [
        ("Staff", "Staff"),
        ("Ana Ruiz is a vet in Exeter", "Ana Ruiz is a vet in Exeter"),
        ("She keeps otters, and two goats.", "She keeps otters, and two goats."),
        ("She keeps otters", "She keeps otters…"),
        ("and two goats", "…and two goats"),
        ("Ruiz is a", "…Ruiz is a…"),
        ("not on the page", "not on the page"),
    ],
)
def test_a_quotation_is_marked_only_where_it_cuts_a_sentence(quote, shown):
    assert with_ellipses(quote, TEXT) == shown

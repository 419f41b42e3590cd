"""PDF and Word files."""

from tests.files.builders import BIO, pdf, read, word_link, word_part, zipped


def test_the_name_is_found_at_the_end_of_a_long_pdf(monkeypatch):
    monkeypatch.setattr("disambig.limits.PAGE_CHARACTERS", 1_000)
    document = read(pdf(BIO, filler_pages=100))
    assert document.mentioned
    assert not document.problem


def test_a_pdf_that_is_cut_before_the_name_says_so(monkeypatch):
    monkeypatch.setattr("disambig.limits.PDF_PAGES", 3)
    assert "not in the first 3 of its 5 pages" in read(pdf(BIO, filler_pages=4)).problem
    assert not read(pdf(BIO, filler_pages=2)).problem


def test_a_pdf_gives_its_links_and_what_was_typed_into_it():
    annotations = [
        "/Subtype /Link /A << /S /URI /URI (https://a.example/cv) >>",
        "/Subtype /Link /A << /S /URI /URI (mailto:ana@a.example) >>",
        "/Subtype /Link /Dest [3 0 R /Fit]",
        "/Subtype /Widget /FT /Tx /T (who) /V (Ana Ruiz)",
        "/Subtype /Widget /FT /Btn /T (agree) /V /Off",
        "/Subtype /FreeText /Contents <FEFF004300E100640069007A>",
    ]
    document = read(pdf("Applicant:", "See https://b.example/x", annotations=annotations))
    assert document.text.splitlines()[-2:] == ["Ana Ruiz", "Cádiz"]
    assert document.links == ("a.example/cv", "b.example/x")
    assert document.emails == ("ana@a.example",)


def test_word_links_in_footnotes_fields_and_plain_words():
    field = (
        '<w:p><w:instrText>HYPERLINK "https://a.exa</w:instrText><w:instrText>mple/1"</w:instrText>'
        "<w:fldChar/><w:t>See https://c.example/3</w:t></w:p>"
    )
    footnote = word_link("Source", "https://b.example/2", "footnotes")
    document = read(zipped({"word/document.xml": word_part(field), **footnote}))
    assert document.links == ("a.example/1", "b.example/2", "c.example/3")

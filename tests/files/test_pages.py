# ruff: noqa: E501
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from disambig import limits
from disambig.records import InMemory, Page
from disambig.text import hyperlinks
from disambig.text.documents import read_page
from disambig.text.formats import unreadable
from disambig.text.html import read_html
from disambig.text.language import language_code
from disambig.text.tokens import DROPPED, split_words, tokenise
from tests.files.builders import BIO, NAME, OLD_WORD, PNG, docx, html, pdf, read, zipped

SENTENCES = {
    "latin-1": "José Muñoz es cardiólogo en Sevilla.",
    "cp1251": "Иван Петров работает врачом в Москве.",
    "gb2312": "王伟是北京大学的教授，研究计算机科学。",
    "utf-8": "José",
    "utf-16": "José Muñoz es cardiólogo.",
}


@pytest.mark.parametrize(
    ("encoding", "label"),
    [
        *product(SENTENCES, ["", "own", "nonsense"]),
        *product(["utf-8", "utf-16"], ["utf-8", "iso-8859-1"]),
    ],
)
def test_encodings_however_declared(encoding, label):
    meta = f'<meta charset="{encoding if label == "own" else label}">' if label else ""
    page = f"<html><head>{meta}</head><body><p>{SENTENCES[encoding]}</p></body></html>"
    assert read(page.encode(encoding)).text.strip() == SENTENCES[encoding]


@pytest.mark.parametrize(
    ("text", "label", "encoding"),
    [
        ("Anselmo Peñas", "iso-8859-1", "cp1252"),
        ("O’Brien, £5", "iso-8859-1", "cp1252"),
        ("książki", "iso-8859-2", "iso8859-2"),
    ],
)
def test_a_declaration_settles_what_a_few_accents_cannot(text, label, encoding):
    assert read(f'<meta charset="{label}"><p>{text}'.encode(encoding)).text.strip() == text


def test_the_header_outranks_the_page_and_an_unknown_charset_is_ignored():
    page = '<meta charset="windows-1252"><p>Michał Wędrowiak'.encode("cp1250")
    assert read(page, content_type='text/html; Charset="CP1250"').text == "\nMichał Wędrowiak"
    assert read(page, content_type="text/html; charset=none").text == "\nMicha³ Wêdrowiak"
    assert read(b"\xa3ukasz", content_type="text/plain; charset=latin2").text == "\nŁukasz"


@pytest.mark.parametrize(
    ("text", "label"),
    [("Ġorġ", "iso-8859-3"), ("Œuvre, 5 €", "iso-8859-15"), ("Șt", "iso-8859-16")],
)
def test_a_declaration_counts_however_late_it_comes(text, label):
    page = f'<html><style>{"p {}" * 9000}</style><meta charset="{label}"><p>{text}'
    assert read(page.encode(label)).text.strip() == text


def test_a_stray_byte_costs_one_character():
    page = '<meta charset="utf-8"><p>Иван Петров'.encode() + b" \xa9"
    assert read(page).text.strip() == "Иван Петров \ufffd"


def test_blocks_are_lines_and_inline_markup_is_not():
    body = (
        '<h1>A<b title="a > b">n</b>a<!-- --> <a href="/x">Ruiz</a></h1>doctor<script>x()</script>'
        "<table><tr><td>one<td>two</table>after<svg><title>icon</title></svg>"
    )
    assert read(html(body, "Her  page")).text == "Her page\nAna Ruiz\ndoctor\none\ntwo\nafter"


def test_links_are_resolved_against_the_base():
    anchors = "".join(
        f'<a href="{target}">x</a>'
        for target in ["cv.pdf", "/a/", "#top", "HTTP://WWW.B.example", "mailto:Ana@b.example?x"]
    )
    page = f'<html><head><base href="/docs/"></head><body>{BIO}{anchors}'
    document = read(page, url="https://a.example/people/ana")
    assert document.links == ("a.example/docs/cv.pdf", "a.example/a", "b.example")
    assert document.emails == ("ana@b.example",)


PIECES = ["http://", "https://www.", "a.example", "/", "//", ".", "..", "?", "#", "%2e", "x", ":", "@", "B", " ", "é", "'", "80", "(", "*", "$", "%7E"]  # fmt: skip


@settings(derandomize=True, max_examples=400, deadline=None)
@given(
    st.lists(st.sampled_from(PIECES), max_size=7).map("".join),
    st.sampled_from(
        ["http://www.s.example", "https://s.example/a/b.html?q=1/2", "http://s.example:81/a/"]
    ),
)
def test_quick_link_reading_agrees_with_the_url_parser(target, url):
    expected = {hyperlinks._resolved(url, target)} - {"", hyperlinks.url_key(url)}
    assert set(hyperlinks.addresses([target], url)[0]) == expected


def test_a_frameset_gives_its_alternative_text():
    page = f"<html><frameset><frame src=a><noframes><p>{BIO}</p></noframes></frameset></html>"
    assert read(page).text.strip() == BIO


def test_a_pdf_served_as_html_is_read_and_its_lines_joined():
    data = b"\r\n" + pdf("Ana Ruiz is a", "cardiologist in Sevilla.")
    document = read(data, content_type="text/html")
    assert document.text.strip() == "Ana Ruiz is a cardiologist in Sevilla."


def test_word_runs_are_joined():
    document = read(docx("Ana Ru|iz", "Cardiologist"))
    assert (document.title, document.text) == (NAME, "\nAna Ruiz\nCardiologist")


def test_markdown_front_matter_gives_the_title():
    document = read(
        f'---\ntitle: "Ley 1"\nid: 7\n---\n<a id="x"></a>\n{BIO}\nSee https://b.example/c.'
    )
    assert (document.title, document.links) == ("Ley 1", ("b.example/c",))
    assert document.text.split("\n")[1] == BIO


def test_a_page_saved_as_a_single_file():
    saved = (
        'From: <Saved by Blink>\r\nMIME-Version: 1.0\r\nContent-Type: multipart/related;\r\n\tboundary="b"'
        "\r\n\r\n--b\r\nContent-Type: text/html\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n"
        "<p>Ana Ru=\r\niz, cardi=C3=B3loga</p>\r\n--b--\r\n"
    )
    assert read(saved).text.strip() == "Ana Ruiz, cardióloga"


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (pdf(), "scanned"),
        (pdf(BIO, locked=True), "password"),
        (b"%PDF-1.4 and no more", "damaged PDF"),
        (OLD_WORD, ".doc"),
        (PNG, "an image"),
        (zipped({"a.txt": BIO}), "an archive"),
        (docx(BIO)[:-30], "damaged"),
        (docx("&a;", prologue='<!DOCTYPE d [<!ENTITY a "aa">]>'), "damaged"),
        (bytes(range(256)) * 9, "binary"),
        (b"", "empty"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_says_why_and_gives_way_to_the_snippet(data, reason):
    assert reason in read(data).problem
    assert read(data).text == ""
    assert read(data, title="<b>Ana</b>", snippet="R&amp;B singer").text == "Ana\nR&B singer"


def test_a_download_can_stop_at_its_first_bytes():
    assert "image" in unreadable(PNG)
    assert "archive" in unreadable(zipped({"photos/a.png": PNG}))
    assert [unreadable(start[:200]) for start in (pdf(BIO), docx(BIO), b"<html>\0\1\2")] == [""] * 3


@pytest.mark.parametrize(
    "opening", ["<div>", "<div></x>", "<table><tr><td>", "<ul><li>", "<tt id={}><p>"]
)
def test_very_deep_nesting_is_read(opening):
    page = "".join(map(opening.format, range(30_000))) + f'<p>{BIO}<a href="http://b.example">'
    assert (read(page).text.strip(), read(page).links) == (BIO, ("b.example",))


def test_an_enormous_link_left_open_is_read_once():
    target = "http://b.example/" + "a" * 500_000
    document = read(f'<p>{BIO}<a href="{target}">' + "<p>x" * 20_000)
    assert document.links == (target.removeprefix("http://"),)


def test_a_broken_attribute_loses_no_text():
    page = f'<p><font face="Arial>Ana</font></p><p align="left">{BIO}</p>'
    assert BIO in read(page).text


def test_a_tag_left_unclosed_before_another_loses_no_text():
    assert BIO in read(f'<p>Who: <a href="/ana"<b>{BIO}</a></p>').text


def test_flattening_changes_no_text(monkeypatch):
    page = html(f"<div><p>{BIO}</p>x<br>y <i>z</i> &amp; <style>p {{}}</style></div>", "Title")
    whole = read_html(page.encode(), "")
    monkeypatch.setattr("disambig.text.html.is_unwieldy", lambda _: True)
    assert read_html(page.encode(), "") == whole


def test_a_huge_table_keeps_the_row_with_the_name():
    rows = '<tr><td colspan="99999999" rowspan="99999999">Some other runner</td></tr>' * 100_000
    document = read(html(f"<table>{rows}<tr><td>{BIO}</td></tr></table>"))
    assert BIO in document.text
    assert len(document.text) <= limits.PAGE_CHARACTERS


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.sampled_from([b"", b"%PDF-1.4", b"PK\x03\x04", b"<html>", b"\xff\xfe"]), st.binary())
def test_any_bytes_give_text_or_a_reason(start, rest):
    document = read(start + rest)
    assert document.text or document.problem


def test_a_page_without_the_name_is_flagged():
    assert read(BIO).mentioned
    assert not read("Anabel Ruizdael paints landscapes.").mentioned
    assert read_page(Page("1", snippet="RUIZ, Ana", text="A list of members."), NAME).mentioned


def test_language_labels():
    labels = ["ES", "es-AR", "ES,EN", "Spanish", "Español", "spa", "es."]
    assert set(map(language_code, labels)) == {"es"}
    assert language_code("unknown") == ""


def test_words_and_sentences():
    assert split_words("Él vive—aquí… ¿no? 北京大学") == ["Él", "vive", "aquí", ".", "no", ".", "北京", "京大", "大学"]  # fmt: skip


def test_the_name_and_stop_words_are_dropped_in_every_spelling():
    tokens = tokenise(["The MUELLER and Muller paintings"], ["en"], "Jürgen Müller")
    assert [tokens.terms[term] for term in tokens.term if term != DROPPED] == ["paint"]


def test_menus_and_side_boxes_are_dropped_unless_they_name_the_person():
    html = b"""<nav><a href="/sport">Sport</a></nav><aside>Ten best air fryers<nav>More</nav></aside>
        <article><p>Ana Ruiz flies cargo planes.</p><aside>Based in Lima</aside></article>
        <footer>Copyright A. Ruiz</footer>"""
    document = read_page(Page("1", "https://a.example/", body=InMemory(html)), "Ana Ruiz")
    assert document.text == "\nAna Ruiz flies cargo planes.\nBased in Lima\nCopyright A. Ruiz"
    assert document.links == ("a.example/sport",)

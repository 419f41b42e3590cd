import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks import annotate_legal as benchmark
from disambig.annotate import Crf, find_references, marked_html, read_catalogue, train_crf
from disambig.annotate.legal.catalogue import Catalogue
from disambig.annotate.legal.crf import link_texts, training_spans
from disambig.annotate.marks import Mark
from disambig.errors import InputError


def normals(text):
    return [reference.normal for reference in find_references(text)]


@pytest.mark.parametrize(
    "marker",
    ["N° ", "Nº ", "N°", "nº ", "N.º ", "N. ", "N ", "Nro. ", "Nro ", "No. ", "núm. ", "número ",
     "NUMERO ", "№ ", "# ", "N˚ ", "N°: ", ""],
)  # fmt: skip
def test_every_spelling_of_number(marker):
    assert normals(f"según la Ley {marker}12.345, que rige") == ["ley 12345"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("la Ley Nacional N° 12.345", "ley 12345"),
        ("la Ley de la Nación N° 12.345", "ley 12345"),
        ("la Ley de Contrato de Trabajo 20.744", "ley 20744"),
        ("la LEY 19 549", "ley 19549"),
        ("las Leyes 12.345 y 34.567", "ley 12345|ley 34567"),
        ("las Leyes N° 12.345 y N° 34.567", "ley 12345|ley 34567"),
        ("las leyes 11.111 de pesca y 22.222 de caza", "ley 11111|ley 22222"),
        ("Decreto 281/97 o Decreto N° 281/1997", "decreto 281/97|decreto 281/97"),
        ("el decreto 77 del 3 de mayo de 2001", "decreto 77/01"),
        ("el Decreto-Ley 1.285/58", "decreto-ley 1285/58"),
        ("el DNU 70/2023 y el Dto. 5/24", "decreto 70/23|decreto 5/24"),
        ("la Resolución General AFIP N° 4.290/2018", "resolución 4290/18"),
        ("la Res. 12/05", "resolución 12/05"),
        ("la Disposición ANMAT 2819/04", "disposición 2819/04"),
        ("la Decisión Administrativa Nº 50/2020", "decisión 50/20"),
        ("el Expte. N° 4417/21", "expediente 4417/21"),
        ("el Expediente EX-2020-123-APN-DGD#MS,", "expediente ex-2020-123-apn-dgd#ms"),
        ("los arts. 4°, 5 bis y 7, inciso b)", "artículo 4|artículo 5 bis|artículo 7"),
        ("los artículos 3, incisos 1 y 2, y 9", "artículo 3|artículo 9"),
        ("el artículo XIV y el artículo segundo", "artículo 14|artículo 2"),
        ("ARTICULO 1º.- Derógase el artículo 2 de la ley 300.", "artículo 2|ley 300"),
        ("las disposiciones de la Ley 17.319", "ley 17319"),
        ("los artículos 5 y 6, 30 días después", "artículo 5|artículo 6"),
        ("la Ley 30/1992", "ley 30/92"),
    ],
)
def test_worked_examples(text, expected):
    assert normals(text) == expected.split("|")


@pytest.mark.parametrize(
    "text",
    ["Dec. 25, 2004", "Art 101", "College of Visual Arts.\n1996", "the decision 2004 brought",
     "Bradley 12", "resolución 1024 x 768", "la ley de 29 de septiembre", "Artículo 7: Objeto",
     "consta de 9 artículos y 2 anexos"],
)  # fmt: skip
def test_lookalikes_are_not_references(text):
    assert normals(text) == []


PIECES = [
    "Ley",
    "artículos",
    "Decreto",
    "N°",
    "y",
    ",",
    "12.345",
    "7",
    "/",
    "de",
    "IV",
    "\n",
    "(",
    "Expte.",
]


@settings(derandomize=True, max_examples=300)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3)).map(" ".join))
def test_references_are_in_order_and_inside_the_text(text):
    edges = [edge for found in find_references(text) for edge in (found.start, found.end)]
    assert edges == sorted(edges) and all(0 <= edge <= len(text) for edge in edges)


CATALOGUE = Catalogue(
    [
        ("Ley 23697 HONORABLE CONGRESO", "https://x.example/ley"),
        ("Ley 30", "https://x.example/30"),
        ("Ley 23697 (texto ordenado)", "https://x.example/ley-bis"),
        ("Ley 5", "https://x.example/confederation"),
        ("Ley 5", "https://x.example/nation"),
        ("Anexo a la Ley 500", "https://x.example/anexo"),
        ("Ley 600", "javascript:alert(1)"),
        ("Decreto 281/1997 PODER EJECUTIVO", "https://x.example/decreto"),
        ("Decreto Ley 12/1925", "https://x.example/1925"),
        ("Resolución 5/2010 AFIP", "https://x.example/afip"),
        ("Resolución 5/2010 ANSES", "https://x.example/anses"),
    ]
)


@pytest.mark.parametrize(
    ("text", "page"),
    [
        ("Ley N° 23.697", "ley"),
        ("Decreto 281/97", "decreto"),
        ("decreto 12/25", "1925"),
        ("Resolución A.F.I.P. 5/10", "afip"),
        ("Decreto 281", ""),
        ("Decreto 12/2025", ""),
        ("Resolución 5/10", ""),
        ("Resolución SENASA 5/10", ""),
        ("Ley provincial 23.697", ""),
        ("Ley 23.697 de la Provincia de Salta", ""),
        ("Ley 30/1992", ""),
        ("Ley 5", ""),
        ("Ley 500", ""),
        ("Ley 600", ""),
    ],
)
def test_a_reference_is_linked_only_to_its_own_document(text, page):
    (reference,) = find_references(text)
    assert CATALOGUE.link(reference).url.removeprefix("https://x.example/") == page


def test_html_links_the_resolved_underlines_the_rest_and_escapes_all():
    marks = [Mark(4, 5, '"', 'https://x.example/"'), Mark(6, 7, "b"), Mark(8, 9, "c", "data:x")]
    assert marked_html("<i> a b c &", marks) == (
        '&lt;i&gt; <a href="https://x.example/&#34;" title="&#34;" target="_blank" '
        'rel="noopener noreferrer">a</a> <u title="b">b</u> <u title="c">c</u> &amp;'
    )


def test_hyperlinks_are_typed_by_their_one_type_word():
    page = '<a href="1">Ley del año 1999</a>, <a href="2">Acordada 4/07</a>, <a href="3">Inicio</a>'
    text = "Ley del año 1999, Acordada 4/07, Inicio, Decreto 5/99"
    spans = training_spans(text, link_texts(page))
    assert [(text[s.start : s.end], s.label) for s in spans] == [
        ("Ley del año 1999", "ley"),
        ("Acordada 4/07", "otro"),
        ("Decreto 5/99", "decreto"),
    ]


def test_the_crf_learns_from_hyperlinks_what_no_pattern_finds(tmp_path):
    links = [f"ley antes llamada {number}" for number in range(100, 130)]
    examples = [(f"Rige la {link} y el Decreto 5/99 por 3 años.", [link]) for link in links]
    train_crf(examples, tmp_path / "crf")
    text = "Rige la ley antes llamada 777 y el Decreto 8/01 por 4 años."
    assert normals(text) == ["decreto 8/01"]
    found = Crf(tmp_path / "crf").references(text)
    assert [reference.normal for reference in found] == ["ley 777", "decreto 8/01"]

    (tmp_path / "crf").write_bytes((tmp_path / "crf").read_bytes()[:-100])
    with pytest.raises(InputError, match="disambig annotate train"):
        Crf(tmp_path / "crf")


def test_a_missing_extra_says_how_to_get_it(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "pycrfsuite", None)
    with pytest.raises(InputError, match=r"pip install .*\[crf\]"):
        Crf(tmp_path / "crf")


def test_a_catalogue_as_a_spreadsheet_saves_it(tmp_path):
    table = "Normas\n\nTítulo;Enlace\nResolución 7/2020;https://x.example/7\n"
    (tmp_path / "c.csv").write_bytes(table.encode("utf-8-sig"))
    (reference,) = find_references("la Resolución Nº 7/20")
    assert read_catalogue(tmp_path / "c.csv").link(reference).url == "https://x.example/7"


def test_a_catalogue_without_its_columns_says_which(tmp_path):
    (tmp_path / "c.csv").write_text("a,b\n1,2\n")
    with pytest.raises(InputError, match="needs columns named title and url; it has a, b"):
        read_catalogue(tmp_path / "c.csv")


def test_quality_on_real_laws(data):
    laws = benchmark.read_laws(data / "companions" / "laws.zip")
    counts = benchmark.tally(find_references, laws, benchmark.labelled("test"))
    assert counts["expected"] >= 300
    assert counts["exact"] / counts["found"] >= 0.98
    assert counts["exact"] / counts["expected"] >= 0.95

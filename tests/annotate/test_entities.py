import bz2
import math
from xml.sax.saxutils import escape

import pytest

from disambig.annotate import (
    Context,
    KnowledgeBase,
    LinkOptions,
    build_knowledge_base,
    link_entities,
    read_neel,
    score_links,
)
from disambig.annotate.entities import build
from disambig.annotate.entities.coherence import relatedness
from disambig.annotate.entities.dump import Site, WikiPage, to_prose
from disambig.annotate.entities.neel import neel_line
from disambig.annotate.resources import demo_knowledge_base
from disambig.errors import InputError

ECOLOGIST, SAXOPHONIST = "Adrian Kestwick (ecologist)", "Adrian Kestwick (saxophonist)"


def dump_of(pages):
    """A page whose text starts with > redirects to the rest of it."""
    xml = "".join(
        f"<page><title>{title}</title><ns>{4 if ':' in title else 0}</ns>"
        + (f'<redirect title="{text[1:]}"/>' if text.startswith(">") else "")
        + f"<revision><text>[[Old]]</text></revision><revision><text>{escape(text)}</text>"
        "</revision></page>"
        for title, text in pages.items()
    )
    return f"<mediawiki>{xml}</mediawiki>".encode()


SMALL = {
    "One": "[[Mars]] and [[Mars (god)|Mars]], red planet. Mars. [[Rome]] [[List of gods]] [[7]]",
    "Two": "[[Red planet|Mars]] [[Rome]] [[Mercury]] [[Mars]] [[Unwritten]]",
    "Three": "[[Mars (god)]] of [[rome]]",
    "Mars": "", "Mars (god)": "", "Rome": "", "7": "",
    "Red planet": ">Mars",
    "Mercury": "[[Mars]] {{disambiguation}}",
    "List of gods": "[[Mars (god)|Mars]]",
    "Project:About": "[[Mars]]",
}  # fmt: skip


@pytest.fixture
def small(tmp_path, monkeypatch):
    monkeypatch.setattr(build, "_BLOCK", 3)  # so that phrases straddle blocks
    (tmp_path / "dump.xml.bz2").write_bytes(bz2.compress(dump_of(SMALL)))
    return build_knowledge_base(tmp_path / "dump.xml.bz2", tmp_path / "base")


@pytest.fixture(scope="module")
def base():
    return demo_knowledge_base()


def entities(text, base, context=None, name="", **options):
    links = link_entities(text, base, LinkOptions(**options), context, name)
    return {link.mention: link.entity for link in links}


def test_wikitext_becomes_prose_with_links():
    wikitext = (
        "{{Box|a=[[Hidden]]}}'''An''' [[apple]]s&nbsp;&#x41;<ref>[[Note]]</ref> <b>[[a_b#c|B]]</b>"
        "[[File:x.png|thumb|[[Caption]]]][[fr:Pomme]]<!-- [[No]] --> [[Alien: Resurrection]]"
    )
    prose = to_prose(WikiPage(Site(), "Title", wikitext))
    assert prose.text == "An apples\xa0A B Alien: Resurrection"
    assert [(prose.text[start:end], title) for start, end, title in prose.links] == [
        ("apples", "Apple"),
        ("B", "A b"),
        ("Alien: Resurrection", "Alien: Resurrection"),
    ]


def test_a_page_of_unclosed_templates_is_passed_over():
    assert to_prose(WikiPage(Site(), "Title", "[[Mars]] " + "{{a|" * 300)).links == []


def test_counts_worked_out_on_paper(small):
    found = small.anchors(
        ["mars", "red planet", "mercury", "list of gods", "7", "unwritten", "old"]
    )
    assert set(found) == {"mars", "red planet"}
    # Four links and one title, out of six occurrences and that title.
    assert found["mars"].link_probability == pytest.approx(5 / 7)
    assert [(s.title, s.commonness) for s in found["mars"].senses] == [
        ("Mars", 0.8),
        ("Mars (god)", 0.2),
    ]
    assert found["red planet"].link_probability == 0.5
    assert small.resolve("Red planet") == "Mars"


def test_relatedness_follows_the_formulas(small):
    found = small.anchors(["mars", "rome"])
    ids = [sense.entity for sense in (*found["mars"].senses, *found["rome"].senses)]
    assert [small.incoming(entity).tolist() for entity in ids] == [[1, 2], [1, 3], [1, 2, 3]]
    assert relatedness(ids, small, "jaccard")[0] == pytest.approx([1, 1 / 3, 2 / 3])
    expected = [1, 1 - math.log(2 / 1) / math.log(7 / 2), 1 - math.log(3 / 2) / math.log(7 / 2)]
    assert relatedness(ids, small, "tagme")[0] == pytest.approx(expected)
    assert relatedness(ids, small, "jaccard", min_shared=2)[0, 1] == 0


@pytest.mark.parametrize("content", [b"", b"text", b"<a/>", dump_of(SMALL)[:-40]])
def test_a_bad_dump_is_named_and_leaves_the_old_base(small, tmp_path, content):
    (tmp_path / "bad.xml").write_bytes(content)
    with pytest.raises(InputError, match=r"bad\.xml"):
        build_knowledge_base(tmp_path / "bad.xml", small.path)
    assert KnowledgeBase(small.path).articles == 7
    assert not list(tmp_path.glob(".building*"))


def test_another_file_is_not_taken_for_a_base(tmp_path):
    (tmp_path / "notes").write_text("not a database " * 20)
    with pytest.raises(InputError, match="disambig annotate build"):
        KnowledgeBase(tmp_path / "notes")


@pytest.mark.parametrize("method", ["jaccard", "tagme"])
def test_other_mentions_decide_the_sense(base, method):
    assert entities("Kestwick on saxophone", base, method=method)["Kestwick"] == SAXOPHONIST
    assert entities("Kestwick on a salt marsh", base, method=method)["Kestwick"] == ECOLOGIST


def test_epsilon_trades_context_for_commonness(base):
    text = "Kestwick on saxophone"
    assert entities(text, base, method="commonness")["Kestwick"] == ECOLOGIST
    assert entities(text, base, epsilon=1)["Kestwick"] == ECOLOGIST


@pytest.mark.parametrize(
    ("text", "mention", "entity"),
    [
        ("at the #CornExchange", "CornExchange", "Corn Exchange"),
        ("#nightferryhome is out", "nightferryhome", "Night Ferry Home"),
        ("with @MabelOkonjo2", "MabelOkonjo", "Mabel Okonjo"),
        ("Univ of Northmere", "Univ of Northmere", "University of Northmere"),
        ("jaaaazz!", "jaaaazz", "Jazz"),
    ],
)
def test_normalising_finds_what_the_raw_post_hides(base, text, mention, entity):
    assert entities(text, base) == {mention: entity}
    assert entities(text, base, normalise=False) == {}


def test_enrichment_votes_but_is_not_annotated(base):
    text = "Kestwick tonight #lsq https://x.example/jazz."
    assert entities(text, base) == {"Kestwick": ECOLOGIST}
    by_tag = Context(hashtags={"lsq": "The Lantern Street Quartet"})
    by_title = Context(titles={"https://x.example/jazz": "Saxophone night"})
    for context in (by_tag, by_title):
        assert entities(text, base, context) == {"Kestwick": SAXOPHONIST}


def test_filter_prune_and_length_can_each_be_switched(base):
    text = "Night Ferry Home"
    for strict, off in [({"min_link_probability": 1.1}, "filter"), ({"min_score": 0.9}, "prune")]:
        assert not entities(text, base, **strict)
        assert entities(text, base, **strict, **{off: False}) == {text: text}
    assert not entities(text, base, max_words=2)


def test_the_searched_name_is_never_linked_to_a_namesake(base):
    found = entities("Adrian Kestwick, or Kestwick, of Harwick", base, name="Adrian Kestwick")
    assert found == {"Harwick": "Harwick"}


def test_a_long_text_loses_no_mention_between_its_pieces(base):
    assert len(link_entities("la la la la Lantern Street Quartet " * 100, base)) == 100


def test_neel_round_trip_and_scores(base, tmp_path):
    links = link_entities("Jazz at the Corn\tExchange, Harwick", base)
    (tmp_path / "answer").write_text(neel_line("1", links) + "\n2\n")
    resource = "http://dbpedia.org/resource/"
    (tmp_path / "gold").write_text(
        f"1\tThe post itself\tCorn Exchange\t{resource}Corn_Exchange\tJazz\t{resource}Jazz"
        f'\tHarwick\t{resource}Harwick\r\n\r\n"2"\t"U.S."\t{resource}United_States\t\r\n'
    )
    scores = score_links(read_neel(tmp_path / "gold"), read_neel(tmp_path / "answer"))
    assert (scores.correct, scores.found, scores.expected) == (2, 3, 4)  # one is out of order
    assert scores.f1 == pytest.approx(4 / 7)


@pytest.mark.parametrize("line", ["1,Jazz,http://x.example/wiki/Jazz", "1\ta\thttp://x/wiki/A\tb"])
def test_a_malformed_neel_line_is_named(tmp_path, line):
    (tmp_path / "gold").write_text(f"0\n{line}\n")
    with pytest.raises(InputError, match="Line 2 of gold"):
        read_neel(tmp_path / "gold")


@pytest.mark.parametrize(
    "link", ["Imagen:Mapa|thumb|Mapa", "Bild:A.jpg|mini", "Imaxe:A.PNG|x", "Usuaria:Ana", "WP:X"]
)
def test_an_alias_of_a_namespace_is_no_article(link):
    prose = to_prose(WikiPage(Site(), "Title", f"[[{link}]][[Halo: Reach]]"))
    assert (prose.text, prose.links) == ("Halo: Reach", [(0, 11, "Halo: Reach")])

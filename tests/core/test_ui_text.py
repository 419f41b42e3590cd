import pytest
from markdown_it import MarkdownIt
from markupsafe import Markup

from disambig.ui.text import link, plain


@pytest.mark.parametrize(
    "text",
    [
        "![x](http://a.example/x.png)",
        "<img src=x>",
        "# **big** `code`",
        "1. a\n\n    b",
        r"\[a](b)",
    ],
)
def test_markdown_stays_text(text):
    (_, inline, _) = MarkdownIt().parse(plain(text))
    assert {token.type for token in inline.children} == {"text"}
    assert inline.children[0].content.replace("\u2060", "") == " ".join(text.split())


def test_only_web_addresses_become_links():
    assert link("javascript:alert(1)", "<b>") == Markup("&lt;b&gt;")
    assert 'href="https://a.example/&#34;x"' in link('https://a.example/"x', "title")

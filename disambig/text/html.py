"""HTML to a title, lines of text and links."""

import re

from selectolax.lexbor import LexborDocumentOptions, LexborHTMLParser

from disambig.text.content import Content
from disambig.text.links import addresses
from disambig.text.nesting import flatten, is_unwieldy

_UNSEEN = ["script", "style", "template", "svg", "noscript", "iframe", "noembed", "title"]
# Each of these starts a line, and the text after it starts another.
_BLOCKS = (
    "p,div,h1,h2,h3,h4,h5,h6,pre,blockquote,address,center,section,article,header,footer,nav,"
    "aside,main,figcaption,button,table,ul,ol,dl,select,textarea,summary,legend"
)
_LINE_STARTS = "br,hr,li,td,th,option,dt,dd,caption"
_BREAK = "\ue000"  # a private-use character: unlike a newline, HTML source does not have it
_NOFRAMES = re.compile("</?noframes[^<>]*>|</?frameset[^<>]*>", re.IGNORECASE)


def read_html(html: str, url: str) -> Content:
    tree = _parse(html)
    if tree.body is None:  # a frameset, whose only text is what it offers in place of frames
        tree = _parse(_NOFRAMES.sub("", html))
    title, base = tree.css_first("title:not(svg title)"), tree.css_first("base[href]")
    heading = " ".join(title.text().replace(_BREAK, " ").split()) if title else ""
    scripted = tree.css_first("script") is not None
    tree.strip_tags([*_UNSEEN, "noframes"])
    targets = [link.attrs.get("href") or "" for link in tree.css("a[href]")]
    for block in tree.css(_BLOCKS):
        block.insert_before(_BREAK)
        block.insert_after(_BREAK)
    for block in tree.css(_LINE_STARTS):
        block.insert_before(_BREAK)
    blocks = " ".join(tree.root.text().split()).split(_BREAK) if tree.root else []
    text = "\n".join(filter(None, map(str.strip, blocks)))
    links, emails = addresses(targets, url, base.attrs.get("href") or "" if base else "")
    return Content(heading, text, links, emails, scripted)


def _parse(html: str) -> LexborHTMLParser:
    source = html.encode(errors="replace")
    if is_unwieldy(source):
        source = flatten(source, f"{_BLOCKS},{_LINE_STARTS}".split(","), _BREAK.encode())
    return LexborHTMLParser(source, options=LexborDocumentOptions.WO_EVENTS)

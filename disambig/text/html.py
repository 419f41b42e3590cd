"""HTML to a title, lines of text and links."""

import re

from selectolax.lexbor import LexborDocumentOptions, LexborHTMLParser

from disambig.text.content import Content
from disambig.text.links import addresses
from disambig.text.mentions import surname_mentions
from disambig.text.nesting import flatten, is_unwieldy, without

_UNSEEN = ["script", "style", "template", "svg", "noscript", "iframe", "noframes", "title"]
_FURNITURE = ("nav", "aside", "footer")
_MOST_FURNITURE = 20
# Tags within a line, and the empty comments that React puts there. Every other element but a link
# starts a line and ends it. Dropping these before parsing is quicker than unwrapping them after.
_INLINE = re.compile(
    rb"<(?:/?(?:font|b(?:ig)?|s(?:pan|trong|mall|u[bp])|i|em|u|abbr|cite|code|mark|time|wbr)"
    rb"""(?:>|\s(?:[^<>=]++|="[^"]{0,2000}+"|='[^']{0,2000}+'|=){0,100}+>|/>)|!-- -->)""",
    re.IGNORECASE,
)
_BREAK = "\0"  # the one character that a parsed page cannot have
_FLAT_BREAK = "\ue000"
_FRAMES = re.compile("</?(?:noframes|frameset)[^<>]*>", re.IGNORECASE)


def read_html(html: str, url: str, name: str = "") -> Content:
    tree = _parse(html)
    if tree.body is None:  # a frameset, whose only text is what it offers in place of frames
        tree = _parse(_FRAMES.sub("", html))
    titles = (node for node in tree.tags("title") if node.parent and node.parent.tag != "svg")
    title = next((node.text().replace(_FLAT_BREAK, " ") for node in titles), "")
    base = tree.head.css_first("base[href]") if tree.head else None
    scripted = bool(tree.tags("script") or tree.tags("noscript"))
    tree.strip_tags(_UNSEEN)
    targets = [link.attrs.get("href") or "" for link in tree.tags("a")]
    links, emails = addresses(targets, url, base.attrs.get("href") or "" if base else "")
    if name:
        _drop_furniture(tree, name)
    tree.unwrap_tags(["a"], delete_empty=True)
    tree.merge_text_nodes()
    whole = tree.root.text(separator=_BREAK, skip_empty=True) if tree.root else ""
    lines = " ".join(whole.replace(_FLAT_BREAK, _BREAK).split()).split(_BREAK)
    text = "\n".join(filter(None, map(str.strip, lines)))
    return Content(" ".join(title.split()), text, links, emails, scripted)


def _drop_furniture(tree: LexborHTMLParser, name: str) -> None:
    """Menus, footers and "most read" boxes say the same of everybody, unless they name someone."""
    for tag in _FURNITURE:
        for node in reversed(tree.tags(tag)[:_MOST_FURNITURE]):  # inner ones first
            within = node.parent and node.parent.tag in ("article", "main")
            if not within and not any(surname_mentions(node.text(separator=" "), name)):
                node.replace_with(_FLAT_BREAK)


def _parse(html: str) -> LexborHTMLParser:
    source = without(_INLINE, html.encode(errors="replace"))
    if is_unwieldy(source):
        source = flatten(source, _FLAT_BREAK.encode())
    return LexborHTMLParser(source, options=LexborDocumentOptions.WO_EVENTS)

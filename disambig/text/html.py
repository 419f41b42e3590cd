"""HTML to a title, lines of text and links."""

import re
from collections import defaultdict
from collections.abc import Iterator

import turbohtml
from turbohtml import Document, Element

from disambig import limits
from disambig.text.content import Content, plain_letters, tidy_lines
from disambig.text.decoding import declared_charset, decode
from disambig.text.flattening import flatten, is_unwieldy
from disambig.text.hyperlinks import addresses
from disambig.text.mentions import surname_mentions
from disambig.text.metadata import read_metadata
from disambig.text.structured import read_graph

_UNSEEN = "script,style,template,svg,noscript,iframe,noframes,title"
_WAYBACK_TOOLBAR = "#wm-ipp,#wm-ipp-base,#wm-ipp-print"  # on every copy, whoever it is about
# Elements within a line. Every other one starts a line and ends it.
_INLINE = "a,font,b,big,span,strong,small,sub,sup,i,em,u,abbr,cite,code,mark,time,wbr"
_BREAK = "\0"  # the one character that a parsed page cannot have
_FLAT_BREAK = "\ue000"  # a private one, which gets through the parser
_REACT_MARK = b"<!-- -->"  # stands between the parts of a sentence
# A style sheet sets these apart: <span>Ana</span><span>Ruiz</span>, but not Mc and Donald.
_ADJACENT_SPANS = re.compile(
    rb"</span><span(?<=[a-z\x80-\xff]</span><span)(?<!Mc</span><span)[^<>]{0,500}>"
    rb"(?=[A-Z]|\xc3[\x80-\x9e]|\xd0[\x90-\xaf])"
)
_ESCAPE = b"\x1b"  # ISO-2022-JP writes Japanese in ASCII bytes after it
_FURNITURE = ("nav", "aside", "footer")
_MOST_FURNITURE = 20
_FRAMES = re.compile("</?(?:noframes|frameset)[^<>]*>", re.IGNORECASE)


def read_html(data: bytes, url: str, name: str = "", charset: str = "") -> Content:
    """`charset` is the one in the HTTP header, if any."""
    tree = _parse(data, charset)
    found = _elements(tree)
    if found["frameset"]:  # its only text is what it offers in place of frames
        tree = _parse(_FRAMES.sub("", decode(data, tree.encoding or "")).encode(), "utf-8")
        found = _elements(tree)
    title = next((node.text for node in found["title"] if _within(node) != "svg"), "")
    base = next(filter(None, (node.attr("href") for node in found["base"])), "")
    graph = read_graph(tree, found["script"], has_microdata=b"itemscope" in data)
    metadata = read_metadata(found["meta"] + found["time"], graph, name)
    tree.remove(f"{_UNSEEN},{_WAYBACK_TOOLBAR}")
    links, emails = addresses(_targets(tree), url, base)
    tree.strip_tags(_INLINE)
    if tree.root:
        tree.root.normalize()
    if name:
        for tag in _FURNITURE:
            _drop_furniture(found[tag][:_MOST_FURNITURE], name)
    scripted = bool(found["script"] or found["noscript"])
    text = tidy_lines(_BREAK.join(tree.stripped_strings).replace(_FLAT_BREAK, _BREAK), _BREAK)
    title = " ".join(title.replace(_FLAT_BREAK, " ").split())
    return Content(title, text, links, emails, scripted, metadata)


def _parse(data: bytes, charset: str) -> Document:
    data = _ADJACENT_SPANS.sub(rb"\g<0> ", data.replace(_REACT_MARK, b""))
    if is_unwieldy(data):
        flat = flatten(decode(data, charset), _INLINE.split(","), _FLAT_BREAK)
        return turbohtml.parse(flat, positions=False)
    encoding = declared_charset(data, charset)
    is_in_doubt = not data.isascii() or _ESCAPE in data
    return turbohtml.parse(data, encoding=encoding, detect_encoding=is_in_doubt, positions=False)


def _elements(tree: Document) -> dict[str, list[Element]]:
    """The elements that need a look of their own, by tag, from one walk through the tree."""
    found = defaultdict(list)
    for node in tree.iter_elements(
        ("frameset", "title", "base", "meta", "time", "script", "noscript", *_FURNITURE)
    ):
        found[node.tag].append(node)
    return found


def _targets(tree: Document) -> Iterator[str]:
    # A link left open is repeated in every later paragraph, so the links can outgrow the page.
    room = limits.PAGE_BYTES
    for link in tree.iter_elements("a"):
        target = link.attr("href") or ""
        if (room := room - len(target)) < 0:
            break
        yield target


def _drop_furniture(nodes: list[Element], name: str) -> None:
    """Menus, footers and "most read" boxes say the same of everybody, unless they name someone."""
    for node in reversed(nodes):  # inner ones first
        own = _within(node) in ("article", "main")
        if not own and not any(surname_mentions(plain_letters(" ".join(node.strings)), name)):
            node.clear()


def _within(node: Element) -> str:
    return node.parent.tag if isinstance(node.parent, Element) else ""

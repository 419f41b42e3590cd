"""HTML to a title, lines of text and links."""

import contextlib
from dataclasses import dataclass

from ada_url import join_url
from selectolax.lexbor import LexborDocumentOptions, LexborHTMLParser

from disambig.text.urls import is_web_address, url_key

_UNSEEN = ["script", "style", "template", "svg", "noscript", "iframe", "title"]
_BLOCKS = (
    "p,div,br,li,td,th,h1,h2,h3,h4,h5,h6,option,dt,dd,hr,pre,blockquote,caption,address,"
    "section,article,header,footer,nav,aside,main,figcaption,button"
)
_BREAK = "\ue000"  # a private-use character: unlike a newline, HTML source does not have it
_NO_ADDRESS = "https://unknown.invalid/"


@dataclass(frozen=True)
class Content:
    title: str = ""
    text: str = ""  # a line for each block
    links: tuple[str, ...] = ()  # each a `url_key`
    emails: tuple[str, ...] = ()


def read_html(html: str, url: str) -> Content:
    tree = LexborHTMLParser(html, options=LexborDocumentOptions.WO_EVENTS)
    title = tree.css_first("title")
    heading = " ".join(title.text().split()) if title else ""
    tree.strip_tags(_UNSEEN)
    targets = dict.fromkeys(link.attrs.get("href") or "" for link in tree.css("a[href]"))
    for block in tree.css(_BLOCKS):
        block.insert_before(_BREAK)
    blocks = " ".join(tree.root.text().split()).split(_BREAK) if tree.root else []
    text = "\n".join(filter(None, map(str.strip, blocks)))
    emails = (t[7:].split("?")[0].lower() for t in targets if t[:7].lower() == "mailto:")
    return Content(heading, text, _links(list(targets), url), tuple(emails))


def _links(targets: list[str], url: str) -> tuple[str, ...]:
    base = url if is_web_address(url) else _NO_ADDRESS
    links = {}
    for target in targets:
        with contextlib.suppress(ValueError):
            address = join_url(base, target)
            if is_web_address(address) and not address.startswith(_NO_ADDRESS):
                links[url_key(address)] = None
    links.pop(url_key(url), None)
    return tuple(links)

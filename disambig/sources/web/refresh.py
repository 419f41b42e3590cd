"""Where a page sends the browser by a `Refresh` header or a `<meta>` tag."""

import re

import ada_url
import turbohtml

from disambig.text.decoding import header_charset
from disambig.text.urls import host, is_web_address, url_key

_INSTRUCTION = re.compile(
    r"""\s*(?P<delay>\d{1,9}(?:\.\d*)?|\.\d+)(?:\s*[;,]|\s)\s*(?:url\s*=\s*)?"""
    r"""(?:'(?P<single>[^']*)|"(?P<double>[^"]*)|(?P<bare>.*))""",
    re.IGNORECASE | re.DOTALL,
)
_PARSED_BYTES = 100_000
# A reader would not see a page that leaves within a second. One that stays longer is left only if
# it is a mere notice, since real pages also refresh, to a front page or to a time-out screen.
_UNSEEN_SECONDS, _NOTICE_SECONDS = 1, 15
_NOTICE_CHARACTERS = 600


def refresh_target(url: str, data: bytes, *, header: str, content_type: str) -> str:
    """The address of the page that takes this one's place, or ""."""
    start = data[:_PARSED_BYTES]
    if not header and b"refresh" not in start.lower():
        return ""
    tree = turbohtml.parse(start, encoding=header_charset(content_type) or None, positions=False)
    base = next(filter(None, (node.attr("href") for node in tree.iter_elements("base"))), "")
    base = _joined(url, base) or url
    with_fallbacks = _instructions(tree)
    tree.remove("noscript,script,style,template,title")
    length = sum(map(len, tree.stripped_strings))
    longest = _NOTICE_SECONDS if length <= _NOTICE_CHARACTERS else _UNSEEN_SECONDS

    def first_target(instructions: list[str]) -> str:
        for found in filter(None, map(_INSTRUCTION.match, instructions)):
            target = _joined(base, found["single"] or found["double"] or found["bare"] or url)
            leaves = is_web_address(target) and url_key(target) != url_key(url)
            return target if leaves and float(found["delay"]) <= longest else ""
        return ""

    if target := first_target([header, *_instructions(tree)]):
        return target
    # Browsers ignore <noscript>, where sites put the way to a "turn on JavaScript" page. But the
    # empty page of a link shortener such as t.co has there what its script does.
    fallback = "" if length else first_target(with_fallbacks)
    return fallback if host(fallback) != host(url) else ""


def _instructions(tree: turbohtml.Document) -> list[str]:
    return [
        tag.attr("content") or ""
        for tag in tree.iter_elements("meta")
        if (tag.attr("http-equiv") or "").strip().lower() == "refresh"
    ]


def _joined(base: str, target: str) -> str:
    try:
        return ada_url.join_url(base, target)
    except ValueError:
        return ""

"""Mend the slips that people make in typing a link, where only one link can be meant."""

import re

_START = r"(?<![\w/=%.-])"  # not within a word or within another address
_SCHEME = re.compile(
    # http, with a letter lost, doubled or swapped, or disarmed as hxxp; then a mangled "://".
    rf"{_START}(?:h{{1,2}}t{{1,3}}p{{1,2}}|ttp|htpt|hxxp)(?P<secure>s?)"
    r"(?: ?[:;]{1,2} ?[/\\]{1,3}| ?//|:(?=\w[\w-]*\.[a-z]))[ \t]*(?=[\w\[])",
    re.IGNORECASE,
)
_TWO_SCHEMES = re.compile(rf"{_START}https?://(?=https?:?//)", re.IGNORECASE)
_AFTER_WWW = re.compile(r"\b(www)(?: ?\. | \.|,)(?=[\w-]+\.\w)", re.IGNORECASE)
# A host of one label is not whole yet, so a space at its dot cannot end a sentence.
_WITHIN_HOST = re.compile(
    r"((?:://(?:www\.)?+|\bwww\.)(?!localhost\b)[\w-]++)(?: ?\. | \.)(?=[a-z]{2})"
)
_BEFORE_ENDING = re.compile(r"(://[\w.-]{1,200}?)(?: ?\. | \.)(?=(?:com|org|net|edu|gov)(?:/|$))")
_LINK_SO_FAR = r"(?:https?://|www\.)\S++"
_BEFORE_SLASH = re.compile(rf"^(\W*(?:\d+\W+)?{_LINK_SO_FAR}) (?=/\w\S*$)")
_AFTER_SLASH = re.compile(rf"^(\W*(?:\d+\W+)?{_LINK_SO_FAR}(?<=/)) (?=[\w~%-]+/\S*$)")
# A file's name with spaces, at the end of a line: `https://example.org/cv/Ana Ruiz 2019.pdf`.
_SPACED_FILE = re.compile(
    r"((?:https?://|www\.)[^\s/]++/(?:[^\s/]*+/)*+[\w%-]++)"
    r"((?: [\w%-]+){1,8}\.(?:pdf|docx?|html?|txt|aspx?|php))$",
    re.IGNORECASE,
)
_LONGEST_SPACED = 2_000  # characters; a longer line is prose


def mended(line: str) -> str:
    """A line of text, or a single address, with the links in it mended."""
    line = _SCHEME.sub(_scheme, _TWO_SCHEMES.sub("", line))
    for gap in (_AFTER_WWW, _WITHIN_HOST, _BEFORE_ENDING):
        line = gap.sub(r"\1.", line)
    if " " not in line or len(line) > _LONGEST_SPACED:
        return line
    line = _AFTER_SLASH.sub(r"\1", _BEFORE_SLASH.sub(r"\1", line))
    return _SPACED_FILE.sub(lambda found: found[1] + found[2].replace(" ", "%20"), line)


def _scheme(found: re.Match[str]) -> str:
    return "https://" if found["secure"] else "http://"

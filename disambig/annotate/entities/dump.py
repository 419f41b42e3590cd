"""Read a MediaWiki XML dump one page at a time, and turn wikitext into prose with its links."""

import bz2
import gzip
import html
import lzma
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Any

from lxml import etree

from disambig.errors import InputError

try:
    from mwparserfromhell.parser import CTokenizer, tokens
    from mwparserfromhell.parser.tokenizer import Tokenizer
except ImportError:  # It is no part of the base install on Python 3.14, for which it has no wheel.
    raise InputError(
        'Reading a MediaWiki dump needs the wikipedia extra: pip install ".[wikipedia]".'
    ) from None

_OPENERS: dict[str, Callable[..., Any]] = {".bz2": bz2.open, ".gz": gzip.open, ".xz": lzma.open}
_NOT_AN_ENTITY_TITLE = re.compile(
    r"(?:lists? of|anexo:|lista de|liste (?:de|der|des|von)|lijst van)\b"
    r"|.*\((?:disambiguation|desambiguaci[oó]n|desambiguação|homonymie|begriffsklärung"
    r"|doorverwijspagina|disambigua)\)$",
    re.I,
)
_DISAMBIGUATION = re.compile(
    r"__DISAMBIG__|\{\{\s*(?:[\w -]{0,30}disambig(?:uation|ua)?|dab|disamb|hndis|geodis|surname"
    r"|given name|set index(?: article)?|desambiguaci[oó]n|desambiguação|homonymie"
    r"|begriffsklärung|dp|dpintro)\s*[|}]",
    re.I,
)
# A dump lists only each namespace's own name. The English names work on every wiki, and each
# language has former and feminine names besides.
_NAMESPACE_ALIASES = frozenset({
    "media", "special", "talk", "user", "user talk", "project", "project talk", "wikipedia", "wp",
    "file", "file talk", "image", "image talk", "template", "template talk", "help", "category",
    "category talk", "imagen", "bild", "imagem", "arquivo", "immagine", "afbeelding", "imatge",
    "grafika", "изображение", "usuaria", "benutzerin", "utilisatrice", "usuária", "участница",
})  # fmt: skip
# Whatever a language calls the namespace, this is a file.
_MEDIA_FILE = re.compile(
    r".*\.(?:jpe?g|png|gif|svg|tiff?|webp|og[gav]|webm|mp3|wav|pdf|djvu)$", re.I
)
_OTHER_WIKI = re.compile(r"[a-z][a-z-]*:\S")  # fr:Paris, wikt:apple
_LINK_TRAIL = re.compile(r"[a-záéíóúñü]*")  # [[apple]]s is shown as one link
_HIDDEN_TAGS = {"ref", "references", "table", "gallery", "math", "timeline", "imagemap", "source"}
_CLOSERS = {
    tokens.TemplateOpen: tokens.TemplateClose,
    tokens.ArgumentOpen: tokens.ArgumentClose,
    tokens.CommentStart: tokens.CommentEnd,
    tokens.ExternalLinkOpen: tokens.ExternalLinkClose,
}
_MAX_UNCLOSED = 200
_TAG_HEAD_ENDS = (tokens.TagCloseOpen, tokens.TagCloseSelfclose)


@dataclass
class Site:
    """What a dump's header says about its wiki."""

    address: str = ""  # an article's URL, up to its title
    namespaces: set[str] = field(default_factory=lambda: set(_NAMESPACE_ALIASES))
    capitalises: bool = True

    def title(self, written: str) -> str:
        """The title that a link's target stands for; empty if it is not an article's."""
        title = " ".join(written.partition("#")[0].replace("_", " ").split()).lstrip(":")
        prefix, colon, _ = title.partition(":")
        in_namespace = prefix.strip().lower() in self.namespaces
        if colon and (in_namespace or _MEDIA_FILE.match(title) or _OTHER_WIKI.match(title)):
            return ""
        return title[:1].upper() + title[1:] if self.capitalises else title


@dataclass(frozen=True)
class WikiPage:
    site: Site
    title: str
    wikitext: str
    redirect: str = ""

    @property
    def is_entity(self) -> bool:
        return not (
            self.redirect or is_index_title(self.title) or _DISAMBIGUATION.search(self.wikitext)
        )


@dataclass
class Prose:
    """A page as its reader sees it, less templates, tables and footnotes."""

    text: str
    links: list[tuple[int, int, str]]  # start, end, target title


def is_index_title(title: str) -> bool:
    """Whether a title is that of a list or a disambiguation page."""
    return bool(_NOT_AN_ENTITY_TITLE.match(title))


def read_dump(path: Path, progress: Callable[[float], None] | None = None) -> Iterator[WikiPage]:
    """The articles and redirects of a dump (.xml, .bz2, .gz or .xz), each in its last revision."""
    try:
        size = path.stat().st_size or 1
        with path.open("rb") as raw:
            for page in _pages(_OPENERS.get(path.suffix.lower(), lambda file: file)(raw)):
                yield page
                if progress:
                    progress(raw.tell() / size)
    except FileNotFoundError:
        raise InputError(f"{path} does not exist.") from None
    except (OSError, EOFError, lzma.LZMAError, etree.XMLSyntaxError) as error:
        raise InputError(f"{path} is not a complete MediaWiki XML dump ({error}).") from None


def _pages(stream: IO[bytes]) -> Iterator[WikiPage]:
    site, wikitext = Site(), ""
    tags = ("{*}siteinfo", "{*}page", "{*}revision")
    for _, element in etree.iterparse(stream, tag=tags, resolve_entities=False):
        kind = etree.QName(element).localname
        if kind == "revision":
            wikitext = element.findtext("{*}text") or ""
            element.getparent().remove(element)  # a page's history can be gigabytes
            continue
        if kind == "siteinfo":
            site.address = re.sub(r"[^/=]*$", "", element.findtext("{*}base") or "")
            site.namespaces |= {n.text.lower() for n in element.iter("{*}namespace") if n.text}
            site.capitalises = element.findtext("{*}case") != "case-sensitive"
        elif element.findtext("{*}ns", "0") == "0" and (title := element.findtext("{*}title")):
            redirect = element.find("{*}redirect")
            target = "" if redirect is None else site.title(redirect.get("title", ""))
            if redirect is None or target:
                yield WikiPage(site, title, wikitext, target)
        wikitext = ""
        element.clear()
        while element.getprevious() is not None:
            del element.getparent()[0]


def to_prose(page: WikiPage) -> Prose:
    """Walks the parser's tokens, which is six times faster than building its tree."""
    # The parser's time grows as the square of unclosed brackets, and one vandalised page would do.
    count = page.wikitext.count
    if count("{{") - count("}}") > _MAX_UNCLOSED or count("[[") - count("]]") > _MAX_UNCLOSED:
        return Prose("", [])
    tokenizer = CTokenizer or Tokenizer  # Without a compiler, only the slower one is installed.
    stream = iter(tokenizer().tokenize(page.wikitext, 0, True))
    parts, links, length = [], [], 0
    for shown, target in _pieces(stream, page.site, ())[0]:
        if target:
            links.append((length, length + len(shown), target))
        parts.append(shown)
        length += len(shown)
    text = "".join(parts)
    trails = (_LINK_TRAIL.match(text, end) for _, end, _ in links)
    return Prose(
        text, [(s, m.end() if m else e, t) for (s, e, t), m in zip(links, trails, strict=True)]
    )


def _pieces(
    stream: Iterator[Any], site: Site, until: tuple[type, ...]
) -> tuple[list[tuple[str, str]], type | None]:
    """(text, link target) pieces up to one of the `until` tokens, and which one that was."""
    pieces: list[tuple[str, str]] = []

    def text_until(*ends: type) -> tuple[str, type | None]:
        inner, end = _pieces(stream, site, ends)
        return "".join(shown for shown, _ in inner), end

    for token in stream:
        kind = type(token)
        if kind is tokens.Text:
            pieces.append((re.sub(r"''+|__[A-Z]+__", "", token["text"]), ""))
        elif kind in until:
            return pieces, kind
        elif kind in _CLOSERS:
            _skip(stream, kind, _CLOSERS[kind])
        elif kind is tokens.WikilinkOpen:
            written, end = text_until(tokens.WikilinkSeparator, tokens.WikilinkClose)
            shown = written if end is tokens.WikilinkClose else text_until(tokens.WikilinkClose)[0]
            if (target := site.title(written)) or written.startswith("#"):
                pieces.append((shown, target))
        elif kind is tokens.TagOpenOpen:
            name = next(stream).get("text", "").lower()
            if text_until(*_TAG_HEAD_ENDS)[1] is tokens.TagCloseSelfclose:
                pieces.append(("" if name in _HIDDEN_TAGS else " ", ""))
                continue
            contents, _ = _pieces(stream, site, (tokens.TagOpenClose,))
            text_until(tokens.TagCloseClose)
            if name not in _HIDDEN_TAGS:
                pieces += contents
        elif kind is tokens.HTMLEntityStart:
            pieces.append((_character(stream), ""))
    return pieces, None


def _skip(stream: Iterator[Any], opener: type, closer: type) -> None:
    depth = 1
    for token in stream:
        if type(token) is opener:
            depth += 1
        elif type(token) is closer:
            depth -= 1
        if not depth:
            return


def _character(stream: Iterator[Any]) -> str:
    signs = {tokens.HTMLEntityNumeric: "#", tokens.HTMLEntityHex: "x"}
    written = "&"
    while type(token := next(stream)) is not tokens.HTMLEntityEnd:
        written += signs.get(type(token)) or token["text"]
    return html.unescape(written + ";")

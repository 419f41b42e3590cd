"""A page's bytes to its content. The bytes tell the format, since names and headers often lie."""

import re

from disambig.text.content import Content, Unreadable, tidy_lines
from disambig.text.decoding import decode, header_charset, is_binary

OLD_WORD = b"\xd0\xcf\x11\xe0"

_PDF = re.compile(rb"[^<]{0,1000}?%PDF-\d")
_MARKUP = re.compile(
    r"\A\s*<[!?a-z]|<(?:!doctype|html|head|body|title|p|div|br|table|h[1-6]|font)[\s/>]", re.I
)
# A zip, by the name of its first member.
_MAY_BE_WORD = re.compile(rb"(?s)PK\x03\x04(?:.{26}(?:\[|_rels|word|docProps|customXml)|.{0,36}\Z)")
_HTML_START = re.compile(rb"\s*<(?:!doctype|html|head)", re.IGNORECASE)
_WEB_ARCHIVE = re.compile(
    rb"(?i)(?:[\w-]+:.*\n(?:[ \t].*\n)*){0,10}content-type: multipart/related"
)
_FRONT_MATTER = re.compile(r"---\r?\n(.{0,5000}?)\n---\r?\n", re.DOTALL)
_STRAY_TAG = re.compile(r"</?(?:a|b|i|u|em|strong|span|sup|sub|img)(?:\s[^<>]*)?>", re.I)
_KINDS = {"image": "an image", "audio": "a sound file", "video": "a video", "font": "a font"}
_ARCHIVES = re.compile("zip|tar|rar|7z|xz|zstd")
_SNIFFED_BYTES = 20_000


def read_content(data: bytes, url: str, name: str = "", content_type: str = "") -> Content:
    """Raises `Unreadable`."""
    if _PDF.match(data):
        from disambig.text.pdf import read_pdf

        return read_pdf(data, url, name)
    if data.startswith(b"PK\x03\x04"):
        from disambig.text.docx import read_docx

        return read_docx(data, url)
    data = unwrapped(data)
    charset = header_charset(content_type)
    if _is_binary(data, charset):
        raise Unreadable(_reason(data))
    if _is_markup(data, charset):
        from disambig.text.html import read_html

        return read_html(data, url, name, charset)
    return _read_plain(decode(data, charset), url)


def is_document(data: bytes) -> bool:
    """Whether it is a PDF or Word file, rather than a web page or plain text."""
    return bool(_PDF.match(data) or _MAY_BE_WORD.match(data))


def unreadable(start: bytes, content_type: str = "") -> str:
    """Why a file that starts like this is not worth fetching; "" where it may be."""
    if is_document(start):
        return ""
    return _reason(start) if _is_binary(start, header_charset(content_type)) else ""


def is_plain_text(data: bytes, charset: str = "") -> bool:
    """Whether `read_content` would read it as text or Markdown."""
    is_wrapped = _PDF.match(data) or data.startswith(b"PK\x03") or _WEB_ARCHIVE.match(data[:4000])
    return not (is_wrapped or _is_binary(data, charset) or _is_markup(data, charset))


def _is_markup(data: bytes, charset: str) -> bool:
    if _HTML_START.match(data):  # Most pages need no decoding to tell.
        return True
    start = decode(data[:_SNIFFED_BYTES], charset)
    return not _FRONT_MATTER.match(start) and bool(_MARKUP.search(start))


def _is_binary(data: bytes, charset: str) -> bool:
    """Real pages can have stray control characters, so what starts as HTML is read as HTML."""
    return data.startswith(b"{\\rtf") or (not _HTML_START.match(data) and is_binary(data, charset))


def _reason(data: bytes) -> str:
    import puremagic

    if data.startswith((OLD_WORD, b"{\\rtf")):
        return "an old or locked office file (.doc, .rtf); save it as .docx or PDF"
    try:
        media_type = puremagic.from_string(data, mime=True)
    except puremagic.PureError:
        media_type = ""
    kind = (
        "an archive" if data.startswith(b"PK") or _ARCHIVES.search(media_type) else "a binary file"
    )
    return f"{_KINDS.get(media_type.partition('/')[0], kind)}, not a page of text"


def unwrapped(data: bytes) -> bytes:
    """The page inside what browsers save as a single file (.mhtml); anything else as it is."""
    if not _WEB_ARCHIVE.match(data[:4000]):
        return data
    import email

    parts = email.message_from_bytes(data).walk()
    page = next((part for part in parts if part.get_content_type() == "text/html"), None)
    payload = page.get_payload(decode=True) if page else b""
    return payload if isinstance(payload, bytes) else b""


def _read_plain(text: str, url: str) -> Content:
    """Text or Markdown."""
    from disambig.text.hyperlinks import addresses, written_targets

    title = ""
    if front := _FRONT_MATTER.match(text):
        field = re.search(r"^title:(.*)", front[1], re.MULTILINE)
        title, text = field[1].strip(" \"'\r") if field else "", text[front.end() :]
    lines = _STRAY_TAG.sub("", text).replace("\0", "").splitlines()
    return Content(title, tidy_lines("\n".join(lines)), *addresses(written_targets(text), url))

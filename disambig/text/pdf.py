"""The text of a PDF."""

import re
import threading
from itertools import islice

import pypdfium2 as pdfium

from disambig import limits
from disambig.text.content import Content, Unreadable, tidy_lines
from disambig.text.hyperlinks import written_addresses

_ONE_AT_A_TIME = threading.Lock()  # PDFium is not thread-safe, and each app visitor is a thread
_WRAPPED = re.compile(r"(?<=[^\s.!?:]) ?\r\n(?=[a-zà-ÿа-я])")
_NOT_A_TITLE = re.compile(r"untitled|^microsoft word|\.(docx?|pdf|dvi|indd|qxd|rtf)$", re.I)


def read_pdf(data: bytes, url: str) -> Content:
    try:
        with _ONE_AT_A_TIME, pdfium.PdfDocument(data) as document:
            title = document.get_metadata_value("Title")
            text = _text(document)
    except (pdfium.PdfiumError, UnicodeError) as error:
        locked = "password" in str(error).lower() or "security" in str(error).lower()
        raise Unreadable("a PDF locked with a password" if locked else "a damaged PDF") from None
    # PDFium marks a hyphen at the end of a line with either of these.
    text = _WRAPPED.sub(" ", re.sub("[\x02\ufffe]", "", text))
    text = tidy_lines("\n".join(text.splitlines()))
    if sum(map(str.isalpha, text[:5000])) < 3:
        raise Unreadable("a scanned PDF, with no text to read")
    title = "" if _NOT_A_TITLE.search(title) else " ".join(title.split())
    return Content(title, text, *written_addresses(text, url))


def _text(document: pdfium.PdfDocument) -> str:
    texts, length = [], 0
    for page in islice(document, limits.PDF_PAGES):
        texts.append(page.get_textpage().get_text_range())
        page.close()
        length += len(texts[-1])
        if length > limits.PAGE_CHARACTERS:
            break
    return "\n".join(texts)

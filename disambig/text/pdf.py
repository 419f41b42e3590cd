"""The text, links and filled-in form values of a PDF."""

import ctypes
import re
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

import pypdfium2 as pdfium
from pypdfium2 import raw

from disambig import limits
from disambig.text.content import Content, Unreadable, tidy_lines
from disambig.text.hyperlinks import addresses, written_targets
from disambig.text.mentions import is_mentioned

_ONE_AT_A_TIME = threading.Lock()  # PDFium is not thread-safe, and each app visitor is a thread
_WRAPPED = re.compile(r"(?<=[^\s.!?:]) ?\r\n(?=[a-zà-ÿа-я])")
_NOT_A_TITLE = re.compile(r"untitled|^microsoft word|\.(docx?|pdf|dvi|indd|qxd|rtf)$", re.I)
_FIELDS_WITH_WORDS = (
    raw.FPDF_FORMFIELD_TEXTFIELD,
    raw.FPDF_FORMFIELD_COMBOBOX,
    raw.FPDF_FORMFIELD_LISTBOX,
)


@dataclass
class _Extracted:
    texts: list[str] = field(default_factory=list)
    targets: list[str] = field(default_factory=list)
    length: int = 0
    pages: int = 0

    def add(self, value: str, to: list[str]) -> None:
        to.append(value)
        self.length += len(value)

    @property
    def is_full(self) -> bool:
        """A small file can repeat one long text on every page or in every field."""
        return self.pages >= limits.PDF_PAGES or self.length > limits.PDF_CHARACTERS


def read_pdf(data: bytes, url: str, name: str = "") -> Content:
    try:
        with _ONE_AT_A_TIME, pdfium.PdfDocument(data) as document:
            title, pages = document.get_metadata_value("Title"), len(document)
            extracted = _extract(document)
    except (pdfium.PdfiumError, UnicodeError) as error:
        locked = "password" in str(error).lower() or "security" in str(error).lower()
        raise Unreadable("a PDF locked with a password" if locked else "a damaged PDF") from None
    # PDFium marks a hyphen at the end of a line with either of these.
    text = _WRAPPED.sub(" ", re.sub("[\x02\ufffe]", "", "\n".join(extracted.texts)))
    text = tidy_lines("\n".join(text.splitlines()))
    if sum(map(str.isalpha, text[:5000])) < 3:
        raise Unreadable("a scanned PDF, with no text to read")
    if extracted.pages < pages and name and not is_mentioned(text, name):
        raise Unreadable(
            f"a PDF too long to read whole: the name is not in the first {extracted.pages:,} "
            f"of its {pages:,} pages"
        )
    title = "" if _NOT_A_TITLE.search(title) else " ".join(title.split())
    return Content(title, text, *addresses([*extracted.targets, *written_targets(text)], url))


def _extract(document: pdfium.PdfDocument) -> _Extracted:
    document.init_forms()
    extracted = _Extracted()
    for page in document:
        extracted.add(page.get_textpage().get_text_range(), extracted.texts)
        for index in range(raw.FPDFPage_GetAnnotCount(page)):
            if extracted.is_full:
                break
            annotation = raw.FPDFPage_GetAnnot(page, index)
            if link := raw.FPDFAnnot_GetLink(annotation):
                extracted.add(_target(document, link), extracted.targets)
            else:
                extracted.add(_typed(document, annotation), extracted.texts)
            raw.FPDFPage_CloseAnnot(annotation)
        page.close()
        extracted.pages += 1
        if extracted.is_full:
            break
    return extracted


def _target(document: pdfium.PdfDocument, link: raw.FPDF_LINK) -> str:
    return _string(
        partial(raw.FPDFAction_GetURIPath, document, raw.FPDFLink_GetAction(link)), "utf-8"
    )


def _typed(document: pdfium.PdfDocument, annotation: raw.FPDF_ANNOTATION) -> str:
    """What someone typed into a form's field, or onto the page."""
    if raw.FPDFAnnot_GetSubtype(annotation) == raw.FPDF_ANNOT_FREETEXT:
        return _string(partial(raw.FPDFAnnot_GetStringValue, annotation, b"Contents"), "utf-16-le")
    form = document.formenv
    if form and raw.FPDFAnnot_GetFormFieldType(form, annotation) in _FIELDS_WITH_WORDS:
        return _string(partial(raw.FPDFAnnot_GetFormFieldValue, form, annotation), "utf-16-le")
    return ""


def _string(fill: Callable[..., int], encoding: str) -> str:
    """PDFium's functions give a string's size first, and then fill a buffer of that size."""
    size = fill(None, 0)
    buffer = ctypes.create_string_buffer(size)
    fill(ctypes.cast(buffer, ctypes.POINTER(raw.FPDF_WCHAR)), size)
    return buffer.raw.decode(encoding, errors="replace").rstrip("\0")

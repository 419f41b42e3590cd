"""Small files of every format, made in memory."""

import io
import zipfile

import openpyxl

from disambig.records import InMemory, Page
from disambig.text.documents import read_page

NAME = "Ana Ruiz"
BIO = "Ana Ruiz is a cardiologist at the Virgen del Rocio hospital in Sevilla."
OLD_WORD = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600)
PNG = b"\x89PNG\r\n\x1a\n" + bytes(range(256))


def as_bytes(data):
    return data.encode() if isinstance(data, str) else data


def read(data, name=NAME, **fields):
    return read_page(Page("1", body=InMemory(as_bytes(data)), **fields), name)


def html(body, title=""):
    return f"<!doctype html><html><head><title>{title}</title></head><body>{body}</body></html>"


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, data in files.items():
            archive.writestr(path, data)
    return buffer.getvalue()


def write(path, files):
    """A folder, a zip where the path ends so, or one file where `files` is its content."""
    if not isinstance(files, dict) or path.suffix == ".zip":
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(zipped(files) if isinstance(files, dict) else as_bytes(files))
    else:
        path.mkdir(parents=True, exist_ok=True)
        for inner, data in files.items():
            write(path / inner, data)
    return path


def workbook(sheets, hidden=()):
    """An Excel file from each sheet's rows, by its title."""
    book, buffer = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(buffer)
    return buffer.getvalue()


def pdf(*lines, locked=False, filler_pages=0, annotations=()):
    """`lines` are on the last page; the `filler_pages` come before it."""

    def stream(lines):
        drawn = "BT /F1 12 Tf 14 TL 50 700 Td " + " ".join(f"({line}) '" for line in lines) + " ET"
        return f"<< /Length {len(drawn)} >>\nstream\n{drawn}\nendstream"

    def page(contents, more=""):
        return (
            f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Contents {contents} 0 R {more}"
            " /Resources << /Font << /F1 << /Type /Font /Subtype /Type1 /BaseFont /Helvetica"
            " >> >> >> >>"
        )

    def references(first, count):
        return " ".join(f"{number} 0 R" for number in range(first, first + count))

    annotated = references(7 + filler_pages, len(annotations))
    objects = [
        f"<< /Type /Catalog /Pages 2 0 R /AcroForm << /Fields [{annotated}] >> >>",
        f"<< /Type /Pages /Kids [{references(7, filler_pages)} 3 0 R] /Count {filler_pages + 1} >>",
        page(4, f"/Annots [{annotated}]"),
        stream(lines),
        f"<< /Filter /Standard /V 1 /R 2 /P -4 /O <{'ab' * 32}> /U <{'cd' * 32}> >>",
        stream(["Minutes of the meeting."]),
        *[page(6)] * filler_pages,
        *(f"<< /Type /Annot /Rect [0 0 99 20] {annotation} >>" for annotation in annotations),
    ]
    body = "".join(f"{n} 0 obj\n{content}\nendobj\n" for n, content in enumerate(objects, 1))
    lock = "/Encrypt 5 0 R /ID [<01> <01>]" if locked else ""
    return f"%PDF-1.4\n{body}trailer\n<< /Root 1 0 R {lock} >>\n%%EOF".encode()


def word_part(body, prologue=""):
    spaces = (
        'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
        'xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"'
    )
    return f"{prologue}<w:document {spaces}><w:body>{body}</w:body></w:document>"


def word_link(words, target, part="document"):
    """The files of a Word document whose `part` has a link behind `words`."""
    link = f'<w:p><w:hyperlink r:id="r1"><w:r><w:t>{words}</w:t></w:r></w:hyperlink></w:p>'
    relations = f'<Relationships><Relationship Id="r1" Target="{target}"/></Relationships>'
    return {f"word/{part}.xml": word_part(link), f"word/_rels/{part}.xml.rels": relations}


def docx(*paragraphs, prologue=""):
    """A `|` splits a paragraph into runs, as Word does at every change of style."""
    runs = ("".join(f"<w:r><w:t>{run}</w:t></w:r>" for run in p.split("|")) for p in paragraphs)
    body = "".join(f"<w:p>{run}</w:p>" for run in runs)
    return zipped({"word/document.xml": word_part(body, prologue)})


def results(name, *ranks):
    docs = "".join(
        f'<doc rank="{r}" title="Title {r}" url="https://a.example/{r}"><snippet>Snippet {r}'
        "</snippet></doc>"
        for r in ranks
    )
    return f'<corpus searchString="{name}">{docs}</corpus>'


def clustering(*people):
    docs = ("".join(f'<doc rank="{rank}"/>' for rank in person) for person in people)
    return f"<clustering>{''.join(f'<entity>{doc}</entity>' for doc in docs)}</clustering>"


def people(collection, name=NAME):
    return sorted(map(sorted, collection.gold[name].people))


def ids(collection, name=NAME):
    return [page.id for page in collection[name].pages]

"""Small files of every format, made in memory."""

import io
import zipfile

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


def pdf(*lines, locked=False):
    drawn = "BT /F1 12 Tf 14 TL 50 700 Td " + " ".join(f"({line}) '" for line in lines) + " ET"
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
        "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Contents 4 0 R /Resources"
        " << /Font << /F1 << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> >> >>",
        f"<< /Length {len(drawn)} >>\nstream\n{drawn}\nendstream",
        f"<< /Filter /Standard /V 1 /R 2 /P -4 /O <{'ab' * 32}> /U <{'cd' * 32}> >>",
    ]
    body = "".join(f"{n} 0 obj\n{content}\nendobj\n" for n, content in enumerate(objects, 1))
    lock = "/Encrypt 5 0 R /ID [<01> <01>]" if locked else ""
    return f"%PDF-1.4\n{body}trailer\n<< /Root 1 0 R {lock} >>\n%%EOF".encode()


def docx(*paragraphs, prologue=""):
    """A `|` splits a paragraph into runs, as Word does at every change of style."""
    runs = ("".join(f"<w:r><w:t>{run}</w:t></w:r>" for run in p.split("|")) for p in paragraphs)
    body = "".join(f"<w:p>{run}</w:p>" for run in runs)
    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    document = f'{prologue}<w:document xmlns:w="{space}"><w:body>{body}</w:body></w:document>'
    return zipped({"word/document.xml": document})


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

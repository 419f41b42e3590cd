"""Disambig's own output, which users keep beside their pages and which is never read as one."""

import io
import re
import zipfile
import zlib

from disambig.errors import InputError
from disambig.sources.tree import File
from disambig.wording import SIGNATURE

_HEAD_BYTES = 2_048
# Text, CSV and JSON have no place for a signature, so they are known by how they start.
_STARTS = re.compile(
    rb"(?:\xef\xbb\xbf)?(?:"
    # `disambig cluster`
    rb"[^\n]+: [\d,]+ (?:person|people) in [\d,]+ pages?\r?\n(?:  |\r?\n)"
    rb"|name,person,label,page,title,url,language,confidence,set_aside,"
    rb'|\{"config": \{.*"names": \['
    # `disambig match`
    rb"|(?:[^\n]+\n\r?\n)*[^\n]+: [^\n]+\n  (?:match|possible|different|unknown) +\d*%? "
    rb"|ref,name,found,page,verdict,"
    rb'|\{"subjects": \[\s*\{"ref": .*"found": '
    # `disambig facts`
    rb"|[^\n]+: [\d,]+ facts? in [\d,]+ pages?\r?\n(?:  |\r?\n)"
    rb"|name,page,kind,value,text,quote,"
    rb'|\{"names": \[\s*\{"name": .*"pages": \[(?:\]|\{"page": .*"bearers": )'
    rb")"
)


def is_own_report(file: File) -> bool:
    head = file.head(_HEAD_BYTES)
    if head.startswith(b"PK"):
        return SIGNATURE.encode() in _signed_part(file)
    return SIGNATURE.encode() in head or bool(_STARTS.match(head))


def _signed_part(file: File) -> bytes:
    """A workbook's properties, or the start of the first file in a zip."""
    try:
        with zipfile.ZipFile(io.BytesIO(file.read())) as archive:
            names = archive.namelist()
            member = archive.getinfo(
                "docProps/core.xml" if "xl/workbook.xml" in names else names[0]
            )
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                return b""
            with archive.open(member) as part:
                return part.read(_HEAD_BYTES)
    except (InputError, zipfile.BadZipFile, zlib.error, EOFError, LookupError, RuntimeError):
        return b""

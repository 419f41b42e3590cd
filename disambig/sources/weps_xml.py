"""The two kinds of WePS file: a name's result list, and a clustering of it (gold or an answer)."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from disambig import limits
from disambig.errors import InputError
from disambig.records import Gold, Page
from disambig.sources.entries import Entry, unpadded
from disambig.sources.tree import File
from disambig.text.decoding import decode
from disambig.text.names import tidy_name

RESULTS, CLUSTERING = "corpus", "clustering"

_COMMENT = re.compile(rb"<!--.*?(?:-->|\Z)", re.DOTALL)
_FIRST_TAG = re.compile(rb"<(?:!DOCTYPE\s+)?(?:\w+:)?([A-Za-z_][\w.-]*)")
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufeff\ufffe\uffff]")


def root_tag(file: File) -> str:
    """From the file's beginning, so that a large tree is surveyed quickly; "" if not XML."""
    found = _FIRST_TAG.search(_COMMENT.sub(b"", file.head(16_000).replace(b"\0", b"")))
    return found[1].decode().lower() if found else ""


def parse(path: str, file: File) -> Element:
    """With tags and attribute names in lower case, and without namespaces."""
    text = _FORBIDDEN.sub("", decode(file.read(limits.XML_BYTES, path)))
    if not text.strip():
        raise InputError(f"{path} is empty.")
    try:
        root: Element = ElementTree.fromstring(text.lstrip())
    except DefusedXmlException:
        raise InputError(f"{path} declares XML entities, which are not expanded.") from None
    except ParseError as error:
        cause = "it ends too early" if str(error).startswith(("no element", "unclosed")) else error
        raise InputError(f"{path} is not valid XML: {cause}.") from None
    for node in root.iter():
        node.tag = node.tag.rpartition("}")[2].lower()
        node.attrib = {key.lower(): value.strip() for key, value in node.attrib.items()}
    return root


def file_name(path: str) -> str:
    """The name that a file is called after."""
    return tidy_name(re.sub(r"(?i)(\.clust)?\.xml$", "", PurePosixPath(path).name))


def searched_name(path: str, root: Element) -> str:
    return tidy_name(root.get("search_string") or root.get("searchstring", "")) or file_name(path)


def _ranks(path: str, parent: Element) -> Iterator[tuple[str, Element]]:
    for doc in parent.iter("doc"):
        rank = doc.get("rank", "")
        if not (rank.isascii() and rank.isdigit() and len(rank) < 20):
            fault = f'the rank "{rank[:30]}", which is not a number' if rank else "no rank"
            raise InputError(f"{path} has a doc with {fault}.")
        yield unpadded(rank), doc


def read_results(path: str, root: Element) -> list[Entry]:
    name = searched_name(path, root)
    swapped = "search_string" in root.attrib  # WePS-1 keeps each in the other's place
    gold_file = PurePosixPath(path).stem + (".clust.xml" if swapped else ".xml")
    entries = []
    for rank, doc in _ranks(path, root):
        if doc.get("inwepscorpus", "yes").lower() in ("no", "false", "0"):
            continue
        title = doc.get("title", "")
        snippet = "".join(text for node in doc.iterfind("snippet") for text in node.itertext())
        title, snippet = (snippet, title) if swapped else (title, snippet)
        page = Page(rank, doc.get("url", ""), " ".join(title.split()), " ".join(snippet.split()))
        entries.append(
            Entry(
                name=name,
                page=page,
                file=rank,
                order=(int(rank),),
                where=path,
                origins=(path,),
                answer_file=gold_file,
            )
        )
    return entries


def read_clustering(path: str, root: Element) -> Gold:
    def pages(parent: Element) -> frozenset[str]:
        return frozenset(rank for rank, _ in _ranks(path, parent))

    people = map(pages, root.iterfind("entity"))
    return Gold(
        tuple(filter(None, people)),
        frozenset().union(*map(pages, root.iterfind("discarded"))),
        file=PurePosixPath(path).name,
    )

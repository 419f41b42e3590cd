"""WePS-1, WePS-2 and WePS-3: result lists, pages and gold, wherever they sit in a tree."""

import re
from pathlib import PurePosixPath
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from disambig.errors import InputError
from disambig.records import Body, Collection, Gold, Page, Search, name_key
from disambig.sources.tree import Tree

_PAGE_FILE = re.compile(r"([^/]+)/(?:raw/)?(\d+)(?:/index)?\.\w+$")


def _parse(path: str, body: Body) -> Element:
    try:
        root: Element = ElementTree.fromstring(body.read())
    except (ParseError, DefusedXmlException) as error:
        raise InputError(f"{path} is not valid XML: {error}.") from None
    return root


def _file_name(path: str) -> str:
    return PurePosixPath(path).name.removesuffix(".xml").removesuffix(".clust").replace("_", " ")


def _rank(doc: Element) -> str:
    return str(int(doc.attrib["rank"]))


def _gold(root: Element) -> Gold:
    people = (frozenset(map(_rank, entity.iter("doc"))) for entity in root.iter("entity"))
    discarded = frozenset(map(_rank, root.iterfind("discarded//doc")))
    return Gold(tuple(filter(None, people)), discarded)


def _xml_files(tree: Tree) -> dict[str, Element]:
    # Of several annotations the official one is read last, and so wins.
    paths = sorted((p for p in tree if p.endswith(".xml")), key=lambda p: "official" in p)
    return {path: _parse(path, tree[path]) for path in paths}


def read_clusterings(tree: Tree) -> dict[str, Gold]:
    """Gold or answer files, by name."""
    files = _xml_files(tree).items()
    return {_file_name(path): _gold(root) for path, root in files if root.tag == "clustering"}


def read_weps(tree: Tree, title: str) -> Collection:
    files = _xml_files(tree)
    found = ((_PAGE_FILE.search(path), body) for path, body in tree.items())
    bodies = {(name_key(m[1]), str(int(m[2]))): body for m, body in found if m}
    answers = {name_key(_file_name(p)): _gold(r) for p, r in files.items() if r.tag == "clustering"}
    searches, gold = [], {}
    for path, root in files.items():
        if root.tag != "corpus":
            continue
        key = name_key(_file_name(path))
        name = root.get("search_string") or root.get("searchString") or _file_name(path)
        name = name.strip('" ')
        name = name.title() if name.isupper() else name
        swapped = "search_string" in root.attrib  # WePS-1 keeps titles and snippets the other way
        pages = []
        for doc in root.iter("doc"):
            if doc.get("inWepsCorpus", "yes") == "yes":
                heading, snippet = doc.get("title", ""), doc.findtext("snippet", "")
                if swapped:
                    heading, snippet = snippet, heading
                body = bodies.get((key, _rank(doc)))
                pages.append(Page(_rank(doc), doc.get("url", ""), heading, snippet, body=body))
        searches.append(Search(name, tuple(sorted(pages, key=lambda page: int(page.id)))))
        if key in answers:
            gold[name] = answers[key]
    if not searches:
        raise InputError(f"{title} holds no WePS result lists.")
    return Collection(title, tuple(sorted(searches, key=lambda search: search.name)), gold)

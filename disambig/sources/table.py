"""A table with a row for each page."""

import re
from collections.abc import Mapping
from dataclasses import replace

from disambig import limits
from disambig.errors import InputError
from disambig.records import Page, name_key
from disambig.sources.entries import Entry, combined
from disambig.sources.questions import WhichColumns, some
from disambig.sources.rows import Required, Row, read_rows
from disambig.sources.tree import File
from disambig.text.urls import is_web_address, url_key


def _spellings(listed: str) -> list[str]:
    return [spelling.strip() for spelling in listed.split(",")]


COLUMNS = {
    "name": _spellings(
        "person name, full name, query, search string, search term, search query, searched name,"
        "search, names, nombre, nombre completo, naam, nom, nome, alumnus, alumna, alumni,"
        "alumnus name, alumni name, graduate name, student name, first name, given name, forename,"
        "voornaam, vorname"
    ),
    "surname": _spellings("last name, family name, apellidos, apellido, achternaam, nachname"),
    "id": _spellings("page id, doc id, document id, result id, docno, identifier"),
    "url": _spellings(
        "link, urls, links, href, uri, page url, result url, source url, web address, hyperlink,"
        "website, web page, webpage, web, enlace, lien, webadres, url address, link url,"
        "link 1, url 1, website 1, enlace 1"
    ),
    "title": _spellings("page title, result title, headline, heading, titulo, titel, titre"),
    "snippet": _spellings(
        "description, summary, excerpt, abstract, extract, meta description, desc, descripcion,"
        "resumen, fragmento, omschrijving, beschrijving, samenvatting, beschreibung"
    ),
    "text": _spellings(
        "content, body, full text, page text, page content, body text, contents, texto, contenido,"
        "article text, article body, article content, story text, main text, plain text, raw text,"
        "extracted text, document text, tekst, inhoud, texte, inhalt, tweet, post, message"
    ),
    "language": _spellings("lang, language code, idioma, taal, sprache, langue"),
    "person": _spellings(
        "gold, person id, gold label, gold person, cluster, cluster id, entity, entity id, label,"
        "individual, people, persona, persoon"
    ),
    "file": _spellings("file name, path, file path, document, doc, page, archivo, bestand"),
    "rank": _spellings("position, ranking, pos, posicion, rang, positie"),
    "engine": _spellings("search engine, buscador, zoekmachine"),
    "aliases": _spellings("alias, also known as, aka, other names, name variants, maiden name"),
    "coauthors": _spellings("coauthor, authors, author names, author list, coautores, autores"),
    "affiliation": _spellings("affiliations, author affiliation, institution, afiliacion"),
    "venue": _spellings("journal, conference, source title, publication title, booktitle, revista"),
    "year": _spellings("publication year, pub year, year published, ano, jaar, jahr, annee"),
}
_DETAILS = ("coauthors", "affiliation", "venue", "year")
ENDINGS = re.compile(r"\.(?:(?:csv|tsv|tab|json|jsonl|ndjson)(?:\.gz)?|xls[xmb]?|ods)$", re.I)

_ENGINE_RANK = r"\w+ ?(?:rank|position)|(?:rank|position) ?\w+|google|bing|yahoo"
_FURTHER_LINK = re.compile(r"(?:link|url|website|enlace) ?\d+")
_EXTRA = re.compile(f"{_ENGINE_RANK}|{_FURTHER_LINK.pattern}")
_BETWEEN_LINKS = re.compile(r"(?<![\s,;|])[\s,;|]++(?=https?://|www\.)", re.I)
_NOTHING = {"n/a", "#n/a", "na", "nan", "null", "none", "-", "–", "—", "?", "\\n", "[]"}
_ADDRESS = re.compile(r"(?i)[a-z]+://|[^\s/.]+(?:\.[^\s/.]+)*\.[^\W\d]{2,}(?:[/:?#]|$)|localhost")
_RANK = re.compile(r"#?(\d{1,9})(?:[.,]0*)?")


def read_table(
    path: str,
    file: File,
    chosen: Mapping[str, str],
    required: Required,
    notes: list[str],
    sought: str = "",
) -> list[Entry]:
    """Entries in the table's order. Where it has no names, theirs are ""."""
    data = file.read(limits.TABLE_BYTES, path)
    rows = _rows(path, data, chosen, required, notes)
    if sought and "name" not in chosen and _names_are_titles(rows, sought):
        try:
            read_rows(path, COLUMNS, ["name"], {**chosen, "name": ""}, data)
        except WhichColumns as asked:
            problem = f"{path} has a different name on every row, and none is {sought}"
            raise WhichColumns(
                problem, asked.headers, asked.sample, asked.found, asked.keys, "title"
            ) from None
    entries: list[Entry] = []
    skipped, name, has_files = [], "", "file" in required[0]
    for row in rows:
        for key, value in row.items():
            if len(value) < 5 and value.lower() in _NOTHING:
                row[key] = ""
        row["id"] = _whole(row["id"])
        name = full_name(row) or name  # often written only on its first row
        further = [] if has_files else _take_further_links(row)
        if _describes_page(row, has_files):
            entries.append(entry := _entry(row, name))
            entries += (replace(entry, page=Page("", url), wanted=True) for url in further)
        elif any(value for key, value in row.items() if key not in ("name", "surname")):
            skipped.append(row.where.rpartition(", ")[2])
    if not entries:
        raise InputError(f"{path} has no row with a link, a snippet or a text.")
    if skipped:
        notes.append(f"{path}: nothing to read in {some(skipped, 5)}, which was left out.")
    if not entries[0].name and name:
        raise InputError(f"{entries[0].where} has no name, though later rows have.")
    if not has_files and "id" not in chosen and _ids_number_names(entries):
        notes.append(f"{path}: its ids are people's, not pages', so pages are numbered in order.")
        entries = [replace(entry, page=replace(entry.page, id=""), file="") for entry in entries]
    return _merge_engines(entries) if any(row["engine"] for row in rows) else entries


def _rows(
    path: str, data: bytes, chosen: Mapping[str, str], required: Required, notes: list[str]
) -> list[Row]:
    try:
        return read_rows(path, COLUMNS, required, chosen, data, _EXTRA, "text", notes)
    except WhichColumns as question:
        is_list = len(question.headers) == 1 and question.sample and not chosen
        if not (is_list and all(is_web_address(row[0].strip()) for row in question.sample)):
            raise
        return read_rows(path, COLUMNS, required, {"url": question.headers[0]}, data, notes=notes)


def full_name(row: Row) -> str:
    name, surname = row["name"], row["surname"]
    if name and surname and f" {name_key(surname)} " not in f" {name_key(name)} ":
        name = f"{name} {surname}"
    return " ".join(name.split())


def _take_further_links(row: Row) -> list[str]:
    """Leaves the row its first link, of those in one cell or under Link 1, Link 2 and so on."""
    cells = [row["url"], *(row[key] for key in row if _FURTHER_LINK.fullmatch(key))]
    links = (link for cell in cells for link in _BETWEEN_LINKS.split(cell))
    row["url"], *further = dict.fromkeys(filter(_is_address, links)) or [row["url"]]
    return further


def _is_address(cell: str) -> bool:
    return bool(_ADDRESS.match(cell[:2000]))


def _ids_number_names(entries: list[Entry]) -> bool:
    """As a register's do: each name has one id of its own, whatever the page."""
    numbered = [entry for entry in entries if entry.page.id]
    ids, names = {e.page.id for e in numbered}, {e.name for e in numbered}
    if not len(ids) == len(names) == len({(e.name, e.page.id) for e in numbered}):
        return False
    return len({(e.name, url_key(e.page.url) or e.page.text) for e in numbered}) > len(ids)


def _names_are_titles(rows: list[Row], sought: str) -> bool:
    """Exports of bookmarks and notes call the title "Name"."""
    names = {name_key(name) for name in {row["name"] for row in rows}}
    return len(names) == len(rows) > 3 and name_key(sought) not in names and not rows[0]["title"]


def _describes_page(row: Row, has_files: bool) -> bool:
    """Totals and remarks below a table do not."""
    if row["snippet"] or row["text"] or _is_address(row["url"]):
        return True
    if has_files and (row["file"] or row["id"] or row["rank"]):
        return True
    return bool(row["title"] and any(row[key] for key in ("url", "id", "name", *_DETAILS)))


def _entry(row: Row, name: str) -> Entry:
    written = (row[key] for key in row if key == "rank" or key not in COLUMNS)
    ranks = [int(found[1]) for rank in written if (found := _RANK.fullmatch(rank))]
    described = {key: row[key] for key in ("id", "url", "title", "snippet", "text", "language")}
    page = Page(**described, details=_details(row))
    return Entry(
        name,
        page,
        row["file"] or row["id"] or row["rank"],
        _labels(row["person"]),
        # By the best rank that any engine gave; of equals, the page that more engines found.
        (min(ranks), -len(ranks), sum(ranks)) if ranks else (),
        wanted=bool(row["url"]) and not (row["snippet"] or row["text"] or page.is_publication),
        where=row.where,
    )


def _details(row: Row) -> dict[str, str]:
    known = {key: row[key] for key in _DETAILS} | {"year": _whole(row["year"])}
    known["coauthors"] = "|".join(_labels(row["coauthors"].replace(";", "|")))
    # A second column of gold labels must not reach the algorithms.
    gold = {"person", *COLUMNS["person"]}
    others = {header: cell for header, cell in row.others.items() if name_key(header) not in gold}
    return {key: value for key, value in (others | known).items() if value}


def _whole(value: str) -> str:
    """pandas writes 12 as 12.0 in a column with gaps."""
    return value[:-2] if value.endswith(".0") and value[:-2].isdigit() else value


def _labels(cell: str) -> tuple[str, ...]:
    is_list = cell.startswith("[") and cell.endswith("]")
    # JSON's lists, and Python's as pandas writes them.
    listed = (
        re.findall(r""""[^"]*"|'[^']*'|[^,\s][^,]*""", cell[1:-1]) if is_list else cell.split("|")
    )
    labels = (_whole(label.strip().strip("\"'")) for label in listed)
    return tuple(filter(None, labels))


def _merge_engines(entries: list[Entry]) -> list[Entry]:
    """With a row for each engine that found a page, the rows of one address are one page."""
    pages: dict[tuple[str, object], Entry] = {}
    for number, entry in enumerate(entries):
        key = (name_key(entry.name), entry.page.id or url_key(entry.page.url) or number)
        pages[key] = combined(pages[key], entry) if key in pages else entry
    return list(pages.values())


def named(entries: list[Entry], name: str) -> list[Entry]:
    return [entry if entry.name else replace(entry, name=name) for entry in entries]

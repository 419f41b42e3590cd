"""The columns of a table of pages, with the other spellings of their headers."""


def _spellings(listed: str) -> list[str]:
    return [spelling.strip() for spelling in listed.split(",")]


COLUMNS = {
    "name": _spellings(
        "person name, full name, query, search string, search term, search query, searched name,"
        "search, names, nombre, nombre completo, naam, nom, nome, alumnus, alumna, alumni,"
        "alumnus name, alumni name, graduate name, student name, first name, given name, forename,"
        "voornaam, vorname, фио, имя"
    ),
    "surname": _spellings(
        "last name, family name, apellidos, apellido, achternaam, nachname, фамилия"
    ),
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

-- Format version 1. Columns marked JSON hold plain JSON text; dates are ISO 8601.

CREATE TABLE collections (
    id TEXT PRIMARY KEY,
    title TEXT NOT NULL,
    path TEXT,                              -- of files read in place; NULL if the pages are here
    options TEXT NOT NULL DEFAULT '{}',     -- JSON: how to read those files
    notes TEXT NOT NULL DEFAULT '[]',       -- JSON
    created TEXT NOT NULL,
    revision INTEGER NOT NULL DEFAULT 0     -- grows when its pages change
);

CREATE TABLE searches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    collection TEXT NOT NULL REFERENCES collections ON DELETE CASCADE,
    name TEXT NOT NULL,
    gold TEXT,                              -- JSON: {"people": [[page id]], "discarded": [page id]}
    UNIQUE (collection, name)
);

CREATE TABLE pages (
    search INTEGER NOT NULL REFERENCES searches ON DELETE CASCADE,
    position INTEGER NOT NULL,
    id TEXT NOT NULL,
    url TEXT NOT NULL,
    title TEXT NOT NULL,
    snippet TEXT NOT NULL,
    text TEXT NOT NULL,
    language TEXT NOT NULL,
    content_type TEXT NOT NULL,
    fetched TEXT NOT NULL,
    problem TEXT NOT NULL,
    body_digest TEXT,
    body BLOB,                              -- the page's original bytes
    PRIMARY KEY (search, id)
);
CREATE INDEX pages_by_body ON pages (body_digest);

-- Below, a page is named by its id if it is in `pages`, and otherwise by a fingerprint.

CREATE TABLE corrections (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    search INTEGER NOT NULL REFERENCES searches ON DELETE CASCADE,
    step INTEGER NOT NULL,                  -- the rows of one step are undone together
    undone INTEGER NOT NULL DEFAULT 0,
    said TEXT,                              -- JSON: kind, pages, joins, leaves, label, was, made
    withdraws INTEGER                       -- or else the number of a correction taken back
);
CREATE INDEX corrections_by_search ON corrections (search, undone, step);

CREATE TABLE rosters (
    id INTEGER PRIMARY KEY,
    search INTEGER NOT NULL REFERENCES searches ON DELETE CASCADE,
    configuration TEXT NOT NULL,            -- TOML
    people TEXT NOT NULL,                   -- JSON: [{number, label, pages, present}]
    UNIQUE (search, configuration)
);

CREATE TABLE configurations (
    title TEXT PRIMARY KEY,
    settings TEXT NOT NULL                  -- TOML
);

INSERT INTO collections (id, title, path, created) VALUES ('demo', 'Demo (invented people)', '', '');

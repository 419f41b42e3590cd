-- Format version 2 is format 1 after these statements.

-- JSON: the fields of a Collection, Search or Page that have no column of their own.
ALTER TABLE collections ADD COLUMN more TEXT NOT NULL DEFAULT '{}';
ALTER TABLE searches ADD COLUMN more TEXT NOT NULL DEFAULT '{}';
ALTER TABLE pages ADD COLUMN more TEXT NOT NULL DEFAULT '{}';

-- `corrections.said` may now hold every field of a Correction.

-- What else is kept about a name, such as its "settings" and its "subjects".
CREATE TABLE attachments (
    collection TEXT NOT NULL REFERENCES collections ON DELETE CASCADE,
    key TEXT NOT NULL,
    name TEXT NOT NULL,                     -- empty for the collection as a whole
    value TEXT NOT NULL,                    -- JSON
    PRIMARY KEY (collection, key, name)
);

CREATE TABLE preferences (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

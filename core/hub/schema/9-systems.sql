-- A workspace's own recipes. A definition is the whole recipe file.
CREATE TABLE recipe (
    name TEXT PRIMARY KEY,
    definition TEXT NOT NULL
);

-- For a source that is paged by version: where the next pull starts.
ALTER TABLE watermark ADD version INTEGER;
-- For a source with a parent: parents that were stored later have not been read from the start.
ALTER TABLE watermark ADD parents_until_ms INTEGER;
-- For a table: its server's time zone at the first read.
ALTER TABLE dataset ADD server_zone TEXT;

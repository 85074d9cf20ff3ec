-- What a read leaves for later.

-- The rows that were set aside and have not arrived since.
CREATE TABLE lacking_row (
    id INTEGER PRIMARY KEY,
    strategy_id INTEGER NOT NULL REFERENCES strategy ON DELETE CASCADE,
    digest INTEGER NOT NULL,
    run_id INTEGER NOT NULL, -- the last that met it
    source_id TEXT NOT NULL,
    number TEXT NOT NULL,
    reason TEXT NOT NULL,
    payload BLOB NOT NULL,
    dismissed INTEGER NOT NULL DEFAULT 0,
    UNIQUE (strategy_id, digest)
);

-- The source's clock against ours when an edit was last seen to be stamped by it.
ALTER TABLE watermark ADD trusted_offset INTEGER;

ALTER TABLE vigil ADD counted_at INTEGER;
ALTER TABLE vigil ADD wants_validation INTEGER NOT NULL DEFAULT 0;

-- Dictionaries, mapped rows and what was sent.

ALTER TABLE strategy ADD from_id INTEGER REFERENCES strategy; -- the one that pulls its records, where it does not
ALTER TABLE run ADD sent INTEGER NOT NULL DEFAULT 0;
ALTER TABLE run ADD undelivered INTEGER NOT NULL DEFAULT 0; -- refused or unanswered
ALTER TABLE run ADD unmapped INTEGER NOT NULL DEFAULT 0;
ALTER TABLE run ADD waiting INTEGER NOT NULL DEFAULT 0;

-- Its definition goes once the entries in it have been moved to the tables below.
ALTER TABLE dictionary ADD version INTEGER NOT NULL DEFAULT 1;
CREATE TABLE dictionary_entry (
    dictionary_id INTEGER NOT NULL REFERENCES dictionary ON DELETE CASCADE,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (dictionary_id, key)
) WITHOUT ROWID;
CREATE TABLE dictionary_version (
    dictionary_id INTEGER NOT NULL REFERENCES dictionary ON DELETE CASCADE,
    number INTEGER NOT NULL,
    saved_ms INTEGER NOT NULL,
    note TEXT NOT NULL,
    unknown TEXT NOT NULL,
    fallback TEXT NOT NULL,
    added INTEGER NOT NULL,
    changed INTEGER NOT NULL,
    removed INTEGER NOT NULL,
    PRIMARY KEY (dictionary_id, number)
) WITHOUT ROWID;
-- What each version did to a key. NULL removes it.
CREATE TABLE dictionary_change (
    dictionary_id INTEGER NOT NULL REFERENCES dictionary ON DELETE CASCADE,
    key TEXT NOT NULL,
    number INTEGER NOT NULL,
    value TEXT,
    PRIMARY KEY (dictionary_id, key, number)
) WITHOUT ROWID;

-- The records that an entry was used for as their own code, by which a renamed or reused code is noticed.
CREATE TABLE code_owner (
    dictionary_id INTEGER NOT NULL REFERENCES dictionary ON DELETE CASCADE,
    key TEXT NOT NULL,
    dataset_id INTEGER NOT NULL REFERENCES dataset ON DELETE CASCADE,
    record_id INTEGER NOT NULL,
    version_id INTEGER NOT NULL, -- the record's last that had the code
    PRIMARY KEY (dictionary_id, key, dataset_id, record_id)
) WITHOUT ROWID;
CREATE INDEX code_owner_by_record ON code_owner (record_id);

-- How far a strategy has mapped its dataset, and where its rows were delivered.
CREATE TABLE route (
    strategy_id INTEGER PRIMARY KEY REFERENCES strategy ON DELETE CASCADE,
    fingerprint TEXT NOT NULL, -- of all that the mapping depends on, but for entries and other records
    version_id INTEGER NOT NULL, -- every version up to this one is mapped
    record_id INTEGER, -- while all is being mapped anew, the last record done
    address TEXT
);

-- The enums are those of Output, by number.
CREATE TABLE output (
    id INTEGER PRIMARY KEY,
    strategy_id INTEGER NOT NULL REFERENCES strategy ON DELETE CASCADE,
    record_id INTEGER NOT NULL,
    state INTEGER NOT NULL,
    cause INTEGER NOT NULL, -- the action that a waiting row is owed, and else a digest of its reason
    stale INTEGER NOT NULL DEFAULT 0,
    version_batch INTEGER NOT NULL,
    wish INTEGER NOT NULL,
    digest INTEGER NOT NULL,
    presence INTEGER NOT NULL DEFAULT 0,
    accepted_digest INTEGER NOT NULL DEFAULT 0,
    target_id TEXT NOT NULL DEFAULT '',
    setback INTEGER NOT NULL DEFAULT 0,
    call_key TEXT NOT NULL DEFAULT '',
    answer TEXT,
    reason TEXT,
    dictionaries TEXT,
    needs BLOB, -- the digests of its rows in link
    provides BLOB,
    body BLOB
);
CREATE UNIQUE INDEX output_by_record ON output (strategy_id, record_id);
CREATE INDEX output_by_state ON output (strategy_id, state, cause, record_id);
CREATE INDEX output_by_target_id ON output (strategy_id, target_id) WHERE target_id <> '';
CREATE INDEX output_stale ON output (strategy_id, record_id) WHERE stale;

-- An output needs a dictionary's key or a lookup's, or provides a lookup's. So a change finds just the rows it affects.
CREATE TABLE link (
    digest INTEGER NOT NULL,
    provides INTEGER NOT NULL,
    strategy_id INTEGER NOT NULL REFERENCES strategy ON DELETE CASCADE,
    record_id INTEGER NOT NULL,
    PRIMARY KEY (digest, provides, strategy_id, record_id)
) WITHOUT ROWID;

CREATE TABLE unmapped (
    strategy_id INTEGER NOT NULL REFERENCES strategy ON DELETE CASCADE,
    record_id INTEGER NOT NULL,
    dictionary_id INTEGER NOT NULL REFERENCES dictionary ON DELETE CASCADE,
    key TEXT NOT NULL,
    kind TEXT NOT NULL,
    former_key TEXT,
    holds INTEGER NOT NULL,
    PRIMARY KEY (strategy_id, record_id, dictionary_id, key)
) WITHOUT ROWID;
CREATE INDEX unmapped_by_key ON unmapped (dictionary_id, key, kind);
CREATE INDEX unmapped_by_former_key ON unmapped (dictionary_id, former_key) WHERE former_key IS NOT NULL;

CREATE TABLE sending (
    id INTEGER PRIMARY KEY,
    strategy_id INTEGER NOT NULL REFERENCES strategy ON DELETE CASCADE,
    record_id INTEGER NOT NULL,
    run_id INTEGER NOT NULL,
    at_ms INTEGER NOT NULL,
    action TEXT NOT NULL,
    call_key TEXT NOT NULL,
    repeatable INTEGER NOT NULL,
    version_batch INTEGER NOT NULL,
    digest INTEGER NOT NULL,
    target_id TEXT NOT NULL,
    outcome TEXT NOT NULL,
    answer TEXT,
    dictionaries TEXT,
    body BLOB
);
CREATE INDEX sending_by_record ON sending (strategy_id, record_id);
CREATE INDEX sending_by_run ON sending (run_id);
CREATE INDEX sending_open ON sending (strategy_id) WHERE outcome = 'open';

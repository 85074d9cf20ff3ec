-- Times are UTC: columns ending in _ms hold epoch milliseconds, and all others epoch seconds.
-- Names are labels. Rows refer to ids, which never change.

CREATE TABLE workspace (uuid TEXT NOT NULL, definition TEXT);
INSERT INTO workspace (uuid) VALUES (lower(hex(randomblob(16))));

-- A definition is its entry of the project file, less the names.
CREATE TABLE connection (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE,
    definition TEXT NOT NULL
);
CREATE TABLE dictionary (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE,
    definition TEXT NOT NULL
);
CREATE TABLE dataset (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    live INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE strategy (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE,
    connection_id INTEGER NOT NULL REFERENCES connection,
    dataset_id INTEGER NOT NULL REFERENCES dataset,
    definition TEXT NOT NULL
);

CREATE TABLE strategy_version (
    id INTEGER PRIMARY KEY,
    strategy_id INTEGER NOT NULL REFERENCES strategy ON DELETE CASCADE,
    saved_ms INTEGER NOT NULL,
    name TEXT NOT NULL,
    connection_id INTEGER REFERENCES connection ON DELETE SET NULL,
    definition TEXT NOT NULL
);
CREATE INDEX strategy_version_by_strategy ON strategy_version (strategy_id);

CREATE TABLE run (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- the batch number
    strategy_id INTEGER NOT NULL REFERENCES strategy ON DELETE CASCADE,
    kind TEXT NOT NULL,
    state TEXT NOT NULL,
    started_ms INTEGER NOT NULL,
    updated_ms INTEGER NOT NULL,
    window_from INTEGER,
    window_to INTEGER,
    resumes INTEGER,
    added INTEGER NOT NULL DEFAULT 0,
    changed INTEGER NOT NULL DEFAULT 0,
    unchanged INTEGER NOT NULL DEFAULT 0,
    failed INTEGER NOT NULL DEFAULT 0,
    deleted INTEGER NOT NULL DEFAULT 0,
    held INTEGER NOT NULL DEFAULT 0,
    late INTEGER NOT NULL DEFAULT 0,
    undated INTEGER NOT NULL DEFAULT 0,
    requests INTEGER NOT NULL DEFAULT 0,
    verdict TEXT,
    doubt TEXT,
    counted INTEGER,
    rereads INTEGER NOT NULL DEFAULT 0,
    warnings TEXT,
    error TEXT,
    progress INTEGER NOT NULL DEFAULT 0,
    activity TEXT,
    cancel_requested INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX run_by_strategy ON run (strategy_id);
CREATE INDEX run_running ON run (strategy_id) WHERE state = 'running';

-- Narrow, with payloads in version: wide rows under shuffled keys make a large init many times slower.
CREATE TABLE record (
    id INTEGER PRIMARY KEY,
    dataset_id INTEGER NOT NULL REFERENCES dataset ON DELETE CASCADE,
    source_id TEXT NOT NULL,
    number TEXT NOT NULL,
    name TEXT NOT NULL,
    enabled INTEGER NOT NULL,
    deleted INTEGER NOT NULL DEFAULT 0,
    missing INTEGER NOT NULL DEFAULT 0, -- gone from the source, and held by the deletion brake
    undated INTEGER NOT NULL,
    modified_at INTEGER,
    hash INTEGER NOT NULL, -- of the payload's bytes
    version_id INTEGER NOT NULL
);
CREATE UNIQUE INDEX record_by_source_id ON record (dataset_id, source_id);
CREATE INDEX record_by_number ON record (dataset_id, number);
CREATE INDEX record_flagged ON record (dataset_id) WHERE deleted OR missing OR undated;

-- Append-only. A record's history is the chain of previous_id, which spares an index on record_id.
CREATE TABLE version (
    id INTEGER PRIMARY KEY,
    record_id INTEGER NOT NULL,
    run_id INTEGER NOT NULL REFERENCES run ON DELETE CASCADE,
    previous_id INTEGER,
    stored_ms INTEGER NOT NULL,
    enabled INTEGER NOT NULL,
    deleted INTEGER NOT NULL,
    payload BLOB NOT NULL, -- the bytes that the source sent
    detail BLOB,
    decrypted BLOB
);
CREATE INDEX version_by_run ON version (run_id);

CREATE TABLE set_aside (
    id INTEGER PRIMARY KEY,
    run_id INTEGER NOT NULL REFERENCES run ON DELETE CASCADE,
    reason TEXT NOT NULL,
    payload BLOB NOT NULL
);
CREATE INDEX set_aside_by_run ON set_aside (run_id);

CREATE TABLE slice (
    id INTEGER PRIMARY KEY,
    run_id INTEGER NOT NULL REFERENCES run ON DELETE CASCADE,
    window_from INTEGER,
    window_to INTEGER,
    pass INTEGER NOT NULL,
    counted INTEGER,
    arrived INTEGER NOT NULL,
    calls INTEGER NOT NULL,
    outcome TEXT NOT NULL,
    reason TEXT
);
CREATE INDEX slice_by_run ON slice (run_id);

CREATE TABLE request (
    id INTEGER PRIMARY KEY,
    run_id INTEGER NOT NULL REFERENCES run ON DELETE CASCADE,
    at_ms INTEGER NOT NULL,
    method TEXT NOT NULL,
    url TEXT NOT NULL,
    body TEXT NOT NULL,
    status INTEGER NOT NULL,
    elapsed INTEGER NOT NULL, -- milliseconds
    row_count INTEGER,
    problem TEXT
);
CREATE INDEX request_by_run ON request (run_id);

-- Rows pulled in each second, for the chart.
CREATE TABLE throughput (
    at INTEGER NOT NULL,
    strategy_id INTEGER NOT NULL REFERENCES strategy ON DELETE CASCADE,
    pulled INTEGER NOT NULL,
    PRIMARY KEY (at, strategy_id)
) WITHOUT ROWID;

-- The newest row of a strategy is its watermark.
CREATE TABLE watermark (
    id INTEGER PRIMARY KEY,
    strategy_id INTEGER NOT NULL REFERENCES strategy ON DELETE CASCADE,
    value INTEGER NOT NULL,
    set_ms INTEGER NOT NULL,
    run_id INTEGER,
    reason TEXT NOT NULL,
    clock_offset INTEGER,
    scope TEXT NOT NULL
);
CREATE INDEX watermark_by_strategy ON watermark (strategy_id);

CREATE TABLE coverage (
    strategy_id INTEGER NOT NULL REFERENCES strategy ON DELETE CASCADE,
    window_from INTEGER NOT NULL,
    window_to INTEGER NOT NULL,
    proof TEXT NOT NULL,
    PRIMARY KEY (strategy_id, window_from)
) WITHOUT ROWID;

CREATE TABLE checkpoint (
    id INTEGER PRIMARY KEY,
    strategy_id INTEGER NOT NULL REFERENCES strategy ON DELETE CASCADE,
    kind TEXT NOT NULL,
    run_id INTEGER NOT NULL,
    fingerprint TEXT NOT NULL,
    state TEXT NOT NULL,
    seen BLOB,
    UNIQUE (strategy_id, kind)
);
-- The digests of the keys met in the slice being read, a row for each commit.
CREATE TABLE checkpoint_keys (
    checkpoint_id INTEGER NOT NULL REFERENCES checkpoint ON DELETE CASCADE,
    digests BLOB NOT NULL
);

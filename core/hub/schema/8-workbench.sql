-- What a person needs to look into records and requests.

ALTER TABLE request ADD call_key TEXT; -- of the sendings that it carried
ALTER TABLE request ADD headers TEXT;
ALTER TABLE request ADD reply_headers TEXT;

-- Each shelf of a strategy keeps only its newest bodies.
CREATE TABLE request_body (
    request_id INTEGER PRIMARY KEY REFERENCES request ON DELETE CASCADE,
    strategy_id INTEGER NOT NULL,
    shelf TEXT NOT NULL, -- 'failure', 'test', or else the kind of its run
    is_cut INTEGER NOT NULL,
    sent TEXT NOT NULL,
    reply TEXT NOT NULL
);
CREATE INDEX request_body_by_shelf ON request_body (strategy_id, shelf);

-- The one with an empty name has the columns that were last shown.
CREATE TABLE record_view (
    strategy_id INTEGER NOT NULL REFERENCES strategy ON DELETE CASCADE,
    name TEXT NOT NULL,
    definition TEXT NOT NULL,
    PRIMARY KEY (strategy_id, name)
) WITHOUT ROWID;

-- It outlasts its entry, so that restoring a version brings both back.
CREATE TABLE dictionary_remark (
    dictionary_id INTEGER NOT NULL REFERENCES dictionary ON DELETE CASCADE,
    key TEXT NOT NULL,
    remark TEXT NOT NULL,
    PRIMARY KEY (dictionary_id, key)
) WITHOUT ROWID;

-- Rows that were disabled in the target, and then updated by a request that says nothing of their state.
CREATE TABLE revived_row (
    strategy_id INTEGER NOT NULL REFERENCES strategy ON DELETE CASCADE,
    record_id INTEGER NOT NULL,
    PRIMARY KEY (strategy_id, record_id)
) WITHOUT ROWID;

CREATE INDEX run_of_test ON run (strategy_id) WHERE started_by = 'test';

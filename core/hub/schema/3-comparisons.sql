-- Comparisons of the hub with another side, and what people have said about their differences.

ALTER TABLE run ADD differences INTEGER NOT NULL DEFAULT 0;

-- Only for a run that was carried through.
CREATE TABLE comparison (
    run_id INTEGER PRIMARY KEY REFERENCES run ON DELETE CASCADE,
    strategy_id INTEGER NOT NULL,
    against TEXT NOT NULL,
    fields TEXT NOT NULL,
    key TEXT NOT NULL,
    other_columns TEXT NOT NULL,
    same INTEGER NOT NULL,
    is_newest INTEGER NOT NULL DEFAULT 1
);
CREATE INDEX comparison_by_strategy ON comparison (strategy_id);

-- The enums are those of ComparedRow, by number.
CREATE TABLE compared_row (
    id INTEGER PRIMARY KEY, -- the run's id in the upper half, and the position in the lower
    match INTEGER NOT NULL,
    cause INTEGER NOT NULL,
    unlinked INTEGER NOT NULL,
    record_id INTEGER,
    hub_number TEXT NOT NULL,
    number TEXT NOT NULL,
    fields TEXT, -- those that differ
    note TEXT,
    account TEXT NOT NULL, -- each side's verdict, the evidence and a suggestion
    hub BLOB,
    first BLOB, -- the other sides' rows. An = stands for the hub's
    second BLOB
);
CREATE INDEX compared_row_notable ON compared_row (id, match, cause, unlinked) WHERE match OR unlinked;

CREATE TABLE accepted_difference (
    strategy_id INTEGER NOT NULL REFERENCES strategy ON DELETE CASCADE,
    fingerprint INTEGER NOT NULL,
    note TEXT NOT NULL,
    PRIMARY KEY (strategy_id, fingerprint)
) WITHOUT ROWID;

-- The key under which a target or a file has a record, where a person has said so.
CREATE TABLE accepted_partner (
    strategy_id INTEGER NOT NULL REFERENCES strategy ON DELETE CASCADE,
    record_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    PRIMARY KEY (strategy_id, record_id)
) WITHOUT ROWID;

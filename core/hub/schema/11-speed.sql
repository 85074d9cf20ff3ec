-- Lookups, deliveries and saved views that stay quick in a large hub.

-- A deleted record provides the complement of a lookup's digest, so that live ones are found without reading it.
UPDATE output SET stale = max(stale, 1) WHERE provides NOTNULL AND record_id IN (SELECT id FROM record WHERE deleted);

-- From this version on, sending.body is 0 while output.body is the row that was sent.

-- Counts the times that rows were mapped anew although their records had not changed.
ALTER TABLE route ADD remappings INTEGER NOT NULL DEFAULT 0;

-- A comparison with the source alone counts for a trial, also once it has been pruned.
ALTER TABLE run ADD checks_source INTEGER NOT NULL DEFAULT 0;
UPDATE run SET checks_source = 1 WHERE id IN (SELECT run_id FROM comparison WHERE against -> 'sides' = '["source"]');

-- The records that pass a saved view's tests. It only saves time, and may be emptied.
CREATE TABLE view_match (
    strategy_id INTEGER NOT NULL REFERENCES strategy ON DELETE CASCADE,
    tests TEXT NOT NULL,
    context TEXT NOT NULL, -- all else that the answer depends on
    version_id INTEGER NOT NULL, -- records with a later version have yet to be tested
    records BLOB,
    PRIMARY KEY (strategy_id, tests)
);

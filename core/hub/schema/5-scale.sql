-- Keys in two tiers, and retention.

-- Shuffled keys touch a page of an index for each row of a commit. So new keys go to a small tier, which is merged
-- into the settled one in order and seldom. Kind 0 is the source's id, and kind 1 the code.
CREATE TABLE record_key (
    dataset_id INTEGER NOT NULL,
    settled INTEGER NOT NULL,
    kind INTEGER NOT NULL,
    key TEXT NOT NULL,
    record_id INTEGER NOT NULL,
    PRIMARY KEY (dataset_id, settled, kind, key, record_id)
) WITHOUT ROWID;
INSERT INTO record_key SELECT dataset_id, 1, 0, source_id, id FROM record ORDER BY dataset_id, source_id;
INSERT INTO record_key SELECT dataset_id, 1, 1, number, id FROM record ORDER BY dataset_id, number, id;
DROP INDEX record_by_source_id;
DROP INDEX record_by_number;
CREATE INDEX record_by_dataset ON record (dataset_id);
ALTER TABLE dataset ADD unsettled INTEGER NOT NULL DEFAULT 0; -- records whose keys are in the small tier

-- In days, with 0 for ever.
ALTER TABLE workspace ADD keep_requests INTEGER NOT NULL DEFAULT 30;
ALTER TABLE workspace ADD keep_details INTEGER NOT NULL DEFAULT 90;
ALTER TABLE workspace ADD keep_versions INTEGER NOT NULL DEFAULT 0;
ALTER TABLE workspace ADD pruned_at INTEGER;

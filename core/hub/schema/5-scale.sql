-- Keys in two tiers, and retention.

-- Shuffled keys touch a page of an index for each row of a commit. So a key is a short digest, of a record's dataset
-- and its source id or its code, and new ones gather in a small table that is merged into the large one seldom.
CREATE TABLE new_key (digest INTEGER NOT NULL, record_id INTEGER NOT NULL, PRIMARY KEY (digest, record_id)) WITHOUT ROWID;
CREATE TABLE old_key (digest INTEGER NOT NULL, record_id INTEGER NOT NULL, PRIMARY KEY (digest, record_id)) WITHOUT ROWID;
INSERT INTO old_key SELECT key_digest(dataset_id, 0, source_id), id FROM record
    UNION SELECT key_digest(dataset_id, 1, number), id FROM record;
DROP INDEX record_by_source_id;
DROP INDEX record_by_number;
CREATE INDEX record_by_dataset ON record (dataset_id);
ALTER TABLE workspace ADD new_keys INTEGER NOT NULL DEFAULT 0; -- the records in new_key

-- In days, with 0 for ever.
ALTER TABLE workspace ADD keep_requests INTEGER NOT NULL DEFAULT 30;
ALTER TABLE workspace ADD keep_details INTEGER NOT NULL DEFAULT 90;
ALTER TABLE workspace ADD keep_versions INTEGER NOT NULL DEFAULT 0;
ALTER TABLE workspace ADD pruned_at INTEGER;

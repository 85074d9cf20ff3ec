-- The change brake, which system is which, and where secrets may go.

ALTER TABLE run ADD braked INTEGER NOT NULL DEFAULT 0;

-- A waiting row has the cause -1 until its risks are found, and -2 until they are weighed.
-- A row is stale with 2 where an edit of the definitions has made it so.
ALTER TABLE output ADD clearance INTEGER NOT NULL DEFAULT 0;
ALTER TABLE output ADD edit TEXT;
ALTER TABLE output ADD late_until_ms INTEGER;
ALTER TABLE output ADD late_digest INTEGER NOT NULL DEFAULT 0;
UPDATE output SET cause = -1 WHERE state = 3;
CREATE INDEX output_late ON output (strategy_id) WHERE late_until_ms IS NOT NULL;

-- What an owed row could destroy, and what rows that went unasked have destroyed of late.
CREATE TABLE risk (
    id INTEGER PRIMARY KEY,
    strategy_id INTEGER NOT NULL REFERENCES strategy ON DELETE CASCADE,
    record_id INTEGER NOT NULL,
    kind INTEGER NOT NULL,
    field TEXT NOT NULL,
    edit TEXT,
    approved INTEGER NOT NULL DEFAULT 0,
    sent_ms INTEGER
);
CREATE INDEX risk_by_record ON risk (strategy_id, record_id);

ALTER TABLE route ADD strategy_version INTEGER NOT NULL DEFAULT 0; -- the last with which all was mapped
ALTER TABLE route ADD weighed_percent INTEGER; -- NULL where the risks must be weighed again
ALTER TABLE route ADD braked_base INTEGER; -- the delivered rows when the brake began to hold
ALTER TABLE route ADD siblings TEXT NOT NULL DEFAULT ''; -- the other strategies with its target, as last seen
ALTER TABLE route ADD census_of TEXT; -- the fields that were looked for in the records
ALTER TABLE route ADD census_version INTEGER;
UPDATE route SET strategy_version = (SELECT count(*) FROM strategy_version v WHERE v.strategy_id = route.strategy_id);

CREATE TABLE source_field (
    strategy_id INTEGER NOT NULL REFERENCES strategy ON DELETE CASCADE,
    path TEXT NOT NULL,
    witness_id INTEGER NOT NULL, -- a record that has it, or 0
    missed INTEGER NOT NULL, -- a record lacks it
    decides INTEGER NOT NULL, -- the filter reads it
    accepted INTEGER NOT NULL,
    PRIMARY KEY (strategy_id, path)
) WITHOUT ROWID;

-- The identities of the systems that records came from and rows went to.
ALTER TABLE dataset ADD source TEXT;
ALTER TABLE route RENAME address TO target;
-- The former one, until a person's word that it is the same has been tested. After a failed test, the one that failed.
ALTER TABLE route ADD other_target TEXT;
-- Why its target may have rows that the hub does not know of, and the last run before that was so.
ALTER TABLE strategy ADD unsure TEXT;
ALTER TABLE strategy ADD unsure_after INTEGER;
ALTER TABLE workspace ADD last_record_id INTEGER NOT NULL DEFAULT 0; -- given to a record that the hub no longer has

-- Every record up to this one has been asked for its detail.
ALTER TABLE dataset ADD detailed_id INTEGER NOT NULL DEFAULT 0;

-- A request that the target has been seen to take, or why it is stopped.
CREATE TABLE trial (
    strategy_id INTEGER NOT NULL REFERENCES strategy ON DELETE CASCADE,
    action TEXT NOT NULL,
    digest TEXT NOT NULL,
    stop TEXT,
    PRIMARY KEY (strategy_id, action)
) WITHOUT ROWID;

CREATE TABLE secret_origin (
    slot TEXT NOT NULL, -- a connection's id in the keychain, or an environment variable
    origin TEXT NOT NULL,
    PRIMARY KEY (slot, origin)
) WITHOUT ROWID;

-- What the scheduler has done, the figures behind the charts, and alerts. Enums are stored by name.

ALTER TABLE strategy ADD enabled_at INTEGER; -- when its schedules were turned on
ALTER TABLE run ADD started_by TEXT NOT NULL DEFAULT 'hand';
ALTER TABLE run ADD due INTEGER;
ALTER TABLE run ADD modified_from INTEGER;
ALTER TABLE run ADD modified_to INTEGER;
CREATE INDEX run_by_kind ON run (strategy_id, kind);

CREATE TABLE appointment (
    strategy_id INTEGER NOT NULL REFERENCES strategy ON DELETE CASCADE,
    line TEXT NOT NULL,
    seen_until INTEGER NOT NULL,
    due INTEGER,
    due_since INTEGER NOT NULL,
    obstacle TEXT,
    why TEXT,
    started INTEGER,
    PRIMARY KEY (strategy_id, line)
) WITHOUT ROWID;

CREATE TABLE skipped (
    id INTEGER PRIMARY KEY,
    strategy_id INTEGER NOT NULL REFERENCES strategy ON DELETE CASCADE,
    line TEXT NOT NULL,
    action TEXT NOT NULL,
    first_due INTEGER NOT NULL,
    last_due INTEGER NOT NULL,
    times INTEGER NOT NULL,
    obstacle TEXT NOT NULL,
    why TEXT NOT NULL,
    noted_at INTEGER NOT NULL
);
CREATE INDEX skipped_by_strategy ON skipped (strategy_id, noted_at);

-- Every row is counted twice: in its second, and in its hour.
CREATE TABLE activity (
    step INTEGER NOT NULL,
    at INTEGER NOT NULL,
    strategy_id INTEGER NOT NULL REFERENCES strategy ON DELETE CASCADE,
    pulled INTEGER NOT NULL,
    written INTEGER NOT NULL,
    failed INTEGER NOT NULL,
    PRIMARY KEY (step, at, strategy_id)
) WITHOUT ROWID;
INSERT INTO activity SELECT 1, at, strategy_id, pulled, 0, 0 FROM throughput;
INSERT INTO activity SELECT 3600, at - at % 3600, strategy_id, sum(pulled), 0, 0 FROM throughput GROUP BY 2, 3;
DROP TABLE throughput;

-- With no foreign key, since a throwaway hub counts calls to a connection that it does not have.
CREATE TABLE call_minute (
    connection_id INTEGER NOT NULL,
    at INTEGER NOT NULL,
    calls INTEGER NOT NULL,
    throttled INTEGER NOT NULL,
    elapsed INTEGER NOT NULL, -- milliseconds, as is the next
    slowest INTEGER NOT NULL,
    PRIMARY KEY (connection_id, at)
) WITHOUT ROWID;

CREATE TABLE vigil (
    strategy_id INTEGER PRIMARY KEY REFERENCES strategy ON DELETE CASCADE,
    pulled_at INTEGER,
    written_at INTEGER,
    pulled INTEGER NOT NULL DEFAULT 0,
    written INTEGER NOT NULL DEFAULT 0,
    waiting_since INTEGER,
    checked_at INTEGER,
    outcome TEXT,
    evidence TEXT
);

CREATE TABLE alert (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    strategy_id INTEGER NOT NULL REFERENCES strategy ON DELETE CASCADE,
    rule TEXT NOT NULL,
    text TEXT NOT NULL,
    fired_at INTEGER NOT NULL,
    announced_at INTEGER,
    resolved_at INTEGER,
    acknowledged INTEGER NOT NULL,
    snoozed_until INTEGER
);
CREATE INDEX alert_by_rule ON alert (strategy_id, rule);
CREATE UNIQUE INDEX alert_open ON alert (strategy_id, rule) WHERE resolved_at IS NULL;

CREATE TABLE alert_event (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    alert_id INTEGER NOT NULL REFERENCES alert ON DELETE CASCADE,
    kind TEXT NOT NULL,
    at INTEGER NOT NULL,
    text TEXT NOT NULL
);
CREATE INDEX alert_event_by_alert ON alert_event (alert_id);

CREATE TABLE channel (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE,
    definition TEXT NOT NULL,
    last_call INTEGER,
    problem TEXT
);

CREATE TABLE notification (
    id INTEGER PRIMARY KEY,
    event_id INTEGER NOT NULL REFERENCES alert_event ON DELETE CASCADE,
    channel_id INTEGER NOT NULL REFERENCES channel ON DELETE CASCADE,
    state TEXT NOT NULL DEFAULT 'waiting',
    attempts INTEGER NOT NULL DEFAULT 0,
    next_try INTEGER NOT NULL,
    problem TEXT
);
CREATE INDEX notification_by_event ON notification (event_id);
CREATE INDEX notification_waiting ON notification (channel_id) WHERE state = 'waiting';

CREATE TABLE rollout_mark (
    strategy_id INTEGER NOT NULL REFERENCES strategy ON DELETE CASCADE,
    step TEXT NOT NULL,
    at INTEGER NOT NULL,
    reason TEXT NOT NULL,
    kept TEXT,
    PRIMARY KEY (strategy_id, step)
) WITHOUT ROWID;

-- Times are Unix seconds. A step counts a game's published reports; the lobby is step 0.

CREATE TABLE games (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    channel_id   INTEGER NOT NULL,
    guild_id     INTEGER,
    organiser_id INTEGER NOT NULL,
    gm_id        INTEGER,
    scenario     BLOB    NOT NULL,
    secret       TEXT    NOT NULL,
    period       INTEGER,
    status       TEXT    NOT NULL,
    step         INTEGER NOT NULL,
    snapshot     BLOB,
    opened_at    REAL    NOT NULL,
    deadline     REAL,
    wake_at      REAL,
    faulted      INTEGER NOT NULL,
    result       TEXT
);
CREATE UNIQUE INDEX one_open_game_a_channel ON games (channel_id) WHERE status != 'over';
CREATE INDEX games_by_channel ON games (channel_id, id);
CREATE INDEX games_by_wake ON games (wake_at) WHERE wake_at IS NOT NULL;

CREATE TABLE seats (
    game_id   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    position  INTEGER NOT NULL,
    side      TEXT    NOT NULL,
    user_id   INTEGER,
    join_id   TEXT    NOT NULL,
    units     TEXT,
    ready     INTEGER NOT NULL,
    late      INTEGER NOT NULL,
    wants_end INTEGER NOT NULL,
    last_act  TEXT,
    held      TEXT    NOT NULL,
    unsaved   TEXT    NOT NULL,
    PRIMARY KEY (game_id, position)
) WITHOUT ROWID;
CREATE INDEX seats_by_user ON seats (user_id);

CREATE TABLE snapshots (
    game_id  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    step     INTEGER NOT NULL,
    snapshot BLOB    NOT NULL,
    deadline REAL,
    PRIMARY KEY (game_id, step)
);

CREATE TABLE events (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    step    INTEGER NOT NULL,
    turn    INTEGER NOT NULL,
    events  BLOB    NOT NULL,
    PRIMARY KEY (game_id, step, turn)
);
CREATE INDEX events_by_turn ON events (game_id, turn, step);

-- A row with no side goes to the channel `destination`; one with a side goes by DM to the user `destination`.
-- With no due time it is parked until the game's next commit.
CREATE TABLE outbox (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    step        INTEGER NOT NULL,
    topic       TEXT    NOT NULL,
    destination INTEGER NOT NULL,
    side        TEXT,
    attempts    INTEGER NOT NULL DEFAULT 0,
    due_at      REAL             DEFAULT 0
);
CREATE INDEX outbox_queues ON outbox (game_id, destination, id);

CREATE TABLE direct_channels (
    user_id    INTEGER PRIMARY KEY,
    channel_id INTEGER,
    closed     INTEGER NOT NULL
);

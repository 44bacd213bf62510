-- Times are Unix seconds. A step counts a game's published reports; the lobby is step 0.
-- bot/store/records.py says what each column means. Lists and structs are JSON.

CREATE TABLE games (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    channel_id   INTEGER NOT NULL,
    guild_id     INTEGER,
    organiser_id INTEGER NOT NULL,
    gm_id        INTEGER,
    scenario     TEXT    NOT NULL,
    secret       TEXT    NOT NULL,
    status       TEXT    NOT NULL,
    step         INTEGER NOT NULL,
    lineage      TEXT    NOT NULL,
    snapshot     BLOB,
    clock        TEXT    NOT NULL,
    wake_at      REAL,
    result       TEXT,
    motions      TEXT    NOT NULL,
    carried      TEXT    NOT NULL,
    veterans     TEXT    NOT NULL,
    serial       INTEGER NOT NULL
);
CREATE UNIQUE INDEX one_open_game_a_channel ON games (channel_id) WHERE status != 'over';
CREATE INDEX games_by_channel ON games (channel_id, id);
CREATE INDEX games_by_wake ON games (wake_at) WHERE wake_at IS NOT NULL;

CREATE TABLE seats (
    game_id  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    position INTEGER NOT NULL,
    user_id  INTEGER,
    seat     TEXT    NOT NULL,
    PRIMARY KEY (game_id, position)
) WITHOUT ROWID;
CREATE INDEX seats_by_user ON seats (user_id);

CREATE TABLE snapshots (
    game_id  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    step     INTEGER NOT NULL,
    snapshot BLOB    NOT NULL,
    PRIMARY KEY (game_id, step)
);

CREATE TABLE events (
    id      INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    step    INTEGER NOT NULL,
    turn    INTEGER NOT NULL,
    events  BLOB    NOT NULL
);
CREATE INDEX events_by_step ON events (game_id, step);
CREATE INDEX events_by_turn ON events (game_id, turn);

-- A row with no side goes to the channel `destination`; one with a side goes by DM to the user `destination`.
-- With no due time it is parked until the game's next commit.
CREATE TABLE outbox (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    step        INTEGER NOT NULL,
    topic       TEXT    NOT NULL,
    destination INTEGER NOT NULL,
    side        TEXT,
    note        TEXT    NOT NULL,
    attempts    INTEGER NOT NULL DEFAULT 0,
    due_at      REAL             DEFAULT 0
);
CREATE INDEX outbox_queues ON outbox (game_id, destination, id);

CREATE TABLE direct_channels (
    user_id    INTEGER PRIMARY KEY,
    channel_id INTEGER,
    closed     INTEGER NOT NULL
);

CREATE TABLE preferences (
    user_id     INTEGER PRIMARY KEY,
    preferences TEXT NOT NULL
);

-- One row: when the bot was last known to be up, and all the time that it has ever been down.
CREATE TABLE uptime (
    alive_at REAL,
    lost     REAL NOT NULL
);
INSERT INTO uptime VALUES (NULL, 0);

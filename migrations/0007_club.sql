-- bot/store/records.py says what these hold.
ALTER TABLE games ADD COLUMN winners TEXT NOT NULL DEFAULT 'null';
ALTER TABLE games ADD COLUMN stakes TEXT NOT NULL DEFAULT '{}';
CREATE INDEX games_by_organiser ON games (organiser_id, status);

-- How each game went for each person. A rated result outlives its game. `counted` is 0 until the ladder has taken it in.
CREATE TABLE results (
    game_id  INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    guild_id INTEGER,
    rules    TEXT    NOT NULL,
    title    TEXT    NOT NULL,
    team     TEXT    NOT NULL,
    verdict  TEXT    NOT NULL,
    rated    INTEGER NOT NULL,
    at       REAL    NOT NULL,
    counted  INTEGER NOT NULL,
    PRIMARY KEY (game_id, user_id)
) WITHOUT ROWID;
CREATE INDEX results_by_user ON results (user_id, at, guild_id, rated, verdict);
CREATE INDEX results_to_count ON results (at, game_id) WHERE NOT counted;

-- Each server's ladder for each game. `mu` and `sigma` are OpenSkill's, and `rating` is the figure that is shown.
CREATE TABLE standings (
    guild_id INTEGER NOT NULL,
    rules    TEXT    NOT NULL,
    user_id  INTEGER NOT NULL,
    mu       REAL    NOT NULL,
    sigma    REAL    NOT NULL,
    rating   INTEGER NOT NULL,
    won      INTEGER NOT NULL,
    drawn    INTEGER NOT NULL,
    lost     INTEGER NOT NULL,
    PRIMARY KEY (guild_id, rules, user_id)
) WITHOUT ROWID;
CREATE INDEX standings_by_rating ON standings (guild_id, rules, rating);
CREATE INDEX standings_by_user ON standings (user_id);

-- A channel's latest league. It needs attention while `changes` is ahead of `attended`, but not before `retry_at`.
CREATE TABLE leagues (
    id         INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL UNIQUE,
    guild_id   INTEGER NOT NULL,
    league     TEXT    NOT NULL,
    changes    INTEGER NOT NULL DEFAULT 0,
    attended   INTEGER NOT NULL DEFAULT 0,
    retry_at   REAL    NOT NULL DEFAULT 0
);
CREATE INDEX leagues_to_attend ON leagues (retry_at) WHERE changes > attended;

-- Servers that removed the bot. `at` leaves out all the time that the bot had been down by then.
CREATE TABLE departed_servers (
    guild_id INTEGER PRIMARY KEY,
    at       REAL NOT NULL
);

-- What lets a browser in to a game's table: the links that were sent, and the cookies that they were swapped for.
CREATE TABLE passes (
    digest     BLOB PRIMARY KEY,
    game_id    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user_id    INTEGER NOT NULL,
    role       TEXT NOT NULL,
    is_link    INTEGER NOT NULL,
    expires_at REAL NOT NULL
);
CREATE INDEX passes_by_holder ON passes (game_id, user_id);

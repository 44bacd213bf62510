-- Who assists the GM of each game. The game's desk is the record, and this finds a person's games.
CREATE TABLE assistants (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (game_id, user_id)
) WITHOUT ROWID;
CREATE INDEX assistants_by_user ON assistants (user_id);

-- The pictures that GMs have sent. A name is random, and only the events that carry the picture give it.
CREATE TABLE illustrations (
    name    TEXT PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    picture BLOB NOT NULL
);
CREATE INDEX illustrations_by_game ON illustrations (game_id);

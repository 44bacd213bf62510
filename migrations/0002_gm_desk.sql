-- bot/store/desk.py says what a desk holds.
ALTER TABLE games ADD COLUMN desk TEXT NOT NULL DEFAULT '{}';
CREATE INDEX games_by_gm ON games (gm_id) WHERE gm_id IS NOT NULL;

-- An uploaded map. It is apart from its game's row, which is rewritten at every order.
CREATE TABLE pictures (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    picture BLOB NOT NULL
);

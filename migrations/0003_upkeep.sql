CREATE INDEX games_by_guild ON games (guild_id, status, organiser_id);
CREATE INDEX outbox_by_due ON outbox (due_at) WHERE due_at IS NOT NULL;

-- Games whose channel was deleted, or whose server removed the bot. `barrier` says which. They are purged in time.
CREATE TABLE departures (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    barrier TEXT NOT NULL,
    at      REAL NOT NULL
);

-- The logins of the last day, which Discord counts.
CREATE TABLE logins (
    at REAL NOT NULL
);

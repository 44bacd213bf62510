-- What people are called on Discord, since a mention may show as a bare number.
CREATE TABLE names (
    user_id INTEGER PRIMARY KEY,
    name    TEXT NOT NULL
);

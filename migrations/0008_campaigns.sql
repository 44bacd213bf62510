-- A campaign's plan, rosters and story, as compressed JSON. It names no person. Its id is that of its first game.
CREATE TABLE campaigns (
    id       INTEGER PRIMARY KEY,
    campaign BLOB NOT NULL
);
ALTER TABLE games ADD COLUMN campaign_id INTEGER;
CREATE INDEX games_by_campaign ON games (campaign_id, id) WHERE campaign_id IS NOT NULL;
CREATE TRIGGER a_campaign_goes_with_its_last_game AFTER DELETE ON games WHEN old.campaign_id IS NOT NULL BEGIN
    DELETE FROM campaigns WHERE id = old.campaign_id
    AND NOT EXISTS (SELECT 1 FROM games WHERE campaign_id = old.campaign_id);
END;

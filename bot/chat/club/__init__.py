"""The club on Discord: finding a game, challenges, records, ladders and leagues."""

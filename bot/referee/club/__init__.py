"""The club: challenges, rated games, ladders and leagues."""

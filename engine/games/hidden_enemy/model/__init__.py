"""The game's data, and the sums on it that the rules and the players' side both use."""

"""The veteran: the regular player, with its companies' jobs tested in imagined games."""

"""Forces that players bring to a battle and take away from it, in terms that name no game."""

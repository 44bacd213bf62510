"""`/force`, and the private panel in which a player builds a force by taps."""

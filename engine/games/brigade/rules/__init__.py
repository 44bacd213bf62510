"""How a turn is played."""

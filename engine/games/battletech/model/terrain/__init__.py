"""What a hex holds, how that is written, and what the battle has done to it."""

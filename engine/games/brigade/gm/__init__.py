"""What a GM may do to a battle, and what only the GM is told."""

"""What a GM can do: edit the position, and play the enemy."""

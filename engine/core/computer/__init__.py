"""What every game's computer player shares: its levels, its reasons, and the veteran's search."""

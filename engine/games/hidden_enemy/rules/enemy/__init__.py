"""How the enemy appears, hides, fights and runs."""

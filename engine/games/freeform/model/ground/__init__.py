"""The map: its grid, its scale and its painted terrain."""

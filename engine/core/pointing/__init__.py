"""Pointing at the map: its places by name, the orders that fit a unit or a place, and what-if questions."""

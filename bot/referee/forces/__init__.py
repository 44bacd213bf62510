"""Bringing forces to a lobby, and taking away what a battle leaves of them."""

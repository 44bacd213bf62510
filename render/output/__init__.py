"""Puts whole pictures together, and encodes them."""

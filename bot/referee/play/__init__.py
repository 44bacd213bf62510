"""A game under way: orders, resolutions, look-ups and the end."""

"""How a pilot turns a standing order into a flight."""

"""The scenario file, and the opening position."""

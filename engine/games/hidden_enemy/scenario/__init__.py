"""Reads and checks a scenario, and sets up its opening position."""

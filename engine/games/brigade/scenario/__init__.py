"""Reads a scenario file into an opening position."""

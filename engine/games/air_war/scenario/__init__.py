"""Reads and checks scenario files."""

"""Puts a line that has no reading into words that have one, and keeps all that it says."""

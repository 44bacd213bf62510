"""Draws the counters, lines, labels and margins of a map."""

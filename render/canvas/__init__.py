"""Colours, lines, text and the cache that all drawing shares."""

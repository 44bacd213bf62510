"""Reads counters from a pasted spreadsheet or list."""

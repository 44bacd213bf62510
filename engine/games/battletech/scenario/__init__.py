"""Reads scenarios and MegaMek files, and builds the opening position."""

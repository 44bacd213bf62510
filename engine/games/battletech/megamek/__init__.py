"""Reads the unit and map files of the MegaMek program."""

"""Plays a turn."""

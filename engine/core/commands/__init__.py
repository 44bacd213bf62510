"""Reads players' orders and the GM's edits."""

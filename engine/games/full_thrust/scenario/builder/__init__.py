"""Reads the ship and fleet files of the Full Thrust ship builder."""

"""Reads and checks a scenario's set-up."""

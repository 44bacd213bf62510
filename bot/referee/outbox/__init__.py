"""Sends the messages that games owe."""

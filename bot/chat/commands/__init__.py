"""Slash commands, buttons and forms, and their handlers."""

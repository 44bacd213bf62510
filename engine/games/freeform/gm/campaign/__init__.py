"""Edits for a chain of command, and for the books that the bot keeps."""

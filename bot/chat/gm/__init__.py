"""The GM's commands, buttons and messages."""

"""Everything Discord: commands, buttons, the layout of messages and their delivery."""

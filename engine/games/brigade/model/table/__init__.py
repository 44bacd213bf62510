"""The table: its squares, terrain, named places and lines of sight."""

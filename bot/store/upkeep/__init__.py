"""The database file itself: its lock, migrations, backups and restores."""

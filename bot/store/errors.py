"""Why the database could not be used."""


class StoreError(Exception):
    """The database cannot be used. The message says why."""


class DiskFullError(StoreError):
    """A write found no room, so its transaction was rolled back."""


class ClosedError(StoreError):
    """The bot is stopping."""

"""Why the database could not be used."""


class StoreError(Exception):
    """The database cannot be used. The message says why."""


class StalledError(StoreError):
    """Nothing can be written for now. It may work later."""


class LockedError(StalledError):
    """Another program would not let go of the write lock."""


class DiskFullError(StalledError):
    """A write found no room, so its transaction was rolled back."""


class ClosedError(StoreError):
    """The bot is stopping."""

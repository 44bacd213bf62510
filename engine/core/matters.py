"""What a resolution leaves for the GM to judge."""

from enum import Enum

from msgspec import Struct


class Kind(Enum):
    ENCOUNTER = "encounter"
    INTERCEPTION = "interception"
    FREE_TEXT = "free text"
    THRESHOLD = "threshold"


class Remedy(Struct, frozen=True):
    """A ready-made ruling."""

    label: str
    """Short enough for a button."""
    edit: str
    """As the GM would type it, to alter the result."""


class Matter(Struct, frozen=True):
    """If the GM does nothing about it, the result stands as it is."""

    kind: Kind
    text: str
    """One line of plain text, which may quote a player."""
    sides: tuple[str, ...]
    """Those that it concerns."""
    choices: tuple[Remedy, ...] = ()
    place: str = ""
    """Where it is, as it would be typed."""

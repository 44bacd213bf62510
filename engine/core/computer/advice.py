"""The computer's levels, and orders that say why they are given."""

from collections.abc import Sequence

from msgspec import Struct

from engine.core.errors import OrderError
from engine.core.reports.prose import listed

GREEN, REGULAR, VETERAN = "green", "regular", "veteran"
LEVELS = {GREEN: "makes a beginner's mistakes", REGULAR: "plays soundly", VETERAN: "thinks ahead"}


class Tip(Struct, frozen=True):
    line: str
    why: str = ""
    """A few words in lower case, with no full stop, such as "to bring its guns to bear on RE"."""


Advice = Sequence[Tip | str]
"""A bare line gives no reason."""


def level_named(typed: str) -> str:
    if (level := typed.strip().casefold()) not in LEVELS:
        raise OrderError(f"There is no level called “{typed[:40]}”. Try {listed(LEVELS, 'or')}.")
    return level

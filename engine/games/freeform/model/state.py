"""The whole position, secrets included."""

from functools import cached_property

from msgspec import field

from engine.games.freeform.model.common import Common
from engine.games.freeform.model.pieces import Counter, Dispatch, Marker, Sighting


class State(Common, kw_only=True, dict=True):
    ghost_turns: int
    salt: int = 0
    """Thrown in secret at the start, so that nobody can test a guess at the position against a new counter's id."""
    counters: dict[str, Counter] = field(default_factory=dict)
    markers: list[Marker] = field(default_factory=list)
    sightings: dict[str, dict[str, Sighting]] = field(default_factory=dict)
    """By side and alias. They are taken as a turn begins to resolve, so never from a result that the GM alters."""
    dispatches: dict[str, Dispatch] = field(default_factory=dict)
    dispatches_sent: int = 0
    stirred: list[str] = field(default_factory=list)
    """The sides that wrote to the GM or got a message last turn."""

    @cached_property
    def header(self) -> list[str]:
        """The columns of the list being pasted. It is not saved, so it lasts for one batch of edits."""
        return []

"""Running on: while every side agrees, quiet turns are played without asking anyone.

A run stops only at the phase that the game marks as its checkpoint, and then for every side at once. It also
stops there by secret chance. So nobody can tell whether a stop was another side's doing.
"""

from collections.abc import Iterator

from msgspec import Struct

from engine.core.commands.words import Words
from engine.core.errors import OrderError

STOP_CHANCE = 1 / 7
LONGEST_RUN = 12
"""In turns."""

_RUN = ("run on", "run on until something happens")
_HALT = ("run off", "run on off", "stop running", "stop running on")
_FILLERS = ("me", "up", "when", "if", "an", "any", "the", "enemy", "is", "comes", "at", "within")


class Run(Struct, frozen=True, omit_defaults=True):
    """One side's part in it. `on` lasts until the next stop, and the trigger until it fires or is changed."""

    on: bool = False
    wake_within: float | None = None


class RunOrders(Struct):
    on: bool | None = None
    wake_within: float | None = None
    """Zero takes the trigger off."""

    def read(self, words: Words) -> bool:
        """Take the order if it is one of ours."""
        text = " ".join(words.rest)
        if text in _RUN or text in _HALT:
            self.on = text in _RUN
        elif words.rest[:2] == ["run", "on"]:
            raise OrderError("Give `run on` by itself. To stop as the enemy nears, add `wake me within 6`.")
        elif words.rest[0] == "wake" and (text.startswith(("wake me", "wake within", "wake when", "wake off"))):
            self.wake_within = _read_trigger(words)
        else:
            return False
        return True

    def entries(self) -> Iterator[tuple[str, str]]:
        """Each order, with what it will do."""
        if self.on:
            yield "run on", "if every side says so, turns are played by standing orders until something happens"
        elif self.on is False:
            yield "run off", "you are asked for orders as usual"
        if self.wake_within:
            yield f"wake me within {self.wake_within:g}", "a run stops once a known enemy is that close"
        elif self.wake_within == 0:
            yield "wake me never", "the enemy's distance no longer stops a run"

    def applied_to(self, run: Run) -> Run:
        wake_within = run.wake_within if self.wake_within is None else self.wake_within or None
        return Run(run.on if self.on is None else self.on, wake_within)


def _read_trigger(words: Words) -> float:
    words.take()
    words.take_while(_FILLERS.__contains__)
    distance = 0 if words.accept("never", "off") else round(words.number("the distance, as in `wake me within 6`"), 2)
    words.accept("hexes", "hex", "inches", "cm")
    if words or not 0 <= distance <= 9999:
        raise OrderError("Give one distance, as in `wake me within 6`, or `wake me never`.")
    return distance

"""Running on: while every side agrees, quiet turns are played without asking anyone.

A run stops only at the phase that the game marks as its checkpoint, and then for every side at once. It also
stops there by secret chance. So nobody can tell whether a stop was another side's doing.
"""

from collections.abc import Iterator

from msgspec import Struct

STOP_CHANCE = 1 / 7
LONGEST_RUN = 12
"""In turns."""


class Run(Struct, frozen=True, omit_defaults=True):
    """One side's part in it. `on` lasts until the next stop, and the trigger until it fires or is changed."""

    on: bool = False
    wake_within: float | None = None


class RunOrders(Struct):
    on: bool | None = None
    wake_within: float | None = None
    """Zero takes the trigger off."""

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

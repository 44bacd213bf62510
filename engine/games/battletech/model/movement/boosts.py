"""MASC and superchargers: which a 'Mech can use, and the roll that each needs."""

from msgspec.structs import replace

from engine.core.errors import OrderError
from engine.games.battletech.model.designs import Part
from engine.games.battletech.model.mech import Mech

MASC, SUPERCHARGER = "MASC", "supercharger"
BOOSTS = {MASC: Part.MASC, SUPERCHARGER: Part.SUPERCHARGER}
NEEDS = (3, 5, 7, 11, 13)
"""On successive turns of use."""


def boosts_of(mech: Mech) -> tuple[str, ...]:
    return tuple(name for name, part in BOOSTS.items() if mech.working(part) and mech.can_run)


def boost_number(mech: Mech, name: str) -> int:
    return NEEDS[min(len(NEEDS) - 1, mech.strain.get(name, (0, False))[0])]


def boosted(mech: Mech, boosts: tuple[str, ...]) -> Mech:
    """A copy with these switched on. Raises OrderError."""
    if missing := [name for name in boosts if name not in boosts_of(mech)]:
        raise OrderError(f"{mech.name} has no working {missing[0]} that it can run with.")
    return replace(mech, now=replace(mech.now, boosts=boosts))


def strain_after(mech: Mech) -> dict[str, tuple[int, bool]]:
    """At the end of a turn. After one turn of rest, the next roll is a step below the last that was made."""
    rested = {name: (step - 1 - was_used, False) for name, (step, was_used) in mech.strain.items()}
    used = {name: (min(len(NEEDS), mech.strain.get(name, (0, False))[0] + 1), True) for name in mech.now.boosts}
    return {name: strain for name, strain in (rested | used).items() if strain[0] > 0}

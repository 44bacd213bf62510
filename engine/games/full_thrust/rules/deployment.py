"""Secret, simultaneous deployment."""

from collections.abc import Mapping
from random import Random

from engine.core.umpire import Umpire
from engine.games.full_thrust.model.movement import place_text
from engine.games.full_thrust.model.plan import Plan
from engine.games.full_thrust.model.state import State
from engine.geometry.table import Box, Point

MAX_SLIDE = 6


def offer_formations(state: State, umpire: Umpire) -> None:
    """Give each side the scenario's formation, slid sideways so that the enemy cannot know where it is."""
    for side, fleet in state.battle.fleets.items():
        formation = {ship.id: ship.at for ship in state.afloat(side)}
        if fleet.zone:
            formation = _slid(formation, fleet.zone, umpire.private(side))
        state.secrets[side].formation = formation


def _slid(formation: dict[str, Point], zone: Box, random: Random) -> dict[str, Point]:
    extent = Box.around(formation.values())
    slide = random.randint(
        -min(MAX_SLIDE, int(extent.left - zone.left)), min(MAX_SLIDE, int(zone.right - extent.right))
    )
    return {ship: (x + slide, y) for ship, (x, y) in formation.items()}


def deploy(state: State, plans: Mapping[str, Plan], umpire: Umpire) -> None:
    for side, secrets in state.secrets.items():
        for ship, place in (secrets.formation | plans[side].places).items():
            state.ships[ship].at = place
            umpire.announce(f"{state.ships[ship].name} deploys at {place_text(place)}.")
        secrets.formation = {}
    umpire.announce(f"{'Both' if len(state.secrets) == 2 else 'All'} fleets have deployed.", headline=True)

"""Infantry and its carriers."""

from engine.games.brigade.model.battle import Battle
from engine.games.brigade.model.force import Force
from engine.games.brigade.model.formations import DISMOUNT_AHEAD, put
from engine.games.brigade.model.pieces import Stand, Works
from engine.games.brigade.model.table.grid import kept_inside
from engine.geometry.table import advance, within

BOARDING_RANGE = 5


def stragglers(force: Force) -> dict[str, Stand]:
    """The infantry that is to ride and is still on foot."""
    return {each.id: each for each in force.on_table() if each.rides and not force.stands[each.carrier].is_dispersed}


def mount(force: Force) -> None:
    for rider in stragglers(force).values():
        carrier = force.stands[rider.carrier]
        if within(rider.at, carrier.at, BOARDING_RANGE):
            rider.aboard, rider.at, rider.works, rider.gone_to_ground = True, carrier.at, Works.NONE, False


def dismount(battle: Battle, force: Force) -> None:
    """Infantry gets down once its carrier has stopped."""
    for rider in force.living():
        if rider.aboard and not rider.rides:
            carrier = force.stands[rider.carrier]
            if carrier.halted or not carrier.route:
                rider.aboard, rider.heading, rider.trail = False, carrier.heading, carrier.trail[-1:]
                rider.route, rider.halted = carrier.route, carrier.halted
                put(battle, rider, kept_inside(battle.table, advance(carrier.at, carrier.heading, DISMOUNT_AHEAD)))


def carry(force: Force) -> None:
    for rider in force.living():
        if rider.aboard:
            rider.at = force.stands[rider.carrier].at


def passengers(force: Force, carrier: Stand) -> list[Stand]:
    return [
        each for each in force.stands.values() if each.carrier == carrier.id and each.aboard and not each.is_dispersed
    ]

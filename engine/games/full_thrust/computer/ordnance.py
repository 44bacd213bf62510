"""What fighters, salvoes and point defence do on average, in the Fleet Book."""

from engine.games.full_thrust.model.fire import mean_damage
from engine.games.full_thrust.model.fittings import Fighters, Kind
from engine.games.full_thrust.model.fleet_book.defences import ADFC_RANGE
from engine.games.full_thrust.model.fleet_book.fighters import BOMBERS, is_spent
from engine.games.full_thrust.model.units import FighterGroup, Ship
from engine.games.full_thrust.model.view import View
from engine.geometry.table import within

PER_PDS, PER_CLASS_1 = 0.8, 0.4
"""Fighters or missiles shot down."""
PER_TORPEDO_FIGHTER = 2.5
RUNS = 3
"""About how many attacks a group lives to make."""


def kills_by(ship: Ship) -> float:
    """Of its own point defence, in a turn."""
    return ship.is_in_control * (PER_PDS * len(ship.working(Kind.PDS)) + PER_CLASS_1 * len(ship.working(Kind.BEAM_1)))


def cover_from(ship: Ship) -> float:
    """The kills that it can lend to a friend."""
    return PER_PDS * len(ship.working(Kind.PDS)) if ship.is_in_control and ship.working(Kind.ADFC) else 0


def defence_of(view: View, ship: Ship) -> float:
    """Its kills, with those of the friends that are near enough to guard it."""
    guards = view.remembered(("guards", ship.side), lambda: list(filter(cover_from, view.afloat(ship.side))))
    near = (each for each in guards if each is not ship and within(each.at, ship.at, ADFC_RANGE))
    return view.remembered(("defence", ship.id), lambda: kills_by(ship) + sum(map(cover_from, near)))


def salvo_damage(kills: float) -> float:
    """A die of missiles less the kills, each of which does a die."""
    return 3.5 * max(0, 6.5 - kills) ** 2 / 12


def punch(design: Fighters, screen: int) -> float:
    """The damage of one fighter's attack on a ship."""
    if design.type in ("interceptor", "torpedo"):
        return PER_TORPEDO_FIGHTER * (design.type == "torpedo")
    return mean_damage(int(design.type == "attack"), screen, rerolls=True)


def dogfight_kills(design: Fighters, foe: Fighters) -> float:
    """By one fighter."""
    if design.type in BOMBERS:
        return 1 / 6
    return mean_damage(int(design.type == "interceptor"), foe.heavy, rerolls=True)


def menace(view: View, group: FighterGroup) -> float:
    """The damage that one of its fighters may yet do. An interceptor counts for the fighters that it would kill."""
    if is_spent(group):
        return 0
    runs = min(RUNS, group.endurance, view.battle.turn_limit - view.turn + 1)
    if group.design.type == "torpedo":
        return PER_TORPEDO_FIGHTER
    return runs * (punch(group.design, 1) or 0.5)


def air_superiority(view: View) -> float:
    """The damage that its fighters may do beyond what the enemy's may, as a share of a side's hull."""

    def work_out() -> float:
        rivals = max(1, len({ship.side for ship in view.enemies(view.side)}))
        power = (
            each.strength * menace(view, each) * (1 if each.side == view.side else -1 / rivals)
            for each in view.groups()
        )
        return sum(power) * (rivals + 1) / sum(ship.hull for ship in view.afloat())

    return view.remembered("air superiority", work_out)

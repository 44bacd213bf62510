"""Fighters and salvoes in a sketch."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from msgspec import Struct

from engine.games.full_thrust.computer.fighters import HUNTING_RANGE
from engine.games.full_thrust.computer.ordnance import dogfight_kills, menace, punch, salvo_damage
from engine.games.full_thrust.model.fittings import Fighters
from engine.games.full_thrust.model.fleet_book import fighters
from engine.games.full_thrust.model.fleet_book.defences import ADFC_RANGE
from engine.games.full_thrust.model.fleet_book.fighters import BOMBERS, REACH, SECONDARY_MOVE, WAVE
from engine.games.full_thrust.model.plan import Duty
from engine.games.full_thrust.model.units import FighterGroup
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.veteran.sketch import Piece, spot

WIPED_OUT = 0.3
"""In fighters."""


class Wing(Struct, eq=False):
    id: str
    side: str
    design: Fighters
    carrier: str
    at: complex
    strength: float
    endurance: int
    is_flying: bool
    move: float
    menace: float
    """Of each fighter, for each turn of endurance."""
    duty: Duty | None = None
    target: str = ""


def wing_of(view: View, group: FighterGroup) -> Wing:
    """A torpedo group has only the one attack in it."""
    endurance = min(group.endurance, 2) if group.has_torpedoes else group.endurance
    move, threat = fighters.main_move(group) * (1 if group.is_flying else 2), menace(view, group)
    at = spot(view.place_of(group))
    return Wing(
        group.id, group.side, group.design, group.carrier, at, group.strength, endurance, group.is_flying, move, threat
    )


def give_missions(wings: Mapping[str, Wing], ships: Mapping[str, Piece]) -> None:
    """After the first turn: bombers are hunted by whoever can, and the rest keep their ship or join on the best."""
    hunted: set[str] = set()
    prey: dict[str, str] = {}
    strikers = (wing for wing in wings.values() if wing.duty is Duty.ATTACK and wing.design.type not in BOMBERS)
    waves = Counter((wing.side, wing.target) for wing in strikers)
    for wing in sorted(wings.values(), key=lambda each: each.design.type != "interceptor"):
        if foe := _foe_for(wing, wings, hunted):
            wing.duty, wing.target = Duty.INTERCEPT, foe.id
            hunted.add(foe.id)
        elif wing.design.type == "interceptor":
            wing.duty = None
        elif wing.duty is not Duty.ATTACK or wing.target not in ships:
            if wing.side not in prey or waves[wing.side, prey[wing.side]] >= WAVE:
                room = {unit: waves[wing.side, unit] < WAVE for unit, each in ships.items() if each.side != wing.side}
                prey[wing.side] = max(room, key=lambda unit: (room[unit], _appeal(wing, ships[unit])), default="")
            wing.duty, wing.target = Duty.ATTACK, prey[wing.side]
            waves[wing.side, wing.target] += wing.design.type not in BOMBERS


def _foe_for(wing: Wing, wings: Mapping[str, Wing], hunted: set[str]) -> Wing | None:
    if wing.design.type in BOMBERS:
        return None
    foes = (
        foe
        for foe in wings.values()
        if foe.side != wing.side
        and foe.is_flying
        and foe.id not in hunted
        and (wing.design.type == "interceptor" or foe.design.type in BOMBERS)
        and abs(foe.at - wing.at) < HUNTING_RANGE
    )
    return max(foes, key=lambda foe: foe.strength * foe.menace, default=None)


def _appeal(wing: Wing, ship: Piece) -> float:
    return ship.fit.worth * ship.fit.per_die / (6 + ship.fit.defence) / max(30, abs(ship.at - wing.at))


def fly(wings: Mapping[str, Wing], ships: Mapping[str, Piece]) -> dict[Piece, list[Wing]]:
    """The moves and the dogfights. Returns the groups that get through to each ship."""
    hunters = [wing for wing in wings.values() if wing.duty is Duty.INTERCEPT and wing.target in wings]
    runs, screens = defaultdict[Piece, list[Wing]](list), defaultdict[Piece, list[Wing]](list)
    for wing in wings.values():
        if (ship := ships.get(wing.target)) and wing.duty and _reaches(wing, ship.at):
            (runs if wing.duty is Duty.ATTACK else screens)[ship].append(wing)
    aims = [(wing, wings[wing.target]) for wing in hunters if wings[wing.target].is_flying or wings[wing.target].duty]
    places = [(wing.at + foe.at) / 2 if foe.duty is Duty.INTERCEPT else foe.at for wing, foe in aims]
    shots = {wing: foe for (wing, foe), place in zip(aims, places, strict=True) if _reaches(wing, place)}
    shots = {wing: foe for wing, foe in shots.items() if abs(wing.at - foe.at) <= REACH}
    for wing, foe in list(shots.items()):
        if foe.design.type not in BOMBERS:
            shots.setdefault(foe, wing)
    for ship, guards in screens.items():
        free = [wing for wing in guards if wing not in shots]
        for guard, wing in zip(free, [wing for wing in runs.get(ship, ()) if wing not in shots], strict=False):
            shots[guard], shots[wing] = wing, guard
    for foe, kills in [(foe, wing.strength * dogfight_kills(wing.design, foe.design)) for wing, foe in shots.items()]:
        foe.strength = max(0, foe.strength - kills)
    for wing in shots:
        wing.endurance -= 1
    return {
        ship: _one_wave([wing for wing in attackers if wing.strength and wing not in shots])
        for ship, attackers in runs.items()
    }


def _one_wave(wings: list[Wing]) -> list[Wing]:
    waiting = [wing for wing in wings if wing.design.type not in BOMBERS][WAVE:]
    return [wing for wing in wings if wing not in waiting]


def _reaches(wing: Wing, aim: complex) -> bool:
    move, gap = wing.move / (1 if wing.is_flying else 2), abs(aim - wing.at)
    if move + REACH < gap <= move + REACH + SECONDARY_MOVE and wing.endurance > 1 and wing.duty is not Duty.SCREEN:
        move, wing.endurance = move + SECONDARY_MOVE, wing.endurance - 1
    wing.at, wing.is_flying = aim if gap <= move else wing.at + (aim - wing.at) * move / gap, True
    return gap <= move + REACH


def strike(ship: Piece, wings: list[Wing], salvoes: float, guards: list[Piece]) -> float:
    """The damage that gets through. Each of the `guards` covers one friend, and is then taken off the list."""
    if not wings and not salvoes:
        return 0
    kills = ship.fit.defence * ship.vigour
    for guard in [each for each in guards if each.side == ship.side and 0 < abs(each.at - ship.at) <= ADFC_RANGE]:
        kills += guard.fit.cover * guard.vigour
        guards.remove(guard)
    kills /= max(1, len(wings) + salvoes)
    damage = salvoes * salvo_damage(kills)
    for wing in wings:
        wing.strength = max(0, wing.strength - kills)
        wing.endurance = 0 if wing.design.type == "torpedo" else wing.endurance - 1
        damage += wing.strength * punch(wing.design, ship.fit.screen)
    return damage

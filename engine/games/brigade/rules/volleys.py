"""What each viewer is told of direct fire, and why a company did not fire."""

from collections.abc import Iterator, Mapping

from msgspec import Struct

from engine.core.reports.facts import Idle, Who
from engine.games.brigade.model.force import Force
from engine.games.brigade.model.pace import CONTACT_RANGE
from engine.games.brigade.model.pieces import Contact, Exchanged, Stand, gap, middle, nearest
from engine.games.brigade.model.platoons import Trait
from engine.games.brigade.rules.modifiers import POINT_BLANK, reach_of
from engine.games.brigade.rules.report import Blow, Report, company_who, who
from engine.geometry.table import within

_SILENCES = (
    ("could not fire", "no contact was in range"),
    ("could not fire", "missiles cannot be fired after moving"),
    ("held fire", "as ordered"),
    ("could not fire", "terrain blocked its line of sight"),
)
"""From the furthest from a shot to the nearest."""


class Volley(Struct):
    side: str
    firers: list[Stand]
    target: Stand
    levels: int = 0
    chance: float = 0
    is_on_flank: bool = False
    is_open: bool = False
    """Whether the target saw all its attackers, which makes the shot common knowledge."""


def record_volley(report: Report, volley: Volley, in_the_open: Mapping[str, Exchanged]) -> None:
    """Out of the dark, the target learns the odds and not who fired, and the firers learn only the result."""
    state, side, target, levels = report.state, volley.side, volley.target, volley.levels
    enemy, weapon = state.battle.enemy_of(side), _weapon(volley)
    own = Blow([*_companies(state.forces[side], volley)], levels, weapon, volley.chance if volley.is_open else None)
    report.strikes(side, enemy, state.contacts[side][target.id], own)
    if not volley.is_open:
        report.strikes_own(enemy, target, Blow([None], levels, chance=volley.chance))
        return
    contacts = (state.contacts[enemy].get(firer.id) for firer in volley.firers)
    seen = [who(state, side, contact) if contact else None for contact in contacts]
    report.strikes_own(enemy, target, Blow(seen, levels, weapon, volley.chance))
    seen = [who(state, side, in_the_open[firer.id], placed=False) for firer in volley.firers]
    report.strikes(None, enemy, in_the_open[target.id], Blow(seen, levels, weapon, volley.chance))


def _companies(force: Force, volley: Volley) -> Iterator[Who]:
    """A side orders companies, so its own fire is told by company, and drawn from the middle firer of each."""
    for company in dict.fromkeys(firer.company for firer in volley.firers):
        firers = [each for each in volley.firers if each.company == company]
        yield company_who(force, volley.side, company, nearest(middle(firers), firers))


def _weapon(volley: Volley) -> str:
    """What made the most difference."""
    firers, target = volley.firers, volley.target
    if all(within(each.at, target.at, POINT_BLANK) for each in firers):
        return "point-blank fire"
    if volley.is_on_flank:
        return "flanking fire"
    if target.platoon.on_foot:
        return "anti-personnel fire"
    return "missiles" if all(Trait.MISSILES in each.platoon.traits for each in firers) else "anti-tank fire"


def tell_silence(report: Report, side: str, in_sight: Mapping[str, list[Contact]]) -> None:
    """For each armed company of which no stand fired, though a contact was near it when its turn came."""
    force, reasons = report.state.forces[side], dict[str, int]()
    fired = {stand.company for stand in force.stands.values() if stand.fired_on_turn == report.state.turn}
    for stand in force.on_table():
        is_silent = stand.company not in fired and any(stand.platoon.attack)
        if is_silent and gap(stand.at, in_sight.get(stand.id, ())) <= CONTACT_RANGE:
            reasons[stand.company] = max(reasons.get(stand.company, 0), _silence(stand, in_sight[stand.id]))
    marching = {stand.company for stand in force.on_table() if stand.route}
    for company, reason in reasons.items():
        if fired and company in marching and not reason:
            continue  # That it is not there yet is no mystery, and a fight needs the room.
        what, why = _SILENCES[reason]
        report.umpire.tell(Idle(company_who(force, side, company), why, what), (side,))


def _silence(stand: Stand, contacts: list[Contact]) -> int:
    """Which of the `_SILENCES`: each test that some contact passes rules one out."""

    def can_reach(*, moved: bool, most: int = 999) -> bool:
        reaches = [min(most, reach_of(stand, on_foot=on_foot, moved=moved)) for on_foot in (False, True)]
        return any((reach := reaches[each.platoon.on_foot]) and within(stand.at, each.at, reach) for each in contacts)

    if not can_reach(moved=False):
        return 0
    moved = bool(stand.trail)
    return 1 + can_reach(moved=moved) + can_reach(moved=moved, most=stand.opens_at)

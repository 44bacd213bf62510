"""What a side is told of its turn besides the fire: its companies' moves, and how its contacts have changed."""

from collections.abc import Iterator

from msgspec import Struct

from engine.core.reports.facts import Deed, Idle, News, Weight, Who
from engine.core.umpire import Umpire
from engine.games.brigade.model.force import Force, Mission
from engine.games.brigade.model.odds import DEGRADED
from engine.games.brigade.model.pieces import Aim, Stand, middle
from engine.games.brigade.model.state import State
from engine.games.brigade.model.table.places import area_text
from engine.games.brigade.rules.report import company_who, who


class Before(Struct, frozen=True):
    """How things stood for one side when its orders were given."""

    in_sight: set[str]
    marching: set[str]

    @classmethod
    def of(cls, state: State, side: str) -> "Before":
        return cls({contact.id for contact in state.spotted_by(side)}, _marching(state.forces[side]))


def tell_moves(state: State, side: str, before: Before, ended: list[str], umpire: Umpire) -> None:
    """`ended` has the companies whose intents are at an end. That, a halt or an arrival stops a run of quiet turns."""
    force = state.forces[side]
    stopped = before.marching - _marching(force)
    companies: dict[str, list[Stand]] = {}
    for stand in force.on_table():
        companies.setdefault(stand.company, []).append(stand)
    force.has_news |= bool(ended)
    for company, stands in companies.items():
        unit = company_who(force, side, company)
        if company in ended:
            umpire.tell(Deed(unit, "halts, with nothing left to follow or keep a range from", topic="move"), (side,))
        elif company in stopped and any(each.halted for each in stands):
            force.has_news = True
            umpire.tell(Deed(unit, "halts on contact, until told to `press on`", Weight.MAJOR, "move"), (side,))
        elif movers := [each for each in stands if each.trail]:
            force.has_news |= company in stopped
            place = area_text(state.battle, middle(movers))
            umpire.tell(_move(force, unit, movers, place, arrived=company in stopped), (side,))
        elif company in before.marching and (why := _why_stuck(force, stands)):
            umpire.tell(Idle(unit, why, "could not advance", "move"), (side,))


def _move(force: Force, unit: Who, movers: list[Stand], place: str, *, arrived: bool) -> Deed:
    if arrived:
        return Deed(unit, f"reaches {place}", topic="move")
    if all(each.damage - each.hurt >= DEGRADED for each in movers):
        return Deed(unit, "pulls its degraded stands back to cover", topic="move")
    if force.mission_of(movers[0]) is Mission.WITHDRAW:
        return Deed(unit, "withdraws", Weight.MINOR, "move")
    if force.mission_of(movers[0]) is Mission.SCREEN and not any(each.route or each.intent for each in movers):
        return Deed(unit, "falls back to keep its distance", topic="move")
    return Deed(unit, f"moves to {place}", Weight.MINOR, "move")


def _why_stuck(force: Force, stands: list[Stand]) -> str:
    if not (bound := [each for each in stands if each.route]):
        return ""
    if all(each.damage >= DEGRADED for each in bound):
        return "degraded stands only seek cover"
    if force.mission_of(bound[0]) in (Mission.DEFEND, Mission.SCREEN):
        return "its mission forbids closing on the enemy"
    return ""


def _marching(force: Force) -> set[str]:
    """A stand that keeps its distance from something never arrives, so its stops are no news."""
    movers = (stand for stand in force.on_table() if stand.route and not stand.halted)
    return {each.company for each in movers if not each.intent or each.intent.aim not in (Aim.FOLLOW, Aim.KEEP)}


def tell_contacts(state: State, side: str, before: Before, damage: dict[str, int], umpire: Umpire) -> None:
    """`damage` is that of each contact before the enemy's Cohesion rolls."""
    state.forces[side].has_news |= any(contact.hurt for contact in state.contacts[side].values())
    for fact in _contact_news(state, side, before, damage):
        umpire.tell(fact, (side,))


def _contact_news(state: State, side: str, before: Before, damage: dict[str, int]) -> Iterator[Deed | News]:
    enemy, contacts = state.battle.enemy_of(side), state.contacts[side].values()
    for contact in contacts:
        if contact.id in before.in_sight and not (contact.spotted or contact.is_dispersed):
            yield Deed(who(state, enemy, contact), "is lost from sight", Weight.MINOR, "sight")
        elif contact.hurt and contact.damage < damage.get(contact.id, 0):
            yield Deed(who(state, enemy, contact), "rallies")
    if not any(contact.turn == state.turn for contact in contacts):
        yield News(f"No enemy was seen in turn {state.turn}.", Weight.MINOR, "quiet")

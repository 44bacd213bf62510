"""The wanted men's nerve, and their flight."""

import math

from engine.games.hidden_enemy.commands import Command, Intent
from engine.games.hidden_enemy.field import Field
from engine.games.hidden_enemy.movement import ARRIVED, quarters_of, show_accomplice, walk
from engine.games.hidden_enemy.state import State
from engine.games.hidden_enemy.units import RIFLEMEN, Fate, Quarry
from engine.geometry.table import TOLERANCE, Point

STAYS_UP_TO = 4
"""Plus his nerve."""
ALARM_RANGE = 18
FLIGHT_DICE = 2
_WAVERING = {
    Fate.HOLED_UP: (Fate.RATTLED, "Angry voices in the compound: {} is rattled."),
    Fate.RATTLED: (Fate.SADDLING, "Horses are being saddled in the compound. One more fright, and {} will run."),
}
"""The chief gives two warnings before he runs."""


def take_their_turn(field: Field) -> None:
    """At the turn's end, those who are running run on, and the others throw for their nerve."""
    state = field.state
    for quarry in list(state.quarries.values()):
        if quarry.is_outside:
            _go_on(field, quarry, state.secrets.commands.get(quarry.id, Command(Intent.RUN)))
    if field.is_decided:
        return
    if state.chief.is_inside and _would_leave(field, state.chief.id, state.secrets.nerve):
        if state.chief.fate in _WAVERING and state.chief.id not in state.secrets.commands:
            state.chief.fate, sign = _WAVERING[state.chief.fate]
            field.report(sign.format(state.chief.name), "🐎")
        else:
            _bolt(field, state.chief)
    villain, nerve = state.setup.enemy.accomplice, state.secrets.accomplice_nerve
    if villain and nerve:
        _test_accomplice(field, villain.id, nerve)


def _test_accomplice(field: Field, unit: str, nerve: int) -> None:
    seen = field.state.quarries.get(unit)
    if (not seen or seen.is_inside) and _would_leave(field, unit, nerve) and (quarry := show_accomplice(field.state)):
        field.state.groups.pop(RIFLEMEN, None)
        _bolt(field, quarry)


def _would_leave(field: Field, unit: str, nerve: int) -> bool:
    """A man under a GM's orders does not throw."""
    if command := field.state.secrets.commands.get(unit):
        return command.intent in (Intent.RUN, Intent.MOVE)
    return field.state.firing_started and _loses_nerve(field, unit, nerve)


def _loses_nerve(field: Field, unit: str, nerve: int) -> bool:
    pressed = int(any(field.ground.from_compound(each.at) <= ALARM_RANGE for each in field.state.sections.values()))
    (face,) = field.roll(
        "nerve", unit, needs=f"{STAYS_UP_TO + nerve} or less", modifier=pressed, hurts=field.state.side
    )
    fails = face + pressed > STAYS_UP_TO + nerve
    field.log_secret(f"{unit} {'lost' if fails else 'kept'} his nerve.")
    return fails


def _bolt(field: Field, quarry: Quarry) -> None:
    runs = field.state.secrets.commands.get(quarry.id, Command(Intent.RUN)).intent is Intent.RUN
    quarry.fate = Fate.RUNNING if runs else Fate.LOOSE
    walk(quarry, [quarry.at, (quarry.at[0], field.ground.compound.top + 0.5)], field.ground.compound.height + 1)
    field.report(f"{quarry.name} is out of the back gate{', and running for the border' * runs}!", "🐎")


def _go_on(field: Field, quarry: Quarry, command: Command) -> None:
    quarry.fate = Fate.RUNNING if command.intent is Intent.RUN else Fate.LOOSE
    if command.intent is Intent.RUN:
        _flee(field, quarry)
    elif command.place:
        _ride(field, quarry, command.place)
        field.report(f"{quarry.name} rode to {field.ground.describe(quarry.at)}.", "🐎")
        put(field.state, quarry, quarry.at)
        if quarry.is_inside or math.dist(quarry.at, command.place) <= ARRIVED:
            field.state.secrets.commands[quarry.id] = Command(Intent.HOLD)


def put(state: State, quarry: Quarry, at: Point) -> None:
    """At large there: holed up again if it is in the compound."""
    is_inside = state.ground.compound.holds(at)
    if not (quarry.is_inside if is_inside else quarry.is_outside):
        quarry.fate = Fate.HOLED_UP if is_inside else Fate.LOOSE
    quarry.at, quarry.captor = quarters_of(state, quarry.id) if is_inside else at, ""


def _ride(field: Field, quarry: Quarry, goal: Point) -> None:
    inches = sum(field.roll("flight", quarry.id, FLIGHT_DICE, hurts=field.state.side))
    walk(quarry, field.ground.route(quarry.at, goal), inches)


def _flee(field: Field, quarry: Quarry) -> None:
    edge = field.ground.table.top
    _ride(field, quarry, (quarry.at[0], edge))
    if quarry.at[1] >= edge - TOLERANCE:
        quarry.fate = Fate.ESCAPED
        field.report(f"{quarry.name} got away over the border.", "🐎")
    else:
        field.report(f"{quarry.name} ran on, and is {edge - quarry.at[1]:.0f}″ from the border.", "🐎")

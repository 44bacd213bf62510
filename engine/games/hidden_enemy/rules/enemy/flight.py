"""Tests the wanted men's nerve, and moves those who run."""

from engine.games.hidden_enemy.model.chances import ALARM_RANGE
from engine.games.hidden_enemy.model.state import State
from engine.games.hidden_enemy.model.tasks import Command, Intent
from engine.games.hidden_enemy.model.units import Fate, Fugitive
from engine.games.hidden_enemy.rules.enemy.gm_orders import route_for, walk_as_ordered
from engine.games.hidden_enemy.rules.movement import disband_riflemen, quarters_of, show_accomplice, walk
from engine.games.hidden_enemy.rules.phase_context import PhaseContext
from engine.geometry.table import TOLERANCE, Point

STAYS_UP_TO = 4
"""Plus his nerve."""
FLIGHT_DICE = 2
_WAVERING = {
    Fate.HOLED_UP: (Fate.RATTLED, "Angry voices in the compound: {} is rattled."),
    Fate.RATTLED: (Fate.SADDLING, "Horses are being saddled in the compound. One more fright, and {} will run."),
}
"""The chief gives two warnings before he runs."""


def take_their_turn(context: PhaseContext) -> None:
    """At the turn's end, those who are running run on, and the others throw for their nerve."""
    state = context.state
    for fugitive in list(state.fugitives.values()):
        if fugitive.is_outside:
            _go_on(context, fugitive, state.secrets.commands.get(fugitive.id, Command(Intent.RUN)))
    if context.is_decided:
        return
    if state.chief.is_inside and _would_leave(context, state.chief.id, state.secrets.nerve):
        if state.chief.fate in _WAVERING and state.chief.id not in state.secrets.commands:
            state.chief.fate, sign = _WAVERING[state.chief.fate]
            context.announce(sign.format(state.chief.name), "🐎", topic=state.chief.id)
        else:
            _bolt(context, state.chief)
    villain, nerve = state.setup.enemy.accomplice, state.secrets.accomplice_nerve
    if villain and nerve:
        _test_accomplice(context, villain.id, nerve)


def _test_accomplice(context: PhaseContext, unit: str, nerve: int) -> None:
    seen = context.state.fugitives.get(unit)
    if (
        (not seen or seen.is_inside)
        and _would_leave(context, unit, nerve)
        and (fugitive := show_accomplice(context.state))
    ):
        _bolt(context, fugitive)
        disband_riflemen(context, "melts away")


def _would_leave(context: PhaseContext, unit: str, nerve: int) -> bool:
    """A man under a GM's orders does not throw."""
    if command := context.state.secrets.commands.get(unit):
        return command.intent in (Intent.RUN, Intent.MOVE)
    return context.state.firing_started and _loses_nerve(context, unit, nerve)


def _loses_nerve(context: PhaseContext, unit: str, nerve: int) -> bool:
    pressed = int(any(context.ground.from_compound(each.at) <= ALARM_RANGE for each in context.state.sections.values()))
    (face,) = context.roll(
        "nerve", unit, needs=f"{STAYS_UP_TO + nerve} or less", modifier=pressed, hurts=context.state.side
    )
    fails = face + pressed > STAYS_UP_TO + nerve
    context.log_secret(f"{unit} {'lost' if fails else 'kept'} his nerve.")
    return fails


def _bolt(context: PhaseContext, fugitive: Fugitive) -> None:
    runs = context.state.secrets.commands.get(fugitive.id, Command(Intent.RUN)).intent is Intent.RUN
    fugitive.fate = Fate.RUNNING if runs else Fate.LOOSE
    walk(
        fugitive, [fugitive.at, (fugitive.at[0], context.ground.compound.top + 0.5)], context.ground.compound.height + 1
    )
    context.announce(f"{fugitive.name} is out of the back gate{', and running for the border' if runs else ''}!", "🐎")


def _go_on(context: PhaseContext, fugitive: Fugitive, command: Command) -> None:
    fugitive.fate = Fate.RUNNING if command.intent is Intent.RUN else Fate.LOOSE
    if command.intent is Intent.RUN:
        _flee(context, fugitive)
    elif command.place:
        has_arrived = _ride(context, fugitive, command)
        context.announce(f"{fugitive.name} rides to {context.ground.describe(fugitive.at)}.", "🐎", topic=fugitive.id)
        put(context.state, fugitive, fugitive.at)
        if fugitive.is_inside or has_arrived:
            context.state.secrets.commands[fugitive.id] = Command(Intent.HOLD)


def put(state: State, fugitive: Fugitive, at: Point) -> None:
    """At large there: holed up again if it is in the compound."""
    is_inside = state.ground.compound.holds(at)
    if not (fugitive.is_inside if is_inside else fugitive.is_outside):
        fugitive.fate = Fate.HOLED_UP if is_inside else Fate.LOOSE
    fugitive.at, fugitive.captor = quarters_of(state, fugitive.id) if is_inside else at, ""


def _ride(context: PhaseContext, fugitive: Fugitive, command: Command) -> bool:
    inches = sum(context.roll("flight", fugitive.id, FLIGHT_DICE, hurts=context.state.side))
    return walk_as_ordered(context.state, fugitive, command, route_for(context.state, fugitive, command), inches)


def _flee(context: PhaseContext, fugitive: Fugitive) -> None:
    edge = context.ground.table.top
    _ride(context, fugitive, Command(Intent.RUN))
    if fugitive.at[1] >= edge - TOLERANCE:
        fugitive.fate = Fate.ESCAPED
        context.announce(f"{fugitive.name} gets away over the border.", "🐎", topic=fugitive.id)
    else:
        text = f"{fugitive.name} runs on, and is {edge - fugitive.at[1]:.0f}″ from the border."
        context.announce(text, "🐎", topic=fugitive.id)

"""The wanted men: their nerve, their flight, surrender and capture."""

import math

from engine.games.hidden_enemy.commands import Command, Intent
from engine.games.hidden_enemy.field import Field
from engine.games.hidden_enemy.forces import Conscience
from engine.games.hidden_enemy.melee import fight
from engine.games.hidden_enemy.movement import ARRIVED, TOUCH, quarters_of, show_accomplice, walk
from engine.games.hidden_enemy.state import RIFLEMEN, Board, Fate, Group, Quarry, Section, State, by_distance
from engine.geometry.table import TOLERANCE, Point

STAYS_UP_TO = 4
"""Plus his nerve."""
ALARM_RANGE = 18
CALL_RANGE = 12
SURRENDERS_ON = 6
MEN_PER_BONUS = 5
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


def surrender_score(board: Board, quarry: Quarry) -> int:
    """The least throw on which he gives up. Above 6, he will not listen."""
    french = sum(section.men for section in by_distance(board.sections.values(), quarry, CALL_RANGE))
    guard = sum(group.men for group in board.garrison) if quarry.is_inside else 0
    return max(1, SURRENDERS_ON - max(0, french - guard) // MEN_PER_BONUS + len(hopes(board, quarry)))


def hopes(board: Board, quarry: Quarry) -> list[Group]:
    """His groups still in the field near the compound, each of which makes him slower to give up."""
    near = by_distance(board.groups.values(), quarry, ALARM_RANGE) if quarry.is_inside else []
    return [group for group in near if not group.is_garrison]


def surrender_chance(board: Board) -> float:
    return max(0, 7 - surrender_score(board, board.chief)) / 6


def within_call(board: Board, section: Section) -> list[Quarry]:
    """The chief comes last, since his fate ends the game."""
    near = by_distance(board.quarries.values(), section, CALL_RANGE)
    return sorted((quarry for quarry in near if quarry.is_at_large), key=lambda quarry: quarry is board.chief)


def summon(field: Field, section: Section, *, is_news: bool = True) -> None:
    field.summoned = True
    for quarry in within_call(field.state, section):
        if _gives_up(field, quarry):
            _take(field, section, quarry, f"Called on by {section.name}, {quarry.name} gave himself up.")
        elif quarry is not field.state.chief or not is_news:
            field.log(f"{quarry.name} would not surrender to {section.name}.")
        else:
            answer = field.dispatch.vary("He answered with an oath.", "He refused.", "He laughed.")
            field.report(f"{section.name} called on {quarry.name} to surrender. {answer}", "📣")


def _gives_up(field: Field, quarry: Quarry) -> bool:
    if field.state.secrets.commands.get(quarry.id) == Command(Intent.SURRENDER):
        return True
    bonus = SURRENDERS_ON - surrender_score(field.state, quarry)
    (face,) = field.roll("surrender", quarry.id, needs=f"{SURRENDERS_ON}+", modifier=bonus, favours=field.state.side)
    return face + bonus >= SURRENDERS_ON


def catch_runners(field: Field, section: Section) -> None:
    for quarry in by_distance(field.state.quarries.values(), section, TOUCH):
        if quarry.is_outside:
            _take(field, section, quarry, f"{section.name} ran {quarry.name} down, and took him.")


def storm(field: Field, section: Section) -> None:
    """He has a last chance to surrender. Then the section must beat everyone on the walls."""
    show_accomplice(field.state)
    summon(field, section, is_news=False)
    for group in field.state.garrison:
        if not field.has(section) or not fight(field, section, group, french_attack=True):
            return
    inside = [quarry for quarry in field.state.quarries.values() if quarry.is_inside]
    for quarry in inside[::-1] if field.has(section) else ():
        if field.roll("assault", quarry.id, needs="2+ to live", favours=field.state.side)[0] == 1:
            quarry.fate = Fate.KILLED
            field.report(f"{section.name} stormed in, and {quarry.name} died in the struggle.", "💀")
        else:
            _take(field, section, quarry, f"{section.name} stormed in, and dragged {quarry.name} out alive.")


def _take(field: Field, section: Section, quarry: Quarry, text: str) -> None:
    quarry.fate, quarry.captor = Fate.TAKEN, str(section.leaders[0]) if section.leaders else section.name
    field.report(text, "⛓️")
    if quarry is not field.state.chief:
        field.state.groups.pop(RIFLEMEN, None)
        _decide_his_fate(field, section, quarry)


def _decide_his_fate(field: Field, section: Section, quarry: Quarry) -> None:
    """It falls to the senior leader on the spot."""
    conscience = section.leaders[0].conscience if section.leaders else Conscience.OBEDIENT
    order = field.state.spare
    if conscience is Conscience.RUTHLESS and order is None:
        shoots = field.roll("conscience", section.id, needs="6 to shoot")[0] == 6
    else:
        shoots = order is False and conscience is not Conscience.MERCIFUL
    if shoots:
        quarry.fate = Fate.SHOT
        field.report(f"One shot. {quarry.captor} reports that {quarry.name} resisted arrest.", "💀")
    elif order is False:
        field.report(f"{quarry.captor} refused to shoot a prisoner, whatever the orders.", "⛓️")
    else:
        field.log(f"{quarry.captor} put {quarry.name} under guard.")

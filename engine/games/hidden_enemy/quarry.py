"""The wanted men's surrender and capture."""

from engine.games.hidden_enemy.commands import Command, Intent
from engine.games.hidden_enemy.field import Field
from engine.games.hidden_enemy.flight import ALARM_RANGE
from engine.games.hidden_enemy.forces import Conscience
from engine.games.hidden_enemy.melee import fight
from engine.games.hidden_enemy.movement import TOUCH, show_accomplice
from engine.games.hidden_enemy.state import Board
from engine.games.hidden_enemy.units import RIFLEMEN, Fate, Group, Quarry, Section, by_distance

CALL_RANGE = 12
SURRENDERS_ON = 6
MEN_PER_BONUS = 5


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

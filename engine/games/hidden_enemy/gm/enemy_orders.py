"""Checks the GM's standing orders to enemy groups and to the wanted men, and says what each will do."""

from engine.core.errors import OrderError
from engine.core.reports.prose import listed
from engine.games.hidden_enemy.display.effects import keeping
from engine.games.hidden_enemy.gm.slots import unseen_garrison
from engine.games.hidden_enemy.model.state import State
from engine.games.hidden_enemy.model.tasks import MOVES, Command, Intent
from engine.games.hidden_enemy.model.units import Group, Kind
from engine.games.hidden_enemy.rules.enemy.concealment import lying_in_wait

_FOR_FUGITIVE = (Intent.HOLD, Intent.MOVE, Intent.RUN, Intent.SURRENDER)


def commanded(state: State) -> dict[str, Group | None]:
    """Those who can take orders. None is a wanted man."""
    villain, centre = state.setup.enemy.accomplice, state.ground.compound.centre
    wanted = [each.id for each in state.fugitives.values() if each.is_at_large]
    if villain and state.secrets.accomplice_nerve and villain.id not in state.fugitives:
        wanted.append(villain.id)
    garrison = {unit: Group(id=unit, kind=kind, at=centre, men=0) for unit, kind in unseen_garrison(state).items()}
    return {**state.all_groups, **garrison, **dict.fromkeys(wanted)}


def give(state: State, unit: str, command: Command | None) -> str:
    if not command:
        state.secrets.commands.pop(unit, None)
        return f"The bot plays {unit}."
    state.secrets.commands[unit] = command
    proviso = ", once the walls are manned" if unit in unseen_garrison(state) else ""
    return f"{unit} will {described(state, command)}{proviso}."


def checked(state: State, unit: str, command: Command) -> Command:
    if any(map(state.ground.compound.holds, command.via)):
        raise OrderError("Nobody can pass through the compound. Name squares outside its walls.")
    group = commanded(state)[unit]
    return _for_group(state, group, command) if group else _for_fugitive(state, unit, command)


def _for_group(state: State, group: Group, command: Command) -> Command:
    if command.intent is Intent.SURRENDER:
        raise OrderError(f"Only the wanted men surrender. Try `order {group.id} run for the border`.")
    if command.intent in (*MOVES, Intent.CHARGE) and (group.is_garrison or group.kind is Kind.CANNON):
        raise OrderError(f"{group.id} never moves. Try `order {group.id} fire`, or `move` it yourself.")
    if command.place and state.ground.compound.holds(command.place):
        raise OrderError("Only the garrison and the wanted men can be in the compound. Name a square outside it.")
    if command.intent is Intent.FOLLOW and (command.target == group.id or command.target not in state.all_groups):
        raise OrderError(f"{group.id} can follow only another group that is on the table or in ambush.")
    return lying_in_wait(group) if command == Command(Intent.WAIT) else command


def _for_fugitive(state: State, unit: str, command: Command) -> Command:
    if command.intent not in _FOR_FUGITIVE:
        raise OrderError(
            f"A wanted man does not fight. He can {listed((f'`{x.value}`' for x in _FOR_FUGITIVE), 'or')}."
        )
    is_inside = unit not in state.fugitives or state.fugitives[unit].is_inside
    stays = is_inside and command.place and state.ground.compound.holds(command.place)
    return Command(Intent.HOLD) if stays else command


def described(state: State, command: Command) -> str:
    """The words that follow "will"."""
    squares = listed(map(state.ground.square_of, command.via))
    match command.intent:
        case Intent.MOVE if command.place:
            return f"move to {state.ground.describe(command.place)}" + (f" by way of {squares}" if squares else "")
        case Intent.PATROL:
            return f"patrol {squares}"
        case Intent.KEEP_RANGE:
            return f"{keeping(command.range, '″')} {command.target}"
        case Intent.FOLLOW:
            return f"follow {command.target}"
        case Intent.FIRE | Intent.CHARGE:
            return f"{command.intent.value} {command.target or 'the nearest section'}"
        case Intent.WAIT:
            return f"lie in wait until a section is in sight within {command.reach:g}″"
        case Intent.SURRENDER:
            return "surrender when he is next called on"
        case intent:
            return str(intent.value)

"""The edit `order`: the GM's standing orders to enemy groups and to the wanted men."""

from msgspec.structs import replace

from engine.core.commands.edits import expect_end
from engine.core.commands.names import Names
from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.core.reports.prose import did_you_mean, listed
from engine.games.hidden_enemy.gm.slots import everyone, take_any_amount, take_id, take_place, unseen_garrison
from engine.games.hidden_enemy.model.combat import RIFLES
from engine.games.hidden_enemy.model.enemy_orders import MOVES, Command, Intent
from engine.games.hidden_enemy.model.state import State
from engine.games.hidden_enemy.model.units import Group, Kind
from engine.games.hidden_enemy.rules.enemy.concealment import lying_in_wait

_SPELLINGS: dict[Intent | None, tuple[str, ...]] = {
    Intent.HOLD_FIRE: ("hold fire", "cease fire"),
    Intent.HOLD: ("hold", "stay", "halt"),
    Intent.WAIT: ("lie in wait", "wait", "ambush"),
    Intent.FIRE: ("fire", "open fire", "shoot"),
    Intent.CHARGE: ("charge", "assault", "attack"),
    Intent.MOVE: ("move", "go"),
    Intent.FALL_BACK: ("fall back", "retreat", "withdraw"),
    Intent.RUN: ("run for the border", "run for border", "run", "flee"),
    Intent.SURRENDER: ("surrender", "give up"),
    None: ("auto",),
}
_INTENTS = {phrase: intent for intent, phrases in _SPELLINGS.items() for phrase in phrases}
_FOR_FUGITIVE = (Intent.HOLD, Intent.MOVE, Intent.RUN, Intent.SURRENDER)


def order(state: State, words: Words) -> str:
    units = commanded(state)
    all_groups = ("all", "everyone", "groups")
    names = Names(
        replace(each, groups=(*each.groups, *all_groups, group.kind.value)) if (group := units.get(each.id)) else each
        for each in everyone(state)
    )
    subject, intent = _split(words, names.leading(words.rest))
    command, done, refusals = _read_command(state, intent, words), [], []
    for found in names.select(subject, units):
        try:
            done.append(_give(state, units, found.id, command))
        except OrderError as error:
            if not found.by_group:
                raise
            refusals.append(error)
    if not done:
        raise refusals[0]
    return " ".join(done)


def commanded(state: State) -> dict[str, Group | None]:
    """Those who can take orders. None is a wanted man."""
    villain, centre = state.setup.enemy.accomplice, state.ground.compound.centre
    wanted = [each.id for each in state.fugitives.values() if each.is_at_large]
    if villain and state.secrets.accomplice_nerve and villain.id not in state.fugitives:
        wanted.append(villain.id)
    garrison = {unit: Group(id=unit, kind=kind, at=centre, men=0) for unit, kind in unseen_garrison(state).items()}
    return {**state.all_groups, **garrison, **dict.fromkeys(wanted)}


def _split(words: Words, first: int) -> tuple[list[str], Intent | None]:
    """Take the words before the order's verb, and the verb. A name may hold one, so the search starts after it."""
    for start in range(max(1, first), len(words.rest)):
        for length in (4, 3, 2, 1):
            if (phrase := " ".join(words.rest[start : start + length])) in _INTENTS:
                subject, words.rest = words.rest[:start], words.rest[start + length :]
                return subject, _INTENTS[phrase]
    hint = next(filter(None, (did_you_mean(word, _INTENTS) for word in words.rest[1:8])), "")
    known = listed((f"`{intent.value if intent else 'auto'}`" for intent in _SPELLINGS), "or")
    raise OrderError(f"Name enemy units and then {known}, as in `order all hold`.{hint}")


def _read_command(state: State, intent: Intent | None, words: Words) -> Command | None:
    command = Command(intent) if intent else None
    if intent is Intent.MOVE:
        command = Command(intent, place=take_place(state, words))
    elif intent is Intent.WAIT:
        words.take_while(("until", "within", "at", "to").__contains__)
        command = Command(intent, reach=take_any_amount(words, "the range", most=RIFLES[-1][0]) or 0)
        words.accept("inches", "in")
    elif intent in (Intent.FIRE, Intent.CHARGE):
        words.accept("at", "on")
        if words and not words.accept("will"):
            if (target := take_id(state, words)) not in state.sections:
                raise OrderError(f"Name a section on the table: {listed(state.sections, 'or') or 'there is none'}.")
            command = Command(intent, target)
    expect_end(words)
    return command


def _give(state: State, units: dict[str, Group | None], unit: str, command: Command | None) -> str:
    if unit not in units:
        raise OrderError(f"{unit} is not an enemy in play. Those who take orders are {listed(units)}.")
    if not command:
        state.secrets.commands.pop(unit, None)
        return f"The bot plays {unit}."
    group = units[unit]
    command = _for_group(state, group, command) if group else _for_fugitive(state, unit, command)
    state.secrets.commands[unit] = command
    waits = unit in unseen_garrison(state)
    return f"{unit} will {described(state, command)}{', once the walls are manned' if waits else ''}."


def _for_group(state: State, group: Group, command: Command) -> Command:
    if command.intent is Intent.SURRENDER:
        raise OrderError(f"Only the wanted men surrender. Try `order {group.id} run for the border`.")
    if command.intent in (*MOVES, Intent.CHARGE) and (group.is_garrison or group.kind is Kind.CANNON):
        raise OrderError(f"{group.id} never moves. Try `order {group.id} fire`, or `move` it yourself.")
    if command.place and state.ground.compound.holds(command.place):
        raise OrderError("Only the garrison and the wanted men can be in the compound. Name a square outside it.")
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
    match command.intent:
        case Intent.MOVE if command.place:
            return f"move to {state.ground.describe(command.place)}"
        case Intent.FIRE | Intent.CHARGE:
            return f"{command.intent.value} {command.target or 'the nearest section'}"
        case Intent.WAIT:
            return f"lie in wait until a section is in sight within {command.reach:g}″"
        case Intent.SURRENDER:
            return "surrender when he is next called on"
        case intent:
            return str(intent.value)

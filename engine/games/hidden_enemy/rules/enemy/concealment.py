"""Hides and reveals groups. Hidden ones are stored separately, so that no rule meets one before it is seen."""

from msgspec.structs import replace

from engine.games.hidden_enemy.model.chances import REVEAL_RANGE
from engine.games.hidden_enemy.model.ground import Shelter
from engine.games.hidden_enemy.model.state import State
from engine.games.hidden_enemy.model.tasks import Command, Intent
from engine.games.hidden_enemy.model.units import LETTERS, Group, Kind, by_distance

SPOTTING_RANGE = 6
AMBUSH_RANGE, RIFLE_AMBUSH_RANGE = 12, 18


def next_letter(state: State) -> str:
    """Groups are lettered as the players meet them, so there is never a gap."""
    state.groups_met += 1
    spare = state.groups_met - len(LETTERS)
    return f"Z{spare}" if spare > 0 else LETTERS[state.groups_met - 1]


def station(state: State, group: Group, *, hidden: bool) -> None:
    """Give a new group its id, and put it on the table or in ambush."""
    if hidden:
        state.secrets.ambushes_laid += 1
        group.id = group.alias = f"X{state.secrets.ambushes_laid}"
        conceal(state, group)
    else:
        group.id = next_letter(state)
        reveal_group(state, group)


def conceal(state: State, group: Group) -> None:
    """With no cover, it lies in scrapes."""
    group.scrapes = group.scrapes or state.ground.shelter(group.at) is Shelter.OPEN
    group.trail, group.led_by = [], ""
    state.secrets.ambushes[group.id] = group


def reveal_group(state: State, group: Group) -> None:
    secrets = state.secrets
    secrets.ambushes.pop(group.id, None)
    if group.id == group.alias:
        group.id = next_letter(state)
        if command := secrets.commands.pop(group.alias, None):
            secrets.commands[group.id] = command
        for unit, command in secrets.commands.items():
            if command.target == group.alias:
                secrets.commands[unit] = replace(command, target=group.id)
    if group.kind is Kind.SMOKE and by_distance(state.sections.values(), group, REVEAL_RANGE):
        group.kind = Kind.BAND
    group.trail = []
    state.groups[group.id] = group


def is_spotted(state: State, group: Group) -> bool:
    sections, ground = state.sections.values(), state.ground
    is_exposed = not group.scrapes and ground.shelter(group.at) is Shelter.OPEN
    in_plain_sight = is_exposed and any(ground.is_clear(each.at, group.at) for each in sections)
    return in_plain_sight or bool(by_distance(sections, group, SPOTTING_RANGE))


def lying_in_wait(group: Group) -> Command:
    """What a group in ambush does with no other order: it waits for its weapons' short range."""
    return Command(Intent.WAIT, reach=RIFLE_AMBUSH_RANGE if group.has_rifles else AMBUSH_RANGE)

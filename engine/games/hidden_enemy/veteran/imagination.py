"""Makes a plausible whole position from the players' view alone."""

from copy import copy
from random import Random

from msgspec.structs import fields, replace

from engine.games.hidden_enemy.model.board import Board
from engine.games.hidden_enemy.model.enemy_deck import SMOKE_CARDS, number_of
from engine.games.hidden_enemy.model.state import Secrets, State
from engine.games.hidden_enemy.model.units import Kind
from engine.games.hidden_enemy.model.view import View

_SHARED = [field.name for field in fields(Board)]


def imagine(view: View, random: Random) -> State:
    enemy = view.setup.enemy
    groups = {unit: copy(group) for unit, group in view.groups.items()}
    for group in groups.values():
        if group.kind is Kind.SMOKE:
            group.men = group.card = random.choice(SMOKE_CARDS)
    guard = sum(random.randint(1, 6) for _ in range(enemy.guard_dice))
    pack, met = [number_of(card) for card in enemy.hearts], sum(not group.is_garrison for group in groups.values())
    is_there = bool(enemy.accomplice) and not view.garrison_seen and random.randint(1, 6) >= enemy.accomplice_on
    secrets = Secrets(
        hearts=sorted(random.sample(pack, max(0, len(pack) - met))),
        guard=guard,
        nerve=random.randint(1, 3),
        accomplice_nerve=random.randint(1, 3) if is_there or len(view.fugitives) > 1 else None,
        appeared=sum(group.men for group in groups.values()) + (0 if view.garrison_seen else guard),
    )
    state = State(**{name: getattr(view, name) for name in _SHARED}, secrets=secrets)
    state.sections = {unit: replace(each, leaders=list(each.leaders)) for unit, each in view.sections.items()}
    state.wounded = {unit: copy(each) for unit, each in view.wounded.items()}
    state.fugitives = {unit: copy(each) for unit, each in view.fugitives.items()}
    state.groups, state.losses, state.departed, state.reserves = groups, copy(view.losses), dict(view.departed), {}
    state.firing_started = any(section.shot_at for section in view.sections.values())
    # New units must not take the ids of those on the table.
    state.groups_met = state.wounded_left = 100 + len(groups) + len(view.wounded)
    return state

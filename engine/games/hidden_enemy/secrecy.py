"""Who knows what. All is public but what lies under smoke, the hearts, and what was thrown at set-up."""

from copy import copy
from random import Random

from engine.games.hidden_enemy.hearts import HEARTS, MOST_SHOOTERS, SMOKE_CARDS
from engine.games.hidden_enemy.movement import man_the_walls
from engine.games.hidden_enemy.state import Group, Kind, State, View


def view_of(state: State, viewer: str | None) -> View:
    return View(
        title=state.title,
        side=state.side,
        turn_limit=state.turn_limit,
        setup=state.setup,
        ground=state.ground,
        turn=state.turn,
        is_over=state.is_over,
        sections=state.sections,
        groups={group.id: _as_seen(group) for group in state.groups.values()},
        wounded=state.wounded,
        quarries=state.quarries,
        losses=state.losses,
        bugle=state.bugle,
        joining=state.joining,
        spare=state.spare,
        garrison_seen=state.garrison_seen,
        shots=state.shots,
        eventful=state.eventful,
        is_player=viewer is not None,
    )


def unmasked(state: State) -> View:
    """For after the game: the smoke lifted, and the compound laid open."""
    state = copy(state)
    state.groups, state.quarries = dict(state.groups), dict(state.quarries)
    if not state.garrison_seen:
        man_the_walls(state)
    view = view_of(state, None)
    view.groups = state.groups
    return view


def _as_seen(group: Group) -> Group:
    seen = Group(id=group.id, kind=group.kind, at=group.at, trail=group.trail, men=0)
    seen.scrapes, seen.led_by = group.scrapes, group.led_by
    if group.kind is not Kind.SMOKE:
        seen.men, seen.shock, seen.hurt, seen.rating = group.men, group.shock, group.hurt, group.rating
    return seen


def scramble(state: State, viewer: str | None, random: Random) -> None:
    """Deal the smoke and the pack again, and throw again for whatever in the compound has not been seen."""
    secrets = state.secrets
    for group in state.groups.values():
        if group.kind is Kind.SMOKE:
            group.card = random.choice([card for card in SMOKE_CARDS if card != group.card])
            group.men = random.choice([men for men in range(1, MOST_SHOOTERS + 1) if men != group.men])
            group.shock, group.hurt = random.randint(0, group.men), random.randint(0, 3)
    secrets.hearts = sorted(random.sample(HEARTS, random.randint(0, len(HEARTS))))
    secrets.appeared = random.randint(2, state.setup.enemy.most_men)
    secrets.nerve = secrets.nerve % 3 + 1
    if not state.garrison_seen:
        secrets.guard = random.choice([men for men in range(2, 13) if men != secrets.guard])
    if len(state.quarries) > 1:
        secrets.accomplice_nerve = random.randint(1, 3)
    elif state.setup.enemy.accomplice and not state.garrison_seen:
        secrets.accomplice_nerve = None if secrets.accomplice_nerve else random.randint(1, 3)

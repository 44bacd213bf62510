"""Builds each viewer's View. Only smoke, the hearts, the throws at set-up and a GM's plans are secret."""

from copy import copy
from random import Random

from engine.games.hidden_enemy.model.enemy_deck import HEARTS, MOST_SHOOTERS, SMOKE_CARDS
from engine.games.hidden_enemy.model.state import State
from engine.games.hidden_enemy.model.tasks import Command, Intent, Range
from engine.games.hidden_enemy.model.units import Group, Kind, Section
from engine.games.hidden_enemy.model.view import View
from engine.games.hidden_enemy.rules.enemy.concealment import station
from engine.games.hidden_enemy.rules.movement import man_the_walls, show_accomplice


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
        fugitives=state.fugitives,
        losses=state.losses,
        bugle=state.bugle,
        joining=state.joining,
        spare=state.spare,
        garrison_seen=state.garrison_seen,
        eventful=state.eventful,
        awards=state.awards,
        departed=state.departed,
        reserves=state.reserves if viewer else {},
        is_player=viewer is not None,
    )


def unveiled(state: State) -> View:
    """For the GM, and after the game: the smoke lifted, the ambushes shown and the compound laid open."""
    known, state = {*state.groups, *state.fugitives}, copy(state)
    state.groups, state.fugitives = state.all_groups, dict(state.fugitives)
    show_accomplice(state)
    if not state.garrison_seen:
        man_the_walls(state)
    view = view_of(state, None)
    view.groups, view.reserves = state.groups, state.reserves
    view.unseen = tuple(unit for unit in (*state.groups, *state.fugitives) if unit not in known)
    return view


def _as_seen(group: Group) -> Group:
    seen = Group(id=group.id, kind=group.kind, at=group.at, trail=group.trail, men=0)
    seen.scrapes, seen.led_by, seen.title = group.scrapes, group.led_by, group.title
    if group.kind is not Kind.SMOKE:
        seen.men, seen.shock, seen.rating = group.men, group.shock, group.rating
    return seen


def twin(state: State, viewer: str | None, random: Random) -> None:
    """Deal the smoke and the pack again, and throw again for whatever in the compound has not been seen."""
    secrets = state.secrets
    for group in (*state.groups.values(), *state.scattered.values()):
        group.alias = "" if group.alias else f"X{random.randint(100, 999)}"
        if group.kind is Kind.SMOKE:
            group.lost = random.randint(0, 3)
            group.card = random.choice([card for card in SMOKE_CARDS if card != group.card])
            group.men = random.choice([men for men in range(1, MOST_SHOOTERS + 1) if men != group.men])
            group.shock = random.randint(0, group.men)
    secrets.hearts = sorted(random.sample(HEARTS, random.randint(0, len(HEARTS))))
    secrets.appeared = random.randint(2, state.setup.enemy.most_men)
    secrets.nerve = secrets.nerve % 3 + 1
    if not state.garrison_seen:
        secrets.guard = random.choice([men for men in range(2, 13) if men != secrets.guard])
    if len(state.fugitives) > 1:
        secrets.accomplice_nerve = random.randint(1, 3)
    elif state.setup.enemy.accomplice:
        secrets.accomplice_nerve = None if secrets.accomplice_nerve else random.randint(1, 3)
    _scramble_plans(state, random)
    state.scattered = {unit: group for unit, group in state.scattered.items() if not group.broke_unseen}
    if viewer is None:
        state.men_added += random.randint(1, 9)
        spec = state.setup.sections[0]
        reserve = Section(id="Q1", at=spec.at, men=spec.men, spec=spec, leaders=[])
        state.reserves = {} if state.reserves else {reserve.id: reserve}


def _scramble_plans(state: State, random: Random) -> None:
    """Other ambushes, other orders to the enemy, and another hand on the pack."""
    secrets, table = state.secrets, state.ground.table
    secrets.ambushes = {}
    for _ in range(random.randint(1, 3)):
        at = random.uniform(0, table.right), random.uniform(0, state.ground.compound.bottom - 1)
        station(state, Group(id="", kind=Kind.BAND, at=at, men=random.randint(2, 10)), hidden=True)
    secrets.commands = {unit: Command(random.choice([Intent.HOLD, Intent.RUN])) for unit in state.fugitives}
    secrets.commands |= {unit: _random_command(state, random) for unit in state.all_groups}
    secrets.departed = {} if secrets.departed else {"X99": "band X99"}
    secrets.deals_contacts = not secrets.deals_contacts
    secrets.next_card, secrets.next_king, secrets.extra_men = random.choice(HEARTS), None, random.randint(1, 50)


def _random_command(state: State, random: Random) -> Command:
    inches, ground = random.randint(1, 24), state.ground
    beat = tuple(
        (random.uniform(0, ground.table.right), random.uniform(0, ground.compound.bottom - 1)) for _ in range(2)
    )
    keep = Command(Intent.KEEP_RANGE, range=Range(inches, inches))
    return random.choice([Command(Intent.WAIT, reach=inches), Command(Intent.PATROL, via=beat), keep])

"""Who knows what. The map and every counter are public; drafts and standing orders are not."""

from random import Random

from msgspec.structs import replace

from engine.games.air_war.model.flight import airspace
from engine.games.air_war.model.forces import numbered
from engine.games.air_war.model.intents import Intent, Secrets, Task
from engine.games.air_war.model.pieces import Status
from engine.games.air_war.model.state import State
from engine.games.air_war.model.view import View
from engine.geometry.hexes import Axial


def view_of(state: State, viewer: str | None) -> View:
    return View(
        battle=state.battle,
        turn=state.turn,
        stage=state.stage,
        edge=state.edge,
        first=state.first,
        active=state.active,
        pieces=state.pieces,
        arrivals=state.arrivals,
        eventful=state.eventful or any(hit for *_, hit in state.shots),
        turns_away=state.turns_away,
        auto_attack=state.auto_attack,
        gm_points=state.gm_points,
        taken_off=state.taken_off,
        former_names=state.former_names,
        side=viewer or "",
        own=state.secrets[viewer] if viewer else Secrets(),
    )


def unveiled(state: State) -> View:
    """Every hidden unit, and nobody's orders."""
    hidden = {unit: piece for own in state.secrets.values() for unit, piece in own.hidden.items()}
    return replace(view_of(state, None), own=Secrets(hidden=hidden))


def scramble(state: State, viewer: str | None, random: Random) -> None:
    """Give every other side new intents, new targets, other hidden units and the other choice of initiative."""
    places = sorted(airspace(state.battle.grid))
    for side, secrets in state.secrets.items():
        if side == viewer:
            continue
        own = [piece for piece in state.pieces.values() if piece.side == side and not piece.is_town]
        enemies = [piece.id for piece in state.pieces.values() if piece.side != side]
        secrets.goes_first = not secrets.goes_first
        secrets.intents = {piece.id: _any_intent(places, enemies, random) for piece in own if piece.flies}
        secrets.priorities = {piece.id: tuple(random.sample(enemies, bool(enemies))) for piece in own}
        lurker = numbered(side, random.choice(state.battle.forces[side].designs), 99)
        lurker.at, lurker.status = random.choice(places), Status.IN_PLAY
        secrets.hidden = {} if secrets.hidden else {lurker.id: lurker}
        state.brought = [replace(lurker) if piece.side == side else piece for piece in state.brought]


def _any_intent(places: list[Axial], enemies: list[str], random: Random) -> Intent:
    last = random.choice(
        [
            Intent(Task.PATROL, route=tuple(random.sample(places, 2))),
            Intent(Task.SHADOW, tuple(random.sample(enemies, bool(enemies))), hexes=random.randint(1, 9)),
            Intent(Task.AVOID),
        ]
    )
    return random.choice([last, Intent(Task.GO, place=random.choice(places), then=(last,))])

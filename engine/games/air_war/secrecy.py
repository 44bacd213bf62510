"""Who knows what. The map and every counter are public; drafts and standing orders are not."""

from random import Random

from engine.games.air_war.flight import airspace
from engine.games.air_war.state import Intent, Secrets, State, Task, View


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
        shots=state.shots,
        auto_attack=state.auto_attack,
        side=viewer or "",
        own=state.secrets[viewer] if viewer else Secrets(),
    )


def scramble(state: State, viewer: str | None, random: Random) -> None:
    """Give every other side new intents, new targets and the other choice of initiative."""
    places = sorted(airspace(state.battle.grid))
    for side, secrets in state.secrets.items():
        if side == viewer:
            continue
        own = [piece for piece in state.pieces.values() if piece.side == side and not piece.is_town]
        enemies = [piece.id for piece in state.pieces.values() if piece.side != side]
        secrets.goes_first = not secrets.goes_first
        secrets.intents = {piece.id: Intent(Task.GO, place=random.choice(places)) for piece in own if piece.flies}
        secrets.priorities = {piece.id: (random.choice(enemies),) for piece in own}

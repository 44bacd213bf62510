"""Edits that fit a position, for the GM to pick from."""

from collections.abc import Iterator
from random import Random

import msgspec

from engine.core.commands.edits import apply_edit, verb_of
from engine.core.errors import OrderError
from engine.games.hidden_enemy.gm.slots import everyone
from engine.games.hidden_enemy.gm.verbs import EDITS
from engine.games.hidden_enemy.model.board import ENEMY_SIDE
from engine.games.hidden_enemy.model.designs import DESIGNS
from engine.games.hidden_enemy.model.enemy_deck import CARDS, KINGS
from engine.games.hidden_enemy.model.ground import COVERS
from engine.games.hidden_enemy.model.state import State

TRIES = 4


def examples(state: State, random: Random) -> list[str]:
    """Ideas are picked blindly and tried on a copy, so a verb whose idea was refused gets more tries."""
    saved, lines = msgspec.msgpack.encode(state), list[str]()
    for _ in range(TRIES):
        found = {verb_of(line)[0] for line in lines}
        ideas = (line for line in dict.fromkeys(_ideas(state, random)) if verb_of(line)[0] not in found)
        lines += [line for line in ideas if _is_accepted(saved, line)]
    return lines


def _is_accepted(saved: bytes, line: str) -> bool:
    try:
        apply_edit(EDITS, msgspec.msgpack.decode(saved, type=State), line)
    except OrderError:
        return False
    return True


def _ideas(state: State, random: Random) -> Iterator[str]:
    pick, table = random.choice, state.ground.table
    units = [each.id for each in everyone(state)]
    bodies, section = [*state.sections, *state.all_groups] or units, pick([*state.sections] or [""])
    wanted = pick([each.id for each in (state.setup.enemy.chief, state.setup.enemy.accomplice) if each])

    def square() -> str:
        return state.ground.square_of((random.uniform(0, table.right), random.uniform(0, table.top)))

    for group in random.sample([*state.all_groups], min(3, len(state.all_groups))):
        stances = ["hold", "hold fire", "lie in wait", "fall back", "run for the border", "auto"]
        yield f"order {group} {pick([f'fire at {section}', f'charge {section}', f'move to {square()}']).strip()}"
        yield f"order {pick([group, 'all'])} {pick(stances)}"
    yield f"order {wanted} {pick(['hold', 'run for the border', f'move to {square()}', 'surrender', 'auto'])}"
    for hidden in (" hidden", ""):
        yield f"add {ENEMY_SIDE} {pick([*DESIGNS]).value} at {square()}{hidden}"
    yield f"add {state.side} section {random.randint(4, 12)} at {square()}{pick(['', ' hidden'])}"
    yield f"add {ENEMY_SIDE} {wanted} hidden"
    yield f"move {pick(bodies)} to {square()}"
    yield f"move {pick(units)} to {pick([square(), square(), 'compound', section])}"
    yield f"damage {pick(bodies)} {random.randint(1, 4)}{pick(['', ' shock', ' wounded'])}"
    yield f"damage {pick(units)} {pick(['1', 'leader', 'nerve'])}"
    yield f"repair {pick([*state.broken, *state.scattered] or bodies)}"
    yield f"repair {pick(units)}{pick(['', ' 1', ' shock'])}"
    yield f"hide {pick([*bodies, wanted])}"
    yield f"reveal {pick([*state.secrets.ambushes, *state.reserves] or ['compound', wanted])}"
    yield f"reveal {pick([*state.secrets.ambushes, *state.reserves, wanted])} at {square()}"
    yield f"remove {pick(units)}"
    yield f"terrain {square()} {pick([*COVERS, 'open'])}"
    yield f"score {pick([state.side, ENEMY_SIDE])} {random.randint(1, 3):+}"
    yield f"contacts {'off' if state.secrets.deals_contacts else 'on'}"
    yield f"contacts next {pick([*CARDS, *KINGS])}"
    yield from (f"pool {random.randrange(10, 80, 10)}", f"guard {random.randint(0, 12)}")
    yield f"nerve {wanted} {random.randint(1, 3)}"

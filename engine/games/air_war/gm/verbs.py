"""The list of edits, examples of them, and what only the GM is told."""

from collections.abc import Iterator
from random import Random

from engine.core.commands.edit_words import read_score
from engine.core.commands.edits import Edit
from engine.games.air_war.gm import damage, forces, placement, terrain
from engine.games.air_war.gm.ids import HIDDEN_NUMBERS, LAST_PUBLIC_NUMBER
from engine.games.air_war.gm.reading import is_hidden
from engine.games.air_war.model.battle import MOST_TOWNS
from engine.games.air_war.model.flight import COMPASS, inland
from engine.games.air_war.model.forces import free_numbers, numbered
from engine.games.air_war.model.intents import FREE
from engine.games.air_war.model.pieces import Piece, Status
from engine.games.air_war.model.state import State
from engine.games.air_war.orders.spelling import intent_text
from engine.games.air_war.rules.victory import earned_points, points_of, score_line


def _score(state: State, text: str) -> str:
    side, total = read_score(state.battle.names, text, lambda side: points_of(state, side))
    state.gm_points[side] = total - earned_points(state, side)
    return score_line(state)


EDITS = (
    Edit("move", "`move UNIT to 0508`, with any `facing NE`, places an aircraft, a gun or a town", placement.move),
    Edit("turn", "`turn AIRCRAFT to NE` sets its facing", placement.turn),
    Edit("damage", "`damage UNIT 1` gives it hits; `damage UNIT disrupted` or `damage TOWN damaged`", damage.damage),
    Edit("repair", "`repair UNIT` mends all, even a wreck; `repair UNIT 1` takes back a hit", damage.repair),
    Edit("add", "`add SIDE TYPE`, then any of `at 0508`, `facing NE`, `hidden`, `named NAME`", forces.add),
    Edit("remove", "`remove UNIT` takes it out as if it had never been there", forces.remove),
    Edit("hide", "`hide UNIT` holds it out of the game, known only to its side", forces.hide),
    Edit("reveal", "`reveal UNIT`, or `reveal UNIT at 0508`, brings a hidden unit on", forces.reveal),
    Edit("terrain", "`terrain 0508 town`, `ruins` or `open` builds, wrecks or clears a town", terrain.terrain),
    Edit("score", "`score SIDE 12`, `+3` or `-3` sets or changes its points", _score),
)


def examples(state: State, random: Random) -> list[str]:
    side = random.choice(list(state.battle.names))
    lines = [f"score {side} {random.choice(('', '+'))}{random.randint(1, 5)}", *_town_examples(state, random)]
    every = [piece for piece in state.every_piece() if not piece.is_town]
    hidden = [piece for piece in every if is_hidden(state, piece)]
    wrecks = [piece for piece in every if piece.status is Status.DESTROYED]
    for group in (state.guns(), state.aircraft(side), hidden, wrecks):
        for piece in random.sample(group, min(1, len(group))):
            lines += _unit_examples(state, piece, random)
    new = numbered(side, random.choice(state.battle.forces[side].designs), 0)
    if forces.has_room_to_add(state, side) and _has_a_number(state, new) and (place := _place(state, new, random)):
        line = f"add {side} {new.design.name} at {place}"
        lines += [line, *[f"{line} hidden"] * (len(hidden) < len(HIDDEN_NUMBERS))]
    return lines


def _town_examples(state: State, random: Random) -> Iterator[str]:
    town, standing = random.choice(state.towns()), state.towns()
    yield f"repair {town.id}" if town.status is Status.DESTROYED else f"damage {town.id} {random.randint(1, 3)}"
    if len(standing) > 1 and all(gun.at != town.at for gun in state.guns()):
        yield f"terrain {town.id} open"
    free = state.battle.label(random.choice(sorted(inland(state.battle.grid) - {each.at for each in standing})))
    yield f"move {town.id} to {free}"
    if terrain.unused_names(state) and len(standing) < MOST_TOWNS:
        yield f"terrain {free} {random.choice(('town', 'ruins'))}"


def _unit_examples(state: State, piece: Piece, random: Random) -> Iterator[str]:
    place, hidden = _place(state, piece, random), is_hidden(state, piece)
    yield f"remove {piece.id}"
    if place:
        yield f"repair {piece.id}"
    if piece.status is Status.DESTROYED:
        return
    if not hidden:
        yield from (f"hide {piece.id}", f"damage {piece.id} {random.choice((1, 2, 'disrupted'))}")
    if place:
        yield (
            f"reveal {piece.id} at {place}" if hidden and _has_a_number(state, piece) else f"move {piece.id} to {place}"
        )
    if piece.flies and piece.status is Status.IN_PLAY:
        yield f"turn {piece.id} to {random.choice(COMPASS)}"


def _has_a_number(state: State, piece: Piece) -> bool:
    return next(free_numbers(state, piece.design)) <= LAST_PUBLIC_NUMBER


def _place(state: State, piece: Piece, random: Random) -> str:
    if not (places := placement.room_for(state, piece)):
        return ""
    return state.battle.label(random.choice(places)) + f" facing {random.choice(COMPASS)}" * piece.flies


def secrets(state: State) -> list[str]:
    return [f"{name} {line}" for side, name in state.battle.names.items() for line in _secrets(state, side)]


def _secrets(state: State, side: str) -> Iterator[str]:
    own = state.secrets[side]
    yield f"goes {'first' if own.goes_first else 'second'} when it wins the initiative."
    yield from (f"has {piece.id} hidden, {placement.whereabouts(state, piece)}." for piece in own.hidden.values())
    intents = ((piece.id, own.intents.get(piece.id, FREE)) for piece in state.aircraft(side))
    yield from (f"has ordered `{unit} {intent_text(state, intent)}`." for unit, intent in intents if intent != FREE)
    yield from (
        f"has ordered `{unit} target {', '.join(wanted)}`." for unit, wanted in own.priorities.items() if wanted
    )
    if points := state.gm_points.get(side):
        yield f"has {points:+} points from you."

"""Edits that fit a position."""

from collections.abc import Iterator
from random import Random

from engine.games.freeform.model.boards import COMPASS
from engine.games.freeform.model.pieces import NEUTRAL
from engine.games.freeform.model.state import State
from engine.games.freeform.model.symbols import SYMBOLS
from engine.games.freeform.model.terrain import COVERS, TRACKS
from engine.games.freeform.rules.sight import contacts
from engine.games.freeform.scenario.schema import MOST_COUNTERS, MOST_FEATURES, MOST_MARKERS

_LABELS = ("Reserve", "Vanguard", "Flank Guard", "Stragglers")
_MARKERS = ("Smoke", "Old Ford", "Rally Point")


def examples(state: State, random: Random) -> list[str]:
    return [*(_on_counters(state, random) if state.counters else ()), *_on_the_table(state, random)]


def _place(state: State, random: Random) -> str:
    return state.board.name(state.board.anywhere(random))


def _on_counters(state: State, random: Random) -> Iterator[str]:
    counters = list(state.counters.values())

    def unit() -> str:
        return random.choice(counters).id

    yield f"move {unit()} to {_place(state, random)}"
    yield f"turn {unit()} to {random.choice(COMPASS)}"
    yield from (f"{verb} {unit()}" for verb in ("halt", "reveal", "hide", "fog", "remove"))
    yield f"set {unit()} {random.choice(('sight', 'speed', 'strength'))} {random.randint(1, 6)}"
    yield f"set {unit()} side {random.choice([*state.sides, NEUTRAL])}"
    yield from (f"notes {unit()}: short of supplies", f"secret {unit()}: will break if charged")
    counter = random.choice(counters)
    other = random.choice([side for side in state.sides if side != counter.side])
    yield f"reveal {counter.id} to {other}"
    if not contacts(state, other, [counter]):
        yield f"report {counter.id} to {other} at {_place(state, random)}"
    if strong := [each.id for each in counters if each.strength]:
        yield from (f"damage {random.choice(strong)} {random.randint(1, 4)}", f"repair {random.choice(strong)}")


def _on_the_table(state: State, random: Random) -> Iterator[str]:
    side = random.choice(list(state.sides))
    if len(state.counters) < MOST_COUNTERS:
        symbol, label = random.choice(list(SYMBOLS)), random.choice(_LABELS)
        yield f"add {side} {symbol} at {_place(state, random)}{random.choice(('', ' hidden'))} named {label}"
    if not state.picture and len(state.terrain) < MOST_FEATURES:
        yield f"terrain {_place(state, random)} {random.choice(list(COVERS))}"
        yield f"terrain {_place(state, random)} to {_place(state, random)} {random.choice(list(TRACKS))}"
    if len(state.markers) < MOST_MARKERS:
        yield f"marker {random.choice(_MARKERS)} at {_place(state, random)}{random.choice(('', f' for {side}'))}"
    if state.markers:
        marker = random.choice(state.markers)
        yield f"unmark {marker.name} at {state.board.name(marker.at)}"
    if state.dispatches:
        key = random.choice(list(state.dispatches))
        yield from (f"delay {key} {random.randint(1, 3)}", f"stop {key}")
    yield from (f"score {side} {random.randint(0, 9)}", f"courier {random.randint(0, 3)}")

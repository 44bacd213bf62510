"""Changes all that one viewer cannot know, for the twin-world test. It is written from the rules, not from the view."""

from random import Random

from msgspec.structs import replace

from engine.games.freeform.model.ground.boards import COMPASS, Board
from engine.games.freeform.model.numbers import Number
from engine.games.freeform.model.pieces import (
    NEUTRAL,
    Aim,
    Cause,
    Counter,
    Halt,
    Intent,
    Marker,
    Pending,
    Removed,
    Sighting,
)
from engine.games.freeform.model.post import Dispatch
from engine.games.freeform.model.state import Encounter, Fall, Glimpse, State, Text
from engine.games.freeform.model.symbols import SYMBOLS


def scramble(state: State, viewer: str | None, random: Random) -> None:
    board, others = state.board, [side for side in state.sides if side != viewer]
    _change_counters(state, viewer, others, random)
    rumour = Counter(id="ZZ1", alias="ZZ1", side=NEUTRAL, label="Dust", symbol="unit", at=board.middle)
    state.sightings |= {side: {rumour.id: Sighting(rumour, state.turn)} for side in others}
    state.markers = [each for each in state.markers if not each.shown_to or viewer in each.shown_to]
    state.markers.insert(0, Marker("Rendezvous", board.anywhere(random), (random.choice(others),)))
    state.removed = (Removed("ZZ2", "Rearguard", others[0]), *(each for each in state.removed if each.side == viewer))
    ours = {each.alias for each in state.counters.values() if each.side == viewer}
    state.damage_before = {alias: was if alias in ours else was + 1 for alias, was in state.damage_before.items()}
    state.dispatches_sent += random.randint(1, 9)
    state.dispatches = {"M0": Dispatch(others[0], viewer or others[1], "Beware.", state.turn, state.turn + 1)}
    state.stirred = [side for side in state.sides if (side in state.stirred) == (side == viewer)]
    _change_the_last_turn(state, viewer, others, rumour)


def _change_the_last_turn(state: State, viewer: str | None, others: list[str], rumour: Counter) -> None:
    """What others were sent, glimpsed and wrote, which of them have fallen, and all that only the GM is told."""
    other, here = others[-1], rumour.at
    state.delivered = {
        key: replace(each, passed="ZZ1") for key, each in state.delivered.items() if each.reader == viewer
    }
    state.delivered["M00"] = Dispatch(viewer or others[0], other, "Fall back.", 0, 0, here, here, has_sightings=True)
    state.bags[state.delivered["M00"].bag] = [Sighting(rumour, state.turn)]
    state.glimpses = [Glimpse(other, "ZZ0", rumour), *(each for each in state.glimpses if each.side == viewer)]
    state.falls = {
        side: state.falls[side] if side == viewer else Fall("killed", other)
        for side in state.sides
        if (side in state.falls) == (side == viewer)
    }
    state.encounters, state.unhalted = [Encounter(("ZZ0", "ZZ1"), here, True)], {rumour.alias: rumour}
    state.texts, state.alerts = [Text(other, (), "Burn the papers.")], [("ZZ0", "supply")]


def _change_counters(state: State, viewer: str | None, others: list[str], random: Random) -> None:
    """Change all that is not plain to see, lose some, and raise a new one in secret."""
    board, ground, army = state.board, state.ground, state.allies(viewer)
    enemies = [side for side in others if side not in army]
    eyes = [each for each in state.counters.values() if each.side == viewer and not each.destroyed]
    counters = []

    def is_in_range(counter: Counter) -> bool:
        return any(
            board.distance(eye.at, counter.at) <= min(ground.sight(eye, eye.at), ground.cover(counter.at))
            for eye in eyes
        )

    def spirited(counter: Counter, number: int) -> Counter:
        """Unseen, it could be anything and anywhere."""
        other = _spirited(_disguised(counter, board, random), f"{number}Z", others, board, random)
        return replace(other, hidden=True, side=random.choice(enemies)) if is_in_range(other) else other

    for number, each in enumerate(state.counters.values(), 1):
        shown = (random.choice(others), *(side for side in each.shown_to if side == viewer))
        changed = replace(each, gm_notes=f"Thought {random.random()}", shown_to=shown)
        known = (replace(one, alert=random.randint(0, 9)) for one in each.numbers if one.seen_by != "gm")
        changed = replace(changed, numbers=(Number("loyalty", random.randint(0, 9), seen_by="gm"), *known))
        if each.side == viewer:
            counters.append(changed)
        elif viewer in each.shown_to and not each.public:
            counters.append(replace(_disguised(changed, board, random), hidden=not each.hidden))
        elif each.public or (is_in_range(each) and (each.side in army or not each.hidden)):
            counters.append(_disguised(changed, board, random))
        elif random.random() < 0.8:
            counters.append(spirited(changed, number))
    recruit = Counter(id="ZZ0", alias="ZZ0", side=random.choice(others), label="", symbol="unit", at=board.middle)
    counters.append(spirited(recruit, 0))
    # Only a side's own are in an order that it knows.
    counters.sort(key=lambda each: 0.5 if each.side == viewer else random.random())
    state.counters, state.salt = {each.id: each for each in counters}, state.salt + 1


def _disguised(counter: Counter, board: Board, random: Random) -> Counter:
    strength = random.randint(2, 9)
    return replace(
        counter,
        id=counter.alias,
        sight=random.randint(0, 9) * board.stride,
        speed=random.randint(1, 9) * board.stride,
        strength=strength,
        damage=strength if counter.destroyed else random.randrange(strength),
        notes=f"Note {random.random()}",
        route=(board.anywhere(random),),
        trail=(board.anywhere(random), counter.at),
        intent=random.choice((None, Intent(Aim.PATROL), Intent(Aim.WITHDRAW))),
        carried=random.random(),
        pending=(Pending(random.randint(1, 9), (board.anywhere(random),)),),
        halt=random.choice((None, Halt(Cause.SIGHTING, board.anywhere(random)))),
        numbers=tuple(
            replace(each, change=random.randint(1, 9), value=each.value + (each.seen_by != "all"))
            for each in counter.numbers
        ),
    )


def _spirited(counter: Counter, unit: str, sides: list[str], board: Board, random: Random) -> Counter:
    return replace(
        counter,
        id=unit,
        alias=unit,
        side=random.choice(sides),
        label=f"Column {random.randint(1, 999)}",
        symbol=random.choice(list(SYMBOLS)),
        at=board.anywhere(random),
        facing=random.choice(COMPASS),
        destroyed=False,
        damage=0,
        commander=random.random() < 0.2,
        hidden=random.random() < 0.5,
    )

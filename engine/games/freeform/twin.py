"""Another position that one viewer cannot tell from this one. It shares no code with `view_of`, which it tests."""

from random import Random

from msgspec.structs import replace

from engine.games.freeform.boards import COMPASS, Board
from engine.games.freeform.state import NEUTRAL, Counter, Dispatch, Marker, Sighting, State
from engine.games.freeform.symbols import SYMBOLS


def scramble(state: State, viewer: str | None, random: Random) -> None:
    board, others = state.board, [side for side in state.sides if side != viewer]
    _change_counters(state, viewer, others, random)
    rumour = Counter(id="ZZ1", alias="ZZ1", side=NEUTRAL, label="Dust", symbol="unit", at=board.middle)
    state.sightings |= {side: {rumour.id: Sighting(rumour, state.turn)} for side in others}
    state.markers = [each for each in state.markers if not each.shown_to or viewer in each.shown_to]
    state.markers.insert(0, Marker("Rendezvous", board.anywhere(random), (random.choice(others),)))
    state.dispatches_sent += random.randint(1, 9)
    state.dispatches = {"M0": Dispatch(others[0], viewer or others[1], "Beware.", state.turn, state.turn + 1)}
    state.stirred = [side for side in state.sides if (side in state.stirred) == (side == viewer)]


def _change_counters(state: State, viewer: str | None, others: list[str], random: Random) -> None:
    """Change all that is not plain to see, lose some, and raise a new one in secret."""
    board = state.board
    eyes = [each for each in state.counters.values() if each.side == viewer and not each.destroyed]
    counters = []

    def is_in_range(counter: Counter) -> bool:
        return any(board.distance(eye.at, counter.at) <= eye.sight for eye in eyes)

    def spirited(counter: Counter, number: int) -> Counter:
        """Unseen, it could be anything and anywhere."""
        other = _spirited(_disguised(counter, board, random), f"{number}Z", others, board, random)
        return replace(other, hidden=other.hidden or is_in_range(other))

    for number, each in enumerate(state.counters.values(), 1):
        shown = (random.choice(others), *(side for side in each.shown_to if side == viewer))
        changed = replace(each, gm_notes=f"Thought {random.random()}", shown_to=shown)
        if each.side == viewer:
            counters.append(changed)
        elif viewer in each.shown_to and not each.public:
            counters.append(replace(_disguised(changed, board, random), hidden=not each.hidden))
        elif each.public or (is_in_range(each) and not each.hidden):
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
        hidden=random.random() < 0.5,
    )

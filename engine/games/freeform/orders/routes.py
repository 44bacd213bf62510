"""Reads the places of a move: by their names on the grid, or by a marker or a known counter that is there now."""

from engine.core.commands.names import Named, Names
from engine.core.commands.words import Words, key_of
from engine.core.errors import OrderError
from engine.games.freeform.model.boards import Place
from engine.games.freeform.model.text import find_facing
from engine.games.freeform.model.view import View
from engine.games.freeform.orders.vocabulary import FACE, MOVE, THEN

MOST_WAYPOINTS = 20
_FILLERS = ("towards", "toward", "hex", "square")


def read_route(view: View, words: Words) -> tuple[Place, ...]:
    places = _waypoints(view, words)
    if words.accept("via"):
        by_way_of = _waypoints(view, words, until="to")
        places = [*places[:-1], *by_way_of, *places[-1:], *_waypoints(view, words)]
    if not 1 <= len(places) <= MOST_WAYPOINTS:
        example = f"move to {view.board.name(view.board.middle)}"
        raise OrderError(f"A move has 1 to {MOST_WAYPOINTS} places, as in `{example}`.")
    return tuple(places)


def _waypoints(view: View, words: Words, until: str = "") -> list[Place]:
    places: list[Place] = []
    while words:
        # A name of several words comes first, or B4 Bridge and Road to Ruin would each be two places.
        if (length := _name_length(view, words.rest)) > 1:
            places.append(_landmark(view, [words.take() for _ in range(length)]))
        elif words.peek() in ("via", until, *FACE):
            break
        elif words.accept(",", "and"):
            _refuse_second_order(view, words.rest)
        elif not words.accept(*THEN, *_FILLERS * (not length)):
            place = view.board.take(words)
            places.append(place or _landmark(view, words.take_while(lambda word: word not in (*THEN, "via", *FACE))))
    return [view.board.checked(view.board.rounded(place)) for place in places]


def _name_length(view: View, words: list[str]) -> int:
    """How many of the first words spell the whole name of a marker or a known counter."""
    return next((n for n in range(min(len(words), 20), 0, -1) if "".join(words[:n]) in view.landmarks), 0)


def _refuse_second_order(view: View, words: list[str]) -> None:
    """`A to C4 and B to D5` would otherwise send A by way of B."""
    for length, word in enumerate(words[1:20], 1):
        if word in MOVE and ((key := "".join(words[:length])) in view.own_ids or key in view.own_labels):
            raise OrderError("That reads as two orders. Part them with a semicolon, or join waypoints with `then`.")


def _landmark(view: View, words: list[str]) -> Place:
    """The move does not follow a counter."""
    typed, board = " ".join(words).removeprefix("the "), view.board
    if places := view.landmarks.get("".join(words)) or view.landmarks.get(key_of(typed)):
        if len(places) > 1:
            raise OrderError(
                f"There is more than one “{typed[:40]}”. Give its place, such as `{board.name(min(places))}`."
            )
        return next(iter(places))
    if find_facing(typed):
        raise OrderError(f"A move goes to a place, not in a direction. Places run {board.extent}.")
    things = {each.id: (each.label, each.at) for each in view.known.values()}
    things |= {f"{each.name} {board.name(each.at)}": (each.name, each.at) for each in view.markers}
    try:
        return things[Names(Named(key, name) for key, (name, _) in things.items()).one(typed)][1]
    except OrderError as error:
        raise OrderError(f"“{typed[:40]}” is not a place. Places run {board.extent}. {error}") from None

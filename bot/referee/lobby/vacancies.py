"""In a chain of command, the seats that nobody has yet: those left free at the start, and those that the GM adds."""

from msgspec import structs

from bot.store.records import ANYONE, Game, Seat
from engine import Match


def follow(game: Game, match: Match) -> None:
    """Take over the sides and the turn limit of a position. The computer plays a new seat until it is taken."""
    game.scenario = structs.replace(game.scenario, sides=match.scenario.sides, turn_limit=match.scenario.turn_limit)
    for side in (side.id for side in game.scenario.sides if side.army and not game.seats_on(side.id)):
        game.seats.append(Seat(side=side, user_id=None, join_id="", autopilot=True, offered_to=ANYONE, asked=True))


def absent_sides(game: Game) -> list[str]:
    """The optional sides that nobody has taken, which the game would start without."""
    return [side.id for side in game.scenario.sides if side.optional and not game.seats_on(side.id)]


def unplayed(game: Game) -> list[str]:
    """The names of the sides and armies that must be taken before the start. An army needs only one commander."""
    names = {side.id: side.army or side.name for side in game.scenario.sides if side.id not in absent_sides(game)}
    taken = {names[seat.side] for seat in game.seats}
    return [name for name in dict.fromkeys(names.values()) if name not in taken]

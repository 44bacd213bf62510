"""Divides a side's units among its players. Which units they are is told only to that side."""

from bot.referee.views import match_of
from bot.store.notices import Note, Notice, Topic
from bot.store.records import TEAM_PHASE, Game, Seat, Terms
from engine import Event


def must_agree(game: Game, terms: Terms) -> list[Seat]:
    """Those who would lose a unit. The side's first player can give a newcomer a share of what they hold in common."""
    first, taker = game.seats_on(terms.side)[0], game.seat_of(terms.newcomer or 0)
    speaks_for_taker = first.is_present and first.units is None and terms.units
    return [first if seat is taker and speaks_for_taker else seat for seat in _losers(game, terms) if seat.is_present]


def details(game: Game, terms: Terms, holdouts: list[int]) -> tuple[list[Notice], list[Event]]:
    """What the public request leaves out."""
    what = _listed(terms) or "a share of all those that are not given out, in place of their own"
    note = Note(f"The request in the game's channel would give {{0}} {what}.", (terms.newcomer or 0,))
    event = _event(game, f"A request would give one of your team {what}.", terms.side)
    return [_copy(seat, note) for seat in game.seats_on(terms.side) if seat.user_id in holdouts], [event]


def hand_over(game: Game, terms: Terms, last_voter: int) -> tuple[list[Notice], list[Event]]:
    team, losers, units = game.seats_on(terms.side), _losers(game, terms), frozenset(terms.units)
    taker = next(seat for seat in team if seat.user_id == terms.newcomer)
    if not _keeps_the_rest(team, taker) or not units:
        taker.units = units | (taker.units or frozenset()) if units else None
    for seat in team:
        if seat is not taker and seat.units:
            seat.units -= units
    taker.asked = any(seat.asked for seat in team)
    what = _listed(terms) or "all the units that are not given out"
    note = Note(f"{{0}} now commands {what}.", (terms.newcomer or 0,))
    told = [seat for seat in team if (seat is taker or seat in losers) and seat.is_present]
    event = _event(game, f"One of your team now commands {what}.", terms.side)
    return [_copy(seat, note) for seat in told if seat.user_id != last_voter], [event]


def _losers(game: Game, terms: Terms) -> list[Seat]:
    team, units = game.seats_on(terms.side), frozenset(terms.units)
    taker = next(seat for seat in team if seat.user_id == terms.newcomer)
    shared = units.difference(*(seat.units for seat in team if seat.units))

    def loses(seat: Seat) -> bool:
        if not units:
            return taker.units is not None and (seat is taker or seat.units is None)
        if seat is taker:
            return seat.units is None and not _keeps_the_rest(team, taker)
        return bool(shared if seat.units is None else seat.units & units)

    return list(filter(loses, team))


def _keeps_the_rest(team: list[Seat], taker: Seat) -> bool:
    """Someone must have the units that nobody was given."""
    return all(seat.units is not None for seat in team if seat is not taker)


def _listed(terms: Terms) -> str:
    return ", ".join(f"`{unit}`" for unit in terms.units)


def _copy(seat: Seat, note: Note) -> Notice:
    return Notice(topic=Topic.NOTE, destination=seat.user_id or 0, side=seat.side, note=note)


def _event(game: Game, text: str, side: str) -> Event:
    return Event(match_of(game).turn, TEAM_PHASE, f"👥 {text}", (side,))

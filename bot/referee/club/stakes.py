"""Whether a game is rated. People agree to one set-up against certain opponents, and to no other."""

import hashlib

import msgspec

from bot.referee.callers import RefusedError
from bot.referee.lobby.vacancies import absent_sides
from bot.store.notices import Note, Notice, Shortcut
from bot.store.records import ANYONE, Game, Status

LAPSED = Note(
    "This game is not rated, because its players or its set-up changed after that was agreed. `/game rate` asks again.",
    shortcut=Shortcut.RATE,
)
UNOPPOSED = Note("This game is no longer rated, because a player who agreed to that has had their rating deleted.")


def basis_of(game: Game) -> str:
    """A digest of the set-up. Under a budget, in secret or in a refit, each side's force is its own affair."""
    terms = game.scenario.force_terms
    is_own_affair = terms.budget or terms.secret or game.is_refit
    return _digest(msgspec.structs.replace(game.scenario, forces={}) if is_own_affair else game.scenario, game.gm_id)


def request_basis(game: Game) -> str:
    """A request to rate a game is also about who sits where."""
    return _digest(basis_of(game), [(seat.side, seat.open_mailbox()) for seat in game.seats])


def drop_outdated_requests(game: Game) -> None:
    game.votes = [vote for vote in game.votes if not vote.basis or vote.basis == request_basis(game)]


def is_rated(game: Game) -> bool:
    """As things stand. A challenge that has yet to be accepted is, if it is still as it was posted."""
    stakes = game.stakes
    if stakes.rated and game.status is Status.LOBBY:
        return _stands(game) if stakes.players or _is_between_people(game) else stakes.basis == basis_of(game)
    return stakes.rated and (game.status is Status.PLAYING or game.winners is not None)


def check(game: Game) -> None:
    if game.guild_id is None or not _is_between_people(game):
        raise RefusedError("Only a game between people can be rated, once every side has a player who is not the GM.")
    if is_rated(game):
        raise RefusedError("This game is rated already.")


def agree(game: Game) -> Notice:
    stakes = game.stakes
    stakes.rated, stakes.players, stakes.basis = True, _players(game), basis_of(game)
    text = "🏆 This game is now rated. Its result counts on the `/ladder` for those who agreed, whoever finishes it."
    return Notice.of(game, Note(text))


def fix_at_start(game: Game) -> list[Notice]:
    """Call it once the seats are final."""
    stakes = game.stakes
    if not stakes.rated:
        return []
    stakes.rated = _stands(game)
    stakes.players = _players(game) if stakes.rated else {}
    return [] if stakes.rated else [Notice.of(game, LAPSED)]


def forget(game: Game, user_id: int) -> list[Notice]:
    """A game under way cannot stay rated with nobody left to be rated against."""
    stakes = game.stakes
    if not stakes.players.pop(user_id, None) or game.status is Status.OVER or len(set(stakes.players.values())) > 1:
        return []
    stakes.rated, stakes.players = False, {}
    return [Notice.of(game, UNOPPOSED)] if game.status is Status.PLAYING else []


def is_met(game: Game) -> bool:
    """Whether it is a challenge that can now start as it was posted."""
    return game.stakes.starts_itself and _is_between_people(game) and game.stakes.basis == basis_of(game)


def _stands(game: Game) -> bool:
    """Whoever accepts a rated challenge, or enters a rated league, agrees by doing so."""
    stakes = game.stakes
    is_agreed = stakes.players.keys() == _players(game).keys() if stakes.players else _sit_as_arranged(game)
    return is_agreed and _is_between_people(game) and stakes.basis == basis_of(game)


def _sit_as_arranged(game: Game) -> bool:
    """A challenge is the challenger's own, with nobody standing in and no teammates."""
    players, challenged = _players(game), game.stakes.challenged
    named = set() if challenged is None else {game.organiser_id, challenged} - {ANYONE}
    return game.stakes.is_arranged and named <= players.keys() and len(set(players.values())) == len(players)


def _digest(*parts: object) -> str:
    return hashlib.sha256(msgspec.json.encode(parts, order="sorted")).hexdigest()[:16]


def _is_between_people(game: Game) -> bool:
    teams = {side.id: side.army or side.id for side in game.scenario.sides if side.id not in absent_sides(game)}
    manned = {teams[seat.side] for seat in game.seats if seat.is_present}
    return len(manned) > 1 and manned == set(teams.values()) and not game.gm_seat


def _players(game: Game) -> dict[int, str]:
    return {seat.user_id: seat.side for seat in game.seats if seat.user_id and seat.is_present}

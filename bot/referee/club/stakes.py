"""Whether a game is rated. People agree to one set-up against certain opponents, and to no other."""

import hashlib

import msgspec

from bot.referee.callers import RefusedError
from bot.referee.lobby.vacancies import absent_sides
from bot.store.records import Game, Note, Notice, Shortcut, Status
from engine.core.forces.members import ForceTerms

LAPSED = Note(
    "This game is not rated, because its players or its set-up changed after that was agreed. `/game rate` asks again.",
    shortcut=Shortcut.RATE,
)


def basis_of(game: Game) -> str:
    """A digest of the set-up. Under a budget or in secret, each side's force is its own affair."""
    terms = game.scenario.force_terms
    scenario = msgspec.structs.replace(game.scenario, forces={}) if terms.budget or terms.secret else game.scenario
    return hashlib.sha256(msgspec.json.encode([scenario, game.gm_id], order="sorted")).hexdigest()[:16]


def check(game: Game) -> None:
    if game.guild_id is None or not _is_between_people(game):
        raise RefusedError("Only a game between people can be rated, once every side has a player who is not the GM.")
    if game.stakes.rated and (game.status is Status.PLAYING or _stands(game)):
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


def is_met(game: Game) -> bool:
    """Whether it is a challenge that can now start as it was posted. Under terms, there are forces to bring first."""
    if game.scenario.force_terms != ForceTerms():
        return False
    return game.stakes.starts_itself and _is_between_people(game) and game.stakes.basis == basis_of(game)


def _stands(game: Game) -> bool:
    """Whoever accepts a rated challenge, or enters a rated league, agrees by doing so."""
    stakes = game.stakes
    is_agreed = stakes.players.keys() == _players(game).keys() if stakes.players else stakes.is_arranged
    return is_agreed and _is_between_people(game) and stakes.basis == basis_of(game)


def _is_between_people(game: Game) -> bool:
    teams = {side.id: side.army or side.id for side in game.scenario.sides if side.id not in absent_sides(game)}
    manned = {teams[seat.side] for seat in game.seats if seat.is_present}
    return len(manned) > 1 and manned == set(teams.values()) and not game.gm_seat


def _players(game: Game) -> dict[int, str]:
    return {seat.user_id: seat.side for seat in game.seats if seat.user_id and seat.is_present}

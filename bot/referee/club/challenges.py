"""Finding a game to join, and challenges. A challenge is a lobby that starts when it is accepted."""

from msgspec import structs

from bot.referee.callers import Caller, RefusedError
from bot.referee.lobby import opening
from bot.referee.referee import Referee
from bot.referee.views import PlayerView, view_of
from bot.store.notices import Notice, Topic
from bot.store.records import ANYONE, Game, Status
from engine import Scenario
from engine.core.forces.members import ForceTerms
from engine.core.registry import rules_for

MOST_LOOKED_AT = 100


def check(scenario: Scenario, caller: Caller, opponent: int) -> None:
    if len(scenario.sides) < 2 or rules_for(scenario.game).needs_gm:
        raise RefusedError("A challenge needs a scenario with an opponent and no GM. `/game new` opens any other.")
    if opponent == caller.user_id:
        raise RefusedError("You cannot challenge yourself. Leave `opponent` out to challenge anyone.")


def can_start_itself(scenario: Scenario) -> bool:
    """Under terms, there are forces to bring first."""
    return scenario.force_terms == ForceTerms()


async def open_seats(referee: Referee, caller: Caller) -> list[tuple[PlayerView, str]]:
    """The server's games that the caller could join, the newest first, each with the side that they would get."""
    games = await referee.load_all(await referee.store.games.with_room(caller.guild_id or 0, MOST_LOOKED_AT))
    sides = ((game, _side_for(game, caller.user_id)) for game in games if not game.clock.barrier)
    return [(view_of(game, None), side) for game, side in sides if side]


async def accept(referee: Referee, caller: Caller, game: Game) -> tuple[PlayerView, str]:
    """Join from another channel. The caller must be someone who can see the game's."""
    if game.seat_of(caller.user_id):
        raise RefusedError("You are in that game already.")
    opening.check_challenged(game, caller.user_id)
    if not (side := _side_for(game, caller.user_id)):
        raise RefusedError("That game has no seat for you any more. `/game find` lists those that have.")
    view, _ = await opening.join(referee, structs.replace(caller, channel_id=game.channel_id), side)
    return view, side


async def call_off(referee: Referee, caller: Caller) -> None:
    async with referee.holding_game(caller.game_id or 0) as game:
        if caller.user_id not in (game.organiser_id, game.stakes.challenged):
            raise RefusedError("Only the challenger, or the one who was challenged, can call it off.")
        if game.status is not Status.LOBBY:
            raise RefusedError("That challenge is no longer open.")
        game.status, game.result = Status.OVER, "The challenge was called off."
        await referee.commit(game, [Notice(topic=Topic.SEATS, destination=game.channel_id)])


def _side_for(game: Game, user_id: int) -> str | None:
    """One that has nobody, or else one with room in its team, or a seat that is open to a substitute."""
    if game.seat_of(user_id) or user_id in game.umpires or game.status is Status.OVER:
        return None
    sides = [side for side in game.scenario.sides if game.secrets_seen_by(user_id) in (None, side.id)]
    if game.is_timed:
        offers = (
            seat.side for side in sides for seat in game.seats_on(side.id) if seat.offered_to in (ANYONE, user_id)
        )
        return next(offers, None)
    if game.stakes.challenged not in (None, ANYONE, user_id):
        return None
    teams = {side.id: game.seats_on(side.id) for side in sides if side.id not in game.desk.commanded}
    roomy = [
        side.id
        for side in sides
        if side.id in teams
        and len(teams[side.id]) < max(1, len(side.seats))
        and all(seat.user_id not in (None, game.gm_id) for seat in teams[side.id])
    ]
    return min(roomy, key=lambda side: len(teams[side]), default=None)

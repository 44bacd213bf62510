"""Takes a person out of everything that is stored, and leaves other people's games fit to play."""

from collections.abc import AsyncIterator
from contextlib import suppress

from bot.referee.club import ladders, leagues, stakes
from bot.referee.forces import owners
from bot.referee.gm import appointment, assistants
from bot.referee.lobby import seating
from bot.referee.referee import NoSuchGameError, Referee
from bot.store.notices import Note, Notice, Topic
from bot.store.records import ANYONE, Game, Status


async def forget(referee: Referee, user_id: int) -> int:
    """Returns how many unfinished games keep a mark of whose secrets the person saw. It is safe to repeat."""
    erasure, marks = referee.store.erasure, 0
    # First, so that no league opens another game for them, and so that their opponents keep what they have earned.
    await leagues.forget(referee, user_id)
    await ladders.catch_up(referee)
    async for game_id in _games_that_may_name(referee, user_id):
        with suppress(NoSuchGameError):
            async with referee.holding_game(game_id) as game:
                if game.guild_id is None and game.organiser_id == user_id:
                    await erasure.delete_game(game_id)
                else:
                    await _withdraw(referee, game, user_id)
                    marks += game.mark_of(user_id) in game.has_seen_secrets
    await erasure.delete_person(user_id)
    await erasure.flush(user_id)
    return marks


async def _games_that_may_name(referee: Referee, user_id: int) -> AsyncIterator[int]:
    """It looks again at the end, since a battle that ended meanwhile has carried its people into the next."""
    done, tag = set[int](), owners.owner_tag(user_id)
    while new := sorted(set(await referee.store.erasure.games_that_may_name(user_id, tag)) - done):
        done.update(new)
        for game_id in new:
            yield game_id


async def _withdraw(referee: Referee, game: Game, user_id: int) -> None:
    notices: list[Notice] = []
    if game.status is not Status.OVER and game.gm_id == user_id:
        await appointment.dismiss(referee, game)
    if game.status is not Status.OVER and game.desk.assistant(user_id):
        await assistants.remove(referee, game, user_id)
    if game.status is not Status.OVER and (seat := game.seat_of(user_id)):
        notices += seating.vacate(game, seat)
    notices += stakes.forget(game, user_id)
    _strike_out(game, user_id)
    if game.organiser_id == user_id:
        notices += _hand_over(game)
    await referee.commit(game, notices)


def _strike_out(game: Game, user_id: int) -> None:
    owners.disown(game, user_id)
    for seat in game.seats:
        if seat.user_id == user_id:
            seat.empty()
        if seat.offered_to == user_id:
            seat.offered_to = None
    if game.gm_id == user_id:
        game.gm_id = None
    if game.stakes.challenged == user_id:
        game.stakes.challenged = game.mark_of(user_id) if game.status is Status.LOBBY else ANYONE
    game.desk.assistants = [each for each in game.desk.assistants if each.user_id != user_id]
    if game.desk.invited == user_id:
        game.desk.invited, game.desk.named_in_lobby = None, False
    if user_id in game.has_seen_secrets:
        game.has_seen_secrets[game.mark_of(user_id)] = game.has_seen_secrets.pop(user_id)
    game.votes = [each for each in game.votes if user_id not in (each.terms.leaver, each.terms.newcomer)]
    if game.last_passed and str(user_id) in game.last_passed.text:
        game.last_passed = None


def _hand_over(game: Game) -> list[Notice]:
    """Make the GM or the first player the organiser. A lobby with neither is closed."""
    heirs = [user for user in (game.gm_id, *(seat.user_id for seat in game.seats)) if user]
    game.organiser_id = heirs[0] if heirs and game.status is not Status.OVER else 0
    if game.organiser_id:
        return [Notice.of(game, Note("{0} is now the organiser.", (game.organiser_id,)))]
    if game.status is Status.LOBBY:
        game.status, game.result = Status.OVER, "The lobby was closed, because its organiser has left."
        return [Notice(topic=Topic.SEATS, destination=game.channel_id)]
    return []

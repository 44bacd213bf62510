"""Brings a player's survivors from their last battle to a lobby, with no file between."""

from bot.referee.callers import Caller, RefusedError
from bot.referee.forces import changes, owners
from bot.referee.forces.views import ForceView, lobby_of
from bot.referee.referee import Referee
from bot.store.records import Game, Status
from engine import Scenario
from engine.core.forces import bringing
from engine.core.forces.bringing import Bringer, Changed
from engine.core.forces.fielding import forces_for

LOOKS_BACK = 3
"""Finished games."""


async def last_battle(referee: Referee, caller: Caller, rules: str) -> Game | None:
    """The latest that the caller played to its end under these rules. A campaign keeps its own until it is over."""
    for game in await referee.load_all(await referee.store.games.others_of(caller.user_id, LOOKS_BACK)):
        is_open = game.status is Status.OVER and not game.is_sealed
        if is_open and game.scenario.game == rules and game.seat_of(caller.user_id):
            return game
    return None


async def bring_survivors(referee: Referee, caller: Caller, side_name: str | None) -> ForceView:
    """They take the place of the caller's own units."""
    if not (battle := await last_battle(referee, caller, (await lobby_of(referee, caller)).scenario.game)):
        raise RefusedError("Your last battle is no longer at hand. Upload its Survivors file.")
    return await changes.change(referee, caller, side_name, _with_survivors, battle, caller.user_id)


def _with_survivors(scenario: Scenario, who: Bringer, battle: Game, user_id: int) -> Changed:
    side = next(seat.side for seat in battle.seats if seat.user_id == user_id)
    own = [each for each in owners.owned_survivors(battle, side) if each.owner in ("", owners.owner_tag(user_id))]
    own = list(map(forces_for(scenario.game).for_players, own))
    cleared, _ = bringing.remove(scenario, who)
    return changes.to_be_trimmed(cleared, who, lambda lobby: bringing.add(lobby, who, own))

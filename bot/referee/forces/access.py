"""Who may see and change each side's force in a lobby."""

from bot.referee.authority import Power, may
from bot.referee.callers import Caller, RefusedError
from bot.referee.forces.owners import bringer_for
from bot.referee.referee import BetweenBattlesError, Referee
from bot.store.records import Game
from engine import Scenario
from engine.core.forces.bringing import Bringer
from engine.core.forces.fielding import are_gms


def may_equip(game: Game, caller: Caller, side: str) -> bool:
    """A player equips their own side. The organiser equips any that no person holds, unless a GM keeps it secret."""
    if are_gms(game.scenario):
        return caller.user_id in game.umpires
    if (seat := game.seat_of(caller.user_id)) and seat.side == side:
        return may(game, caller, Power.EQUIP)
    is_gms = game.scenario.force_terms.secret and game.gm_id and caller.user_id not in game.umpires
    return may(game, caller, Power.SET_UP) and not (is_gms or any(each.user_id for each in game.seats_on(side)))


def may_see(game: Game, caller: Caller, side: str) -> bool:
    is_secret = game.scenario.force_terms.secret or are_gms(game.scenario)
    return not is_secret or caller.user_id in game.umpires or may_equip(game, caller, side)


def side_meant(game: Game, caller: Caller, side_name: str | None) -> str:
    if side_name:
        return game.scenario.side(side_name).id
    if not (seat := game.seat_of(caller.user_id)):
        raise RefusedError("Say which side the units are for, or join one first.")
    return seat.side


def refuse_between_battles(game: Game) -> None:
    """A campaign's roster has its own screens, and its next battle may be a secret."""
    if game.is_refit:
        raise BetweenBattlesError(game.id)


def refuse_if_gms(game: Game, caller: Caller) -> None:
    if are_gms(game.scenario) and caller.user_id not in game.umpires:
        raise RefusedError("In this game only the GM can see or change a force before the start.")


async def bringer(referee: Referee, game: Game, caller: Caller, side_name: str | None) -> Bringer:
    """The caller as one who changes a side's force. Call it with the game's lock held."""
    refuse_between_battles(game)
    refuse_if_gms(game, caller)
    if not may_equip(game, caller, side := side_meant(game, caller, side_name)):
        name = game.scenario.side(side).name
        raise RefusedError(f"Only its own player can change the units of {name}, or the organiser while it has none.")
    await note_seen(referee, game, caller, side)
    return bringer_for(game, caller.user_id, side)


def would_learn(game: Game, caller: Caller, side: str) -> bool:
    """Whether a player has yet to be marked as knowing units of their side that someone else brought in secret."""
    who, force = bringer_for(game, caller.user_id, side), game.scenario.forces.get(side, ())
    is_new = game.scenario.force_terms.secret and who.owner and not game.secrets_seen_by(caller.user_id)
    return bool(is_new) and caller.user_id not in game.umpires and any(member.owner != who.owner for member in force)


async def note_seen(referee: Referee, game: Game, caller: Caller, side: str) -> None:
    """They can then not change sides. It is saved at once, since even a refusal tells them something."""
    if would_learn(game, caller, side):
        game.has_seen_secrets[caller.user_id] = side
        await referee.commit(game)


def is_public_change(before: Scenario, after: Scenario) -> bool:
    """Of a secret force, the channel knows only whether there is one. Of others, it is told of designs and prices."""
    if are_gms(before):
        return False
    if before.force_terms.secret:
        return before.forces.keys() != after.forces.keys()
    old, new = (
        {side: [(member.design, member.price) for member in force] for side, force in each.forces.items()}
        for each in (before, after)
    )
    return old != new

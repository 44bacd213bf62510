"""What one person may know of a side's force, before a battle and after it."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct, structs

from bot.referee.authority import Power, may
from bot.referee.callers import Caller, RefusedError
from bot.referee.forces import access
from bot.referee.forces.owners import bringer_for, owned_survivors, players_by_tag
from bot.referee.referee import Referee, expect
from bot.referee.views import PlayerView, match_of, view_of
from bot.store.records import Game, Status
from engine import File, Scenario
from engine.core.forces.bringing import Bringer
from engine.core.forces.contract import AnyForces
from engine.core.forces.fielding import are_gms, check_open, force_of, forces_for, open_sides
from engine.core.forces.force_files import write_force
from engine.core.forces.members import Force, Member

_STARTED = (
    "That game has started. The Forces button of a report lists the units in play, "
    "and at the end `/force save` gives the survivors."
)


class ForceView(Struct, frozen=True, kw_only=True):
    lobby: PlayerView
    scenario: Scenario
    """With this side's force, and no other."""
    who: Bringer
    players: dict[str, int]
    """The side's, by their owner tags."""
    may_change: bool
    may_set_up: bool
    has_seat: bool
    other_sides: list[str]
    """Those that this person may look at too."""

    @property
    def forces(self) -> AnyForces:
        return forces_for(self.scenario.game)

    @property
    def is_brought(self) -> bool:
        return bool(self.scenario.forces)

    @property
    def members(self) -> list[Member]:
        is_known = self.is_brought or self.who.knows_listed or is_on_show(self.lobby, self.who.side)
        return force_of(self.scenario, self.who.side) if is_known else []

    @property
    def own(self) -> list[Member]:
        is_open = self.may_change and (self.is_brought or self.who.knows_listed)
        return list(filter(self.who.may_change, self.members)) if is_open else []


class SavedForce(Struct, frozen=True):
    force: Force
    files: list[File]
    """Maproom's force file, and then any in the game's own formats."""


def is_on_show(lobby: PlayerView, side: str) -> bool:
    """Whether the lobby's own map shows the side's units to everyone."""
    return any(unit.side == side for unit in lobby.viewpoint.units())


async def lobby_of(referee: Referee, caller: Caller) -> PlayerView:
    """The caller's lobby, as everyone sees it."""
    return view_of(await referee.find(caller, Status.LOBBY), None)


async def look(referee: Referee, caller: Caller, side_name: str | None) -> ForceView:
    """With no side named: the caller's own, or else the first that they may see."""
    if (await referee.find(caller, Status.LOBBY)).snapshot:
        raise RefusedError(_STARTED)
    async with referee.holding(caller, Status.LOBBY) as game:
        side = _side_to_show(game, caller, side_name)
        await access.note_seen(referee, game, caller, side)
        return force_view(game, caller, side)


async def peek(referee: Referee, caller: Caller, side_name: str | None) -> ForceView:
    """For autocomplete and forms, which cannot wait for a lock. It leaves out what only `look` may reveal."""
    game = await referee.find(caller, Status.LOBBY)
    expect(game, Status.LOBBY)
    view = force_view(game, caller, side := _side_to_show(game, caller, side_name))
    if not access.would_learn(game, caller, side):
        return view
    own = tuple(member for member in view.members if member.owner == view.who.owner)
    return structs.replace(view, scenario=structs.replace(view.scenario, forces={side: own} if own else {}))


def force_view(game: Game, caller: Caller, side: str) -> ForceView:
    sides = [each for each in open_sides(game.scenario) if each != side and access.may_see(game, caller, each)]
    force = game.scenario.forces.get(side)
    return ForceView(
        lobby=view_of(game, None),
        scenario=structs.replace(game.scenario, forces={side: force} if force else {}),
        who=bringer_for(game, caller.user_id, side),
        players=players_by_tag(game, side),
        may_change=access.may_equip(game, caller, side),
        may_set_up=may(game, caller, Power.SET_UP) and not are_gms(game.scenario),
        has_seat=game.seat_of(caller.user_id) is not None,
        other_sides=sides,
    )


async def saved(referee: Referee, caller: Caller, side_name: str | None) -> Callable[[], SavedForce]:
    """A lobby's force, even a closed one's, or a finished game's survivors. It is to be called in a worker."""
    game = await referee.find(caller, Status.LOBBY, Status.OVER)
    forces_for(game.scenario.game)
    if game.status is Status.LOBBY:
        return partial(_as_it_stands, await look(referee, caller, side_name))
    if game.status is Status.PLAYING:
        raise RefusedError("The battle is still on. `/force save` gives the survivors once it is over.")
    side, seat = access.side_meant(game, caller, side_name), game.seat_of(caller.user_id)
    if caller.user_id not in game.umpires and not (seat and seat.side == side):
        raise RefusedError(
            f"Only its own players and the GM can have the survivors of {game.scenario.side(side).name}."
        )
    if game.snapshot:
        return partial(survivors_of, game, side, is_for_gm=caller.user_id in game.umpires)
    access.refuse_if_gms(game, caller)
    if not (force := game.scenario.forces.get(side)):
        roster = " `/campaign` has the Roster file." if game.campaign_id not in (None, game.id) else ""
        raise RefusedError(f"That game never started, so it has no survivors.{roster}")
    return partial(_saved, game.scenario, side, list(force), [])


def survivors_of(game: Game, side: str, *, is_for_gm: bool = False) -> SavedForce:
    """A game's own result files tell of the enemy too, so they wait for the end of any campaign."""
    match, forces = match_of(game), forces_for(game.scenario.game)
    native = [] if game.is_sealed else forces.result_files(match.scenario, match.state, side)
    members = [member if is_for_gm else forces.for_players(member) for member in owned_survivors(game, side)]
    return _saved(game.scenario, side, members, native)


def _as_it_stands(view: ForceView) -> SavedForce:
    if not view.members:
        raise RefusedError("The side has brought no force yet.")
    return _saved(view.scenario, view.who.side, view.members, [])


def _saved(scenario: Scenario, side: str, members: list[Member], native: list[File]) -> SavedForce:
    force = Force(game=scenario.game, name=scenario.side(side).name, units=tuple(members))
    return SavedForce(force, [File(f"{side}-force.toml", write_force(force)), *native])


def _side_to_show(game: Game, caller: Caller, side_name: str | None) -> str:
    forces_for(game.scenario.game)
    access.refuse_between_battles(game)
    access.refuse_if_gms(game, caller)
    if side_name or game.seat_of(caller.user_id):
        side = access.side_meant(game, caller, side_name)
    else:
        side = next((each.id for each in game.scenario.sides if access.may_see(game, caller, each.id)), "")
    if not (side and access.may_see(game, caller, side)):
        raise RefusedError("Forces are secret until the start, so you see only that of a side that you have joined.")
    check_open(game.scenario, side)
    return side

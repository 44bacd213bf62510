"""Whose each unit is: by a tag in a lobby and in a force file, and by its seat during a game."""

import hashlib
from collections.abc import Callable

from msgspec import structs

from bot.referee.callers import RefusedError
from bot.store.desk import GM
from bot.store.records import Game
from engine import Match, Scenario, ScenarioError
from engine.core.forces.bringing import Bringer, add
from engine.core.forces.fielding import are_gms, forces_for
from engine.core.forces.members import Member
from engine.core.forces.results import survivors

Commands = dict[str, dict[str, frozenset[str]]]
"""By side and then by owner tag, the ids of units."""


def owner_tag(user_id: int) -> str:
    """The same in every game, so that a saved force finds its players again. It is too short to give back an id."""
    return hashlib.sha256(b"owner %d" % user_id).hexdigest()[:8]


def players_by_tag(game: Game, side: str) -> dict[str, int]:
    return {owner_tag(seat.user_id): seat.user_id for seat in game.seats_on(side) if seat.user_id}


def bringer_for(game: Game, user_id: int, side: str) -> Bringer:
    """What is brought by someone who does not sit on the side is nobody's, so whoever joins it may change that."""
    if are_gms(game.scenario):
        return Bringer(side, knows_listed=user_id in game.umpires)
    players, own = players_by_tag(game, side), owner_tag(user_id)
    return Bringer(side, own if own in players else "", frozenset(players) - {own}, knows_listed(game, user_id))


def knows_listed(game: Game, user_id: int | None) -> bool:
    """Whether someone may know the scenario's own units, which a GM may have written as a surprise."""
    return user_id in game.umpires or not (game.gm_id or GM in game.has_seen_secrets.values())


def has_units(game: Game, user_id: int, side: str) -> bool:
    """A rematch keeps a player's units for them, and with those their place in the team."""
    return any(member.owner == owner_tag(user_id) for member in game.scenario.forces.get(side, ()))


def withdraw(game: Game, user_id: int, side: str) -> list[Member]:
    """Take a player's own units out of a lobby, and return them."""
    tag, force = owner_tag(user_id), game.scenario.forces.get(side, ())
    if own := [member for member in force if member.owner == tag]:
        kept = {**game.scenario.forces, side: tuple(member for member in force if member.owner != tag)}
        game.scenario = structs.replace(game.scenario, forces={each: left for each, left in kept.items() if left})
    return own


def change_sides(game: Game, user_id: int, old: str, new: str) -> None:
    """A player's units go with them. Call it before their seat is changed."""
    if not (own := withdraw(game, user_id, old)):
        return
    refusal = f"Your units cannot go with you to {game.scenario.side(new).name}. `/force remove` takes them out."
    # Whether they would fit beside a secret force is itself a secret.
    if game.scenario.force_terms.secret and new in game.scenario.forces:
        raise RefusedError(refusal)
    try:
        fresh = [structs.replace(member, key="") for member in own]
        game.scenario, _ = add(game.scenario, Bringer(new, owner_tag(user_id)), fresh)
    except ScenarioError as error:
        raise RefusedError(f"{refusal} {error}") from None


def follow_seats(game: Game, joined_as: list[str]) -> None:
    """After a roll for sides, each force goes with the seat that brought it, unless its game ties it to its side."""
    if not (game.scenario.forces and forces_for(game.scenario.game).changes_sides):
        return
    moved = {old: seat.side for old, seat in zip(joined_as, game.seats, strict=True)}
    forces = {moved.get(side, side): force for side, force in game.scenario.forces.items()}
    game.scenario = structs.replace(game.scenario, forces=forces)


def disown(game: Game, user_id: int) -> None:
    """Someone's units stay where they are, and become nobody's."""
    tag = owner_tag(user_id)
    game.scenario = _retagged(game.scenario, lambda _, member: "" if member.owner == tag else member.owner)


def untagged(scenario: Scenario) -> Scenario:
    return _retagged(scenario, lambda *_: "")


def commands_in(scenario: Scenario, match: Match) -> Commands:
    """The units in play that the owners in a lobby's scenario have brought."""
    commands: Commands = {}
    for side, force in scenario.forces.items():
        ids = forces_for(scenario.game).unit_ids(match.scenario, match.state, side)
        commands[side] = {
            owner: frozenset(unit for each in force if each.owner == owner for unit in ids.get(each.key, ()))
            for owner in {member.owner for member in force}
        }
    return commands


def give_command(game: Game, commands: Commands) -> None:
    """Each player commands what they brought. Those who brought nothing share the rest, or else the first has it."""
    for side, by_owner in commands.items():
        team = game.seats_on(side)
        own = [by_owner.get(owner_tag(seat.user_id)) if seat.user_id else None for seat in team]
        if any(own):
            for seat, units in zip(team, own if None in own else [None, *own[1:]], strict=True):
                seat.units = units


def owned_survivors(game: Game, side: str) -> list[Member]:
    """Each is tagged for whoever commands it now, so a substitute keeps what they took over."""
    match = Match.load(game.snapshot or b"")
    owner_of = _owner_finder(game, match, side)
    return [structs.replace(member, owner=owner_of(member)) for member in survivors(match, side)]


def as_brought(game: Game) -> Scenario:
    """The scenario of a finished game, with each force as it began and tagged for whoever commanded it last."""
    if are_gms(game.scenario) or not (game.scenario.forces and game.snapshot):
        return game.scenario
    match = Match.load(game.snapshot)
    finders = {side: _owner_finder(game, match, side) for side in game.scenario.forces}
    return _retagged(game.scenario, lambda side, member: finders[side](member))


def _owner_finder(game: Game, match: Match, side: str) -> Callable[[Member], str]:
    ids, team = forces_for(match.scenario.game).unit_ids(match.scenario, match.state, side), game.seats_on(side)

    def owner_of(member: Member) -> str:
        given = [seat for seat in team if seat.units and not seat.units.isdisjoint(ids.get(member.key, ()))]
        holders = given or [seat for seat in team if seat.units is None]
        return owner_tag(holders[0].user_id) if len(holders) == 1 and holders[0].user_id else ""

    return owner_of


def _retagged(scenario: Scenario, owner_of: Callable[[str, Member], str]) -> Scenario:
    forces = {
        side: tuple(structs.replace(member, owner=owner_of(side, member)) for member in force)
        for side, force in scenario.forces.items()
    }
    return structs.replace(scenario, forces=forces)

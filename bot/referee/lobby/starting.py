"""Turns a lobby into a game."""

from collections.abc import Sequence

from bot.referee.callers import RefusedError
from bot.referee.campaign import shares
from bot.referee.club import stakes
from bot.referee.forces import owners
from bot.referee.lobby import vacancies
from bot.referee.play.computing import Played
from bot.referee.play.publishing import publish
from bot.referee.referee import Referee
from bot.store.notices import Notice
from bot.store.records import Game, Status
from bot.workers import pool
from engine import Event, Match, Scenario, ScenarioError
from engine.core.dice import Dice
from engine.core.forces.members import ForceTerms
from engine.core.forces.terms import ready_to_start
from engine.core.registry import rules_for
from engine.core.reports.prose import listed
from engine.core.umpire import Umpire


def check(game: Game, *, roll_for_sides: bool) -> None:
    sides = [side for side in game.scenario.sides if side.id not in vacancies.absent_sides(game)]
    if rules_for(game.scenario.game).needs_gm and not game.gm_id:
        if game.desk.invited:
            raise RefusedError("This game needs a GM, and the one who was asked has yet to press Be the GM.")
        if game.has_seen_secrets or any(seat.user_id for seat in game.seats):
            raise RefusedError("This game needs a GM, and has none. `/game appoint` names one.")
    if free := vacancies.unplayed(game):
        raise RefusedError(f"Nobody plays {listed(free)} yet. Wait for a player, or use `/game computer`.")
    if roll_for_sides and game.gm_seat:
        raise RefusedError("The GM plays the opposition, so the sides cannot be rolled for.")
    if roll_for_sides and game.scenario.armies:
        raise RefusedError("In a chain of command, each player picks a commander.")
    if roll_for_sides and (len(sides) < 2 or len(game.seats) != len(sides)):
        raise RefusedError("A roll for sides needs two or more sides, with one player on each.")


async def begin(referee: Referee, game: Game, notices: Sequence[Notice] = (), *, roll_for_sides: bool) -> None:
    """Call it with the game's lock held, after `check`."""
    dice = Dice(game.secret, tuple(seat.join_id for seat in game.seats))
    joined_as = [seat.side for seat in game.seats]
    rolls = _roll_for_sides(game, dice) if roll_for_sides else []
    notices = [*notices, *stakes.fix_at_start(game)]
    owners.follow_seats(game, joined_as)
    absent, knows_listed = vacancies.absent_sides(game), owners.knows_listed(game, game.actor_id)
    played, game.scenario, commands = await pool.run(_set_up, game.scenario, absent, dice, knows_listed=knows_listed)
    owners.give_command(game, commands)
    for side in (side for side in game.scenario.sides if side.id not in game.scenario.forces):
        # The first seat keeps whatever the scenario lists for seats that nobody took.
        for seat, units in zip(game.seats_on(side.id)[1:], side.seats[1:], strict=False):
            seat.units = frozenset(units)
    if game.campaign:
        game.campaign, game.seats = await pool.run(shares.for_battle, game, played.snapshot)
    game.has_seen_secrets |= {
        seat.user_id: seat.side for seat in game.seats if seat.user_id and seat is not game.gm_seat
    }
    _settle_invitation(game)
    game.status = Status.PLAYING
    await publish(referee, game, played.match(), [*rolls, *played.events], notes=notices)


def _set_up(
    lobby: Scenario, absent: list[str], dice: Dice, *, knows_listed: bool
) -> tuple[Played, Scenario, owners.Commands]:
    """From here on the seats say whose each unit is, so the game keeps no owner's tag."""
    if absent or lobby.forces or lobby.force_terms != ForceTerms():
        try:
            lobby = ready_to_start(lobby, absent, knows_listed=knows_listed)
        except ScenarioError as error:
            raise RefusedError(f"{error} `/force list` changes a force, and `/force random` draws one.") from None
    match = Match.start(scenario := owners.untagged(lobby), dice=dice)
    return Played.of(match), scenario, owners.commands_in(lobby, match)


def _settle_invitation(game: Game) -> None:
    """Those who joined a lobby that named a GM have agreed to that one. Any other invitation lapses."""
    desk = game.desk
    if desk.named_in_lobby:
        desk.invited_by, desk.named_in_lobby = [seat.open_mailbox() for seat in game.seats], False
    else:
        desk.invited = None


def _roll_for_sides(game: Game, dice: Dice) -> list[Event]:
    """Each player throws two dice, again if any tie, and the highest takes the scenario's first side."""
    sides = [side for side in game.scenario.sides if game.seats_on(side.id)]
    umpire, totals = Umpire(dice, 0, "sides"), [0] * len(sides)
    while len(set(totals)) < len(totals):
        totals = [sum(umpire.roll("roll for sides", seat.side, 2)) for seat in game.seats]
    results = []
    for side, (total, seat) in zip(
        sides, sorted(zip(totals, game.seats, strict=True), key=lambda pair: -pair[0]), strict=True
    ):
        results.append(f"whoever joined as {game.scenario.side(seat.side).name} throws {total} and plays {side.name}")
        seat.side = side.id
    umpire.announce(f"The roll for sides: {'; '.join(results)}.", headline=True)
    return umpire.close()

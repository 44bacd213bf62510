"""Whose each member of a force is. A seat owns members, so whoever takes the seat over gets them."""

from bot.store.records import Game, Seat
from engine import Match
from engine.core.campaign import progress
from engine.core.campaign.state import Berth, Campaign


def holdings(game: Game, campaign: Campaign, side: str) -> list[tuple[Seat, list[Berth]]]:
    """Each of a side's seats with its berths. The first has those that nobody was given."""
    force, team = campaign.force_on(game.scenario, side), game.seats_on(side)
    berths = campaign.rosters[force].berths if force else []
    owners = [next((seat for seat in team if berth.member.key in seat.members), team[0]) for berth in berths if team]
    return [(seat, [each for each, owner in zip(berths, owners, strict=True) if owner is seat]) for seat in team]


def berths_of(game: Game, campaign: Campaign, seat: Seat) -> list[Berth]:
    return next(berths for owner, berths in holdings(game, campaign, seat.side) if owner is seat)


def give(game: Game, seat: Seat, keys: set[str]) -> None:
    for other in game.seats_on(seat.side):
        other.members = other.members | keys if other is seat else other.members - keys


def welcome(game: Game, campaign: Campaign, seat: Seat) -> None:
    """A newcomer who has no member gets one from whoever has the most, unless that is their last."""
    most = max((berths for _, berths in holdings(game, campaign, seat.side)), key=len)
    if seat.user_id and most[1:] and not berths_of(game, campaign, seat):
        give(game, seat, {most[-1].member.key})
    ask_owners(game, campaign)


def ask_owners(game: Game, campaign: Campaign) -> None:
    """A refit waits for those who have members, and for nobody else."""
    for seat in game.seats:
        seat.asked = bool(berths_of(game, campaign, seat))


def for_battle(game: Game, snapshot: bytes) -> tuple[Campaign, list[Seat]]:
    """The campaign and the seats as a battle begins. The first battle's forces become the rosters."""
    campaign = game.campaign
    assert campaign
    if not campaign.rosters:
        progress.muster(
            campaign, game.scenario, [seat.side for seat in game.seats if seat.user_id not in (None, game.gm_id)]
        )
        _deal(game, campaign)
    _take_command(game, campaign, match := Match.load(snapshot))
    note_owners(game, campaign, match)
    return campaign, game.seats


def _deal(game: Game, campaign: Campaign) -> None:
    """Share out a force that the scenario provides, a member each in turn."""
    for force, side in campaign.sides(game.scenario).items():
        team, keys = game.seats_on(side), [member.key for member in campaign.rosters[force].members]
        for at, seat in enumerate(team if side not in game.scenario.forces else ()):
            seat.members = frozenset(keys[at :: len(team)])


def _take_command(game: Game, campaign: Campaign, match: Match) -> None:
    """Someone with nothing in the field shares the first seat's command, rather than watch."""
    for side in campaign.sides(game.scenario).values():
        ids = campaign.forces.unit_ids(match.scenario, match.state, side)
        if any(seat.members for seat in game.seats_on(side)):
            for at, (seat, berths) in enumerate(holdings(game, campaign, side)):
                units = frozenset(unit for berth in berths for unit in ids.get(berth.member.key, ()))
                seat.units = units if at and units else None


def note_owners(game: Game, campaign: Campaign, match: Match) -> None:
    """A member that was handed to another seat in the battle is now that seat's."""
    for side in campaign.sides(game.scenario).values():
        team = game.seats_on(side)
        rest = [seat for seat in team if seat.units is None] or team
        for key, units in campaign.forces.unit_ids(match.scenario, match.state, side).items():
            given = (seat for seat in team if seat.units and seat.units.intersection(units[:1]))
            kept = (seat for seat in rest if key in seat.members)
            give(game, next(given, None) or next(kept, rest[0]), {key})

"""Works out whose agreement a request still needs.

Agreement is recorded by seat, and judged against the seats as they now stand. So it goes with a player who leaves,
and does not speak for one who joins.
"""

from bot.referee.authority import Consent, Power, Rule
from bot.referee.callers import RefusedError
from bot.referee.lobby import assigning
from bot.store.desk import GM
from bot.store.records import Game, Proposal, Seat, Terms, Vote

POWERS = {
    Proposal.END: Power.END,
    Proposal.DRAW: Power.DRAW,
    Proposal.RATE: Power.RATE,
    Proposal.CONCEDE: Power.CONCEDE,
    Proposal.PAUSE: Power.HOLD_CLOCK,
    Proposal.EXTEND: Power.HOLD_CLOCK,
    Proposal.REWIND: Power.REWIND,
    Proposal.REPLACE: Power.REPLACE,
    Proposal.ADMIT: Power.JOIN_TEAM,
    Proposal.ASSIGN: Power.ASSIGN,
    Proposal.APPOINT: Power.APPOINT,
    Proposal.DISMISS: Power.DISMISS,
    Proposal.RELEASE: Power.RELEASE,
    Proposal.ROLL_FOR_SIDES: Power.ROLL_FOR_SIDES,
}
_ONE_SIDES_AFFAIR = (Consent.TEAM, Consent.TEAMMATES, Consent.LOSERS)


def power_for(game: Game, terms: Terms) -> Power:
    is_abandoned = terms.proposal is Proposal.REPLACE and seat_to_replace(game, terms).autopilot
    return Power.FILL_SEAT if is_abandoned else POWERS[terms.proposal]


def seat_to_replace(game: Game, terms: Terms) -> Seat:
    for seat in game.seats_on(terms.side) if terms.side else game.seats:
        if seat.user_id == terms.leaver:
            return seat
    raise RefusedError("That player has no seat in this game." if terms.leaver else "That side has no empty seat.")


def side_of(game: Game, terms: Terms) -> str:
    return seat_to_replace(game, terms).side if terms.proposal is Proposal.REPLACE else terms.side


def voice_of(game: Game, user_id: int, terms: Terms, rule: Rule) -> str | None:
    """What records this person's agreement, or None if the request is not theirs to answer."""
    if user_id == game.gm_id or (rule.gm_decides and user_id in game.umpires):
        return GM
    seat = game.seat_of(user_id)
    if seat is None or (rule.needs in _ONE_SIDES_AFFAIR and seat.side != side_of(game, terms)):
        return None
    return seat.open_mailbox()


def holdouts(game: Game, vote: Vote, rule: Rule) -> list[int]:
    """The people who have yet to agree."""
    gm = [game.gm_id] if vote.needs_gm and GM not in vote.agreed else []
    seats = (seat for group in _groups(game, vote.terms, rule.needs) for seat in _silent(game, vote, group))
    return list(dict.fromkeys(filter(None, [*(seat.user_id for seat in seats), *gm])))


def _silent(game: Game, vote: Vote, group: list[Seat]) -> list[Seat]:
    """Its seats, unless one of them has agreed. A stored vote may name a side, for that side's only seat."""
    voices = {seat.mailbox for seat in group} | {seat.side for seat in group if len(game.seats_on(seat.side)) == 1}
    return group if voices.isdisjoint(vote.agreed) else []


def _groups(game: Game, terms: Terms, needs: Consent) -> list[list[Seat]]:
    """One seat of each group must agree."""
    # A GM who plays the opposition speaks as the GM.
    players = [seat for seat in game.seats if seat is not game.gm_seat]
    teams = {side.id: [seat for seat in players if seat.side == side.id] for side in game.scenario.sides}
    present = {side: [seat for seat in team if seat.is_present] for side, team in teams.items()}
    speakers = {side: present[side] or team for side, team in teams.items()}
    side = side_of(game, terms)
    each = {
        Consent.EVERYONE: [seat for team in speakers.values() for seat in team],
        Consent.PRESENT: [seat for seat in players if seat.is_present],
        Consent.TEAM: speakers.get(side, []),
        Consent.TEAMMATES: present.get(side, []),
        Consent.TEAM_AND_SIDES: present.get(side, []),
        Consent.LOSERS: assigning.must_agree(game, terms) if needs is Consent.LOSERS else [],
    }.get(needs, [])
    by_side = needs in (Consent.SIDES, Consent.TEAM_AND_SIDES)
    return [*([seat] for seat in each), *(present.values() if by_side else ())]

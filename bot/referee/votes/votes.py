"""Asking for what needs other people's consent, and answering."""

from msgspec import structs

from bot.referee.authority import Rule, may, require, rule_for, statuses_for
from bot.referee.callers import Caller, RefusedError
from bot.referee.club import stakes
from bot.referee.gm import appointment
from bot.referee.lobby import assigning
from bot.referee.play.staleness import QUICK_REPEAT, check_step
from bot.referee.referee import Referee
from bot.referee.votes import consent, vote_effects, wording
from bot.store.desk import GM
from bot.store.records import Act, Game, Proposal, Status, Terms, Vote

MOST_VOTES = 10
_NEED_A_GM_WHO_PLAYS = (Proposal.END, Proposal.DRAW, Proposal.REWIND, Proposal.REPLACE)


class SureError(RefusedError):
    """Nobody else need agree, so asking would end the game at once. A button must confirm it."""

    def __init__(self, game: Game, proposal: Proposal) -> None:
        super().__init__("This ends the whole game, for good. To end only your turn, give `/ready`.")
        self.game_id, self.step, self.proposal = game.id, game.step, proposal


async def propose(referee: Referee, caller: Caller, terms: Terms) -> bool:
    """Ask for something, or agree to it if it has been asked already. Returns whether it passed."""
    async with referee.holding(caller, *statuses_for(consent.POWERS[terms.proposal]), or_refit=True) as game:
        check_step(game, caller)
        return await put(referee, game, caller, terms)


async def put(referee: Referee, game: Game, caller: Caller, terms: Terms) -> bool:
    """The same as `propose`, with the game's lock held."""
    # In a vote, a moderator counts for no more than anyone else.
    caller = structs.replace(caller, moderator=False)
    rule = require(game, caller, consent.power_for(game, terms))
    last = game.last_passed
    if last and last.text == repr(terms) and referee.now() - last.at <= QUICK_REPEAT:
        raise RefusedError("That has just been done.")
    vote_effects.check(game, terms)
    stakes.drop_outdated_requests(game)
    vote = next((each for each in game.votes if each.terms == terms), None) or await new_vote(game, terms)
    vote.accepted |= terms.proposal is Proposal.APPOINT and terms.newcomer == caller.user_id
    return await _agree(referee, game, caller, vote, rule)


async def new_vote(game: Game, terms: Terms) -> Vote:
    """A vote with no number. It gets one if it is announced, so that one which passes at once leaves no gap."""
    if terms.proposal in (Proposal.APPOINT, Proposal.DISMISS):
        # Whoever took the post would see the GM's secret set-up.
        return Vote(0, terms, needs_gm=game.is_gathering and await appointment.has_secrets(game))
    if terms.proposal is Proposal.RATE:
        return Vote(0, terms, basis=stakes.request_basis(game))
    gm_plays = bool(game.desk.commanded or game.gm_seat)
    return Vote(0, terms, needs_gm=gm_plays and terms.proposal in _NEED_A_GM_WHO_PLAYS)


async def answer(referee: Referee, caller: Caller, vote_id: int, *, agree: bool) -> bool:
    async with referee.holding(caller, Status.LOBBY, Status.PLAYING) as game:
        stakes.drop_outdated_requests(game)
        vote = next((each for each in game.votes if each.id == vote_id), None)
        if not (vote and (rule := rule_for(game, consent.power_for(game, vote.terms)))):
            raise RefusedError("That has already been settled, or has lapsed.")
        voice = consent.voice_of(game, caller.user_id, vote.terms, rule)
        if voice is None and (agree or caller.user_id != vote.terms.newcomer):
            raise RefusedError(_not_theirs(game, caller))
        if agree:
            vote_effects.check(game, vote.terms)
            return await _agree(referee, game, structs.replace(caller, moderator=False), vote, rule)
        if voice == GM and not (rule.gm_decides or vote.needs_gm):
            raise RefusedError("That is for the sides to decide.")
        game.votes.remove(vote)
        acts = wording.record(game, "declined", vote.terms) if voice == GM else []
        await referee.commit(game, [wording.refusal(game, vote.terms, caller.user_id)], acts)
        return False


def _not_theirs(game: Game, caller: Caller) -> str:
    if game.seat_of(caller.user_id):
        return "Only that side's own players can answer that."
    return "Only a player in this game can answer that."


async def _agree(referee: Referee, game: Game, caller: Caller, vote: Vote, rule: Rule) -> bool:
    voice, new = consent.voice_of(game, caller.user_id, vote.terms, rule), not vote.id
    is_ruled = may(game, caller, rule.power) or (voice == GM and rule.gm_decides and not new)
    is_repeat = not new and (voice is None or voice in vote.agreed)
    if voice and not is_repeat:
        vote.agreed.append(voice)
    if is_ruled or not (holdouts := consent.holdouts(game, vote, rule)):
        await _pass(referee, game, caller, vote, by_gm=is_ruled)
        return True
    if is_repeat:
        raise RefusedError("That has already been asked for. It happens when the others agree.")
    await (announce(referee, game, vote, rule, caller.user_id, holdouts) if new else referee.commit(game))
    return False


async def announce(referee: Referee, game: Game, vote: Vote, rule: Rule, asker: int, holdouts: list[int]) -> None:
    if len(game.votes) >= MOST_VOTES:
        raise RefusedError("Too many requests are open in this game. Settle some first.")
    vote.id = game.serial = game.serial + 1
    game.votes.append(vote)
    copies, events = (
        assigning.details(game, vote.terms, holdouts) if vote.terms.proposal is Proposal.ASSIGN else ([], [])
    )
    await referee.commit(game, [wording.request(game, vote, rule, asker, holdouts), *copies], events)


async def _pass(referee: Referee, game: Game, caller: Caller, vote: Vote, *, by_gm: bool) -> None:
    terms = vote.terms
    is_alone = sum(seat.mailbox in vote.agreed or seat.side in vote.agreed for seat in game.seats if seat.user_id) == 1
    if is_alone and not by_gm and caller.step is None and terms.proposal in (Proposal.END, Proposal.DRAW):
        raise SureError(game, terms.proposal)
    game.votes = [each for each in game.votes if each is not vote]
    game.last_passed = Act(repr(terms), game.step, referee.now())
    await vote_effects.carry_out(
        referee, game, vote, caller.user_id, wording.record(game, "chose", terms) if by_gm else []
    )

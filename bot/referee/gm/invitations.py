"""Accepting, declining and withdrawing an invitation to be the GM."""

from bot.referee.authority import Power, require, rule_for
from bot.referee.callers import Caller, RefusedError, Role, roles
from bot.referee.gm import appointment, assistants
from bot.referee.referee import Referee
from bot.referee.votes import consent, votes
from bot.store.notices import Note, Notice
from bot.store.records import Game, Proposal, Status, Terms

NOT_INVITED = (
    "Only the person whom every side has asked can become the GM. A request made in a lobby lapses at the start."
)


async def appoint(referee: Referee, caller: Caller, user_id: int) -> bool:
    """Returns whether every side has agreed. Someone who has been invited accepts by naming themselves."""
    async with referee.holding(caller, Status.LOBBY, Status.PLAYING) as game:
        if user_id == caller.user_id == game.desk.invited:
            return await _accept(referee, game, user_id)
        return await votes.put(referee, game, caller, Terms(Proposal.APPOINT, newcomer=user_id))


async def accept(referee: Referee, caller: Caller) -> bool:
    """Returns whether the caller is now the GM. If not, players who have joined since are being asked."""
    async with referee.holding(caller, Status.LOBBY, Status.PLAYING) as game:
        if caller.user_id != game.desk.invited:
            raise RefusedError(NOT_INVITED)
        return await _accept(referee, game, caller.user_id)


async def decline(referee: Referee, caller: Caller) -> None:
    async with referee.holding(caller, Status.LOBBY, Status.PLAYING) as game:
        if caller.user_id != game.desk.invited:
            raise RefusedError("Only the person who was asked can decline. `/game dismiss` withdraws the invitation.")
        await _close(referee, game, caller)


async def dismiss(referee: Referee, caller: Caller, assistant_id: int | None = None) -> bool:
    """Returns whether it was done. An invitation needs everyone's consent, so anyone who has a say can withdraw it."""
    game = await referee.find(caller, Status.LOBBY, Status.PLAYING)
    if assistant_id in (None, caller.user_id) and Role.ASSISTANT in roles(game, caller):
        await assistants.step_down(referee, caller)
        return True
    if assistant_id:
        return await votes.propose(referee, caller, Terms(Proposal.DISMISS, leaver=assistant_id))
    async with referee.holding(caller, Status.LOBBY, Status.PLAYING) as game:
        invited = game.desk.invited
        if invited is None or caller.user_id == game.gm_id:
            return await votes.put(referee, game, caller, Terms(Proposal.DISMISS))
        if caller.user_id != invited:
            require(game, caller, Power.DISMISS)
        await _close(referee, game, caller)
        return True


async def _close(referee: Referee, game: Game, caller: Caller) -> None:
    invited, game.desk.invited, game.desk.named_in_lobby = game.desk.invited or 0, None, False
    if caller.user_id == invited:
        note = Note("{0} has declined to be the GM.", (invited,))
    else:
        note = Note("{0} has withdrawn the invitation to {1} to be the GM.", (caller.user_id, invited))
    await referee.commit(game, [Notice.of(game, note)])


async def _accept(referee: Referee, game: Game, user_id: int) -> bool:
    appointment.check_candidate(game, user_id)
    vote = await votes.new_vote(game, Terms(Proposal.APPOINT, newcomer=user_id))
    vote.agreed, vote.accepted, rule = game.desk.invited_by, True, rule_for(game, Power.APPOINT)
    if rule and not game.desk.named_in_lobby and (holdouts := consent.holdouts(game, vote, rule)):
        game.desk.invited = None
        game.votes = [each for each in game.votes if each.terms != vote.terms]
        await votes.announce(referee, game, vote, rule, user_id, holdouts)
        return False
    await appointment.install(referee, game, user_id)
    return True

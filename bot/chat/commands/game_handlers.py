"""One function for each thing that people ask about the game itself: its lobby, seats, clock and end."""

from bot.chat.campaign import handlers as campaigns
from bot.chat.layout import drafts, notes
from bot.chat.layout.lobby import computer_seated, uploaded
from bot.chat.posts import Post
from bot.chat.text import EMBED_LIMIT, fitted, plain
from bot.referee.callers import Caller, RefusedError
from bot.referee.campaign import refitting
from bot.referee.campaign.opening import plan_asked_for
from bot.referee.clock import pausing, settings
from bot.referee.clock.deadlines import parse_duration
from bot.referee.gm import assistants, invitations
from bot.referee.lobby import latecomers, opening, seating, uploads
from bot.referee.play import ending, lookups
from bot.referee.referee import Referee
from bot.referee.votes import requests, votes
from bot.store.records import Proposal, Status, Terms
from bot.workers import pool
from engine.core.computer.advice import REGULAR
from engine.core.contract import File
from engine.core.registry import rules_for
from engine.core.reports.prose import counted
from engine.core.scenario.catalogue import parse_options

YOU_ARE_GM = Post(
    "You are the GM. `/gm view` opens your desk, and `/gm edit` sets things up. To play the opposition, join it."
)


async def new(
    referee: Referee,
    caller: Caller,
    name: str | None,
    deadline: str | None,
    gm_id: int | None,
    options: str,
    file: File | None = None,
) -> Post:
    if plan := await pool.run(plan_asked_for, name, parse_options(options), file):
        time_limit = await settings.time_limit_for(referee, caller.user_id, deadline)
        return await campaigns.new(referee, caller, plan, time_limit, gm_id)
    scenario, picture = await pool.run(uploads.scenario_asked_for, name, parse_options(options), file)
    time_limit = await settings.time_limit_for(referee, caller.user_id, deadline)
    judged = rules_for(scenario.game).needs_gm
    if judged and caller.guild_id is None:
        raise RefusedError("That game needs a GM and players, so open it in a server's channel.")
    gm_id = gm_id or (caller.user_id if judged else None)
    await opening.open_game(referee, caller, scenario, time_limit, gm_id, picture=picture)
    text = f"The lobby for **{plain(scenario.title)}** is open. Take a side with its Join button."
    usages = rules_for(scenario.game).preparation if gm_id == caller.user_id else ()
    if usages and scenario.armies:
        text = (
            "The lobby is open, and you are its GM. Press Start once each army has a player: the computer plays any "
            "free command. `/gm view` shows the set-up, and `/gm edit` changes it."
        )
        usages = ()
    elif usages:
        text = (
            "The lobby is open, and you are its GM. Set the game up with `/gm edit` and the lines below, and see it "
            "with `/gm view`. `/game upload` makes a picture the map. Press Start when every side is taken."
        )
    if gm_id and gm_id != caller.user_id:
        text += f" <@{gm_id}> has been asked to be its GM."
    if caller.guild_id:
        text += "\n-# If Maproom ever cannot post here, it will tell you by DM."
    return Post(text, fitted(map(plain, usages), EMBED_LIMIT))


async def appoint(referee: Referee, caller: Caller, user_id: int, is_bot: bool) -> Post:
    if is_bot:
        raise RefusedError("The GM must be a person.")
    if not await invitations.appoint(referee, caller, user_id):
        return _outcome(False)
    is_gm = (await lookups.look(referee, caller)).gm_id == caller.user_id == user_id
    return YOU_ARE_GM if is_gm else Post("Agreed. They become the GM once they have accepted.")


async def serve(referee: Referee, caller: Caller) -> Post:
    if await invitations.accept(referee, caller):
        return YOU_ARE_GM
    return Post("A player has joined since you were asked. You become the GM when they agree too.")


async def decline_post(referee: Referee, caller: Caller) -> Post:
    await invitations.decline(referee, caller)
    return Post("You have declined, and Maproom will send you nothing about this game.")


async def assist(referee: Referee, caller: Caller, answer: str) -> Post:
    await assistants.answer(referee, caller, accept=answer == "yes")
    if answer == "yes":
        return Post("You are an assistant GM. `/gm view` opens the desk that you share, and your acts are signed.")
    return Post("You have declined, and Maproom will send you nothing about this game.")


async def dismiss(referee: Referee, caller: Caller, assistant_id: int | None = None) -> Post:
    return _outcome(await invitations.dismiss(referee, caller, assistant_id))


async def join(referee: Referee, caller: Caller, side: str) -> Post:
    view, seated = await opening.join(referee, caller, side)
    return notes.joined(view, side, seated, caller.user_id)


async def computer(referee: Referee, caller: Caller, side: str, level: str = REGULAR) -> Post:
    return computer_seated(await opening.seat_computer(referee, caller, side, level), side)


async def upload(referee: Referee, caller: Caller, files: list[File], side: str | None) -> Post:
    return uploaded(await uploads.upload(referee, caller, files, side))


async def start(referee: Referee, caller: Caller, roll_for_sides: bool = False) -> Post:
    if await opening.start(referee, caller, roll_for_sides=roll_for_sides):
        return Post("The game has started.")
    return Post("A roll may change the players' sides, so they have been asked. The game starts when they agree.")


async def propose(referee: Referee, caller: Caller, terms: Terms) -> Post:
    return _outcome(await votes.propose(referee, caller, terms))


async def agree(referee: Referee, caller: Caller, vote: str) -> Post:
    return _outcome(await votes.answer(referee, caller, int(vote), agree=True))


async def decline(referee: Referee, caller: Caller, vote: str) -> Post:
    await votes.answer(referee, caller, int(vote), agree=False)
    return Post("The request is closed.")


async def extend(referee: Referee, caller: Caller, by: str) -> Post:
    return await propose(referee, caller, Terms(Proposal.EXTEND, parse_duration(by)))


async def resume(referee: Referee, caller: Caller) -> Post:
    await pausing.resume(referee, caller)
    return Post("Done. `/orders` shows where things stand.")


async def leave(referee: Referee, caller: Caller) -> Post:
    await seating.leave(referee, caller)
    return Post("You have left your seat.")


async def replace(referee: Referee, caller: Caller, leaver: int | None, newcomer: int | None, side: str | None) -> Post:
    if not leaver and not side:
        raise RefusedError("Name the player to replace, or the side whose seat has no player.")
    side_id = "" if leaver else (await lookups.look(referee, caller)).scenario.side(side or "").id
    return await propose(referee, caller, Terms(Proposal.REPLACE, side=side_id, leaver=leaver, newcomer=newcomer))


async def seat(referee: Referee, caller: Caller, user_id: int, is_bot: bool, commander: str, details: str) -> Post:
    if is_bot:
        raise RefusedError("A commander's player must be a person.")
    return uploaded(await latecomers.seat(referee, caller, user_id, commander, details))


async def assign(referee: Referee, caller: Caller, user_id: int, units: str | None) -> Post:
    if (await referee.find(caller, Status.PLAYING)).is_refit:
        return Post(f"They now have {plain(await refitting.assign(referee, caller, user_id, units or ''))}.")
    if not (seat := await requests.assign(referee, caller, user_id, units)):
        return Post("That would take units from a teammate, who has been asked in the game's channel.")
    return Post(f"They now command {counted(len(seat.units), 'unit')}." if seat.units else "They command all the rest.")


async def offer_to_concede(referee: Referee, caller: Caller) -> Post:
    return drafts.concession(await requests.offer_to_concede(referee, caller))


async def concede(referee: Referee, caller: Caller) -> Post:
    if await requests.concede(referee, caller):
        return Post("You have conceded.")
    return Post("It is your teammates' game too, so they have been asked. It ends when they agree, or the GM does.")


async def end(referee: Referee, caller: Caller, insist: bool = False) -> Post:
    if await ending.end_alone(referee, caller, insist=insist):
        goes_on = (await referee.find(caller)).is_refit
        return Post(
            "The battle is called off. Give `/game end` again to end its campaign." if goes_on else "The game is ended."
        )
    return await propose(referee, caller, Terms(Proposal.END))


def _outcome(passed: bool) -> Post:
    return Post("Agreed, and done." if passed else "You have agreed. It happens when the others who are asked do too.")

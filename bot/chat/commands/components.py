"""Routes buttons and forms by their ids, so that they work the same after a restart."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import discord
from msgspec import structs

from bot.chat.campaign import handlers as campaign
from bot.chat.club import handlers as club
from bot.chat.commands import game_handlers, play_handlers, report_handlers
from bot.chat.commands.forms import FLOWS, SUBMITTED, open_form, take_files, take_form
from bot.chat.commands.lobby import opening_here
from bot.chat.commands.personal import forget
from bot.chat.commands.table import revoke
from bot.chat.commands.which_game import give_again
from bot.chat.forces import handlers as forces
from bot.chat.gm import handlers as gm
from bot.chat.gm import layout as gm_layout
from bot.chat.posts import Action, Post, Signal
from bot.chat.transport.names import learning_names
from bot.chat.transport.replies import answer, caller_of, refuse_at_once
from bot.chat.welcome import handlers as welcome
from bot.referee.callers import Caller, RefusedError
from bot.referee.gm import views as gm_views
from bot.referee.play.lookups import Bookmark
from bot.referee.referee import Referee
from bot.store.records import Proposal, Terms

_Handler = Callable[[Referee, Caller, str], Awaitable[Post]]


def _log(referee: Referee, caller: Caller, argument: str) -> Awaitable[Post]:
    turn, _, page = argument.partition(".")
    return play_handlers.log(referee, caller, int(turn) if turn else None, int(page) if page else None)


def _since(referee: Referee, caller: Caller, argument: str) -> Awaitable[Post]:
    step, page, *events = map(int, argument.split("."))
    return play_handlers.log_since(referee, caller, Bookmark(step, *events), page)


async def _question(referee: Referee, caller: Caller, number: str) -> Post:
    return gm_layout.question(await gm_views.look(referee, caller), int(number))


def _plain(handler: Callable[[Referee, Caller], Awaitable[Post]]) -> _Handler:
    return lambda referee, caller, _: handler(referee, caller)


_HANDLERS: dict[Action, _Handler] = {
    Action.JOIN: lambda referee, caller, side: game_handlers.join(referee, caller, side.strip()),
    Action.COMPUTER: lambda referee, caller, seat: game_handlers.computer(referee, caller, *seat.split()),
    Action.START: _plain(game_handlers.start),
    Action.AGREE: game_handlers.agree,
    Action.DECLINE: game_handlers.decline,
    Action.CONCEDE: _plain(game_handlers.concede),
    Action.END: lambda referee, caller, how: game_handlers.propose(referee, caller, Terms(Proposal(how))),
    Action.RATE: lambda referee, caller, _: game_handlers.propose(referee, caller, Terms(Proposal.RATE)),
    Action.ORDERS: _plain(play_handlers.panel),
    Action.PICK: lambda referee, caller, tap: play_handlers.pick(referee, caller, *tap.split("\n")),
    Action.TAKE_BACK: play_handlers.undo,
    Action.DELEGATE: _plain(play_handlers.delegate),
    Action.SUGGEST: _plain(play_handlers.suggest),
    Action.CLEAR: _plain(play_handlers.rewrite),
    Action.READY: _plain(play_handlers.ready),
    Action.UNREADY: _plain(play_handlers.unready),
    Action.OVERWRITE: play_handlers.overwrite,
    Action.QUESTION: _question,
    Action.CONFIRM: play_handlers.confirm,
    Action.MAP: _plain(play_handlers.chart),
    Action.LOG: _log,
    Action.SINCE: _since,
    Action.REPORT: _plain(play_handlers.report),
    Action.EXPORT: _plain(play_handlers.export),
    Action.STATUS: _plain(play_handlers.status),
    Action.FORCES: report_handlers.forces,
    Action.FORCE: forces.tap,
    Action.SURVIVORS: forces.save,
    Action.REPLAY: _plain(report_handlers.replay),
    Action.DETAILS: _plain(report_handlers.details),
    Action.HELP: _plain(welcome.show_help),
    Action.COMMANDS: _plain(welcome.commands),
    Action.PLAY_NOW: _plain(welcome.play_now),
    Action.FIRST_ORDER: welcome.first_order,
    Action.FRIENDS: _plain(welcome.friends),
    Action.BROWSE: welcome.browse,
    Action.SCENARIO: welcome.scenario,
    Action.OPEN_LOBBY: welcome.open_lobby,
    Action.PLAY_COMPUTER: lambda referee, caller, game: welcome.play_computer(referee, caller, *game.split()),
    Action.REVOKE: _plain(revoke),
    Action.FORGET: _plain(forget),
    Action.SERVE: _plain(game_handlers.serve),
    Action.DECLINE_POST: _plain(game_handlers.decline_post),
    Action.ASSIST: game_handlers.assist,
    Action.DESK: lambda referee, caller, page: gm.desk(referee, caller, int(page)),
    Action.SEE_AS: lambda referee, caller, side: gm.view(referee, caller, side.rpartition("\n")[2]),
    Action.RECORD: lambda referee, caller, place: gm.log(referee, caller, *map(int, place.split("."))),
    Action.RULE: gm.rule,
    Action.SECTION: gm.section,
    Action.APPROVE: gm.approve,
    Action.MARK_READY: lambda referee, caller, side: gm.order(referee, caller, side, "", ready=True),
    Action.UNDO: gm.undo,
    Action.SEND_BACK: gm.send_back,
    Action.CANCEL: gm.cancel,
    Action.HOW_TO_EDIT: _plain(gm.edit),
    **campaign.BUTTONS,
}


async def route(referee: Referee, interaction: discord.Interaction) -> None:
    data: Any = interaction.data
    try:
        signal = Signal.parse(data["custom_id"])
    except ValueError:
        await refuse_at_once(interaction, RefusedError("That button is no longer in use. Try `/orders`."))
        return
    if signal.action is Action.WHICH_GAME:
        await give_again(referee, interaction, signal)
        return
    caller = caller_of(referee, interaction, signal.game_id or None, signal.step)
    values, typed = data.get("values", ()), ""
    if signal.action in FLOWS:
        await open_form(
            referee, interaction, caller, structs.replace(signal, argument="".join([signal.argument, *values]))
        )
        return
    work: Callable[[], Awaitable[Post]]
    if given := data.get("resolved", {}).get("attachments"):
        # discord.py makes them only for a form that it has kept in memory.
        attachments = [discord.Attachment(data=each, state=interaction._state) for each in given.values()]
        work = partial(take_files, referee, caller, signal, attachments)
    elif signal.action in SUBMITTED:
        texts = [box["component"].get("value") or "" for box in data["components"]]
        # A script that is refused is kept whole for the next form.
        typed = "" if signal.action is Action.SCRIPT else texts[0]
        work = partial(take_form, referee, caller, signal, *texts)
    else:
        handler = _HANDLERS.get(signal.action) or partial(club.BUTTONS[signal.action], interaction)
        if signal.action in (Action.OPEN_LOBBY, Action.PLAY_COMPUTER, Action.CAMPAIGN_AGAIN, Action.OPEN_ENDED):
            handler = partial(opening_here, interaction, handler)
        work = partial(handler, referee, caller, "\n".join([signal.argument, *values]))
    in_place = interaction.message is not None and interaction.message.flags.ephemeral
    await answer(interaction, learning_names(interaction, referee.store.names, work), in_place=in_place, typed=typed)

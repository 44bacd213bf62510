"""`/team`: writing to one's teammates, and reading what they have written."""

import discord
from discord import Interaction, app_commands
from discord.app_commands import Range, describe

from bot.chat.commands.options import Number, Run
from bot.chat.composing import composed
from bot.chat.layout import notes
from bot.chat.posts import Form, Post
from bot.chat.text import plain, shortened
from bot.referee.authority import Power, seat_for
from bot.referee.callers import Caller
from bot.referee.gm.scripts import LONGEST_MESSAGE
from bot.referee.play import reporting, talk
from bot.referee.referee import Referee
from bot.store.records import Status
from engine.core.reports.prose import listed


def add_team_command(tree: app_commands.CommandTree[discord.Client], run: Run) -> None:
    @tree.command(description="Write to the players who share your view or stand with you; with no text, read it all")
    @describe(text="Your message. The GM can read it, and everyone can when the game ends")
    async def team(
        interaction: Interaction, text: Range[str, 1, LONGEST_MESSAGE] | None = None, game: Number | None = None
    ) -> None:
        await (run(interaction, game, write, text, typed=text) if text else run(interaction, game, read))


async def write(referee: Referee, caller: Caller, text: str) -> Post:
    readers = await talk.say(referee, caller, text)
    return Post(f"Sent to {shortened(plain(listed(readers)), 1500)}, and kept in your `/log`.")


async def read(referee: Referee, caller: Caller) -> Post:
    seat = seat_for(game := await referee.find(caller, Status.PLAYING), caller, Power.TALK)
    if game.is_refit:
        return notes.team_talk_in(await talk.between_battles(referee, game, seat), seat.side)
    return await composed(notes.team_talk, await reporting.whole_game(referee, caller))


async def form(referee: Referee, caller: Caller, _: str) -> Form:
    await talk.listeners(await referee.find(caller, Status.PLAYING), caller)
    return Form("To your team", "Your message", limit=LONGEST_MESSAGE)

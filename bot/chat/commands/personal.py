"""The commands that belong to a person rather than to a game."""

import discord
from discord import Interaction, app_commands
from discord.app_commands import Range, autocomplete, describe

from bot.chat.commands.completions import Completions
from bot.chat.commands.options import Run, Word
from bot.chat.layout import notes, privacy
from bot.chat.posts import Post
from bot.chat.transport.replies import answer, answer_at_once, caller_of, refuse_at_once
from bot.chat.welcome.help import HELP
from bot.referee import erasure
from bot.referee.callers import Caller, RefusedError
from bot.referee.clock import settings as preferences
from bot.referee.play import lookups, rolling
from bot.referee.play.dice_notation import parse_throw
from bot.referee.referee import Referee


def add_personal_commands(
    tree: app_commands.CommandTree[discord.Client], referee: Referee, run: Run, complete: Completions
) -> None:
    @tree.command(description="Your games on every server, those that wait for you first")
    async def games(interaction: Interaction) -> None:
        await run(interaction, None, _games)

    @tree.command(description="Your time zone, quiet hours, reminders and days away")
    @describe(time_zone="Such as Europe/Berlin", quiet_hours="When not to remind you, such as 22:00-08:00, or none")
    @describe(reminders="Whether to remind you before a deadline", days_away="From now; 0 says that you are back")
    @autocomplete(time_zone=complete.zone)
    async def settings(
        interaction: Interaction,
        time_zone: Word | None = None,
        quiet_hours: Word | None = None,
        reminders: bool | None = None,
        days_away: Range[int, 0, 60] | None = None,
    ) -> None:
        await run(interaction, None, _settings, time_zone, quiet_hours, reminders, days_away)

    @tree.command(description="Throw dice for all to see")
    @describe(dice="Such as 2d6+1, 4d6kh3, 3d6!, 8d6>=5, 6x2d6, d66, d% or 4dF, and then any label")
    async def roll(interaction: Interaction, dice: Word) -> None:
        try:
            throw = parse_throw(dice)
        except RefusedError as error:
            await refuse_at_once(interaction, error)
            return
        caller = caller_of(referee, interaction, None)

        async def thrown() -> Post:
            result, is_logged = await rolling.roll(referee, caller, throw)
            return notes.rolled(result, "It is in the game's log, and can be checked at the end." if is_logged else "")

        await answer(interaction, thrown, public=True)

    @tree.command(name="forget-me", description="Leave all your games, and delete what Maproom keeps about you")
    async def forget_me(interaction: Interaction) -> None:
        await answer_at_once(interaction, privacy.QUESTION)

    @tree.command(name="help", description="Play now, start a game with friends, or see how Maproom works")
    async def show_help(interaction: Interaction) -> None:
        await answer_at_once(interaction, HELP)


async def forget(referee: Referee, caller: Caller) -> Post:
    return privacy.forgotten(await erasure.forget(referee, caller.user_id))


async def _games(referee: Referee, caller: Caller) -> Post:
    return notes.games(await lookups.all_games_of(referee, caller.user_id), caller.user_id)


async def _settings(
    referee: Referee, caller: Caller, zone: str | None, quiet: str | None, reminders: bool | None, away: int | None
) -> Post:
    return notes.settings(
        await preferences.change(referee, caller.user_id, zone, quiet, reminders, away), referee.now()
    )

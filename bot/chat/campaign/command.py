"""`/campaign`."""

from contextlib import suppress
from functools import partial

import discord
from discord import Attachment, Interaction, app_commands
from discord.app_commands import Choice, autocomplete, describe

from bot.chat.campaign import handlers, pages
from bot.chat.commands.completions import caller_typing, matches
from bot.chat.commands.lobby import DEADLINE, fetch, opening_here
from bot.chat.commands.options import Number, Run, Word
from bot.chat.composing import composed
from bot.chat.posts import Post
from bot.referee.callers import Caller, RefusedError
from bot.referee.campaign import lookups, opening, umpiring
from bot.referee.clock import settings
from bot.referee.referee import Referee, WhichGameError
from bot.review.showcase import battles_for
from bot.store.records import Game, Status
from bot.workers import pool


def add_campaign_command(tree: app_commands.CommandTree[discord.Client], referee: Referee, run: Run) -> None:
    async def battles(interaction: Interaction, typed: str) -> list[Choice[str]]:
        """Only a GM is shown the campaign's own battles, which are still to come."""
        game, planned = None, []
        with suppress(RefusedError):
            game = await _under_way(referee, caller_typing(referee, interaction))
        if game and game.campaign and interaction.user.id in game.umpires:
            planned = [(each.scenario.title, each.id) for each in game.campaign.plan.battles if each.id]
        others = battles_for(game.scenario.game if game else None)
        return matches(typed, [*planned, *((each.title, name) for name, each in others.items())])

    @tree.command(description="The roster, the story so far and what is next; or the campaigns that you can play")
    @describe(
        battle="Name the next battle; or, in a free channel, the first of an open-ended campaign",
        file="The same, as a scenario file; or, for the GM, an edited roster file",
        deadline=DEADLINE,
        gm="For a campaign that this opens, a game master",
    )
    @autocomplete(battle=battles)
    async def campaign(
        interaction: Interaction,
        battle: Word | None = None,
        file: Attachment | None = None,
        deadline: Word | None = None,
        gm: discord.User | None = None,
        game: Number | None = None,
    ) -> None:
        async def named(referee: Referee, caller: Caller) -> Post:
            if battle and file:
                raise RefusedError("Give a `battle` or a `file`, not both.")
            given, is_new = await fetch(file) if file else None, not await _under_way(referee, caller)
            if (deadline or gm) and not (is_new and (battle or file)):
                raise RefusedError("`deadline` and `gm` go with the first `battle` of a new campaign.")
            if gm and gm.bot:
                raise RefusedError("The GM must be a person.")
            if is_new:
                plan = await pool.run(opening.open_plan, battle, given)
                time_limit = await settings.time_limit_for(referee, caller.user_id, deadline)
                begin = partial(handlers.new, plan=plan, time_limit=time_limit, gm_id=gm.id if gm else None)
                return await opening_here(interaction, begin, referee, caller)
            change = (
                umpiring.upload(referee, caller, given)
                if given
                else umpiring.name_battle(referee, caller, battle or "")
            )
            news = await change
            return await composed(pages.page, await lookups.look(referee, caller), news)

        await run(interaction, game, named if battle or file or deadline or gm else handlers.page)


async def _under_way(referee: Referee, caller: Caller) -> Game | None:
    """The open game of the campaign that the caller means, if there is one."""
    try:
        game = await lookups.latest(referee, caller)
    except WhichGameError:
        raise
    except RefusedError:
        return None
    return None if game.status is Status.OVER else game

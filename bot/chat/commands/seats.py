"""The commands that change a game's clock and seats, and end it."""

import discord
from discord import Interaction, app_commands
from discord.app_commands import Range, autocomplete, describe

from bot.chat.commands import game_handlers as handlers
from bot.chat.commands.completions import Completions
from bot.chat.commands.options import Number, Run, Word
from bot.store.records import Proposal, Terms


def add_clock_commands(group: app_commands.Group, run: Run) -> None:
    @group.command(description="Stop the clock, if every side agrees")
    async def pause(interaction: Interaction, game: Number | None = None) -> None:
        await run(interaction, game, handlers.propose, Terms(Proposal.PAUSE))

    @group.command(description="End a pause, or take your seat back from the computer")
    async def resume(interaction: Interaction, game: Number | None = None) -> None:
        await run(interaction, game, handlers.resume)

    @group.command(description="Move the deadline later, if every side agrees")
    @describe(by="How much later, such as 12h or 2 days (a day unless set)")
    async def extend(interaction: Interaction, by: Word = "1 day", game: Number | None = None) -> None:
        await run(interaction, game, handlers.extend, by)

    @group.command(description="Go back and play on with fresh dice, if every player agrees")
    @describe(phases="How many phases to go back (one unless set)")
    async def rewind(interaction: Interaction, phases: Range[int, 1, 500] = 1, game: Number | None = None) -> None:
        await run(interaction, game, handlers.propose, Terms(Proposal.REWIND, phases))


def add_seat_commands(group: app_commands.Group, run: Run, complete: Completions) -> None:
    @group.command(description="Give up your seat, for a substitute to take")
    async def leave(interaction: Interaction, game: Number | None = None) -> None:
        await run(interaction, game, handlers.leave)

    @group.command(description="Offer a player's seat to someone else")
    @describe(
        player="Whose seat", by="Who is offered it (anyone unless set)", side="For a seat with no player, its side"
    )
    @autocomplete(side=complete.side)
    async def replace(
        interaction: Interaction,
        player: discord.User | None = None,
        by: discord.User | None = None,
        side: Word | None = None,
        game: Number | None = None,
    ) -> None:
        await run(interaction, game, handlers.replace, player and player.id, by and by.id, side)

    @group.command(description="For the GM of a chain of command: give a late joiner a command, free or new")
    @describe(
        player="Who is offered it",
        commander="A commander who has no player, or a new name",
        details="For a new one, such as: under Varga at 0505",
    )
    @autocomplete(commander=complete.side)
    async def seat(
        interaction: Interaction,
        player: discord.User,
        commander: Word,
        details: Range[str, 1, 200] | None = None,
        game: Number | None = None,
    ) -> None:
        await run(interaction, game, handlers.seat, player.id, player.bot, commander, details or "")

    @group.command(description="Divide your side's units among its players")
    @describe(
        player="One of your team; for the GM, any player",
        units="Names or groups, separated by commas; with none, all that are not given out",
    )
    async def assign(
        interaction: Interaction,
        player: discord.User,
        units: Range[str, 1, 500] | None = None,
        game: Number | None = None,
    ) -> None:
        await run(interaction, game, handlers.assign, player.id, units)


def add_gm_post_commands(group: app_commands.Group, run: Run) -> None:
    @group.command(description="Ask someone to be the GM, if every player agrees")
    @describe(gm="Someone who holds no seat")
    async def appoint(interaction: Interaction, gm: discord.User, game: Number | None = None) -> None:
        await run(interaction, game, handlers.appoint, gm.id, gm.bot)

    @group.command(description="Go on without the GM, if every player agrees; for the GM or an assistant, step down")
    @describe(assistant="Go on without this assistant instead")
    async def dismiss(
        interaction: Interaction, assistant: discord.User | None = None, game: Number | None = None
    ) -> None:
        await run(interaction, game, handlers.dismiss, assistant and assistant.id)

    @group.command(description="Publish a phase that is waiting for a missing GM, if every player agrees")
    async def release(interaction: Interaction, game: Number | None = None) -> None:
        await run(interaction, game, handlers.propose, Terms(Proposal.RELEASE))


def add_ending_commands(group: app_commands.Group, run: Run) -> None:
    @group.command(description="Give up the game, if your teammates agree")
    async def concede(interaction: Interaction, game: Number | None = None) -> None:
        await run(interaction, game, handlers.offer_to_concede)

    @group.command(description="End the game as a draw, if every player agrees")
    async def draw(interaction: Interaction, game: Number | None = None) -> None:
        await run(interaction, game, handlers.propose, Terms(Proposal.DRAW))

    @group.command(description="End the game with no result, if every player agrees")
    @describe(force="For a moderator who is playing: end it without asking the others")
    async def end(interaction: Interaction, force: bool = False, game: Number | None = None) -> None:
        await run(interaction, game, handlers.end, force)

"""`/gm` and `/ask`."""

from typing import Literal

import discord
from discord import Interaction, app_commands
from discord.app_commands import Range, autocomplete, describe

from bot.chat.commands.lobby import fetch
from bot.chat.commands.options import Number, Run, Word
from bot.chat.gm import handlers
from bot.chat.gm.completions import DeskCompletions
from bot.chat.posts import Post
from bot.referee.callers import Caller, RefusedError
from bot.referee.gm.access import game_of_gm
from bot.referee.gm.messages import Address
from bot.referee.lobby.uploads import is_picture
from bot.referee.referee import Referee

Speech = Range[str, 1, 1800]


def add_gm_commands(tree: app_commands.CommandTree[discord.Client], referee: Referee, run: Run) -> None:
    group, complete = app_commands.Group(name="gm", description="The game master's desk"), DeskCompletions(referee)
    _add_looking_commands(group, run, complete)
    _add_desk_commands(group, run)
    _add_changing_commands(group, run, complete)
    _add_speaking_commands(group, run, complete)
    tree.add_command(group)

    @tree.command(description="Send the GM a question or a free-text order, in private")
    @describe(text="What you want to ask or do")
    async def ask(interaction: Interaction, text: Speech, game: Number | None = None) -> None:
        await run(interaction, game, handlers.ask, text, typed=text)


def _add_looking_commands(group: app_commands.Group, run: Run, complete: DeskCompletions) -> None:
    @group.command(description="The true map, every draft, who is late, and any resolution that waits for you")
    @describe(
        side="See exactly what this side, or the channel, sees",
        unit="The true record sheet of any unit",
        zoom="The true map round a unit or a place",
    )
    @autocomplete(side=complete.viewer, unit=complete.unit, zoom=complete.unit)
    async def view(
        interaction: Interaction,
        side: Word | None = None,
        unit: Word | None = None,
        zoom: Word | None = None,
        game: Number | None = None,
    ) -> None:
        await run(interaction, game, handlers.view, side, unit, zoom)

    @group.command(description="A turn's log with nothing left out, and the record of your own acts")
    @describe(turn="Which turn (the present one unless set)")
    async def log(interaction: Interaction, turn: Number | None = None, game: Number | None = None) -> None:
        await run(interaction, game, handlers.log, turn)

    @group.command(description="See and approve each resolution before the players do")
    @describe(mode="On unless set. With auto, a turn that leaves nothing to judge approves itself")
    async def review(
        interaction: Interaction, mode: Literal["on", "auto", "off"] = "on", game: Number | None = None
    ) -> None:
        await run(interaction, game, handlers.switch_review, mode != "off", mode == "auto")


def _add_desk_commands(group: app_commands.Group, run: Run) -> None:
    @group.command(description="Ask someone to share your desk, or change which sides an assistant looks after")
    @describe(person="Someone who holds no seat", sides="Their own sides or commanders, separated by commas, or all")
    async def assistant(
        interaction: Interaction,
        person: discord.User,
        sides: Range[str, 1, 1000] | None = None,
        game: Number | None = None,
    ) -> None:
        await run(interaction, game, handlers.enlist, person.id, person.bot, sides)

    @group.command(description="Change how long each phase waits, or run the game on a fixed cadence")
    @describe(to="Such as 36h, daily 20:00 Europe/Berlin or none. Begin with fixed to wait for nobody: fixed 24h")
    async def deadline(interaction: Interaction, to: Word, game: Number | None = None) -> None:
        await run(interaction, game, handlers.set_deadline, to)


def _add_changing_commands(group: app_commands.Group, run: Run, complete: DeskCompletions) -> None:
    @group.command(description="Change a unit, the terrain, the score or the result; with no text, how to")
    @describe(
        text="One edit, or several separated by ;", after="In a review: edit the result, not the starting position"
    )
    @autocomplete(text=complete.edit)
    async def edit(
        interaction: Interaction, text: str | None = None, after: bool | None = None, game: Number | None = None
    ) -> None:
        await run(interaction, game, handlers.edit, text, after, typed=text or "")

    @group.command(description="Give orders for any side, or for the enemy that the bot plays")
    @describe(side="Whose orders", text="One order, or several separated by ;")
    @describe(replace="Drop the side's other orders", ready="Also mark the side ready")
    @describe(command="Play this side in the computer's place from now on, or hand it back")
    @autocomplete(side=complete.force)
    async def order(
        interaction: Interaction,
        side: Word,
        text: str = "",
        replace: bool = False,
        ready: bool = False,
        command: bool | None = None,
        game: Number | None = None,
    ) -> None:
        await run(interaction, game, handlers.order, side, text, replace, ready, command, typed=text)

    @group.command(description="Resolve the phase now, with the drafts as they stand")
    async def resolve(interaction: Interaction, game: Number | None = None) -> None:
        await run(interaction, game, handlers.resolve)

    @group.command(description="Go back, in public, and play on with fresh dice")
    @describe(phases="How many (one unless set); 0 goes to the start of this one, undoing its edits")
    async def rewind(
        interaction: Interaction, phases: Range[int, 0, 500] | None = None, game: Number | None = None
    ) -> None:
        await run(interaction, game, handlers.rewind, phases)


def _add_speaking_commands(group: app_commands.Group, run: Run, complete: DeskCompletions) -> None:
    @group.command(description="Throw dice that can be checked at the end, in the open or in secret")
    @describe(dice="Such as 2d6+1, 4d6kh3, 3d6!, 8d6>=5, 6x2d6, d66, d% or 4dF")
    @describe(secret="Only you see it until the game ends", reason="What it is for")
    async def roll(
        interaction: Interaction,
        dice: Word,
        secret: bool = False,
        reason: Range[str, 1, 200] | None = None,
        game: Number | None = None,
    ) -> None:
        await run(interaction, game, handlers.roll, dice, reason or "", secret)

    @group.command(description="Speak to everyone, a side or a player, now or on a later turn")
    @describe(
        text="What to say",
        side="Who hears: sides, commanders or an army, or all who saw a place, as in: at C4",
        player="Only this player hears",
    )
    @describe(turn="Keep it for this turn's first report", now="In a review: send it at once, not with the report")
    @describe(picture="A picture to go with it")
    @autocomplete(side=complete.side)
    async def say(
        interaction: Interaction,
        text: Speech,
        side: Word | None = None,
        player: discord.User | None = None,
        turn: Number | None = None,
        now: bool = False,
        picture: discord.Attachment | None = None,
        game: Number | None = None,
    ) -> None:
        async def fetched(referee: Referee, caller: Caller) -> Post:
            if picture:
                await game_of_gm(referee, caller)
                if not is_picture(picture.filename):
                    raise RefusedError("The `picture` must be a JPEG, PNG, WebP or GIF.")
            to, data = Address(side, player.id if player else None), (await fetch(picture)).data if picture else None
            return await handlers.say(referee, caller, text, to, turn, now, data)

        await run(interaction, game, fetched, typed=text)

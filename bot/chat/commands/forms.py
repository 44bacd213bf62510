"""Forms with a box or two of text, or for files: which button opens each, and what is done with the answer."""

import secrets
from collections.abc import Awaitable, Callable, Sequence

import discord
from msgspec import Struct

from bot.chat.commands import play_handlers, team
from bot.chat.commands.lobby import fetch
from bot.chat.forces import forms as force_forms
from bot.chat.gm import handlers as gm
from bot.chat.posts import Action, Form, Post, Signal
from bot.chat.text import length, shortened
from bot.chat.transport.replies import refuse_at_once
from bot.referee.callers import Caller, RefusedError
from bot.referee.gm.messages import Address
from bot.referee.referee import Referee

TITLE_LIMIT, HINT_LIMIT, MOST_FILES = 45, 100, 10
ONE_LINE = 200
"""A box for no more characters than this is a single line."""


class Flow(Struct, frozen=True):
    """Both functions get the button's argument. The second also gets the text, the basis and any second text."""

    make: Callable[[Referee, Caller, str], Awaitable[Form]]
    submitted: Action
    take: Callable[..., Awaitable[Post]]


FLOWS = {
    Action.EDIT: Flow(
        play_handlers.orders_form,
        Action.REWRITE,
        lambda referee, caller, _, text, basis: play_handlers.rewrite(referee, caller, text, basis),
    ),
    Action.TALK: Flow(team.form, Action.TALKED, lambda referee, caller, _, text, __: team.write(referee, caller, text)),
    Action.FORCE_FORM: Flow(force_forms.make, Action.FORCE_TEXT, force_forms.take),
    Action.OPEN_EDITS: Flow(
        gm.edits_form, Action.EDITS, lambda referee, caller, after, text, _: gm.paste(referee, caller, after, text)
    ),
    Action.NARRATE: Flow(
        gm.narration_form,
        Action.NARRATION,
        lambda referee, caller, side, text, _: gm.say(referee, caller, text, Address(side or None)),
    ),
    Action.OPEN_SCRIPT: Flow(gm.script_form, Action.SCRIPT, gm.narrate),
    Action.AMEND: Flow(gm.orders_form, Action.AMENDMENT, gm.replace_orders),
    Action.REPLY: Flow(
        gm.answer_form, Action.ANSWER, lambda referee, caller, number, text, _: gm.answer(referee, caller, number, text)
    ),
}
SUBMITTED = {flow.submitted: flow for flow in FLOWS.values()}


async def take_form(referee: Referee, caller: Caller, signal: Signal, text: str, *second: str) -> Post:
    argument, basis, *_ = f"{signal.argument}|".split("|")
    return await SUBMITTED[signal.action].take(referee, caller, argument, text, basis, *second)


async def take_files(
    referee: Referee, caller: Caller, signal: Signal, attachments: Sequence[discord.Attachment]
) -> Post:
    files = [await fetch(each) for each in attachments]
    return await force_forms.take_files(referee, caller, signal.argument.partition("|")[0], files)


async def open_form(referee: Referee, interaction: discord.Interaction, caller: Caller, signal: Signal) -> None:
    """A form must be the first response, so this cannot defer. It takes no lock and draws nothing."""
    flow = FLOWS[signal.action]
    try:
        form = await flow.make(referee, caller, signal.argument)
        if length(form.text) > form.limit:
            raise RefusedError(
                f"Discord's editor holds {form.limit} characters, and the draft is longer. Type the orders."
            )
    except Exception as error:  # noqa: BLE001
        await refuse_at_once(interaction, error)
        return
    # A phone shows the text that it first saw under an id, so each opening has its own.
    argument = f"{signal.argument}|{form.basis}|{secrets.token_hex(4)}"
    submitted = Signal(flow.submitted, signal.game_id, signal.step, argument)
    modal = discord.ui.Modal(title=shortened(form.title, TITLE_LIMIT), custom_id=str(submitted))
    modal.add_item(_box("orders", form))
    if form.second:
        modal.add_item(_box("second", form.second))
    modal.stop()
    await interaction.response.send_modal(modal)


def _box(name: str, form: Form) -> discord.ui.Item[discord.ui.Modal]:
    style = discord.TextStyle.paragraph if form.limit > ONE_LINE else discord.TextStyle.short
    box: discord.ui.Item[discord.ui.Modal] = (
        discord.ui.FileUpload(custom_id=name, min_values=1, max_values=MOST_FILES)
        if form.takes_files
        else discord.ui.TextInput(custom_id=name, style=style, default=form.text, required=False, max_length=form.limit)
    )
    hint = shortened(form.hint, HINT_LIMIT) or None
    return discord.ui.Label(text=shortened(form.label, TITLE_LIMIT), description=hint, component=box)

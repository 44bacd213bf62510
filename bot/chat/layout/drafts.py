"""The orders panel, and the answers to orders."""

from discord import ButtonStyle

from bot.chat.layout.menus import NO_PICK, Pick, has_choices, menus
from bot.chat.layout.parts import button, heading, ready_button, waiting, warning_lines
from bot.chat.posts import Action, Button, Post, Signal, map_upload
from bot.chat.text import CONTENT_LIMIT, EMBED_LIMIT, as_code, fitted, length, plain, shortened
from bot.referee.motions import SureError
from bot.referee.orders import Receipt
from bot.referee.sight import Sight
from bot.referee.staleness import ConfirmError
from engine.core.contract import Entry
from engine.core.prose import counted


def panel(sight: Sight, pick: Pick = NO_PICK, *, dms_closed: bool = False) -> Post:
    viewpoint = sight.viewpoint
    notes = ["-# Your DMs are closed to the bot. `/game status` shows your report."] * dms_closed
    picked = any(unit.id == pick.unit for unit in viewpoint.own_units())
    picture = map_upload(viewpoint.scene(zoom=pick.unit if picked else None), sight.picture)
    if not sight.may_order:
        lines = [heading(sight), "You have nothing to decide in this phase.", *waiting(sight), *notes]
        return Post(fitted(lines, CONTENT_LIMIT), uploads=[picture])
    draft = viewpoint.draft()
    state = "✅ You are ready, and can still change your orders until the phase resolves." if sight.ready else ""
    lines = [heading(sight), plain(viewpoint.prompt(sight.units)), *filter(None, [state]), *waiting(sight), *notes]
    if pick.unit and not has_choices(sight, pick.unit):
        lines.append(f"`{pick.unit}` has nothing to decide in this phase.")
    orders = _entry_lines(draft.entries) or [
        "No orders yet. Pick a unit below, type them with `/order`, or press Suggest."
    ]
    return Post(
        fitted(lines, CONTENT_LIMIT),
        fitted([*warning_lines(draft.warnings), *orders], EMBED_LIMIT, "… Edit as text shows them all."),
        [picture],
        [
            ready_button(sight),
            button(sight, "Suggest", Action.SUGGEST),
            button(sight, "Edit as text", Action.EDIT),
            button(sight, "Clear", Action.CLEAR),
        ],
        menus=menus(sight, pick),
    )


def saved(receipt: Receipt) -> Post:
    sight, draft = receipt.sight, receipt.draft
    entries = [entry for entry in draft.entries if entry.unit in draft.touched]
    lines = _entry_lines(entries) or ["No order is left for that unit."]
    if draft.dropped:
        lines.append(shortened(plain("That replaces " + ", ".join(f"`{line}`" for line in draft.dropped) + "."), 200))
    follow = "You are still marked ready." if sight.ready else "Give `/ready` when you are done."
    head = f"Saved · {heading(sight)}"
    tail = fitted(warning_lines(draft.warnings), CONTENT_LIMIT // 2)
    tail = "\n".join(filter(None, (tail, f"-# Your draft has {counted(len(draft.entries), 'order')}. {follow}")))
    body = fitted(lines, CONTENT_LIMIT - length(head) - length(tail) - 2, "… My orders shows the rest.")
    return Post(f"{head}\n{body}\n{tail}", buttons=_draft_buttons(sight))


def readied(receipt: Receipt) -> Post:
    sight, count = receipt.sight, len(receipt.draft.entries)
    head = f"✅ Ready with {counted(count, 'order') if count else 'the defaults'} · {heading(sight)}"
    if receipt.resolved:
        return Post(f"{head}\nThat resolved the phase. The report is in <#{sight.channel_id}>.")
    if sight.held:
        return Post(f"{head}\nThat completes the orders. The report comes when the GM has reviewed it.")
    lines = [head, *waiting(sight), *warning_lines(receipt.draft.warnings)]
    return Post(fitted(lines, CONTENT_LIMIT), buttons=_draft_buttons(sight))


def confirmation(error: ConfirmError) -> Post:
    return Post(
        f"{plain(str(error))} Nothing was applied. Did you mean this for the new phase?\n{as_code(error.text)}",
        buttons=[
            Button("Yes, apply it", Signal(Action.CONFIRM, error.game_id, error.step, error.token)),
            Button("My orders", Signal(Action.ORDERS, error.game_id, error.step)),
        ],
    )


def concession(sight: Sight) -> Post:
    text = f"{heading(sight)}\nConceding ends the game for your whole side, and cannot be undone."
    return Post(text, buttons=[button(sight, "Concede", Action.CONCEDE)])


def ending(error: SureError) -> Post:
    signal = Signal(Action.END, error.game_id, error.step, error.proposal.value)
    return Post(plain(str(error)), buttons=[Button("End the game", signal, ButtonStyle.danger)])


def odds(lines: list[str]) -> Post:
    return Post(fitted([*map(plain, lines), "-# This was not saved as an order."], CONTENT_LIMIT))


def _entry_lines(entries: list[Entry]) -> list[str]:
    return [plain(f"`{entry.line}` {entry.effect}") for entry in entries]


def _draft_buttons(sight: Sight) -> list[Button]:
    return [ready_button(sight), button(sight, "My orders", Action.ORDERS)]

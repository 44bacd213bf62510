"""The answers to typed orders, and to `/odds`."""

from collections.abc import Mapping

from bot.chat.layout.parts import button, heading, ready_button, waiting, warning_lines
from bot.chat.posts import Action, Button, ButtonStyle, Post, Signal, drawing_of
from bot.chat.text import CONTENT_LIMIT, EMBED_LIMIT, as_code, fitted, length, plain, shortened
from bot.referee.play.orders import Receipt
from bot.referee.play.staleness import ConfirmError, DraftChangedError, token_of
from bot.referee.views import PlayerView
from bot.referee.votes.votes import SureError
from engine.core.contract import Entry
from engine.core.drafts.history import is_undo
from engine.core.reports.prose import counted


def saved(receipt: Receipt, typed: str) -> Post:
    view, draft = receipt.view, receipt.draft
    entries = [entry for entry in draft.entries if entry.unit in draft.touched]
    lines = entry_lines(entries) or ["No order is left for that unit."]
    if draft.dropped:
        dropped = ", ".join(f"`{line}`" for line in draft.dropped)
        lines.append(shortened(plain(f"That {'takes back' if is_undo(typed) else 'replaces'} {dropped}."), 200))
    follow = "You are still marked ready." if view.ready else "Give `/ready` when you are done."
    head = f"Saved · {heading(view)}"
    tail = fitted(warning_lines(draft.warnings), CONTENT_LIMIT // 2)
    tail = "\n".join(filter(None, (tail, f"-# Your draft has {counted(len(draft.entries), 'order')}. {follow}")))
    body = fitted(lines, CONTENT_LIMIT - length(head) - length(tail) - 2, "… My orders shows the rest.")
    return Post(f"{head}\n{body}\n{tail}", buttons=_draft_buttons(view))


def readied(receipt: Receipt) -> Post:
    view, count = receipt.view, len(receipt.draft.entries)
    head = f"✅ Ready with {counted(count, 'order') if count else 'the defaults'} · {heading(view)}"
    if receipt.resolved:
        report = "The report is on its way." if view.in_dm else f"The report is in <#{view.channel_id}>."
        return Post(f"{head}\nThat resolved the phase. {report}")
    if view.held:
        return Post(f"{head}\nThat completes the orders. The report comes when the GM has reviewed it.")
    if view.is_thinking:
        return Post("\n".join([head, *waiting(view)]))
    lines = [head, *waiting(view), *warning_lines(receipt.draft.warnings)]
    return Post(fitted(lines, CONTENT_LIMIT), buttons=_draft_buttons(view))


def confirmation(error: ConfirmError) -> Post:
    return Post(
        f"{plain(str(error))} Nothing was applied. Did you mean this for the new phase?\n{as_code(error.text)}",
        buttons=[
            Button("Yes, apply it", Signal(Action.CONFIRM, error.game_id, error.step, error.token)),
            Button("My orders", Signal(Action.ORDERS, error.game_id, error.step)),
        ],
    )


def draft_changed(error: DraftChangedError) -> Post:
    tokens = f"{token_of(error.text)}.{token_of(error.draft)}"
    sections = {"The draft now": error.draft, "Your text": error.text}
    detail = [
        fitted([f"**{title}**", *(map(as_code, text.splitlines()) if text else ["No orders."])], EMBED_LIMIT // 2 - 1)
        for title, text in sections.items()
    ]
    return Post(
        f"{error} Replace it with your text all the same?",
        "\n".join(detail),
        buttons=[
            Button("Replace it", Signal(Action.OVERWRITE, error.game_id, error.step, tokens), ButtonStyle.DANGER),
            Button("Keep the draft", Signal(Action.ORDERS, error.game_id, error.step)),
        ],
    )


def concession(view: PlayerView) -> Post:
    text = f"{heading(view)}\nConceding ends the game for your whole side, and cannot be undone."
    return Post(text, buttons=[button(view, "Concede", Action.CONCEDE)])


def ending(error: SureError) -> Post:
    signal = Signal(Action.END, error.game_id, error.step, error.proposal.value)
    return Post(plain(str(error)), buttons=[Button("End the game", signal, ButtonStyle.DANGER)])


def odds(view: PlayerView, text: str) -> Post:
    lines = view.viewpoint.odds(text)
    if scene := view.viewpoint.measurement(text):
        return Post(fitted(map(plain, lines), CONTENT_LIMIT), drawings=[drawing_of(scene, view.picture)])
    return Post(fitted([*map(plain, lines), "-# This was not saved as an order."], CONTENT_LIMIT))


def entry_lines(entries: list[Entry], reasons: Mapping[str, str] | None = None) -> list[str]:
    """An order that was suggested says why, in small print below it."""
    why = {line: f"\n-# 💡 {plain(reason)}" for line, reason in (reasons or {}).items()}
    return [plain(f"`{entry.line}` {entry.effect}") + why.get(entry.line, "") for entry in entries]


def _draft_buttons(view: PlayerView) -> list[Button]:
    return [ready_button(view), button(view, "My orders", Action.ORDERS)]

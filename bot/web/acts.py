"""The changes that the page can ask for. Each is one of the referee's own, which decides who may make it."""

from collections.abc import Awaitable, Callable

from msgspec import structs

from bot.referee.callers import Caller, RefusedError
from bot.referee.gm import editing, judging, messages, ordering, review
from bot.referee.gm import views as gm_views
from bot.referee.play import orders, talk
from bot.referee.play.staleness import token_of
from bot.referee.referee import Referee
from bot.web.asks import Act
from bot.workers import pool
from engine.core.reports.prose import counted
from engine.geometry.table import Point

Handler = Callable[[Referee, Caller, Act], Awaitable[object]]

MOVED_ON = "The game has moved on since this page last heard from it, so nothing was changed. It is up to date now."
DRAFT_CHANGED = "Your draft was changed somewhere else, so nothing was done. This page shows it as it is now."
_OF_THE_WHOLE_DRAFT = ("undo", "remove", "clear", "ready")


async def perform(referee: Referee, caller: Caller, act: Act) -> list[str]:
    """Returns what to tell the person, beyond what the page will show."""
    if act.act not in _ACTS:
        raise RefusedError("The table cannot do that. Reload the page.")
    if (await referee.find(caller)).step != act.step:
        raise RefusedError(MOVED_ON)
    caller = structs.replace(caller, step=act.step)
    if act.act in _OF_THE_WHOLE_DRAFT and token_of(await _draft(referee, caller)) != act.basis:
        raise RefusedError(DRAFT_CHANGED)
    done = await _ACTS[act.act](referee, caller, act)
    return [done] if isinstance(done, str) else done if isinstance(done, list) else []


async def _draft(referee: Referee, caller: Caller) -> str:
    return await pool.tiny(orders.own_lines, await orders.look_to_order(referee, caller))


async def _order(referee: Referee, caller: Caller, act: Act) -> list[str]:
    draft = (await orders.add(referee, caller, act.text)).draft
    given = [f"`{entry.line}`" for entry in draft.entries if entry.unit in draft.touched]
    return [f"Saved: {', '.join(given) if 0 < len(given) < 4 else counted(len(given), 'order')}"] if given else []


async def _confirm(referee: Referee, caller: Caller, act: Act) -> list[str]:
    return await _order(
        referee, caller, structs.replace(act, text=await orders.held_command(referee, caller, act.text))
    )


async def _remove(referee: Referee, caller: Caller, act: Act) -> None:
    kept = [line for line in (await _draft(referee, caller)).split("\n") if line != act.text]
    await orders.rewrite(referee, caller, "\n".join(kept), act.basis)


async def _edit(referee: Referee, caller: Caller, act: Act) -> list[str]:
    """While a phase is held, the true map shows its result, so that is what is edited."""
    desk = await gm_views.look(referee, caller)
    text = await pool.tiny(_moves, desk, act.pieces, act.point) if act.point else act.text
    return await editing.edit(referee, caller, text, after=desk.view.held)


def _moves(desk: gm_views.GmView, units: list[str], to: Point) -> str:
    atlas = desk.overview.atlas()
    if not atlas.grid.table.holds(to):
        raise RefusedError("That is off the map, so nothing was moved.")
    if not (movable := [unit for unit in units if unit and unit in atlas.units]):
        raise RefusedError("That counter is no unit in play, so nothing was moved.")
    return "\n".join(f"move {unit} to {atlas.pointed(to).name}" for unit in movable)


async def _answer(referee: Referee, caller: Caller, act: Act) -> str:
    """The form's `side` is the number of the question."""
    return await messages.answer(referee, caller, int(act.side) if act.side.isdecimal() else -1, act.text)


def _version(act: Act) -> int:
    return int(act.basis) if act.basis.isdecimal() else -1


_ACTS: dict[str, Handler] = {
    "order": _order,
    "confirm": _confirm,
    "remove": _remove,
    "undo": lambda referee, caller, _: orders.add(referee, caller, "undo"),
    "clear": lambda referee, caller, act: orders.rewrite(referee, caller, "", act.basis),
    "suggest": lambda referee, caller, _: orders.suggest(referee, caller),
    "ready": lambda referee, caller, _: orders.ready(referee, caller),
    "unready": lambda referee, caller, _: orders.unready(referee, caller),
    "talk": lambda referee, caller, act: talk.say(referee, caller, act.text),
    "edit": _edit,
    "command": lambda referee, caller, act: ordering.order(referee, caller, act.side, act.text),
    "narrate": lambda referee, caller, act: messages.say(referee, caller, act.text, messages.Address(act.side or None)),
    "rule": lambda referee, caller, act: judging.rule(referee, caller, [token_of(act.text)]),
    "answer": _answer,
    "review": lambda referee, caller, act: review.switch(
        referee, caller, on=act.text != "off", approves_quiet=act.text == "auto"
    ),
    "resolve": lambda referee, caller, _: review.call_time(referee, caller),
    "approve": lambda referee, caller, act: review.approve(referee, caller, _version(act)),
    "unamend": lambda referee, caller, act: review.undo(referee, caller, _version(act)),
    "send back": lambda referee, caller, act: review.send_back(referee, caller, _version(act)),
}

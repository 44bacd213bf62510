"""The GM gives a side's orders, or plays a side in the computer's place."""

from bot.referee.callers import Caller, RefusedError
from bot.referee.gm import editing, review
from bot.referee.gm.access import changing, on_record
from bot.referee.gm.views import GmView
from bot.referee.play.computer_sides import orders_given
from bot.referee.play.computing import give_orders
from bot.referee.play.resolving import resolve
from bot.referee.play.staleness import token_of
from bot.referee.referee import Referee
from bot.referee.views import match_of
from bot.store.desk import Amendment, Change
from bot.store.notices import Note, Notice
from bot.store.records import Game, Status
from bot.workers import pool
from engine import Event
from engine.core.commands.words import name_words, split_orders
from engine.core.registry import rules_for
from engine.core.viewpoint import Draft

MOST_KEPT = 20


async def order(
    referee: Referee,
    caller: Caller,
    side_name: str,
    text: str,
    *,
    replace: bool = False,
    ready: bool = False,
    basis: str = "",
) -> list[str]:
    """Add to a side's draft or replace it, or command the force that the referee plays.

    `basis` is a token of the orders that a form showed, which must still be the side's.
    """
    async with changing(referee, caller, command=f"order {side_name} {text}") as game:
        force = rules_for(game.scenario.game).referee_force
        if force and name_words(side_name[:100]) == name_words(force):
            return await editing.apply(referee, game, "\n".join(f"order {line}" for line in split_orders(text)))
        side = game.scenario.side(side_name)
        if basis and basis != token_of(await pool.run(GmView(game).lines_of, side.id)):
            raise RefusedError("That side's orders have changed since you opened the form. Open it again to see them.")
        if not (text.strip() or replace or (ready and not game.desk.review)):
            raise RefusedError(
                "Give the orders as `text`. To play a side in the computer's place, give `command: True`."
            )
        is_asked = side.id in (game.desk.review.orders if game.desk.review else match_of(game).phase.asked)
        if not is_asked and game.is_unattended(side.id) and (text.strip() or replace):
            return await _keep(referee, game, Amendment(Change.LATER_ORDERS, text.strip(), side.id), replace=replace)
        orders = Amendment(Change.ALL_ORDERS if replace else Change.ORDERS, text, side.id)
        act = f"{'replaced the orders of' if replace else 'gave orders for'} {side.name}: {text or 'none'}"
        if game.desk.review:
            await review.amend(referee, game, orders, act)
            return [f"The orders of {side.name} are amended, and the phase is played again with the same dice."]
        return await _order_now(referee, game, orders, act, ready=ready)


async def command(referee: Referee, caller: Caller, side_name: str, *, on: bool) -> str:
    """Take a side from the computer, so that the game waits for the GM whenever it is asked, or hand it back."""
    async with changing(referee, caller, Status.LOBBY, Status.PLAYING) as game:
        side, desk = game.scenario.side(side_name), game.desk
        if not game.is_unattended(side.id):
            raise RefusedError(f"You can play only a side that the computer plays, and {side.name} is not one.")
        if on == (side.id in desk.commanded):
            raise RefusedError(f"{'You already play' if on else 'The computer already plays'} {side.name}.")
        desk.commanded = sorted({*desk.commanded} ^ {side.id})
        is_asked = on and game.snapshot and side.id in match_of(game).phase.asked
        desk.awaited = sorted({*desk.awaited, side.id} if is_asked else {*desk.awaited} - {side.id})
        note = Note(f"The GM now plays {side.name}." if on else f"The computer plays {side.name} again.")
        if desk.review:
            await review.work_out(referee, game, desk.review.amendments)
        act = f"took {side.name} from the computer." if on else f"handed {side.name} back to the computer."
        await referee.commit(game, [Notice.of(game, note)], on_record(game, act))
    if not on:
        return note.text
    return f"You now play {side.name}. The game waits for you whenever it is asked. `command: False` hands it back."


async def _keep(referee: Referee, game: Game, orders: Amendment, *, replace: bool) -> list[str]:
    """The computer answers at once when its side is asked, so the GM's orders must be there beforehand."""
    desk, name = game.desk, game.scenario.side(orders.side).name

    def stays(each: Amendment) -> bool:
        return not (replace and each.change is Change.LATER_ORDERS and each.side == orders.side)

    desk.kept, added = list(filter(stays, desk.kept)), [review.signed(game, orders)] if orders.text else []
    if len(desk.kept) >= MOST_KEPT:
        raise RefusedError(f"{MOST_KEPT} sets of orders are kept already. `replace: True` drops a side's.")
    if desk.review:
        held = await review.work_out(referee, game, [*filter(stays, desk.review.amendments), *added])
        waiting = [each for each in held.kept if each.side == orders.side]
    else:
        desk.kept += added
        waiting = [each for each in desk.kept if each.side == orders.side]
    if added and waiting and waiting[-1].refusal:
        raise RefusedError(f"{waiting[-1].refusal}\nNothing was changed.")
    await referee.commit(game, events=on_record(game, f"gave orders for {name} in advance: {orders.text or 'none'}"))
    if not added:
        return [f"No orders are kept for {name}."]
    if not waiting:
        return [f"{name} has those orders, and the phase is played again with the same dice."]
    return [
        f"{name} is not asked now, so this is kept for the next phase in which it is:",
        *(f"`{each.text}`" for each in waiting),
        "It is checked then, and the game waits for you if it does not fit. `command: True` always waits for you.",
    ]


def _ordered(game: Game, orders: Amendment) -> tuple[bytes, Draft, list[Event]]:
    match = match_of(game)
    before = match.viewpoint(orders.side).lines
    draft = give_orders(match, orders)
    return match.save(), draft, [orders_given(match, orders.side)] if draft.lines != before else []


async def _order_now(referee: Referee, game: Game, orders: Amendment, act: str, *, ready: bool) -> list[str]:
    match, name = match_of(game), game.scenario.side(orders.side).name
    game.snapshot, draft, told = await pool.run(_ordered, game, orders)
    if ready:
        told.append(Event(match.turn, match.phase.id, "✍️ The GM marked your side ready.", (orders.side,), True))
        game.desk.awaited = [side for side in game.desk.awaited if side != orders.side]
        for seat in game.seats_on(orders.side):
            seat.ready, seat.rechecking = True, False
    events = [*on_record(game, act), *(on_record(game, f"marked {name} ready.") if ready else []), *told]
    if ready and not game.is_waiting:
        await resolve(referee, game, editing.notices_of(game, told), events)
    else:
        await referee.commit(game, editing.notices_of(game, told), events)
    lines = [f"`{entry.line}` {entry.effect}" for entry in draft.entries] or ["No orders."]
    if game.is_unattended(orders.side):
        lines.append("The computer gives whatever orders you leave out.")
    return [f"The draft of {name}{', which is now ready' if ready else ''}:", *lines, *draft.warnings]

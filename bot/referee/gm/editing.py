"""The GM changes the set-up, the position or a side's orders."""

from collections.abc import Sequence

from msgspec import structs

from bot.referee.callers import Caller, RefusedError
from bot.referee.gm import review
from bot.referee.gm.access import changing, on_record
from bot.referee.play.computing import give_orders, orders_given
from bot.referee.play.publishing import publish
from bot.referee.play.resolving import resolve
from bot.referee.referee import Referee
from bot.referee.views import match_of
from bot.store.desk import Amendment, Change
from bot.store.records import Game, Note, Notice, Status, Topic
from bot.workers import pool
from engine import EngineError, Event, Match, OrderError, Scenario
from engine.core.commands.edits import split_edits
from engine.core.commands.words import name_words, split_orders
from engine.core.registry import rules_for
from engine.core.reports.changes import Ruling
from engine.core.viewpoint import Draft

_WHICH_POSITION = {
    Change.POSITION: "That edits the position that the phase starts from. `after: True` edits the result.",
    Change.RESULT: "That edits the result. `after: False` edits the position that the phase starts from.",
}


async def edit(referee: Referee, caller: Caller, text: str, *, after: bool | None = None) -> list[str]:
    """Returns what was done. With a resolution held, `after` edits its result rather than what it starts from.

    That is the default where the GM does all the judging.
    """
    async with changing(referee, caller, Status.LOBBY, Status.PLAYING, command=f"edit {text}") as game:
        if after is None:
            after = game.desk.review is not None and rules_for(game.scenario.game).needs_gm
        if after and not game.desk.review:
            raise RefusedError("`after` edits the result of a resolution that waits for your review, and none does.")
        game.desk.unsaved = ""
        if game.status is Status.LOBBY:
            return await _prepare(referee, game, text)
        return await _edit(referee, game, text, Change.RESULT if after else Change.POSITION)


async def paste(referee: Referee, caller: Caller, text: str, *, after: bool = False) -> list[str]:
    """Edits from the form. A form closes even if it is refused, so the text is then kept for the next one."""
    try:
        return await edit(referee, caller, text, after=after)
    except (RefusedError, EngineError) as error:
        async with changing(referee, structs.replace(caller, step=None), Status.LOBBY, Status.PLAYING) as game:
            game.desk.unsaved = text
            await referee.commit(game)
        raise RefusedError(f"{error}\nYour text is kept: open the form again to mend it.") from None


async def order(
    referee: Referee, caller: Caller, side_name: str, text: str, *, replace: bool = False, ready: bool = False
) -> list[str]:
    """Add to a side's draft or replace it, or command the force that the referee plays."""
    async with changing(referee, caller, command=f"order {side_name} {text}") as game:
        force = rules_for(game.scenario.game).referee_force
        if force and name_words(side_name[:100]) == name_words(force):
            return await _edit(referee, game, "\n".join(f"order {line}" for line in split_orders(text)))
        side = game.scenario.side(side_name)
        if not (text.strip() or replace or (ready and not game.desk.review)):
            raise RefusedError("Give the orders as `text`.")
        orders = Amendment(Change.ALL_ORDERS if replace else Change.ORDERS, text, side.id)
        act = f"{'replaced the orders of' if replace else 'gave orders for'} {side.name}: {text or 'none'}"
        if game.desk.review:
            await review.amend(referee, game, orders, act)
            return [f"The orders of {side.name} are amended, and the phase is played again with the same dice."]
        return await _order_now(referee, game, orders, act, ready=ready)


async def _prepare(referee: Referee, game: Game, text: str) -> list[str]:
    rules, before = rules_for(game.scenario.game), game.scenario
    game.scenario, done = await pool.run(_prepared, before, text)
    sides = {side.id for side in game.scenario.sides}
    unseated = tuple(seat.user_id for seat in game.seats if seat.side not in sides and seat.user_id)
    game.seats = [seat for seat in game.seats if seat.side in sides]
    game.votes = [vote for vote in game.votes if vote.terms.side in (*sides, "")]
    strays = [message for message in game.desk.later if message.side not in (*sides, "")]
    game.desk.later = [message for message in game.desk.later if message not in strays]
    done = [*(f"A message is cancelled, since its side has gone: {message.text}" for message in strays), *done]
    notices = [Notice.of(game, Note("The sides have changed, so take a seat again.", pings=unseated))] * bool(unseated)
    if rules.public_part(before) != rules.public_part(game.scenario):
        notices.append(Notice(topic=Topic.LOBBY, destination=game.channel_id))
    await referee.commit(game, notices, on_record(game, *(f"set up: {line}" for line in done)))
    return done


def _prepared(scenario: Scenario, text: str) -> tuple[Scenario, list[str]]:
    rules = rules_for(scenario.game)
    scenario, done = rules.prepare(scenario, split_edits(text))
    rules.check(scenario)
    return scenario, done


def _edited(game: Game, text: str) -> tuple[bytes, Ruling]:
    match = match_of(game)
    ruling = match.edit(text)
    return match.save(), ruling


def _ordered(game: Game, orders: Amendment) -> tuple[bytes, Draft, list[Event]]:
    match = match_of(game)
    before = match.viewpoint(orders.side).lines
    draft = give_orders(match, orders)
    return match.save(), draft, [orders_given(match, orders.side)] if draft.lines != before else []


async def _edit(referee: Referee, game: Game, text: str, change: Change = Change.POSITION) -> list[str]:
    if game.desk.review:
        return await _amend(referee, game, text, change)
    snapshot, ruling = await pool.run(_edited, game, text)
    match, asked = Match.load(snapshot), match_of(game).phase.asked
    events = [*on_record(game, *(f"edited: {line}" for line in ruling.done)), *ruling.events]
    if match.outcome or match.phase.asked != asked:
        result = match.outcome.text if match.outcome else None
        await publish(referee, game, match, events, result, same_phase=result is None)
    else:
        game.snapshot = snapshot
        # Everyone can see who is ready, so that must not depend on whose secret draft was spoiled.
        is_public = any(event.audience is None for event in ruling.events)
        for seat in game.seats:
            seat.ready &= not is_public
        await referee.commit(game, _tell(game, ruling.events), events)
    return [*ruling.done, *(_spoiled(game, side) for side in sorted(ruling.spoiled))]


def _spoiled(game: Game, side: str) -> str:
    text = f"That spoiled orders of {game.scenario.side(side).name}, whose draft has gone back to it."
    stays_ready = " It stays ready, so that nobody else can tell. `/gm review` lets you send the phase back."
    return text + stays_ready * any(seat.ready for seat in game.seats_on(side))


async def _amend(referee: Referee, game: Game, text: str, change: Change) -> list[str]:
    lines = split_edits(text)
    try:
        held = await review.amend(
            referee, game, Amendment(change, text), f"amended the {change.value}: {'; '.join(lines)}"
        )
    except OrderError as error:
        raise OrderError(f"{error}\n{_WHICH_POSITION[change]}") from None
    return [
        *held.done[change][-len(lines) :],
        *["The phase is played again from there, with the same dice."] * (change is Change.POSITION),
    ]


async def _order_now(referee: Referee, game: Game, orders: Amendment, act: str, *, ready: bool) -> list[str]:
    match, name = match_of(game), game.scenario.side(orders.side).name
    game.snapshot, draft, told = await pool.run(_ordered, game, orders)
    if ready:
        told.append(Event(match.turn, match.phase.id, "✍️ The GM marked your side ready.", (orders.side,), True))
        for seat in game.seats_on(orders.side):
            seat.ready = True
    events = [*on_record(game, act, *[f"marked {name} ready."] * ready), *told]
    if ready and not game.awaited:
        await resolve(referee, game, _tell(game, told), events)
    else:
        await referee.commit(game, _tell(game, told), events)
    lines = [f"`{entry.line}` {entry.effect}" for entry in draft.entries] or ["No orders."]
    return [f"The draft of {name}{', which is now ready' * ready}:", *lines, *draft.warnings]


def _tell(game: Game, events: Sequence[Event]) -> list[Notice]:
    """One message for the channel, and one for each player who can see more than it does."""

    def notice(destination: int, side: str | None) -> list[Notice]:
        news = [event.text for event in events if event.headline and event.audience == (side and (side,))]
        pings = () if side else tuple(seat.user_id for seat in game.seats if seat.user_id and seat.is_present)
        note = Note("", pings=pings, quote="\n".join(news))
        return [Notice(topic=Topic.RULING, destination=destination, side=side, note=note)] * bool(news)

    players = [seat for seat in game.seats if seat.is_present]
    return [
        *notice(game.channel_id, None),
        *(each for seat in players for each in notice(seat.user_id or 0, seat.side)),
    ]

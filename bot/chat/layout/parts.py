"""Lines and buttons that several messages share."""

from bot.chat.posts import Action, Button, ButtonStyle, Signal
from bot.chat.text import moment, plain
from bot.referee.clock.deadlines import duration_text
from bot.referee.outbox.purging import PURGE_AFTER
from bot.referee.views import PlayerView, PublicSeat
from bot.store.desk import signature
from bot.store.records import Barrier, Status
from engine.core.computer.advice import REGULAR
from engine.core.reports.prose import listed

MOST_NAMED, MOST_MENTIONED = 8, 40
"""Of those who are awaited: with their sides, and at all."""
_STYLES = {
    Action.JOIN: ButtonStyle.PRIMARY,
    Action.ACCEPT: ButtonStyle.PRIMARY,
    Action.ORDERS: ButtonStyle.PRIMARY,
    Action.FIRST_ORDER: ButtonStyle.PRIMARY,
    Action.REMATCH: ButtonStyle.PRIMARY,
    Action.REFIT: ButtonStyle.PRIMARY,
    Action.CAMPAIGN_AGAIN: ButtonStyle.PRIMARY,
    Action.USUAL_REFIT: ButtonStyle.SUCCESS,
    Action.START: ButtonStyle.SUCCESS,
    Action.READY: ButtonStyle.SUCCESS,
    Action.MARK_READY: ButtonStyle.SUCCESS,
    Action.AGREE: ButtonStyle.SUCCESS,
    Action.APPROVE: ButtonStyle.SUCCESS,
    Action.SERVE: ButtonStyle.SUCCESS,
    Action.REPLY: ButtonStyle.PRIMARY,
    Action.CONCEDE: ButtonStyle.DANGER,
    Action.END: ButtonStyle.DANGER,
}
_RETRY = "It goes on by itself after that; if it does not, give `/game status`."
_PURGE = f"`/game export` in a DM saves its record. After {duration_text(PURGE_AFTER)} without a turn it is deleted."
_TO_MEND = {
    Barrier.PERMISSIONS: "Give it View Channel, Send Messages (in a thread, Send Messages in Threads), Attach Files "
    f"and Embed Links there. In a private thread, mention Maproom once, which adds it. {_RETRY}",
    Barrier.LOCKED: f"The thread is locked or archived. Have a moderator unlock it and open it again. {_RETRY}",
    Barrier.REMOVED: f"Its bot is not in the server. Invite it again, and the game goes on. {_PURGE}",
    Barrier.DELETED: f"The channel was deleted. The players can finish the game in their DMs. {_PURGE}",
}


def button(view: PlayerView, label: str, action: Action, argument: str = "") -> Button:
    signal = Signal(action, view.game_id, view.step, argument)
    return Button(label, signal, _STYLES.get(action, ButtonStyle.SECONDARY))


def ready_button(view: PlayerView) -> Button:
    return button(view, "Not ready", Action.UNREADY) if view.ready else button(view, "Ready", Action.READY)


def way_back(view: PlayerView) -> list[Button]:
    """A private game has only the one message, which a look-up takes the place of."""
    return [button(view, "Latest report", Action.STATUS)] if view.is_private else []


def side_name(view: PlayerView, side: str) -> str:
    return plain(view.scenario.side(side).name)


def holder(seat: PublicSeat) -> str:
    if seat.user_id is None:
        return "the computer" if seat.level == REGULAR else f"the {seat.level} computer"
    return f"the computer, for <@{seat.user_id}>" if seat.autopilot else f"<@{seat.user_id}>"


def where(view: PlayerView) -> str:
    """Where the game is played. Discord cannot link to a DM by its id."""
    if view.is_private:
        return "**Play now** in `/help`"
    return "your DM with Maproom" if view.in_dm else f"<#{view.channel_id}>"


def heading(view: PlayerView) -> str:
    if view.status is Status.PLAYING:
        stage = f"Turn {view.phase.turn} · {plain(view.phase.title)}"
    else:
        stage = "Refit" if view.is_refit else "Lobby" if view.status is Status.LOBBY else "Game over"
    side = f" · you are {side_name(view, view.side)}" if view.side else ""
    return f"**{plain(view.scenario.title)} · {stage}**{side}"


def gm_lines(view: PlayerView) -> list[str]:
    """Tells a player who else will see their secrets."""
    if view.gm_id:
        others = listed(f"<@{user_id}> ({signature(number)})" for user_id, number in view.assistants.items())
        also = f" So {'do' if len(view.assistants) > 1 else 'does'} {others}." if others else ""
        plays = "".join(f" plays {side_name(view, seat.side)} and" for seat in view.seats if seat.user_id == view.gm_id)
        return [f"-# <@{view.gm_id}> is the GM, who{plays} sees every side's secrets.{also}"]
    return [f"-# <@{view.invited_gm}> has been asked to be the GM."] if view.invited_gm else []


def rated_lines(view: PlayerView) -> list[str]:
    return ["-# 🏆 This game is rated, and counts on the server's `/ladder`."] if view.is_rated else []


def fault(view: PlayerView) -> str:
    if view.overran:
        return (
            f"⚠️ This phase {view.overran}, which is more than one game may, so it was stopped and rolled back. "
            "No order is lost. It is tried again only when a player gives `/ready`. Simpler orders, `/game rewind` "
            "or a GM's edit may help, and `/game end` closes the game."
        )
    return (
        "⚠️ Maproom hit a fault in this game's rules, so the phase was rolled back. No order is lost. "
        "It will try again every hour, and whenever a player gives `/ready`. Please tell whoever hosts the bot."
    )


def barrier_lines(view: PlayerView) -> list[str]:
    trouble = "⏸️ Maproom cannot post in the game's channel, so the clock is held."
    return [f"{trouble} {_TO_MEND[view.barrier]}"] if view.barrier else []


def waiting(view: PlayerView) -> list[str]:
    return [*_waiting(view), *barrier_lines(view)]


def _waiting(view: PlayerView) -> list[str]:
    if view.faulted:
        return [fault(view)]
    if view.held:
        return ["🎩 The orders are in, and the phase is with the GM. If the GM has gone, `/game release` publishes it."]
    if view.rechecking and not (view.paused or view.awaited):
        until = f", until {moment(view.deadline)} at the latest" if view.deadline else ""
        return [f"⏳ The GM made a change, so the phase waits for anyone who is offered **Ready** again{until}."]
    if view.is_thinking and not view.paused:
        return ["🤔 The computer is thinking. The report comes in a moment."]
    if view.time_limit.fixed and view.deadline:
        return [f"⏳ The phase resolves at {moment(view.deadline)}, whoever is ready."]
    if view.paused or not view.awaited:
        return [clock_line(view)] if view.paused else []
    who = listed(
        f"{holder(seat)} ({side_name(view, seat.side)}{', away' if seat.away else ''})" for seat in view.awaited
    )
    if view.awaited[MOST_NAMED:]:
        more = [f"{len(view.awaited) - MOST_MENTIONED} more"] if view.awaited[MOST_MENTIONED:] else []
        who = listed([*map(holder, view.awaited[:MOST_MENTIONED]), *more])
    return [f"⏳ Waiting for {who}" + (f", until {moment(view.deadline)}." if view.deadline else ".")]


def clock_line(view: PlayerView) -> str:
    if view.paused:
        return "⏸️ The game is paused. Any player can give `/game resume`."
    away = listed(holder(seat) for seat in view.seats if seat.away)
    deadline = f"The deadline is {moment(view.deadline)}." if view.deadline else ""
    return f"{away} is away. {deadline}" if away else deadline


def warning_lines(warnings: list[str]) -> list[str]:
    return [f"⚠️ {plain(warning)}" for warning in warnings]

"""The lobby, and changes to its seats."""

from msgspec import structs

from bot.chat.campaign import cards
from bot.chat.layout import armies, forces
from bot.chat.layout.parts import button, gm_lines, heading, holder, rated_lines, side_name, where
from bot.chat.posts import Action, Button, Post, drawing_of
from bot.chat.text import CARD_LIMIT, CONTENT_LIMIT, fitted, plain, shortened
from bot.referee.clock.deadlines import time_limit_text
from bot.referee.views import PlayerView
from bot.store.records import Status
from engine import Scene
from engine.core.computer.advice import LEVELS
from engine.core.forces.fielding import are_gms, open_sides
from engine.core.registry import rules_for
from engine.core.reports.prose import listed
from engine.core.scenario.schema import Side

ARMIES_LIMIT = 1700


def lobby(view: PlayerView) -> Post:
    """Once the game has started, it is only the record of who plays and of the dice."""
    scenario = view.scenario
    if view.is_refit:
        return cards.interlude(view)
    if view.step:
        text = f"**{plain(scenario.title)}**\n{_who_plays(view)}"
        return Post(text, _small_print(view), buttons=[button(view, "Details", Action.DETAILS)], card=True)
    if view.status is Status.OVER:
        return seats(view)
    sides = [line for side in scenario.sides for line in _side_lines(view, side)]
    everyone = [side.id for side in scenario.sides]
    if scenario.armies:
        sides = armies.commands(view, ARMIES_LIMIT)
    text = fitted(
        [
            *cards.prologue(view),
            heading(view),
            plain(scenario.pitch or scenario.briefing),
            "",
            *forces.terms_lines(view),
            *sides,
            *_balance(view),
        ],
        CARD_LIMIT - 900,
    )
    return Post(
        text,
        _small_print(view),
        [drawing_of(_table(view), view.picture)],
        [
            *(() if scenario.armies else _join_buttons(view, _to_join(view))),
            *forces.force_buttons(view),
            button(view, "Start", Action.START),
            button(view, "Details", Action.DETAILS),
        ],
        menus=armies.join_menus(view, everyone) if scenario.armies else [],
        card=True,
    )


def _to_join(view: PlayerView) -> list[str]:
    """A campaign's opposition is the computer's, unless a GM takes it."""
    is_closed = view.campaign and not (view.gm_id or view.invited_gm)
    computers = [seat.side for seat in view.seats if is_closed and seat.user_id is None]
    return [side.id for side in view.scenario.sides if side.id not in computers]


def _side_lines(view: PlayerView, side: Side) -> list[str]:
    return [f"**{plain(side.name)}** ({_holders(view, side.id)}): {plain(side.aim)}", *forces.force_line(view, side.id)]


def _table(view: PlayerView) -> Scene:
    """Where forces are secret, the position has the built-in ones, which would only mislead."""
    scene = view.viewpoint.scene(whole=True)
    if not view.scenario.force_terms.secret:
        return scene
    alt_text = f"The map of {view.scenario.title}. The forces are secret until the start."
    return structs.replace(scene, counters=(), lines=(), marks=(), key=(), alt_text=alt_text)


def details(view: PlayerView) -> Post:
    scenario = view.scenario
    aims = [f"🎯 **{plain(side.name)}**: {plain(side.aim)}" for side in scenario.sides]
    if scenario.armies:
        chiefs = {sides[0] for sides in scenario.armies.values()}
        aims = [aim for aim, side in zip(aims, scenario.sides, strict=True) if side.id in chiefs or not side.army]
        aims = [*armies.commands(view, ARMIES_LIMIT), *aims]
    lines = [
        f"**{plain(scenario.title)}**",
        plain(scenario.briefing),
        *aims,
        *forces.terms_lines(view),
        *_balance(view),
        f"-# {plain(scenario.credit)}",
    ]
    back = [button(view, "Latest report", Action.STATUS)] if view.step else []
    return Post(fitted(lines, CARD_LIMIT - 1200), _small_print(view), buttons=back, card=True)


def _balance(view: PlayerView) -> list[str]:
    favours = None if view.brought and not are_gms(view.scenario) else view.scenario.favours
    return (
        [f"⚖️ As written, it favours **{side_name(view, favours)}**, which suits the newer player."] if favours else []
    )


def _small_print(view: PlayerView) -> str:
    options = shortened(", ".join(f"{key}={value}" for key, value in view.scenario.options.items()), 200)
    lines = [
        f"-# {plain(time_limit_text(view.time_limit))}" + ("" if view.step else " If you join, reports come by DM."),
        *([] if view.is_private else [f"-# Organiser <@{view.organiser_id}>"]),
        *gm_lines(view),
        *rated_lines(view),
        *([f"-# Options: {plain(options)}"] if options else []),
        f"-# Game {view.game_id}. SHA-256 of its dice secret: `{view.commitment}`",
    ]
    return "\n".join(lines)


def rematch(view: PlayerView, user_id: int) -> Post:
    own = [side_name(view, seat.side) for seat in view.seats if seat.user_id == user_id]
    state = "has started" if view.step else "is open"
    return Post(f"The rematch {state} in {where(view)}." + (f" You play **{own[0]}**." if own else ""))


def seats(view: PlayerView) -> Post:
    if view.status is Status.OVER:
        return Post(f"{heading(view)}\n{plain(view.result or '')}")
    text = _who_plays(view)
    if view.is_refit:
        return Post(text, buttons=[button(view, "Campaign", Action.CAMPAIGN)])
    if view.scenario.armies and view.free_sides:
        text += "\n-# The GM can start once each army has a player. Free commands stay open, with `/game join`."
        return Post(text, menus=armies.join_menus(view, view.free_sides), buttons=[button(view, "Start", Action.START)])
    free, spare = view.free_sides, [side.id for side in view.scenario.sides if side.optional]
    if set(free).difference(spare):
        computers = [
            button(view, f"Computer plays {view.scenario.side(side).name}", Action.COMPUTER, side)
            for side in free
            if side not in spare
        ]
        return Post(text, buttons=[*_join_buttons(view, free), *computers])
    starter = view.gm_id if view.gm_id and rules_for(view.scenario.game).needs_gm else view.organiser_id
    could_rate = len({seat.side for seat in view.seats}) > 1 and all(
        seat.user_id not in (None, view.gm_id) for seat in view.seats
    )
    rate = [button(view, "Rate it", Action.RATE)] if could_rate and not view.is_rated else []
    state = "There is room for more sides" if free else "Every side is taken"
    return Post(
        f"{text}\n{state}. <@{starter}> can start the game.",
        buttons=[button(view, "Start", Action.START), *_join_buttons(view, free), *forces.force_buttons(view), *rate],
        pings=[starter],
    )


def force_news(view: PlayerView) -> Post:
    """It is shorter than the lobby's card, and has no map. It has the buttons of the messages that it pushes up."""
    lines = []
    for side in open_sides(view.scenario):
        lines += [f"**{side_name(view, side)}** ({_holders(view, side)})", *forces.force_line(view, side)]
    steps = seats(view).buttons
    buttons = [*steps, *(each for each in forces.force_buttons(view) if each not in steps)]
    return Post(fitted(lines, CONTENT_LIMIT), buttons=buttons)


def computer_seated(view: PlayerView, typed: str) -> Post:
    side = view.scenario.side(typed)
    level = next(seat.level for seat in view.seats if seat.side == side.id)
    others = [button(view, f"Make it {each}", Action.COMPUTER, f"{side.id} {each}") for each in LEVELS if each != level]
    return Post(f"The computer plays **{plain(side.name)}**. It is **{level}**, and {LEVELS[level]}.", buttons=others)


def uploaded(notes: list[str]) -> Post:
    return Post(fitted(map(plain, notes or ["Nothing changed."]), CONTENT_LIMIT))


def _who_plays(view: PlayerView) -> str:
    if view.scenario.armies:
        return "\n".join(armies.commands(view, ARMIES_LIMIT))
    text = " · ".join(f"**{plain(side.name)}**: {_holders(view, side.id)}" for side in view.scenario.sides)
    return shortened(text, CONTENT_LIMIT - 100)


def _holders(view: PlayerView, side: str) -> str:
    seats = [seat for seat in view.seats if seat.side == side]
    return listed(
        holder(seat) + (", the GM" if view.gm_id and seat.user_id == view.gm_id else "") for seat in seats
    ) or ("optional" if view.scenario.side(side).optional else "free")


def _join_buttons(view: PlayerView, sides: list[str]) -> list[Button]:
    return [button(view, f"Join {view.scenario.side(side).name}", Action.JOIN, side) for side in sides]

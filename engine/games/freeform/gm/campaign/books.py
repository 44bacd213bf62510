"""Edits that say what the bot is to keep count of: the clock, the ground, halts, numbers, and the neutrals' marches."""

from typing import cast

from msgspec.structs import replace

from engine.core.commands.names import Found
from engine.core.commands.words import key_of
from engine.core.errors import OrderError
from engine.core.reports.prose import listed
from engine.games.freeform.model.clock import read_clock
from engine.games.freeform.model.common import Halts
from engine.games.freeform.model.ground.going import Effect
from engine.games.freeform.model.numbers import Number, Readers
from engine.games.freeform.model.plan import Plan, given
from engine.games.freeform.model.state import State
from engine.games.freeform.orders.timing import read_timed
from engine.games.freeform.orders.verbs import LANGUAGE
from engine.games.freeform.orders.writer import write_plan
from engine.games.freeform.scenario.forces import checked_numbers
from engine.games.freeform.scenario.terrain import effect_of
from engine.games.freeform.secrecy import neutral_view

_HALTS = {
    "never": "Nothing halts a march. Enemies who meet are listed for you all the same.",
    "meeting": "A march halts where it meets an enemy.",
    "sight": "A march halts where it sights a new enemy, or comes next to one.",
}
_READERS = {"gm": "you alone", "owner": "its owner", "all": "all who see it"}


def set_clock(state: State, text: str) -> str:
    state.clock = None if key_of(text) in ("none", "off") else read_clock(text, state.clock, state.turn)
    return f"Turn {state.turn} begins at {state.clock}." if state.clock else "The game has no clock."


def set_halts(state: State, when: str) -> str:
    state.halts = cast("Halts", when)
    return _HALTS[when]


def set_ground(state: State, kind: str, speed: float = 1, sight: float = 1, cover: float | None = None) -> str:
    effect = effect_of(Effect(kind, speed, sight, cover), state.board)
    state.effects = (*(each for each in state.effects if each.kind != effect.kind), effect)
    hides = "" if cover is None else f", and a counter there is seen only within {state.board.length(cover)}"
    return f"For {effect.kind}, speed is multiplied by {speed:g} and sight by {sight:g}{hides}."


def set_number(
    state: State,
    units: tuple[Found, ...],
    name: str,
    value: float | None = None,
    more: float = 0,
    change: float | None = None,
    alert: float | None = None,
    readers: str = "",
    gone: bool = False,
) -> str:
    """Whatever is left out stays as it was."""
    done = []
    for counter in (state.counters[found.id] for found in units):
        numbers = {key_of(each.name): each for each in counter.numbers}
        if not (old := numbers.get(key_of(name))) and value is None:
            raise OrderError(f"{counter.title} has no {name[:40]}. Give it some: `number {counter.id} {name[:40]} 6`.")
        old = old or Number(name, 0)
        number = numbers[key_of(name)] = Number(
            old.name,
            max(0.0, old.value + more) if value is None else value,
            old.change if change is None else change,
            old.alert if alert is None else alert,
            cast("Readers", readers or old.seen_by),
        )
        kept = tuple(each for each in numbers.values() if not (gone and each is number))
        state.counters[counter.id] = replace(counter, numbers=checked_numbers(kept))
        state.alerts = [each for each in state.alerts if each != (counter.alias, old.name)]
        done.append(f"{counter.title} has " + (f"no {name}" if gone else f"{number} for {_READERS[number.seen_by]}"))
    return f"{listed(done)}."


def order_neutrals(state: State, text: str) -> str:
    view, plan = neutral_view(state), Plan()
    if read_timed(view, plan, text, None) is None:
        LANGUAGE.read(view, plan, text)
    if not (ordered := [each for each in view.own if plan.orders_for(each.id, state.turn)]):
        raise OrderError("Give a neutral counter a move, a standing order or a facing.")
    effects = [entry.effect for entry in write_plan(view, plan)]
    state.counters |= {each.id: given(each, plan.orders_for(each.id, state.turn), state.turn) for each in ordered}
    return f"{'; '.join(effects)}."

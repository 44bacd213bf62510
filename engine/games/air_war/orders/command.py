"""Orders for the whole side: picks, towns, the edge, reserves and standing policy."""

from collections.abc import Callable

from engine.core.commands.words import Words, singular_key
from engine.core.errors import OrderError
from engine.core.reports.prose import counted, did_you_mean, listed
from engine.games.air_war.model import forces
from engine.games.air_war.model.battle import Force
from engine.games.air_war.model.board import Stage
from engine.games.air_war.model.designs import Design, Kind
from engine.games.air_war.model.flight import Edge
from engine.games.air_war.model.ground import check_towns
from engine.games.air_war.model.plan import Counts, Plan
from engine.games.air_war.model.view import View
from engine.games.air_war.orders.vocabulary import read_hex

MOST_COUNT = 99
"""A larger number is a name, as in `109`."""


def _pick(view: View, plan: Plan, words: Words) -> None:
    if view.stage is not Stage.FORCES:
        raise OrderError("The forces have been picked. Reserves come on with `reinforce`, when the dice allow.")
    named = _read_counts(view, words)
    counts = {code: number for code, number in plan.picks.items() if code not in named} | named
    forces.check_picks(view.battle, view.side, counts)
    plan.picks = counts


def _towns(view: View, plan: Plan, words: Words) -> None:
    _check_ground(view)
    words.accept("at")
    places = tuple(read_hex(view.battle, word) for word in words.take_while(bool) if word not in (",", "and"))
    check_towns(view.battle, places)
    plan.towns = places
    plan.sites = {gun: at for gun, at in plan.sites.items() if at in places}


def _edge(view: View, plan: Plan, words: Words) -> None:
    _check_ground(view)
    typed = words.take()
    plan.edge = next((edge for edge in Edge if typed in (edge.value, edge.value[0])), None)
    if plan.edge is None or words:
        raise OrderError(f"Choose {listed((f'`edge {edge.value}`' for edge in Edge), 'or')}.")


def _check_ground(view: View) -> None:
    if view.battle.towns.fixed:
        raise OrderError("This scenario fixes the towns and the edge.")
    if view.stage is not Stage.GROUND:
        defender = view.battle.names[view.battle.defender]
        raise OrderError(f"{defender} chooses the towns and the edge once, after the forces are picked.")


def _reinforce(view: View, plan: Plan, words: Words) -> None:
    if not view.arrivals:
        raise OrderError("No reserve may come on now. They are rolled for as your movement phase begins.")
    force = view.battle.forces[view.side]
    counts = {} if words.accept("none") else _read_counts(view, words)
    usual = f"Try `reinforce {forces.counts_text(force, forces.default_reserves(view, view.side)) or 'none'}`."
    if sum(counts.values()) > view.arrivals:
        raise OrderError(f"The dice allow {counted(view.arrivals, 'reserve')} this turn, each one aircraft. {usual}")
    for code, number in counts.items():
        design = force.design(code)
        if design.kind is Kind.GUN:
            raise OrderError(f"Reserves cannot bring guns back. {usual}")
        if number > forces.most_reserves_of(view, view.side, design):
            most = design.counted(force.reserves // 2)
            raise OrderError(f"Limited Numbers: your reserves hold {most} in the whole game. {usual}")
    before = forces.reinforcements(view, view.side, plan)
    plan.reinforcements = {code: number for code, number in counts.items() if number}
    for unit in before.keys() - forces.reinforcements(view, view.side, plan).keys():
        plan.cancel(unit)
        plan.intents = {each: intent for each, intent in plan.intents.items() if unit not in intent.targets}


def _initiative(view: View, plan: Plan, words: Words) -> None:
    if not (choice := words.accept("first", "second")):
        raise OrderError("Choose `initiative first` or `initiative second`.")
    plan.goes_first = choice == "first"


def _attacks(view: View, plan: Plan, words: Words) -> None:
    if not (choice := words.accept("auto", "automatic", "ask", "manual")):
        raise OrderError("Begin with the unit that attacks, or give `attacks auto` or `attacks ask`.")
    plan.auto_attack = choice.startswith("auto")


COMMANDS: dict[str, Callable[[View, Plan, Words], None]] = {
    **dict.fromkeys(("pick", "picks"), _pick),
    **dict.fromkeys(("towns", "town"), _towns),
    "edge": _edge,
    **dict.fromkeys(("reinforce", "reserves", "reserve"), _reinforce),
    "initiative": _initiative,
    **dict.fromkeys(("attacks", "attack", "fire"), _attacks),
}


def _read_counts(view: View, words: Words) -> Counts:
    """A list such as `6 Stukas, 3 Bf 109s and Me 110`."""
    counts: Counts = {}
    example = f"as in `2 {view.battle.forces[view.side].designs[0].plural}`"
    while words:
        if words.accept(",", "and"):
            continue
        number = int(words.take()) if words.peek().isdecimal() and int(words.peek()) <= MOST_COUNT else None
        words.accept("x")
        if not words or words.peek() == ",":
            raise OrderError(f"Put each number before its type, {example}.")
        is_plural = words.peek().endswith("s")
        design = take_design(view.battle.forces[view.side], words)
        if number is None and is_plural:
            raise OrderError(f"Say how many {design.plural}, with the number first, {example}.")
        counts[design.code] = counts.get(design.code, 0) + (1 if number is None else number)
    if not counts:
        raise OrderError(f"Say how many of which type, {example}.")
    return counts


def take_design(force: Force, words: Words) -> Design:
    designs = force.designs
    known = {singular_key(text): design for design in designs for text in design.spellings}
    if design := words.take_known(known, lambda typed: typed.removesuffix("s")):
        return design
    hint = did_you_mean(words.peek(), (design.name for design in designs))
    raise OrderError(
        f"The force has no type called “{words.peek()}”.{hint} It has {listed(each.name for each in designs)}."
    )

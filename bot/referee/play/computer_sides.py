"""Gives the orders of the sides and units that no player is present for: the GM's first, and then the computer's."""

from contextlib import suppress

from msgspec import structs

from bot.store.desk import Amendment, Call
from engine import Event, Match, OrderError
from engine.core.computer.advice import REGULAR
from engine.core.contract import Units
from engine.core.viewpoint import Draft


def complete(match: Match, call: Call) -> None:
    """The computer keeps the orders that an absent player or the GM left, and gives the rest."""
    for side, units in call.autopilot:
        if side in match.waiting_on:
            fill_with_advice(match, side, units, call.levels.get(side, REGULAR))
    for side in call.computers:
        if side in match.waiting_on:
            level, has_draft = call.levels.get(side, REGULAR), bool(match.viewpoint(side).lines)
            match.submit(
                side, fill_with_advice(match, side, None, level).lines if has_draft else match.advice(side, level)
            )


def fill_with_advice(match: Match, side: str, units: Units, level: str = REGULAR) -> Draft:
    """Add the computer's advice for those of these units that have no order yet, where it displaces no order."""
    viewpoint = match.viewpoint(side)
    ordered = {entry.unit for entry in viewpoint.entries()}
    tips = viewpoint.tips(level)
    advice = viewpoint.replaced([tip.line for tip in tips]).entries
    lines = [entry.line for entry in advice if entry.unit not in ordered and entry.is_within(units)]
    if not add_if_it_fits(match, side, lines, units):
        for line in lines:
            add_if_it_fits(match, side, [line], units)
    draft, reasons = match.viewpoint(side).draft(), viewpoint.reasons_for(advice, tips)
    return structs.replace(draft, reasons={line: reasons[line] for line in lines if line in reasons})


def add_if_it_fits(match: Match, side: str, lines: list[str], units: Units = None) -> bool:
    """Add orders to a draft, unless they are refused or would replace any of it."""
    with suppress(OrderError):
        if not match.viewpoint(side).amended(lines, units).dropped:
            match.amend(side, lines, units)
            return True
    return False


def play_on(match: Match, call: Call, commanded: list[str], kept: list[Amendment]) -> list[Amendment]:
    """Resolve until a person must be asked, giving the GM's kept orders on the way. Returns those still to be given.

    The GM must be asked for a side that the GM commands, and for one whose kept orders are refused.
    """
    kept = [each for each in kept if each.side in call.computers]
    while True:
        stops = {*commanded, *(each.side for each in kept)}
        match.resolve([side for side in call.computers if side not in stops], call.levels)
        left = _give_kept(match, kept)
        unattended = set(call.computers).difference(commanded, (each.side for each in left))
        if left == kept or match.outcome or not unattended.issuperset(match.phase.asked):
            return left
        kept = left
        complete(match, call)


def orders_given(match: Match, side: str) -> Event:
    lines = "; ".join(f"`{line}`" for line in match.viewpoint(side).lines) or "none"
    return Event(match.turn, match.phase.id, f"✍️ The GM changed your orders to: {lines}.", (side,), headline=True)


def _give_kept(match: Match, kept: list[Amendment]) -> list[Amendment]:
    left = [each for each in kept if each.side not in match.waiting_on]
    for side in match.waiting_on:
        if own := [each for each in kept if each.side == side]:
            try:
                match.amend(side, [each.text for each in own])
                match.events.append(orders_given(match, side))
            except OrderError as error:
                why = (
                    f"Your orders for {match.scenario.side(side).name} do not fit its next phase, {match.phase.title}."
                )
                left += [structs.replace(each, refusal=f"{why} {error}") for each in own]
                match.events.append(Event(match.turn, match.phase.id, f"⚠️ {left[-1].refusal}", (), headline=True))
    return left

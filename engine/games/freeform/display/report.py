"""What a side has learned in the last turn, as facts. They are read from the position that the GM published."""

from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from engine.core.events import Event
from engine.core.reports.facts import Deed, Fact, Harm, Loss, Weight, Who
from engine.games.freeform.model.pieces import NEUTRAL, Cause, Counter
from engine.games.freeform.model.standing import is_spent
from engine.games.freeform.model.view import View

MOST_PLACED = 8
"""If more counters than this do a thing, they share one sentence, and the map shows where."""
_HALTS = {
    Cause.SIGHTING: "halts on sighting the enemy",
    Cause.CONTACT: "is halted by the enemy",
    Cause.GROUND: "is stopped by the ground",
    Cause.GM: "is halted",
    Cause.REPULSE: "is driven back and halted",
}


def news(view: View, events: Sequence[Event]) -> list[Fact]:
    """Only the report of the last turn has it, and not one of an edit made since."""
    if not any(view.turn_played in event.facts for event in events):
        return []
    facts = [*_casualties(view), *changes(view), *_meetings(view), *_marches(view)]
    # With anything to tell, there is no need to say that the turn was played.
    return facts and [*facts, replace(view.turn_played, text="")]


def changes(view: View) -> Iterator[Fact]:
    """Those that stop a run of quiet turns."""
    ghosts = [each for each in view.ghosts.values() if each.counter.side not in view.army]
    lost = [each.counter for each in ghosts if each.was_in_sight(view.last_turn + 1)]
    glimpsed = [each.counter for each in ghosts if each.source == view.side and each.turn == view.last_turn]
    active = [each for each in view.own if not each.destroyed]
    arrived = [each for each in active if each.trail and not (each.route or each.intent or each.halt)]
    fresh = [view.counters[alias] for alias in view.fresh if view.counters[alias].side not in view.army]
    yield from _deeds(view, fresh, "comes into sight", lambda each: f"at {view.place_name(each.at)}", Weight.MAJOR)
    yield from _deeds(view, lost, "is lost from sight", lambda each: f"near {view.place_name(each.at)}")
    yield from _deeds(view, glimpsed, "is glimpsed", lambda each: f"near {view.place_name(each.at)}", Weight.MAJOR)
    for cause, verb in _HALTS.items():
        halted = [each for each in active if each.halt and each.halt.cause is cause]
        yield from _deeds(view, halted, verb, lambda each: _short_of(view, each), Weight.MAJOR)
    yield from _deeds(view, arrived, "arrives", lambda each: f"at {view.place_name(each.at)}")
    for each in view.own:
        if each.intent and is_spent(view, each.intent):
            yield Deed(_who(view, each), "halts, with nobody left to follow or keep away from", Weight.MAJOR)


def _short_of(view: View, counter: Counter) -> str:
    goal = counter.halt and counter.halt.goal
    where = f"at {view.place_name(counter.at)}"
    if counter.route and not counter.intent:
        return f"{where}, still bound for {view.place_name(counter.route[-1])}"
    return f"{where}, short of {view.place_name(goal)}" if goal and goal != counter.at else where


def _casualties(view: View) -> Iterator[Fact]:
    yield from (Loss(_who(view, view.counters[unit], with_side=False)) for unit in view.fallen)
    for each in view.removed:
        if each.turn == view.turn:
            yield Loss(Who(each.id, each.label, each.side, plural=_is_plural(each.label)), "taken off the map")
    for unit, lost in view.hurt.items():
        if not (counter := view.counters[unit]).destroyed and counter.strength:
            left = f"{counter.strength - counter.damage} of {counter.strength}"
            yield Harm(_who(view, counter), f"loses {lost} strength, leaving {left}", lost, Weight.MAJOR)


def _meetings(view: View) -> Iterator[Fact]:
    """Its own and another side's that have come to the same place, for the GM to judge."""
    there = {each.at: each for each in view.strangers}
    for each in view.own:
        if (
            (other := there.get(each.at))
            and not each.destroyed
            and (each.trail or other.id in (*view.came_from, *view.fresh))
        ):
            yield Deed(_who(view, each), f"meets {_who(view, other).name} at {view.place_name(each.at)}", Weight.MAJOR)


def _marches(view: View) -> Iterator[Fact]:
    def way(counter: Counter) -> str:
        goal = f", bound for {view.place_name(counter.route[-1])}" if counter.route and not counter.intent else ""
        return f"to {view.place_name(counter.at)}{goal}"

    theirs = [view.counters[alias] for alias in view.came_from if view.counters[alias].side not in view.army]
    friends = [view.counters[alias] for alias in view.fresh if view.counters[alias].side in view.army]
    own = [each for each in view.own if each.trail and (each.route or each.intent) and not each.halt]
    yield from _deeds(view, friends, "is in sight", lambda each: f"at {view.place_name(each.at)}", Weight.MINOR)
    yield from _deeds(view, own, "marches", way, Weight.MINOR)
    yield from _deeds(view, theirs, "moves", way)


def _deeds(
    view: View, counters: list[Counter], verb: str, where: Callable[[Counter], str], weight: Weight = Weight.NOTABLE
) -> Iterator[Deed]:
    for each in counters:
        yield Deed(_who(view, each), verb if len(counters) > MOST_PLACED else f"{verb} {where(each)}", weight)


def _who(view: View, counter: Counter, *, with_side: bool = True) -> Who:
    whose = view.side_name(counter.side) if counter.side in view.army else view.army_name(counter.side)
    is_foreign = with_side and counter.side not in (view.side, NEUTRAL) and not (view.armies and whose == counter.label)
    name, group = f"{counter.label} ({whose})" if is_foreign else counter.label, f"{whose} counters"
    return Who(counter.id, name, counter.side, view.board.centre(counter.at), group, _is_plural(counter.label))


def _is_plural(label: str) -> bool:
    return label.endswith(("s", "men")) and not label.endswith(("ss", "us", "orps"))

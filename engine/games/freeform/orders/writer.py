"""A plan as lines that read back, each with what it will do."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.core.contract import Entry
from engine.games.freeform.model.movement import arrival
from engine.games.freeform.model.pieces import Aim, Counter, Intent, Pending
from engine.games.freeform.model.plan import WHOLE_SIDE, Plan
from engine.games.freeform.model.standing import after_moves
from engine.games.freeform.model.view import View
from engine.games.freeform.orders.reporting import arrival_of_letter, turns_to_ride


def write_plan(view: View, plan: Plan) -> list[Entry]:
    after = after_moves(view, plan) if plan.routes else {}
    entries = []
    for counter in map(plan.ordered, view.own):
        if counter.id in plan.routes:
            entries.append(_move(view, counter, after[counter.alias]))
        entries += _facing_and_text(view, plan, counter)
        if later := plan.later.get(counter.id):
            entries.append(_later(view, counter, later))
    entries += [
        Entry(WHOLE_SIDE, f"side: {_quoted(text)}", "for the GM to judge") for text in plan.texts.get(WHOLE_SIDE, ())
    ]
    for side in (side for side in view.sides if side in plan.messages or side in plan.reports):
        whom = f"to {view.sides[side]}, {arrival_of_letter(view, side)}"
        texts = plan.messages.get(side, ())
        entries += [Entry(WHOLE_SIDE, f"to {side}: {_quoted(text)}", f"a message {whom}") for text in texts]
        if side in plan.reports:
            entries.append(Entry(WHOLE_SIDE, f"send sightings to {side}", f"all that your map shows goes {whom}"))
    return entries


def _move(view: View, counter: Counter, after: Counter) -> Entry:
    start, end = view.place_name(counter.at), view.place_name(after.at)
    effect = (
        f"{counter.label} goes from {start} to {end} this turn" if after.trail else f"{counter.label} stays at {start}"
    )
    if view.is_detached(counter):
        effect = _ride(view, counter)
    elif counter.intent:
        effect += f", and {standing_order(view, counter)}"
    elif after.route and (turn := arrival(view, counter)):
        effect += f", and reaches {view.place_name(after.route[-1])} on turn {turn}"
    return Entry(counter.id, f"{counter.id} {_march(view, counter)}", effect)


def _ride(view: View, counter: Counter) -> str:
    distance = view.board.distance(counter.at, (view.commander or counter).at)
    turn = view.turn + turns_to_ride(view, distance) + 1
    return f"a rider takes this {view.board.length(distance)} to {counter.label}, to be acted on from about turn {turn}"


def _march(view: View, counter: Counter) -> str:
    if counter.intent:
        return _spelled(view, counter, counter.intent)
    return f"move to {_places(view, counter)}" if counter.route else "hold"


def _later(view: View, counter: Counter, order: Pending) -> Entry:
    march = "" if order.route is None else _march(view, replace(counter, route=order.route, intent=order.intent))
    words = ", ".join(filter(None, (march, order.facing and f"face {order.facing}")))
    effect = f"{counter.label} does this {view.when(order.turn)}"
    ride = f"; {_ride(view, counter)}" if view.is_detached(counter) else ""
    return Entry(counter.id, f"{counter.id} {words} on turn {order.turn}", effect + ride)


def standing_order(view: View, counter: Counter) -> str:
    """What it does turn after turn, as in “follows Royal Foot (`RF`)”."""
    if not (intent := counter.intent):
        return ""
    target, length = view.by_alias.get(intent.target), view.board.length(intent.distance)
    whom = target.title if target else "a lost contact" if intent.target else "all other sides"
    if intent.aim is Aim.PATROL:
        return f"patrols {' then '.join(map(view.place_name, counter.route))}, round and round"
    if intent.aim is Aim.WITHDRAW:
        return f"withdraws from {whom} until out of sight"
    if intent.aim is Aim.KEEP:
        return f"keeps {length} from {whom}"
    verb = "follows" if target and target.side in view.allies(counter.side) else "closes with"
    return f"{verb} {whom} to within {length}" if intent.distance else f"{verb} {whom}"


def _spelled(view: View, counter: Counter, intent: Intent) -> str:
    if intent.aim is Aim.PATROL:
        return f"patrol {_places(view, counter)}"
    if not intent.target:
        return "withdraw"
    target, distance = view.by_alias[intent.target], f"{intent.distance:.9g}"
    if intent.aim is Aim.WITHDRAW:
        return f"withdraw from {target.id}"
    if intent.aim is Aim.KEEP:
        return f"keep {distance} from {target.id}"
    if target.side not in view.army:
        return f"close with {target.id} at range {distance}"
    return f"follow {target.id} at range {distance}" if intent.distance else f"follow {target.id}"


def _places(view: View, counter: Counter) -> str:
    return " then ".join(map(view.board.name, counter.route))


def _facing_and_text(view: View, plan: Plan, counter: Counter) -> Iterator[Entry]:
    unit = counter.id
    if facing := plan.facings.get(unit):
        yield Entry(
            unit,
            f"{unit} face {facing}",
            _ride(view, counter) if view.is_detached(counter) else f"{counter.label} ends the turn facing {facing}",
        )
    for text in plan.texts.get(unit, ()):
        yield Entry(
            unit, f"{unit}: {_quoted(text)}", f"for the GM to judge ({counter.label}, at {view.place_name(counter.at)})"
        )


def _quoted(text: str) -> str:
    return f'"{text}"' if ";" in text else text

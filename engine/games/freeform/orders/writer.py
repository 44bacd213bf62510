"""A plan as lines that read back, each with what it will do."""

from collections.abc import Iterator

from engine.core.contract import Entry
from engine.games.freeform.model.movement import turns_needed
from engine.games.freeform.model.pieces import Aim, Counter, Intent
from engine.games.freeform.model.plan import WHOLE_SIDE, Plan
from engine.games.freeform.model.standing import after_moves
from engine.games.freeform.model.view import View


def write_plan(view: View, plan: Plan) -> list[Entry]:
    after = after_moves(view, plan) if plan.routes else {}
    entries = []
    for counter in map(plan.ordered, view.own):
        if counter.id in plan.routes:
            entries.append(_move(view, counter, after[counter.alias]))
        entries += _facing_and_text(view, plan, counter)
    entries += [
        Entry(WHOLE_SIDE, f"side: {_quoted(text)}", "for the GM to judge") for text in plan.texts.get(WHOLE_SIDE, ())
    ]
    for side, name in view.sides.items():
        effect = f"a message to {name}, {_arrival(view)}"
        entries += [Entry(WHOLE_SIDE, f"to {side}: {_quoted(text)}", effect) for text in plan.messages.get(side, ())]
    return entries


def _move(view: View, counter: Counter, after: Counter) -> Entry:
    unit, start, end = counter.id, view.place_name(counter.at), view.place_name(after.at)
    effect = (
        f"{counter.label} goes from {start} to {end} this turn" if after.trail else f"{counter.label} stays at {start}"
    )
    if intent := counter.intent:
        return Entry(
            unit, f"{unit} {_spelled(view, counter, intent)}", f"{effect}, and {standing_order(view, counter)}"
        )
    if after.route:
        last_turn = view.turn + turns_needed(counter, view.board) - 1
        effect += f", and reaches {view.place_name(after.route[-1])} on turn {last_turn}"
    return Entry(unit, f"{unit} move to {_places(view, counter)}" if counter.route else f"{unit} hold", effect)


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
    verb = "follows" if target and target.side == counter.side else "closes with"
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
    if target.side != counter.side:
        return f"close with {target.id} at range {distance}"
    return f"follow {target.id} at range {distance}" if intent.distance else f"follow {target.id}"


def _places(view: View, counter: Counter) -> str:
    return " then ".join(map(view.board.name, counter.route))


def _facing_and_text(view: View, plan: Plan, counter: Counter) -> Iterator[Entry]:
    unit = counter.id
    if facing := plan.facings.get(unit):
        yield Entry(unit, f"{unit} face {facing}", f"{counter.label} ends the turn facing {facing}")
    for text in plan.texts.get(unit, ()):
        yield Entry(
            unit, f"{unit}: {_quoted(text)}", f"for the GM to judge ({counter.label}, at {view.place_name(counter.at)})"
        )


def _quoted(text: str) -> str:
    return f'"{text}"' if ";" in text else text


def _arrival(view: View) -> str:
    if view.turn + view.courier > view.turn_limit:
        return "which cannot arrive before the game ends"
    return f"due with the reports of turn {view.turn + view.courier}"

"""Warnings of orders that are legal, but surely not what was meant."""

from collections.abc import Iterator
from functools import cache
from itertools import islice, pairwise

from engine.core.commands.order import Orders
from engine.core.commands.words import name_words
from engine.core.running import RunOrders
from engine.games.freeform.model.movement import arrival
from engine.games.freeform.model.pieces import Aim, Counter
from engine.games.freeform.model.plan import WHOLE_SIDE, Plan
from engine.games.freeform.model.view import View
from engine.games.freeform.orders.verbs import LANGUAGE

MOST_WARNINGS = 20
_MOVING = {"move", "go", "march", "advance", "ride", "sail", "fly", "proceed", "retreat", "withdraw", "follow"}
_HOLDING = ("hold", "holds", "halt", "stop", "stay", "wait")


def warnings(view: View, plan: Plan) -> list[str]:
    return list(islice((*_of_text(view, plan), *_of_moves(view, plan)), MOST_WARNINGS))


def _of_text(view: View, plan: Plan) -> Iterator[str]:
    order = LANGUAGE.begin(view, Orders(Plan(), RunOrders()))

    @cache
    def is_a_move(text: str) -> bool:
        clauses = LANGUAGE.plain_reading(order, text) if len(text) < 100 else ()
        return any(each.kind == "move" and each.verb.name != "hold" for each in clauses)

    for counter in map(plan.ordered, (each for each in view.own if each.id in plan.texts)):
        texts, is_ordered = plan.texts[counter.id], counter.id in plan.routes
        if any(is_a_move(text) or (not is_ordered and _speaks_of_moving(view, text)) for text in texts):
            yield (
                f"{counter.title} has free text that speaks of moving, and free text moves nothing. "
                f"For a move, leave out the colon: `{counter.id} move to PLACE`."
            )
        elif (counter.route or counter.intent) and not is_ordered and any(map(_speaks_of_holding, texts)):
            yield f"{counter.title} marches on, since free text stops nothing. To stop it: `{counter.id} hold`."
    texts = plan.texts.get(WHOLE_SIDE, [])
    if any(is_a_move(text) or (not plan.routes and _speaks_of_moving(view, text)) for text in texts):
        yield "The side's free text speaks of moving, and free text moves nothing. Give each move by itself."
    elif any(map(_speaks_of_holding, texts)) and any(each.route or each.intent for each in map(plan.ordered, view.own)):
        yield "Some counters march on, since free text stops nothing. To stop them: `all hold`."


def _speaks_of_moving(view: View, text: str) -> bool:
    words = name_words(text)
    after_to = (after for word, after in pairwise(each for each in words if each != "the") if word == "to")
    goes_to_a_place = any(word[-1].isdigit() or word in view.landmarks.index.words for word in after_to)
    return goes_to_a_place or not _MOVING.isdisjoint(words[:2])


def _speaks_of_holding(text: str) -> bool:
    return any(word in _HOLDING for word in name_words(text[:40])[:1])


def _of_moves(view: View, plan: Plan) -> Iterator[str]:
    for counter in (plan.ordered(each) for each in view.own if each.id in plan.routes):
        if counter.intent:
            yield from _of_intent(view, plan, counter)
        elif counter.route and (turn := arrival(view, counter)) is None:
            goal = view.place_name(counter.route[-1])
            yield f"{counter.title} has no way to {goal}, and will halt where the ground stops it."
        elif counter.route and turn and turn > view.turn_limit:
            goal = view.place_name(counter.route[-1])
            yield f"{counter.title} would reach {goal} on turn {turn}, and the game ends after turn {view.turn_limit}."


def _of_intent(view: View, plan: Plan, counter: Counter) -> Iterator[str]:
    intent = counter.intent
    if not intent or not (target := view.by_alias.get(intent.target)):
        return
    if (theirs := plan.ordered(target).intent) and theirs.target == counter.alias and counter.id < target.id:
        yield f"{counter.title} and {target.title} follow each other, so they will go nowhere."
    if intent.aim is Aim.KEEP and intent.distance > counter.sight:
        yield f"{counter.title} sees {view.board.length(counter.sight)}, so it would lose {target.title}."

"""Warnings of orders that are legal, but surely not what was meant."""

from itertools import pairwise

from engine.core.commands.words import name_words
from engine.games.freeform.model.plan import WHOLE_SIDE, Plan
from engine.games.freeform.model.view import View
from engine.games.freeform.orders.vocabulary import HOLD, MOVE


def warnings(view: View, plan: Plan) -> list[str]:
    found = []
    for counter in (each for each in view.own if each.id not in plan.routes):
        texts = plan.texts.get(counter.id, ())
        if any(map(_reads_as_move, texts)):
            found.append(
                f"{counter.title} has free text that speaks of moving, and free text moves nothing. "
                f"For a move, leave out the colon: `{counter.id} move to PLACE`."
            )
        elif counter.route and any(word in HOLD for text in texts for word in name_words(text)[:1]):
            found.append(f"{counter.title} marches on, since free text stops nothing. To stop it: `{counter.id} hold`.")
    if not plan.routes and any(map(_reads_as_move, plan.texts.get(WHOLE_SIDE, ()))):
        found.append("The side's free text speaks of moving, and free text moves nothing. Give each move by itself.")
    return found


def _reads_as_move(text: str) -> bool:
    words = name_words(text)
    goes_to_a_place = any(word == "to" and after[-1].isdigit() for word, after in pairwise(words))
    is_a_place = len(words) in (1, 2) and all(word[-1].isdigit() for word in words)
    return goes_to_a_place or is_a_place or any(word in MOVE for word in words[:1])

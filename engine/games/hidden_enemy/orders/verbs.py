"""Declares the players' orders to the shared grammar."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.core.commands import phrases as shared
from engine.core.commands.language import Language
from engine.core.commands.verbs import Verb
from engine.games.hidden_enemy.model.tasks import Reaction, Task
from engine.games.hidden_enemy.orders import combat, fire, intents, menu, movement, phrases, policies
from engine.games.hidden_enemy.orders.names import roster
from engine.games.hidden_enemy.orders.sequences import tasking
from engine.games.hidden_enemy.orders.slots import SLOTS


def _verb(
    name: str, forms: Sequence[str], apply: Callable[..., None], does: str = "", offer: menu.Offer | None = None
) -> Verb:
    """One that gives a task. A line may hold several, which `sequences` joins or refuses."""
    return Verb(name, forms, apply, does, offer=offer, menu="task" if offer else "", kind="task", repeats=True)


def _task(
    name: str, forms: Sequence[str], choose: Callable[..., Task], does: str = "", offer: menu.Offer | None = None
) -> Verb:
    return _verb(name, forms, tasking(choose), does, offer)


def _reaction(reaction: Reaction, forms: Sequence[str], does: str) -> Verb:
    apply, offer = partial(policies.react, reaction), menu.always(reaction.value)
    return Verb(reaction.value, forms, apply, does, offer=offer, menu="reaction", kind="reaction")


VERBS = (
    Verb("bugle", phrases.BUGLE, policies.bugle, "lets his card reach any section", offer=menu.bugle, menu="bugle"),
    Verb("spare", phrases.SPARE, policies.spare),
    _task("advance", phrases.ADVANCE, movement.move, "makes for the wanted man", menu.always("advance")),
    _task("summon", phrases.SUMMON, combat.summon, "calls on him to surrender", menu.summon),
    _task("surrender", phrases.SURRENDER, combat.surrender),
    _task("assault", phrases.ASSAULT, combat.assault, "closes and fights hand to hand", menu.assault),
    _task("charge", phrases.CHARGE, combat.charge),
    _verb("fire", phrases.FIRE_AT, fire.fire_at, "halts to fire at that group", menu.fire),
    _task("fire", phrases.FIRE_AT_BOTH, fire.fire_at_both),
    _verb("open fire", phrases.OPEN_FIRE, fire.open_fire),
    _task("rally", phrases.RALLY, combat.rally, "rallies until it has no shock", menu.rally),
    _task("tend", phrases.TEND, combat.tend, "sees to the wounded", menu.tend),
    _task("hold", phrases.HOLD, movement.hold, "stays put, fires and rallies", menu.always("hold")),
    _reaction(Reaction.RETURN_FIRE, phrases.RETURN_FIRE, "shoots back, and fires as it moves"),
    _reaction(Reaction.TAKE_COVER, phrases.TAKE_COVER, "dives for cover when a new enemy fires"),
    _reaction(Reaction.PRESS_ON, phrases.PRESS_ON, "keeps moving under fire"),
    _task("keep away", phrases.KEEP_AWAY, intents.keep_away, "backs away whenever the enemy is nearer"),
    _task("keep", shared.KEEP_RANGE, intents.keep_range, "stays at that range"),
    _task("close", phrases.CLOSE_WITH, intents.close_with, "goes after it, and stops short"),
    _task("move to cover", phrases.MOVE_TO_COVER, movement.move_to_cover),
    _task("move", phrases.MOVE, movement.move_from, "goes there and holds", menu.move),
    _task("move", phrases.MOVE_TO_UNIT, movement.move_to_unit),
    _task("sneak", phrases.SNEAK, partial(movement.move, quietly=True), "goes there slowly and quietly", menu.sneak),
    _task("sneak", phrases.SNEAK_TO_UNIT, partial(movement.move_to_unit, quietly=True)),
    _task("move", phrases.HEAD, movement.head, "goes so many inches that way"),
    _task("sneak", phrases.SNEAK_HEAD, partial(movement.head, quietly=True)),
    _task("fall back", phrases.FALL_BACK, movement.fall_back, "goes one square back"),
    _task("sneak", phrases.SNEAK_BACK, partial(movement.fall_back, quietly=True)),
    _task("patrol", shared.PATROL, movement.patrol, "goes round those squares"),
    _verb("follow", phrases.FOLLOW, policies.follow, "keeps with another section", menu.follow),
    Verb("join", phrases.JOIN, policies.join, "moves the commandant to a section", offer=menu.join, menu="join"),
    Verb("hold fire", shared.HOLD_FIRE, partial(policies.hold_fire, holds=True), "fires only when told", kind="firing"),
    Verb("fire auto", phrases.FIRE_AUTO, partial(policies.hold_fire, holds=False), "fires when it can", kind="firing"),
    Verb(
        "carry",
        phrases.CARRY,
        policies.carry,
        "picks up the badly wounded; `leave wounded` marches on",
        offer=menu.always("carry wounded", "leave wounded"),
        menu="wounded",
    ),
    Verb(
        "spare", phrases.SPARE, policies.spare, "decides his fate if he is taken", {}, menu.spare, "prisoner", side=True
    ),
)
"""Where two read the same words, the first wins: so `attack A` is an assault, and `take cover` is the reaction."""

LANGUAGE = Language(
    VERBS,
    SLOTS,
    roster=roster,
    cancel=policies.cancel,
    nouns=("section", "squad", "platoon", "men"),
    filler=("fix bayonets", "mes amis", "allez"),
)

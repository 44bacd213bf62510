"""Declares the players' orders to the shared grammar."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from engine.core.commands import phrases as shared
from engine.core.commands.language import Language
from engine.core.commands.verbs import Verb
from engine.games.hidden_enemy.model.tasks import Reaction, Task
from engine.games.hidden_enemy.orders import combat, fire, intents, menu, movement, policies
from engine.games.hidden_enemy.orders.glossary import GLOSSARY
from engine.games.hidden_enemy.orders.names import roster
from engine.games.hidden_enemy.orders.phrases import fighting, marching, standing
from engine.games.hidden_enemy.orders.sequences import tasking
from engine.games.hidden_enemy.orders.slots import NOT_SQUARES, SLOTS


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


_SPARE, _EXECUTE = (partial(policies.spare, spares=spares) for spares in (True, False))
_CARRY, _LEAVE = (partial(policies.carry, carries=carries) for carries in (True, False))
_WOUNDED_MENU = menu.always("carry wounded", "leave wounded")

VERBS = (
    Verb("bugle", standing.BUGLE, policies.bugle, "lets his card reach any section", offer=menu.bugle, menu="bugle"),
    Verb("spare", standing.SPARE, _SPARE),
    Verb("execute", standing.EXECUTE, _EXECUTE, kind="spare"),
    _task("advance", marching.ADVANCE, movement.move, "makes for the wanted man", menu.always("advance")),
    _task("summon", fighting.SUMMON, combat.summon, "calls on him to surrender", menu.summon),
    _task("surrender", fighting.SURRENDER, combat.surrender),
    _task("assault", fighting.ASSAULT, combat.assault, "closes and fights hand to hand", menu.assault),
    _task("charge", fighting.CHARGE, combat.charge),
    _verb("fire", fighting.FIRE_AT, fire.fire_at, "halts to fire at that group", menu.fire),
    _task("fire", fighting.FIRE_AT_BOTH, fire.fire_at_both),
    _verb("open fire", fighting.OPEN_FIRE, fire.open_fire),
    _task("rally", fighting.RALLY, combat.rally, "rallies until it has no shock", menu.rally),
    _task("tend", fighting.TEND, combat.tend, "sees to the wounded", menu.tend),
    _task("hold", marching.HOLD, movement.hold, "stays put, fires and rallies", menu.always("hold")),
    _reaction(Reaction.RETURN_FIRE, standing.RETURN_FIRE, "shoots back, and fires as it moves"),
    _reaction(Reaction.TAKE_COVER, standing.TAKE_COVER, "dives for cover when a new enemy fires"),
    _reaction(Reaction.PRESS_ON, standing.PRESS_ON, "keeps moving under fire"),
    Verb("under fire", standing.UNDER_FIRE, policies.other_reaction, kind="task", repeats=True),
    _task("keep away", marching.KEEP_AWAY, intents.keep_away, "backs away whenever the enemy is nearer"),
    _task("keep", shared.KEEP_RANGE, intents.keep_range, "stays at that range"),
    replace(
        _task("close", marching.CLOSE_WITH, intents.close_with, "goes after it, and stops short"), slots=NOT_SQUARES
    ),
    _task("move to cover", marching.MOVE_TO_COVER, movement.move_to_cover),
    _task("move", marching.MOVE, movement.move_from, "goes there and holds", menu.move),
    _task("lead", marching.LEAD, movement.lead),
    _task("move", marching.MOVE_TO_UNIT, movement.move_to_unit),
    _task("sneak", marching.SNEAK, partial(movement.move, quietly=True), "goes there slowly and quietly", menu.sneak),
    _task("sneak", marching.SNEAK_TO_UNIT, partial(movement.move_to_unit, quietly=True)),
    _task("fall back", marching.ONE_SQUARE_BACK, movement.fall_back),
    _task("move", marching.HEAD, movement.head, "goes so many inches that way"),
    _task("sneak", marching.SNEAK_HEAD, partial(movement.head, quietly=True)),
    _task("fall back", marching.FALL_BACK, movement.fall_back, "goes one square back"),
    _task("sneak", marching.SNEAK_BACK, partial(movement.fall_back, quietly=True)),
    _task("patrol", shared.PATROL, movement.patrol, "goes round those squares"),
    _verb("follow", marching.FOLLOW, policies.follow, "keeps with another section", menu.follow),
    Verb("join", standing.JOIN, policies.join, "moves the commandant to a section", offer=menu.join, menu="join"),
    Verb("hold fire", shared.HOLD_FIRE, partial(policies.hold_fire, holds=True), "fires only when told", kind="firing"),
    Verb("fire auto", fighting.FIRE_AUTO, partial(policies.hold_fire, holds=False), "fires when it can", kind="firing"),
    Verb("carry", standing.CARRY, _CARRY, "picks up the badly wounded", offer=_WOUNDED_MENU, menu="wounded"),
    Verb("leave", standing.LEAVE, _LEAVE, "marches on without them", kind="carry"),
    Verb("spare", standing.SPARE, _SPARE, "keeps him for trial, if he is taken", {}, menu.spare, "prisoner", side=True),
    Verb("execute", standing.EXECUTE, _EXECUTE, "has him shot, if he is taken", kind="spare", side=True),
    Verb("bugle", standing.BUGLE, policies.bugle, side=True),
)
"""Where two read the same words, the first wins: so `attack A` is an assault, and `take cover` is the reaction."""

_FILLER = (
    "fix bayonets|mes amis|mes braves|mes enfants|messieurs|allez|allons y|vite|merci|vive la france|vive la legion"
    "|march or die|bayonets out|for france|pour la france|you lot|your men|his men|your section|his section|his lads"
    "|your lads|his boys|your boys"
    "|and his men|and your men|with his men|with your men|at a run|double quick|sharpish|smartly|chop chop"
)
LANGUAGE = Language(
    VERBS,
    SLOTS,
    roster=roster,
    cancel=policies.cancel,
    nouns=("section", "squad", "platoon", "men", "soldier"),
    glossary=GLOSSARY,
    filler=_FILLER.split("|"),
)

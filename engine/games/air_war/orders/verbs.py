"""The orders: what players may type, and the function that carries each out."""

from functools import partial

from engine.core.commands import phrases
from engine.core.commands.language import Language
from engine.core.commands.shared import RosterSlots
from engine.core.commands.verbs import Verb
from engine.core.errors import OrderError
from engine.games.air_war.model.board import Stage
from engine.games.air_war.model.intents import Task
from engine.games.air_war.model.view import View
from engine.games.air_war.orders import command, fire, intents, layout, movement
from engine.games.air_war.orders.counts import COUNT_SLOTS
from engine.games.air_war.orders.glossary import GLOSSARY
from engine.games.air_war.orders.roster import AirOrder, roster
from engine.games.air_war.orders.slots import SLOTS
from engine.games.air_war.orders.targets import AIRCRAFT, TARGET_SLOTS, THREATS
from engine.games.air_war.orders.wordings import combat, flight, side, slang

NOUNS = ("plane", "aircraft", "pilot")
FORCES, GROUND, MOVEMENT, ASSAULT = {Stage.FORCES}, {Stage.GROUND}, {Stage.MOVEMENT}, {Stage.ASSAULT}
_FRIENDS = {"friend": RosterSlots(frozenset(NOUNS)).by_name["friends"]}
_side = partial(Verb, side=True)
_standing = partial(Verb, kind="course", queues=True, phases=GROUND | MOVEMENT | ASSAULT)


def _no_cover(order: AirOrder) -> None:
    raise OrderError(
        "There is no cover in the air. An aircraft can `avoid` the enemy, or `disengage`.", _escapes(order)
    )


def _escapes(order: AirOrder) -> list[str]:
    return [f"{', '.join(order.units)} {verb}" for verb in ("avoid", "disengage")]


VERBS = (
    _side("pick", side.PICK, command.pick, "picks your force", phases=FORCES),
    _side("map", side.MAP, layout.lay_out, "builds your own map from nine sections", phases=GROUND),
    _side("section", side.SECTION, layout.section, "changes one ninth of that map", phases=GROUND),
    _side("usual map", side.USUAL_MAP, layout.usual_map, phases=GROUND),
    _side("towns", side.TOWNS, layout.towns, "lays out the towns"),
    _side("move town", side.MOVE_TOWN, layout.move_town, "moves one of them", phases=GROUND),
    _side("edge", side.EDGE, layout.edge, "chooses where you enter"),
    _side("reinforce", side.REINFORCE, command.reinforce, "chooses your reserves", phases=MOVEMENT),
    _side("initiative", side.INITIATIVE, command.initiative, "is your choice when you win it"),
    _side("attacks auto", side.ATTACKS_AUTO, partial(command.attacks, auto=True), "skips your assault phases"),
    _side("attacks ask", side.ATTACKS_ASK, partial(command.attacks, auto=False), "brings them back"),
    Verb("at", flight.SITE, fire.site, "sites a gun", phases=GROUND),
    Verb("enter", flight.ENTER, movement.enter, "chooses where it comes on", phases=MOVEMENT),
    Verb("attack", combat.ATTACK, fire.attack, "attacks now", kind="fire", phases=ASSAULT),
    Verb("hold fire", flight.HOLD_FIRE, fire.hold_fire, "only moves", kind="fire", phases=ASSAULT, early=MOVEMENT),
    Verb("fly", flight.FLY_STRAIGHT, movement.fly, phases=ASSAULT),
    Verb("fly", flight.FLY, movement.fly, "flies exactly these steps", phases=MOVEMENT | ASSAULT),
    _standing("bomb", combat.BOMB, intents.bomb, "raids a town"),
    _standing("bomb", combat.ATTACK_TOWNS, intents.bomb, phases=MOVEMENT),
    Verb("engage", combat.ENGAGE, intents.engage, phases=GROUND | MOVEMENT),
    Verb("target", combat.TARGET, fire.target, "prefers these targets", phases=GROUND | MOVEMENT | ASSAULT),
    Verb("target", combat.ATTACK_LATER, fire.target, phases=GROUND | MOVEMENT),
    _standing("escort", flight.ESCORT, partial(intents.keep_station, Task.ESCORT), "guards it", _FRIENDS),
    _standing("follow", flight.FOLLOW, partial(intents.keep_station, Task.FOLLOW), "keeps station on it", _FRIENDS),
    _standing("chase", combat.CHASE, intents.chase, "goes after it", {"enemy": AIRCRAFT}),
    _standing("shadow", combat.SHADOW, intents.shadow, "keeps that range from it", {"enemy": THREATS}),
    _standing("avoid", combat.AVOID, intents.avoid, "flies away from it", {"enemy": THREATS}),
    _standing("disengage", flight.DISENGAGE, intents.disengage, "leaves by the nearest edge", repeats=True),
    _standing("take cover", phrases.TAKE_COVER, _no_cover),
    _standing("wait", flight.WAIT, intents.wait, "stays off the map", repeats=True),
    _standing("free", flight.FREE, intents.free, "lets the pilot choose"),
    _standing("free", combat.OWN_TARGETS, intents.own_targets),
    _standing("hold", flight.HOLD, intents.circle, "circles where it is", repeats=True, phases=GROUND | MOVEMENT),
    _standing("circle", flight.CIRCLE, intents.circle, repeats=True),
    Verb("stay", flight.STAY, movement.stay, "does nothing", kind="fly", phases=MOVEMENT | ASSAULT),
    _standing("head", flight.HEAD, intents.head, "flies that way", phases=MOVEMENT | ASSAULT),
    _standing("to", flight.GO, intents.go, "flies there, and circles"),
    _standing("patrol", flight.PATROL, intents.patrol, "flies from each to the next, round and round"),
)


def _cancel(order: AirOrder) -> None:
    for unit in order.units:
        order.plan.cancel(unit)


def _phase(view: View) -> Stage | None:
    return view.stage if view.is_active or view.stage in FORCES | GROUND else None


def _not_now(order: AirOrder, verb: Verb) -> str:
    if order.view.stage is Stage.FORCES:
        design = order.view.battle.forces[order.view.side].designs[0]
        return f"The forces come first, as in `pick {design.counted(design.per_pick)}`."
    reasons = {
        "pick": "The forces have been picked. Reserves come on with `reinforce`, when the dice allow.",
        "reinforce": command.NO_RESERVES,
        **dict.fromkeys(
            ("map", "section", "usual map", "move town"), "The map is laid out once, before the first turn."
        ),
        "at": "Guns are sited once, before the first turn. Aircraft fly with `to`.",
        "enter": "An aircraft can enter the map only in your movement phase.",
    }
    return reasons.get(verb.name, "That must wait for your first movement phase.")


LANGUAGE = Language(
    VERBS,
    {**SLOTS, **COUNT_SLOTS, **TARGET_SLOTS},
    roster=roster,
    cancel=_cancel,
    phase=_phase,
    not_now=_not_now,
    nouns=NOUNS,
    glossary=GLOSSARY,
    filler=slang.FILLER.split("|"),
)

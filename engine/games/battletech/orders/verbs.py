"""Every order: how it is said, what it does, and when it is given."""

from functools import partial

from engine.core.commands import phrases
from engine.core.commands.language import Language
from engine.core.commands.verbs import Verb
from engine.games.battletech.model.ambush import is_hiding
from engine.games.battletech.model.plan import Plan
from engine.games.battletech.model.view import Step, View
from engine.games.battletech.orders import demolition, equipment, fire, hiding, intents, menu, movement
from engine.games.battletech.orders import wordings as say
from engine.games.battletech.orders.glossary import GLOSSARY
from engine.games.battletech.orders.mechs import MechOrder, cancel, roster
from engine.games.battletech.orders.moves import settle_modes
from engine.games.battletech.orders.shortcut import shortcut
from engine.games.battletech.orders.slots import FILLER, NOUNS, RAMMING, SLOTS

AMBUSH = "ambush"
"""The march, for the side that lies in wait: it may both move and fire."""
MARCHING = {Step.PREPARE, Step.LURK}
MOVING = {*MARCHING, Step.MOVE, AMBUSH}

_moving = partial(Verb, kind="move", phases=MOVING)
_standing = partial(Verb, kind="move", phases={*MOVING, Step.COMBAT})
_firing = partial(Verb, kind="fire", repeats=True, phases={Step.COMBAT, AMBUSH}, early={Step.MOVE})
_twisting = partial(Verb, kind="twist", phases={Step.COMBAT, AMBUSH}, early={Step.MOVE})
_striking = partial(Verb, kind="blow", menu="melee", phases={Step.COMBAT}, early={Step.MOVE})
_fitting = partial(Verb, repeats=True, menu="equipment")
_readying = partial(Verb, menu="equipment", phases={Step.MOVE, Step.COMBAT})
_hiding = partial(Verb, phases={Step.PREPARE, AMBUSH})
_NEXT_TURN = (
    (say.next_turn(say.GO_TO), intents.go_to),
    (say.next_turn(say.CLOSE_WITH), intents.close_with),
    (say.next_turn(say.WITHDRAW + say.KEEP_RANGE), intents.keep_range),
    (say.next_turn(say.FOLLOW), intents.follow),
    (say.next_turn(say.TAKE_COVER), intents.take_cover),
)

VERBS = (
    _moving("step", say.STEPS, movement.take_steps, "lists its steps: F, B, L and R", repeats=True),
    _moving("turn round", say.TURN_ROUND, partial(movement.take_steps, steps=("RRR",)), repeats=True),
    _moving("go", say.GO_TO, intents.go_to, "goes there, by any waypoints", offer=menu.moves, menu="move"),
    _moving("face", say.FACE, movement.face, "turns that way", kind="face", after_stop=True),
    _moving("drop", say.DROP, movement.drop, "lies down", kind="drop"),
    _moving("get up", say.GET_UP, movement.get_up, "stands up", kind="get up"),
    _moving("exit", say.EXIT, movement.leave, "leaves the map by its home edge", offer=menu.exits, menu="move"),
    _moving("eject", say.EJECT, movement.eject, "abandons the 'Mech"),
    _moving("boost", say.BOOST, movement.vary, "adds its MASC or supercharger to a run", kind="boost", repeats=True),
    _moving("roof", say.LAYER, movement.vary, "ends a move `on roof`, or `at ground level`", kind="layer"),
    Verb("auto eject", say.AUTO_EJECT, movement.auto_eject, "sets when its pilot flees an ammo explosion"),
    _moving("charge", say.CHARGE, movement.ram, "runs into an enemy that has moved", RAMMING, menu="move"),
    _moving("dfa", say.DFA, movement.ram, "jumps onto an enemy that has moved", RAMMING, menu="move"),
    # In the combat phase these are attacks, and not ways to say `close with`.
    _firing("fire", "go for {target}", fire.fire, early=()),
    _striking("push", "push to {victim}", fire.strike, menu="", early=()),
    _moving("head", say.HEAD, intents.head, "goes so far that way"),
    _moving("get behind", say.BEHIND, intents.get_behind),
    _standing(
        "close with",
        say.CLOSE_WITH,
        intents.close_with,
        "closes with an enemy, turn after turn",
        offer=menu.closing,
        menu="move",
    ),
    _standing("withdraw", say.WITHDRAW, intents.keep_range, "gets out of range"),
    _standing("keep", say.KEEP_RANGE, intents.keep_range, "keeps that range from an enemy"),
    _standing("follow", say.FOLLOW, intents.follow, "keeps next to a friend"),
    _standing("take cover", say.TAKE_COVER, intents.take_cover, "goes to the nearest woods"),
    _standing("patrol", say.PATROL, intents.patrol, "goes round those hexes"),
    _moving("stay", say.STAY, movement.stay, "stays where it is"),
    *(Verb("next turn", forms, give, kind="move", phases={Step.COMBAT}) for forms, give in _NEXT_TURN),
    Verb("enter", say.ENTER, movement.enter, "comes onto the map there", menu="enter", phases={Step.PREPARE}),
    _firing(
        "demolish",
        demolition.FORMS,
        demolition.demolish,
        "fires on a building or a bridge",
        demolition.SLOTS,
        repeats=False,
    ),
    _firing("fire", say.FIRE, fire.fire, "fires its best weapons within its heat limit", offer=menu.shots, menu="fire"),
    Verb("open fire", say.FIRE_UNAIMED, fire.fire_unaimed, kind="fire", phases={Step.COMBAT}),
    _firing(
        "fire all", say.FIRE_ALL, fire.fire, "fires everything", offer=partial(menu.shots, alpha=True), menu="fire"
    ),
    _firing("fire rest", say.FIRE_REST, fire.fire_rest, "gives its other weapons a second target"),
    _firing("fire weapons", say.FIRE_WEAPONS, fire.fire_weapons, "fires those weapons"),
    _firing("fire loaded", say.FIRE_LOADED, fire.fire),
    _firing("fire ammo", say.FIRE_AMMO, fire.fire_ammo),
    _firing("hold fire", say.HOLD_FIRE, fire.hold_fire, "fires nothing", menu="fire"),
    _twisting("twist", say.TWIST, fire.twist, "twists its torso"),
    _twisting("flip", say.FLIP, fire.twist, "flips its arms to the rear"),
    *(_striking(name, forms, fire.strike, "strikes an enemy in the next hex") for name, forms in say.BLOWS.items()),
    _striking("no melee", say.NO_MELEE, fire.no_melee, "strikes no blow", menu=""),
    Verb("find club", say.FIND_CLUB, fire.find_club, "looks for a club", phases={Step.MOVE, Step.COMBAT}),
    _fitting("set", say.SET, equipment.set_weapons, "picks ammo or a rate of fire", offer=menu.settings),
    _fitting("switch", say.SWITCH, equipment.switch, "switches its AMS or stealth armor", offer=menu.switches),
    _readying("unjam", say.UNJAM, equipment.unjam, "spends its attacks on a jammed rotary", offer=menu.unjamming),
    _readying("charge capacitor", say.CHARGE_CAPACITOR, equipment.charge, "charges a PPC", offer=menu.charges),
    Verb("heat limit", say.HEAT, fire.limit_heat, "caps its pilot's fire", offer=menu.heat_limits, menu="heat"),
    Verb("target", say.TARGET, fire.prefer, "sets whom it fires at when it has no order"),
    # No combat phase follows a march, so fire that is ordered in one can only be a standing choice.
    Verb("target", say.FIRE, fire.prefer, phases=MARCHING),
    Verb("fire auto", phrases.FIRE_AUTO, fire.fire_auto, "leaves attacks to the pilots", kind="policy", side=True),
    Verb("fire ask", phrases.FIRE_ASK, fire.fire_ask, "has you asked for attacks again", kind="policy", side=True),
    Verb("hide", say.HIDE, hiding.hide, "picks the ambusher's hex", menu="hide", phases={Step.PREPARE}),
    _hiding("appear", say.APPEAR, hiding.appear, "springs the ambush now", menu="ambush", kind="appear"),
    _hiding("spring", say.SPRING, hiding.spring, "springs it when an enemy is that near", menu="trigger"),
    _hiding("stay hidden", say.STAY_HIDDEN, hiding.stay_hidden, "holds the ambush back", menu="ambush", kind="appear"),
)


def _phase(view: View) -> str:
    return AMBUSH if view.step is Step.LURK and is_hiding(view) else view.step


def _not_now(order: MechOrder, verb: Verb) -> str:
    if verb.name == "next turn":
        return "A move for the next turn can be given in the combat phase. Leave out `next turn` to move now."
    if verb.name == "open fire":
        return "Name the enemy to fire at. With no order, a pilot picks his own target."
    if verb.phases == {Step.PREPARE}:
        return f"`{verb.name}` is only for the set-up of an ambush."
    if verb.phases == {Step.PREPARE, AMBUSH}:
        return f"`{verb.name}` is only for a 'Mech that lies in ambush."
    if order.view.step is Step.COMBAT:
        return "Movement is over for this turn. Now a 'Mech can `fire`, `twist`, `punch` or `kick`."
    if _phase(order.view) == AMBUSH:
        return "Physical attacks are no part of an ambush."
    return (
        f"There is no combat until the ambush is sprung, so `{verb.name}` must wait. `target` sets a standing choice."
    )


LANGUAGE = Language[View, Plan](
    VERBS,
    SLOTS,
    roster=roster,
    cancel=cancel,
    phase=_phase,
    not_now=_not_now,
    check=settle_modes,
    nouns=NOUNS,
    glossary=GLOSSARY,
    filler=FILLER,
    shortcut=shortcut(VERBS),
)

"""Full Thrust's orders: what may be typed, and the function that carries each out."""

from functools import partial

from engine.core.commands import phrases
from engine.core.commands.language import Language
from engine.core.commands.verbs import Verb
from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.model.plan import Plan
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.orders import fire, menu, missiles, systems
from engine.games.full_thrust.orders.deployment import deploy_at
from engine.games.full_thrust.orders.fleet_book import verbs as fleet_book
from engine.games.full_thrust.orders.fleet_book.ship_verbs import LATE_SALVO, SHIP_VERBS
from engine.games.full_thrust.orders.glossary import GLOSSARY
from engine.games.full_thrust.orders.helm import finish_movement
from engine.games.full_thrust.orders.roster import cancel, not_now, roster_of
from engine.games.full_thrust.orders.shortcut import shortcut
from engine.games.full_thrust.orders.slots import NOUNS, SLOTS, TARGETS
from engine.games.full_thrust.orders.stages import FIRE, FLEET_BOOK_FIRE, PLOT, stage_of, stages
from engine.games.full_thrust.orders.system_slots import SYSTEM, SYSTEMS, WEAPONS
from engine.games.full_thrust.orders.wordings.combat import FIRING, HOLDING, LAUNCHING, REPAIRING, TARGETING
from engine.games.full_thrust.orders.wordings.intents import INTENTS
from engine.games.full_thrust.orders.wordings.movement import HELM, VECTOR_HELM

_SECOND_PLOT = stages(Step.PLOT, edition="second")

VERBS = (
    LATE_SALVO,
    Verb(
        "deploy",
        ("at {place}", "(deploy|place|put|start|set up|<go>) [at|on|to] {place} | to {place}"),
        deploy_at,
        "places it in your zone",
        phases=stages(Step.DEPLOY),
        menu="Deploy",
        offer=menu.offering(menu.places),
    ),
    *VECTOR_HELM,
    *HELM,
    *INTENTS,
    Verb(
        "launch none",
        "launch (<none>|0)|(dont|no|cancel|abort) launch [missile] [yet]|(hold|save|keep|dont (fire"
        "|use)) missile [yet]",
        missiles.launch_none,
        kind="launch",
        phases=PLOT,
    ),
    Verb(
        "launch",
        LAUNCHING,
        missiles.launch,
        "launches missiles, as in `launch 2 at ENEMY`",
        phases=PLOT,
        menu="Launch",
        offer=menu.offering(menu.launches),
    ),
    Verb("lock none", "lock <none>|(dont|no|cancel|drop) lock", systems.lock_none, kind="lock", phases=_SECOND_PLOT),
    Verb(
        "lock",
        ("lock {enemy}", "([get|try|try for] [sensor] lock [sensor] [on [to]|onto|at]|[use] sensor on) {enemy}"),
        systems.lock_on,
        "tries for a sensor lock",
        phases=_SECOND_PLOT,
        menu="Lock",
        offer=menu.offering(menu.locks),
    ),
    Verb(
        "ecm",
        (
            "ecm [off {on=no}]",
            "[use|activate|engage|enable|run|(turn|switch|put) [on]] (ecm|jammer) [on|up] | jam [missile]",
            "((turn|switch) (off ecm|ecm off)|(deactivate|disable|no|dont use|stop|cancel) ecm) {on=no}",
        ),
        systems.switch_ecm,
        "jams missiles this turn",
        phases=stages(Step.PLOT, Step.FIRE, edition="second"),
        menu="ECM",
        offer=menu.offering(menu.ecm),
    ),
    Verb(
        "repair",
        REPAIRING,
        systems.assign_repairs,
        "gives its repair parties their jobs",
        phases=PLOT | FLEET_BOOK_FIRE,
        menu="Repair",
        offer=menu.offering(menu.repairs),
    ),
    Verb(
        "fire",
        FIRING,
        fire.fire,
        "fires those weapons, or all that bear",
        repeats=True,
        phases=FIRE,
        early=PLOT,
        menu="Fire",
        offer=menu.offering(menu.shots, menu.strikes),
    ),
    Verb(
        "hold fire",
        HOLDING,
        fire.hold_fire,
        "keeps weapons silent",
        kind="fire",
        repeats=True,
        phases=FIRE,
        early=PLOT,
    ),
    Verb("fire", "(to|on|at|vs|versus|against) {enemy}", fire.fire_briefly, repeats=True, phases=FIRE),
    Verb("fire at will", "(fire|shoot|open fire|engage) (at will|freely)|weapons free", fire.ask_target),
    Verb(
        "target",
        TARGETING,
        fire.prefer,
        "is whom its gunners prefer, or a missile homes on",
        {"enemies": TARGETS},
        menu="Target",
        offer=menu.offering(menu.preferences),
    ),
    Verb(
        "fire auto", phrases.FIRE_AUTO, partial(fire.set_auto_fire, on=True), "leaves fire to your gunners", side=True
    ),
    Verb("fire ask", phrases.FIRE_ASK, partial(fire.set_auto_fire, on=False), "takes it back", side=True),
    *fleet_book.VERBS,
    *SHIP_VERBS,
)
LANGUAGE = Language[View, Plan](
    VERBS,
    {**SLOTS, **missiles.LAUNCH_SLOTS, "weapons": WEAPONS, "system": SYSTEM, "systems": SYSTEMS},
    roster=lambda view, plan: roster_of(view, view.side),
    cancel=cancel,
    phase=stage_of,
    not_now=not_now,
    check=finish_movement,
    shortcut=shortcut(VERBS),
    verb_for=fleet_book.verb_for,
    nouns=NOUNS,
    glossary=GLOSSARY,
    filler=("aye", "make it so", "captain", "skipper", "helmsman", "helm", "acknowledge", "battle stations", "smartly"),
)

"""What Fleet Book players type for a ship's salvoes, torpedoes, needles, point defence and repair parties."""

from engine.core.commands.slots.mixtures import Many, Phrase
from engine.core.commands.slots.values import Number, Text
from engine.core.commands.verbs import Verb
from engine.core.errors import OrderError
from engine.games.full_thrust.model.fittings import Kind
from engine.games.full_thrust.orders import fire, missiles, systems
from engine.games.full_thrust.orders.fleet_book import salvoes
from engine.games.full_thrust.orders.roster import FleetOrder, Targets, ships_of
from engine.games.full_thrust.orders.stages import FLEET_BOOK_FIRE, FLEET_BOOK_PLOT
from engine.games.full_thrust.orders.system_slots import MOUNTS, SYSTEM, Picked
from engine.games.full_thrust.orders.volleys import TOO_LATE_TO_LAUNCH
from engine.games.full_thrust.orders.wordings.combat import AIMED, FIRING_SALVOES, HOW_MANY, LAUNCH, SALVOES


def _torpedo(order: FleetOrder, enemy: Targets) -> None:
    fire.fire(order, enemy, (Picked(Kind.TORPEDO),))


def _late_salvo(order: FleetOrder, enemy: Targets) -> None:
    """From a ship with no launcher or rack, a salvo is a broadside."""
    if any(ship.design.launchers or ship.design.racks for ship in ships_of(order)):
        target = enemy[0].id if enemy else "nearest"
        raise OrderError(f"{TOO_LATE_TO_LAUNCH} For the guns, give `{order.units[0]} fire {target}`.")
    fire.fire(order, enemy)


def _explain_defence(order: FleetOrder, **_: object) -> None:
    raise OrderError(
        "Point defence needs no order. It fires at whatever attacks its ship, "
        "and each ADFC also covers the friend within 6″ that has the most attackers."
    )


def _explain_hull(order: FleetOrder) -> None:
    raise OrderError(f"Parties cannot mend hull or armour, only systems, as in `{order.units[0]} repair drive`.")


_PARTIES = "(dcp|party|parties|team|crew|(damage control|dc|repair) (party|parties|team|crew))"
_JOB = Phrase(
    "a job",
    f"{{count}} [{_PARTIES}] (on|to|onto|for) {{system}}",
    lambda count, system: system,
    count=Number("how many", 1, 3),
    system=SYSTEM,
)
_DEFENCE = "(pds|adfc|point (defence|defense)|area (defence|defense))"
_EITHER = FLEET_BOOK_PLOT | FLEET_BOOK_FIRE
LATE_SALVO = Verb("late salvo", "[<shoot>] [missile] (salvo|salvoes) <at> {enemy}", _late_salvo, phases=FLEET_BOOK_FIRE)
"""It must come before `fire`, which reads the same words."""
SHIP_VERBS = (
    Verb(
        "launch",
        f"[{LAUNCH}] {{mounts}} {AIMED}",
        salvoes.launch_from,
        slots={"mounts": MOUNTS},
        phases=FLEET_BOOK_PLOT,
    ),
    Verb(
        "launch",
        (*FIRING_SALVOES, f"launch everything {{is_all=yes}} {AIMED}"),
        missiles.launch,
        phases=FLEET_BOOK_PLOT,
    ),
    Verb(
        "launch ahead",
        f"{LAUNCH} {HOW_MANY} {SALVOES} [at|to] {{distance}} [dead|straight] ahead",
        salvoes.launch_ahead,
        kind="launch",
        phases=FLEET_BOOK_PLOT,
    ),
    Verb(
        "launch none",
        "(hold|save|keep|no|dont (fire|launch|use)) (salvo|salvoes|sml) [yet]",
        missiles.launch_none,
        kind="launch",
        phases=FLEET_BOOK_PLOT,
    ),
    Verb("fire", "torpedo {enemy}", _torpedo, repeats=True, phases=FLEET_BOOK_FIRE, early=FLEET_BOOK_PLOT),
    Verb(
        "fire",
        (
            "fire [{weapons}] at {aim:system} of {enemy}",
            "needle {enemy} [,] {aim:system}",
            "(<shoot> [{weapons}] <at>|needle) {enemy} [,] (target|aim [at|for]) {aim:system}",
        ),
        fire.fire,
        repeats=True,
        phases=FLEET_BOOK_FIRE,
        early=FLEET_BOOK_PLOT,
    ),
    Verb(
        "repair",
        (
            "(repair|damage control|dc|dcp) (priority|priorities|order|list) [is|to] {systems}",
            "[send|put|assign|get] {systems:jobs}",
        ),
        systems.assign_repairs,
        slots={"jobs": Many(_JOB)},
        phases=_EITHER,
    ),
    Verb("repair hull", "(repair|fix|mend|patch) (hull|armour|armor)", _explain_hull, phases=_EITHER),
    Verb(
        "point defence",
        (
            f"[use] {_DEFENCE} [to] (protect|cover|guard|defend|support|on|for) {{friend}}",
            f"[<shoot>|use] {_DEFENCE} [<shoot>] <at> {{text}}",
        ),
        _explain_defence,
        slots={"text": Text()},
        phases=_EITHER,
        only_refuses=True,
    ),
)

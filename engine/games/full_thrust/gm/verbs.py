"""The GM's edits: what may be typed, and the function that carries each out."""

from engine.core.commands.gm_language import EditLanguage, no_such_edit, score_verb
from engine.core.commands.verbs import Verb
from engine.games.full_thrust.gm import damage, fighters, forces, placement, stores, visibility
from engine.games.full_thrust.gm.score import set_score
from engine.games.full_thrust.gm.slots import EDIT_SLOTS, forget_names
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.rules.victory import victory_points

_COURSE = "[[on] (facing|face|course|heading) {course}] [[at] (speed|velocity) {speed}]"
_WHERE = f"[[to|at] {{place}}] {_COURSE}"
_DRIFT = "[(drifting|travelling) {drift:course}]"
_NEW = f"{_COURSE} [hidden {{hidden=yes}}] [(named|called) {{name}}]"
_HARM = "[by|for] [{points}] [[,] [and] {systems}]"


def _repairs(state: State) -> list[str]:
    hurt = [f"repair {ship.id}" for ship in state.every_ship() if ship.damage or ship.lost]
    return hurt + [f"repair {ship.id} {label}" for ship in state.every_ship() for label in ship.lost + ship.spent]


def _damages(state: State) -> list[str]:
    return [
        f"damage {ship.id} {what}" for ship in state.afloat() for what in (1, ship.hull // 2 + 1, ship.hull, "drive")
    ]


def _reveals(state: State) -> list[str]:
    return [f"reveal {unit}" for own in state.secrets.values() for unit in own.hidden]


EDITS = EditLanguage[State](
    (
        Verb(
            "move",
            (
                "move {unit} to {place} [facing {course}] [speed {speed}]",
                f"(move|put|place|set) {{unit}} {_WHERE} {_DRIFT}",
            ),
            placement.move,
            "places a ship, a missile or a fighter group",
        ),
        Verb(
            "turn",
            (
                "turn {unit} to {course}",
                "(turn|face) {unit} [to] [facing|face|course|heading] {course} [[at] (speed|velocity) {speed}] "
                + _DRIFT,
            ),
            placement.move,
            "sets its course",
        ),
        Verb(
            "damage",
            (
                "damage {unit:craft} [{points}] [{systems}]",
                f"(damage|hit) {{unit:craft}} {_HARM}",
                "(knock out|disable) {systems} on {unit:ship}",
            ),
            damage.damage,
            "takes hull or fighters, and knocks out systems such as `FC1 drive`",
            offer=_damages,
        ),
        Verb("damage", "(destroy|kill|sink) {unit:craft}", damage.destroy, offer=lambda _: ()),
        Verb(
            "repair",
            (
                "repair {unit:craft} [{points}] [{systems}]",
                f"(repair|fix|mend) {{unit:craft}} ({_HARM}|hull {{hull=yes}} [[,] [and] {{systems}}])",
            ),
            damage.repair,
            "mends that much, or everything",
            offer=_repairs,
        ),
        Verb(
            "add",
            (
                "add {side} {design} at {place} [facing {course}] [speed {speed}] [hidden {hidden=yes}] [named {name}]",
                f"add [hidden {{hidden=yes}}] {{side}} {{design}} [at|to] {{place}} {_NEW}",
                f"add [hidden {{hidden=yes}}] {{design}} (to|for) {{side}} at {{place}} {_NEW}",
                f"add {{side}} {{design}} (named|called) {{name}} at {{place}} {_COURSE} [hidden {{hidden=yes}}]",
            ),
            forces.add,
            "brings on a ship",
        ),
        Verb("add", "add {side} {kind} (at|to) {place}", fighters.add),
        Verb("damage", "(damage|hit) {unit:ship} [by|for] [{amount}] (armour|armor)", stores.strip_armour),
        Verb("repair", "(repair|fix|mend) {unit:ship} [by|for] [{amount}] (armour|armor)", stores.refit_armour),
        Verb("reload", ("reload {unit:ship}", "rearm {unit:ship}"), stores.reload, "fills its magazines and racks"),
        Verb("set", "set {unit:ship} (salvoes|salvo) [to] {amount}", stores.set_salvoes, "says how many it has left"),
        Verb("set", "set {unit:group} endurance [to] {amount}", fighters.set_endurance, "says how much it has left"),
        Verb("land", "land {unit:group} [on {carrier:ship}]", fighters.land, "puts a fighter group aboard, rearmed"),
        Verb("remove", ("remove {unit}", "delete {unit}"), forces.remove, "takes it out as if it had never been there"),
        Verb("hide", "hide {unit:ship}", visibility.hide, "holds it off the table, known only to its side"),
        Verb(
            "reveal",
            ("reveal {unit:ship} [at {place}]", f"(reveal|unhide) {{unit:ship}} {_WHERE}"),
            visibility.reveal,
            "brings a hidden ship on",
            offer=_reveals,
        ),
        no_such_edit("terrain", "Deep space has no terrain. To stage a hazard, `damage` the ships that stray into it."),
        score_verb(lambda state: state.battle.side_names, victory_points, set_score, "its victory points"),
    ),
    EDIT_SLOTS,
    tidy=forget_names,
)

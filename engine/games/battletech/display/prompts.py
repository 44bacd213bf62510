"""What a side is asked for, with examples that are legal now."""

from engine.core.commands.offers import menu
from engine.core.commands.order import Orders
from engine.core.contract import Units
from engine.core.reports.prose import counted
from engine.core.running import RunOrders
from engine.games.battletech.model.ambush import gap_to_hideout, is_hiding
from engine.games.battletech.model.board import distance, label
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.movement.costs import MoveCosts
from engine.games.battletech.model.movement.forecast import entry_hexes
from engine.games.battletech.model.plan import Plan
from engine.games.battletech.model.view import Step, View
from engine.games.battletech.orders.verbs import LANGUAGE


def prompt(view: View, units: Units = None) -> str:
    """The examples use only these units."""
    if is_hiding(view):
        return _ambush(view)
    if not view.active(view.side):
        return "You have no 'Mech on the map, so there is nothing to order."
    mine = _commanded(view, units)
    return {Step.PREPARE: _enter, Step.LURK: _march, Step.MOVE: _move, Step.COMBAT: _combat}[view.step](view, mine)


def situation(view: View, units: Units) -> str:
    """What bears on this decision alone, without the how-to."""
    if is_hiding(view):
        return _ambush(view)
    if view.step is Step.COMBAT:
        return _blows(view, _commanded(view, units))
    return _who_moves(view) if view.step is Step.MOVE and view.active(view.side) else ""


def _commanded(view: View, units: Units) -> list[Mech]:
    return [mech for mech in view.active(view.side) if units is None or mech.id in units]


def _example(view: View, mine: list[Mech], *verbs: str) -> str:
    """The first offered order that uses one of these verbs, as the end of a sentence."""
    order = LANGUAGE.begin(view, Orders(Plan(), RunOrders()))
    lines = (line for mech in mine for _, line in menu(LANGUAGE, order, mech.id))
    return next((f", as in `{line}`" for line in lines if line.split()[1] in verbs), "")


def _ambush(view: View) -> str:
    if view.step is Step.PREPARE and (ambush := view.battle.ambush):
        example = label((max(1, ambush.last_hideout - 1), min(4, view.board.grid.rows)))
        return (
            f"Choose your secret hex in columns 01 to {ambush.last_hideout:02}: `hide {example}`. "
            "Add `spring within 6` and `run on` to skip to the ambush."
        )
    if not view.enemies(view.side):
        return "No enemy is on the map."
    trigger = view.own.spring_within
    default = f"you appear once it is within {trigger}" if trigger else "you stay hidden"
    gap = counted(gap_to_hideout(view) or 0, "hex", "hexes")
    return f"The nearest enemy is {gap} away. `appear` rises and fires with no reply. With no order {default}."


def _enter(view: View, mine: list[Mech]) -> str:
    places, unit = entry_hexes(view), (mine or view.active(view.side))[0].id
    return (
        f"Enter as shown, or from {label(places[0])} to {label(places[-1])}: `{unit} enter {label(places[0])}`. "
        f"{_marching_orders(view, mine)}"
    )


def _march(view: View, mine: list[Mech]) -> str:
    return f"Order your move for turn {view.turn + 1}. {_marching_orders(view, mine)}"


def _marching_orders(view: View, mine: list[Mech]) -> str:
    if MoveCosts.of(view, view.side).exits:
        return "Your 'Mechs make for the exit by themselves. `run on` skips quiet turns."
    return f"Give a route{_example(view, mine, 'walk')}. `run on` skips quiet turns."


def _move(view: View, mine: list[Mech]) -> str:
    default = " One with no order follows its route, or stays."
    auto_fire = " Fire is automatic until `fire ask`." if view.side in view.auto_fire else ""
    return _who_moves(view, _example(view, mine, "walk", "run", "get")) + (auto_fire or default)


def _who_moves(view: View, example: str = "") -> str:
    due, waiting = view.activations[view.activation][1], view.unmoved(view.side)
    which = f"Move {due} of your {len(waiting)} unmoved 'Mechs" if due < len(waiting) else "Move your 'Mechs"
    is_last = all(side == view.side for side, _ in view.activations[view.activation :])
    return f"{which}{example}. {'The enemy has moved' if is_last else 'The enemy moves after you'}."


def _combat(view: View, mine: list[Mech]) -> str:
    ask = f"Choose targets{_example(view, mine, 'fire')}, or leave your pilots to fire as your map shows."
    return f"{ask} {_blows(view, mine)}".strip()


def _blows(view: View, mine: list[Mech]) -> str:
    enemies = view.enemies(view.side)
    near = [mech for mech in mine if any(distance(mech.at, enemy.at) == 1 for enemy in enemies)]
    blow = _example(view, near, "kick", "punch")
    return f"Blows need an order{blow}." if blow else ""

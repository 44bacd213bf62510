"""The orders that the panel offers a section: the likeliest, and those that point at something."""

from collections.abc import Iterator

from engine.core.commands.offers import Choice, accepted, worded
from engine.core.commands.order import Orders
from engine.core.pointing.atlas import Spot
from engine.core.running import RunOrders
from engine.games.hidden_enemy.model.plan import Plan
from engine.games.hidden_enemy.model.view import View
from engine.games.hidden_enemy.orders import menu
from engine.games.hidden_enemy.orders.verbs import LANGUAGE

OTHER_ORDERS = ("fall back", "hold fire", "fire auto")


def shortlist(view: View, plan: Plan, unit: str) -> list[Choice]:
    if unit not in view.sections:
        return worded("Bugle", unit, f"bugle {'off' if view.bugle else 'on'}") if view.escort else []
    order = LANGUAGE.begin(view, Orders(plan, RunOrders()))
    order.units = [unit]
    shots, assaults = list(menu.fire(order)), list(menu.assault(order))
    urgent = (*menu.summon(order), *shots[:1], "advance", *menu.rally(order), "move to cover", "hold")
    rest = (*shots[1:], *assaults, *menu.tend(order), *menu.move(order), "sneak to compound", "fall back")
    return accepted(LANGUAGE, view, plan, worded("Orders", unit, *urgent, *rest))


def aimed(view: View, plan: Plan, unit: str, spot: Spot) -> Iterator[Choice]:
    name = spot.name
    if not spot.is_unit:
        ways: tuple[str, ...] = ("move to", "sneak to", "advance via", "patrol", "assault")
    elif name in view.sections or name == view.setup.commandant.id:
        ways = ("follow",) if unit in view.sections else ("join",)
    elif name in view.wounded:
        ways = ("tend",)
    else:
        ways = ("fire at", "assault", "close with", "keep 12 from", "keep at least 18 from", "sneak to")
    if unit in view.sections or ways == ("join",):
        yield from worded("Orders", unit, *(f"{way} {name}" for way in ways))

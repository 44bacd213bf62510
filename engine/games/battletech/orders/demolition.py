"""The order to fire on a building, a wall or a bridge."""

from msgspec.structs import replace

from engine.core.commands.notation import Slots
from engine.core.commands.slots.places import Place, take_hex
from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.games.battletech.model.board import label
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.terrain.cells import Build
from engine.games.battletech.orders.fire import attack_so_far
from engine.games.battletech.orders.mechs import MechOrder, for_each_mech
from engine.geometry.hexes import Hex

_WHAT = "[building|bridge|wall|structure] [in|at] [hex]"
FORMS = (
    "demolish {site}",
    f"(demolish|raze|bring down|knock down|blow up) {_WHAT} {{site}} [with all {{alpha=yes}}]",
    "<shoot> [all {alpha=yes}] [<at>] ((building|bridge|wall|structure) [in|at] [hex] {site}|[hex] {site:empty})",
)


@for_each_mech
def demolish(order: MechOrder, mech: Mech, site: Hex, alpha: bool = False) -> None:
    built = order.view.board.structures.get(site)
    if built is None or built.build is Build.TANK:
        raise OrderError(f"{label(site)} has no building, wall or bridge to fire on.")
    if site == mech.at or not mech.is_active:
        raise OrderError(f"{mech.name} can fire on a building only from another hex.")
    before = attack_so_far(order, mech)
    order.plan.attacks[mech.id] = replace(before, named={}, target="", hold=False, alpha=alpha, site=site)


def _site(order: MechOrder, words: Words) -> Hex | None:
    return take_hex(order.view.board.grid, words)


def _empty_site(order: MechOrder, words: Words) -> Hex | None:
    """A bare hex means the enemy there, if there is one."""
    place = _site(order, words) if order.view.board.structures else None
    return place if place and place in order.view.board.structures and not order.view.holder(place) else None


SLOTS: Slots = {"site": Place(_site, lambda _, at: label(at)), "empty": Place(_empty_site, lambda _, at: label(at))}

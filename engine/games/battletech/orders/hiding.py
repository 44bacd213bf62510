"""What the orders of a hidden 'Mech do to a plan."""

from engine.core.errors import OrderError
from engine.games.battletech.model.board import COMPASS, label
from engine.games.battletech.model.mech import Mech, Status
from engine.games.battletech.model.view import Step
from engine.games.battletech.orders.mechs import MechOrder, for_each_mech
from engine.geometry.hexes import Hex


@for_each_mech
def hide(order: MechOrder, mech: Mech, hideout: Hex) -> None:
    ambush = order.view.battle.ambush
    if not ambush or mech.status is not Status.HIDDEN or order.view.step is not Step.PREPARE:
        raise OrderError(f"{mech.name} cannot choose a hiding place now.")
    if hideout[0] > ambush.last_hideout:
        nearest = label((ambush.last_hideout, hideout[1]))
        raise OrderError(f"{mech.name} must hide in columns 01 to {ambush.last_hideout:02}. Try `hide {nearest}`.")
    order.plan.hideout = hideout


@for_each_mech
def spring(order: MechOrder, mech: Mech, trigger: int = 0) -> None:
    _require_hidden(mech)
    order.plan.spring_within = trigger


@for_each_mech
def appear(order: MechOrder, mech: Mech, compass: str = "") -> None:
    _require_hidden(mech)
    rise(order, mech)
    order.plan.appear_facing = COMPASS.index(compass) if compass else None


def rise(order: MechOrder, mech: Mech) -> None:
    if order.view.step is not Step.LURK:
        raise OrderError(
            f"{mech.name} can appear only after the enemy has moved. To do so by itself: `spring within 6`."
        )
    order.plan.appear = True


def lie_low(order: MechOrder, mech: Mech) -> None:
    _require_hidden(mech)
    plan = order.plan
    plan.appear, plan.appear_facing, plan.moves, plan.attacks = False, None, {}, {}


stay_hidden = for_each_mech(lie_low)


def _require_hidden(mech: Mech) -> None:
    if mech.status is not Status.HIDDEN:
        raise OrderError(f"{mech.name} is not hidden.")

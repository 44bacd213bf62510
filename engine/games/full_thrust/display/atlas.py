"""Where the ships, missiles and fighter groups that one viewer knows of are."""

from engine.core.pointing.atlas import Atlas
from engine.core.pointing.grids import Measured
from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.model.plan import Plan
from engine.games.full_thrust.model.view import View


def atlas(view: View, plan: Plan) -> Atlas:
    places = {each.id: each.at for some in (view.afloat(), view.flying(), view.own.hidden.values()) for each in some}
    places |= {group.id: view.place_of(group) for group in view.groups()}
    return Atlas(
        Measured(view.battle.table, 1, "″"), view.own.formation | plan.places if view.step is Step.DEPLOY else places
    )

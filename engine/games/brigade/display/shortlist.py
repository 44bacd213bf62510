"""The orders that the panel offers a company or an HQ: the likeliest, and those that point at something."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from engine.core.commands.offers import Choice, accepted, worded
from engine.core.pointing.atlas import Spot
from engine.games.brigade.model.force import Mission
from engine.games.brigade.model.pieces import middle
from engine.games.brigade.model.plan import Plan
from engine.games.brigade.model.table.places import COMPASS, place_text
from engine.games.brigade.model.view import View
from engine.games.brigade.orders import menu
from engine.games.brigade.orders.verbs import LANGUAGE

OTHER_ORDERS = ("withdraw", "dig in", *(f"face {point}" for point in COMPASS[1::2]))
HQ_ACTIONS = {"attack": "Mission", "mission": "Mission", "priority": "Fire", "fires": "Fire"}
NEAREST, MOST_CALLS = 3, 12


def shortlist(view: View, plan: Plan, unit: str) -> list[Choice]:
    force = view.force
    if unit in force.hqs:
        offered = [each for each in menu.choices(view, plan, unit) if each.action in HQ_ACTIONS]
        calls = (f"{call} {contact.id}" for contact in view.spotted[:MOST_CALLS] for call in ("shell", "air"))
        own = [replace(each, action=HQ_ACTIONS[each.action]) for each in offered]
        return [*own, *accepted(LANGUAGE, view, plan, worded("Fire on a contact", unit, *calls))]
    if not (stands := force.members(unit)):
        return []
    at = plan.places.get(unit) or middle(stands)
    goals = sorted(view.battle.objectives, key=lambda goal: math.dist(at, goal.at))
    contacts = [each.id for each in sorted(view.spotted, key=lambda contact: math.dist(at, contact.at))[:NEAREST]]
    is_moving = any(stand.route and not stand.halted for stand in stands)
    marches = [f"move {goal.name} press on" for goal in goals]
    stops = ["halt", "dismount" if any(stand.aboard for stand in stands) else "mount"]
    moves = [
        *(["press on"] if any(stand.halted for stand in stands) else []),
        *(stops + marches if is_moving else marches + stops),
    ]
    moves += ["take cover", *(f"{way} {each}" for each in contacts[:1] for way in ("close with", "back off from"))]
    fire = [*(f"fire {contact}" for contact in contacts), "fire within 15", "fire at will", "hold fire"]
    moving, firing = worded("Move", unit, *moves), worded("Fire", unit, *fire)
    is_attacking = force.mission_of(stands[0]) is Mission.ATTACK
    return accepted(LANGUAGE, view, plan, [*moving, *firing] if is_attacking else [*firing, *moving])


def aimed(view: View, plan: Plan, unit: str, spot: Spot) -> Iterator[Choice]:
    name = place_text(view.battle, spot.at) if spot.at and not spot.is_unit else spot.name
    is_hq = unit in view.force.hqs
    calls = worded("Orders", unit, f"shell {name}", f"air {name}")
    if name in view.contacts:
        yield from calls if is_hq else worded("Orders", unit, f"fire {name}", f"target {name}")
        ways = ("close with", "keep 15 from", "keep 25 from", "back off from", "face")
        yield from worded("Orders", unit, *(f"{way} {name}" for way in ways))
    elif spot.is_unit:
        yield from worded("Orders", unit, *(f"{way} {name}" for way in ("follow", "smoke", "support")))
    else:
        yield from worded("Orders", unit, f"deploy {name}", f"move {name}", f"move {name} press on")
        yield from (*calls, *worded("Orders", unit, f"dismount at {name}", f"patrol {name}", f"face {name}"))
        yield from worded("Facing", unit, *(f"move {name}, face {point}" for point in COMPASS))

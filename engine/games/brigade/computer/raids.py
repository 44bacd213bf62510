"""Defenders that the attack has passed by go after its HQs, which are worth points and cannot shoot back."""

from engine.games.brigade.computer.estimates import centre, leaders
from engine.games.brigade.computer.jobs import Companies, Job, is_armour
from engine.games.brigade.model.pieces import Piece, gap, nearest
from engine.games.brigade.model.view import View
from engine.geometry.table import Point, advance

ATTACK_FOUND = 6
"""With this many of the enemy seen of late, it knows where the attack is."""
LEFT_ALONE = 36
LOOKED_AT = 20
"""A ghost this near to a friend has gone."""


def raid(view: View, companies: Companies) -> dict[str, Job]:
    known = [each for each in view.contacts.values() if not each.is_dispersed]
    armed = [each for each in known if _is_armed(each) and each.turn >= view.turn - 2]
    own, jobs = view.force.on_table(), {}
    prey = [each for each in known if not _is_armed(each) and (each.spotted or gap(each.at, own) > LOOKED_AT)]
    for unit, stands in companies.items() if len(armed) >= ATTACK_FOUND else ():
        here = centre(stands)
        if not (is_armour(stands) or leaders(stands)[0].platoon.on_foot) and gap(here, armed) > LEFT_ALONE:
            target = nearest(here, prey)
            place, why = (
                (target.at, f"to hunt {target.id}") if target else (_rear(view, here), "to find the enemy's HQs")
            )
            jobs[unit] = Job(place, why, stops_to_fire=True)
    return jobs


def _is_armed(piece: Piece) -> bool:
    return any(piece.platoon.attack)


def _rear(view: View, here: Point) -> Point:
    """Straight ahead until near the enemy's ground, and then along it towards the middle."""
    table = view.battle.table
    zone = view.battle.armies[view.battle.enemy_of(view.side)].zone or table
    middle = (zone.left + zone.right) / 2, (zone.bottom + zone.top) / 2
    return middle if zone.holds(advance(here, view.army.forward, 15)) else zone.nearest(here)

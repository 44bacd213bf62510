"""The computer's orders for a turn. It says only what must change."""

from random import Random

from engine.games.brigade.computer.artillery import call_for_fire
from engine.games.brigade.computer.attacker import attack
from engine.games.brigade.computer.defender import defend, scout
from engine.games.brigade.model.force import Mission
from engine.games.brigade.model.view import View


def advise(view: View, random: Random) -> list[str]:
    lines = []
    for hq in view.force.hqs.values():
        companies = [each for each in view.force.companies.values() if each.hq == hq.id and view.force.members(each.id)]
        mission = hq.next_mission or hq.mission
        if companies and mission is Mission.ATTACK:
            lines += attack(view, hq, companies, random)
        elif companies and mission is Mission.SCREEN:
            lines += scout(view, companies)
        elif companies:
            lines += defend(view, hq, companies)
    return _merged([*lines, *call_for_fire(view)])


def _merged(orders: list[tuple[str, str]]) -> list[str]:
    """Units with the same order share a line, unless that would put them in formation."""
    lines, shared = [], dict[str, list[str]]()
    for unit, order in orders:
        if order.startswith("move"):
            lines.append(f"{unit} {order}")
        else:
            shared.setdefault(order, []).append(unit)
    return [*lines, *(f"{', '.join(units)} {order}" for order, units in shared.items())]

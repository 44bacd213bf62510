"""ECM, stealth armor, C3 networks, Narc pods and active probes."""

from collections.abc import Iterable

from engine.games.battletech.model.board import Board, distance
from engine.games.battletech.model.combat.sight import Stance, is_clear_underwater, lines_between, sight
from engine.games.battletech.model.designs import Gear, Guidance, Part, Rule
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.view import Table
from engine.geometry.hexes import Hex

ANGEL, WATCHDOG = "Angel ECM", "Watchdog"


def running(mech: Mech, part: Part) -> list[Gear]:
    """Electronics stop with the reactor."""
    return [] if mech.shut_down else [item.gear for item in mech.working(part) if item.gear]


def is_stealthy(mech: Mech) -> bool:
    return mech.design.stealth and not mech.stealth_off and bool(running(mech, Part.ECM))


def jammers(enemies: Iterable[Mech], start: Hex, end: Hex) -> list[Gear]:
    """Their suites that cover any hex of the line. One that runs stealth armor covers nobody."""
    suites = [(each.at, suite) for each in enemies for suite in running(each, Part.ECM) if not is_stealthy(each)]
    line = {start, end}.union(*lines_between(start, end)) if suites and start != end else {start}
    return [suite for at, suite in suites if any(distance(at, place) <= suite.radius for place in line)]


def spotted_range(table: Table, mech: Mech, target: Mech) -> int:
    """From the nearest 'Mech that is linked to this one by C3, or 0."""
    return min((distance(friend.at, target.at) for friend in linked_to(table, mech)), default=0)


def linked_to(table: Table, mech: Mech) -> list[Mech]:
    """C3i units talk to each other. Slaves talk only through their master."""
    if not mech.network or not _is_on_air(mech):
        return []
    enemies = table.enemies(mech.side)
    others = [each for each in table.active(mech.side) if each.network == mech.network and each.id != mech.id]

    def heard_by(hub: Mech) -> list[Mech]:
        return [each for each in others if _is_on_air(each) and not jammers(enemies, hub.at, each.at)]

    if running(mech, Part.C3I) or running(mech, Part.C3_MASTER):
        return heard_by(mech)
    master = next((each for each in heard_by(mech) if running(each, Part.C3_MASTER)), None)
    return heard_by(master) if master else []


def pod_heard(table: Table, mech: Mech, target: Mech) -> Rule | None:
    """The best of this side's pods on the target, unless ECM there drowns it."""
    pods = {pod.improved for pod in target.pods if pod.side == mech.side}
    if not pods or jammers(table.enemies(mech.side), target.at, target.at):
        return None
    return Rule.INARC if any(pods) else Rule.NARC


def wants_pod(table: Table, mech: Mech, target: Mech) -> bool:
    """Whether a pod on the target would be of any use to this side."""
    ammo = (item.ammo for friend in table.active(mech.side) for item in friend.bins())
    is_marked = any(pod.side == mech.side for pod in target.pods)
    return not is_marked and any(each and each.guidance is Guidance.NARC for each in ammo)


def probe_radius(mech: Mech) -> int:
    watchdogs = (suite for suite in running(mech, Part.ECM) if suite.name == WATCHDOG)
    return max((gear.radius for gear in (*running(mech, Part.PROBE), *watchdogs)), default=0)


def finds(board: Board, mech: Mech, hidden: Mech) -> bool:
    """Whether a probe in range has an unjammed line to it, through the air or through the water."""
    here, there = Stance.of(board, mech), Stance.of(board, hidden)
    is_in_line = sight(board, here, there) or is_clear_underwater(board, here, there)
    return bool(is_in_line) and not jammers([hidden], mech.at, hidden.at)


def _is_on_air(mech: Mech) -> bool:
    return not is_stealthy(mech) and any(running(mech, part) for part in (Part.C3_MASTER, Part.C3_SLAVE, Part.C3I))

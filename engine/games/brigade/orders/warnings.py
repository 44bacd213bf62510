"""What a side would regret about its orders, old and new."""

from engine.core.reports.prose import listed
from engine.games.brigade.model.force import WEAPONS, Force, Headquarters, Mission
from engine.games.brigade.model.grid import middle_of_square, square_of
from engine.games.brigade.model.odds import DEGRADED
from engine.games.brigade.model.pace import STEP, closes, leads_home
from engine.games.brigade.model.pieces import Stand
from engine.games.brigade.model.plan import Plan, as_ordered
from engine.games.brigade.model.view import View
from engine.games.brigade.rules.command import fires_dice
from engine.geometry.routes import split_route


def warnings(view: View, plan: Plan) -> list[str]:
    force = as_ordered(view, plan)
    marching = [stand for stand in force.on_table() if stand.route]
    found = []
    if halted := _companies([stand for stand in marching if stand.halted]):
        found.append(f"Halted on contact: {listed(halted)}. To go on, give `{', '.join(halted)} press on`.")
    if pinned := [stand.id for stand in marching if stand.damage >= DEGRADED]:
        found.append(f"Degraded, and so able only to seek cover until rallied: {listed(pinned)}.")
    for hq in force.hqs.values():
        found += _against_mission(view, hq, [stand for stand in marching if stand.hq == hq.id and not stand.halted])
        found += _danger_close(force, hq)
    return found


def _companies(stands: list[Stand]) -> list[str]:
    return list(dict.fromkeys(stand.company for stand in stands))


def _against_mission(view: View, hq: Headquarters, marching: list[Stand]) -> list[str]:
    mission = hq.next_mission or hq.mission
    if mission is Mission.WITHDRAW:
        barred = [stand for stand in marching if not leads_home(view.battle, view.side, stand)]
        rule = "will fall back instead"
    else:
        steps = ((stand, split_route((stand.at, *stand.route), STEP)[0][-1]) for stand in marching)
        barred = [stand for stand, end in steps if closes(stand.at, end, view.spotted)]
        rule = "may not close on a known enemy"
    if not barred or mission is Mission.ATTACK:
        return []
    remedy = "" if hq.is_brigade else f" To change that, give `{hq.id} mission attack`."
    return [f"{listed(_companies(barred))} {rule}, since the mission of {hq.name} is {mission.value}.{remedy}"]


def _danger_close(force: Force, hq: Headquarters) -> list[str]:
    if not (hq.call.square and fires_dice(force, hq)):
        return []
    exposed = [each.id for each in force.on_table() if hq.call.square in map(middle_of_square, (each.at, *each.route))]
    where = f"The {WEAPONS[hq.call.task]} of {hq.id} on {square_of(hq.call.square)}"
    return [f"{where} may hit your own {listed(exposed)}."] if exposed else []

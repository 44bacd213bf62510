"""Command rolls at the start of a turn, and cohesion at its end. Both are their own side's secret."""

from collections.abc import Callable

from engine.core.reports.facts import Deed, News, Weight, Who
from engine.core.reports.prose import counted, listed
from engine.core.umpire import Umpire
from engine.games.brigade.model.force import Force, Headquarters, Mission
from engine.games.brigade.model.odds import roll_hits
from engine.games.brigade.model.pieces import Stand
from engine.games.brigade.rules.transport import passengers

LEADERLESS_DICE = 1


def command_dice(force: Force) -> int:
    brigades = [hq.command for hq in force.hqs.values() if hq.is_brigade and force.is_working(hq)]
    return max(brigades, default=LEADERLESS_DICE)


def cohesion_dice(force: Force, hq: Headquarters) -> int:
    return hq.cohesion if force.is_working(hq) else LEADERLESS_DICE


def change_missions(side: str, force: Force, umpire: Umpire) -> None:
    for hq in force.hqs.values():
        if not (wanted := hq.next_mission):
            continue
        if roll_hits(umpire, "command", hq.id, command_dice(force), side):
            hq.mission, hq.next_mission, hq.broken = wanted, None, False
            text = f"{hq.name} takes up its new mission: {wanted.value}."
        else:
            text = f"The order to {wanted.value} has not reached {hq.name}. It will be sent again next turn."
        umpire.tell(News(text, Weight.MAJOR, f"mission {hq.id}"), (side,))


def strength(force: Force, hq: Headquarters) -> tuple[int, int]:
    """The battalion's platoons left, and at the start."""
    platoons = [stand for stand in force.stands.values() if stand.hq == hq.id and stand.id != hq.id]
    return sum(not stand.is_dispersed for stand in platoons), len(platoons)


def roll_cohesion(side: str, force: Force, umpire: Umpire, who: Callable[[Stand], Who]) -> None:
    for hq in force.hqs.values():
        left, full = strength(force, hq)
        shaken = 0 < left <= full / 2 and not hq.broken
        damaged = [stand for stand in force.living() if stand.hq == hq.id and stand.damage]
        if not (damaged or shaken):
            continue
        score = roll_hits(umpire, "cohesion", hq.id, cohesion_dice(force, hq), side)
        rallied = _rally(force, damaged, score)
        names = listed(f"{stand.id} ({stand.condition})" for stand in rallied)
        effect = f"It rallies {names}" if rallied else "Nobody rallies"
        facts = (Deed(who(stand), "rallies") for stand in rallied)
        umpire.confide((side,), f"Cohesion of {hq.name}: {counted(score, 'hit')}. {effect}.", *facts)
        if shaken and not score:
            hq.mission, hq.next_mission, hq.broken, force.has_news = Mission.WITHDRAW, None, True, True
            text = f"{hq.name} is down to {left} of {full} platoons, and breaks: it withdraws."
            umpire.tell(News(text, Weight.MAJOR), (side,))


def _rally(force: Force, damaged: list[Stand], levels: int) -> list[Stand]:
    """The worst hurt come first. A carrier and the infantry aboard it recover together."""
    rallied = {}
    for _ in range(levels):
        worst = max(damaged, key=lambda stand: (stand.damage, not stand.aboard), default=None)
        if worst and worst.damage:
            rallied[worst.id] = worst
            for stand in (worst, *passengers(force, worst)):
                stand.damage = max(stand.damage - 1, 0)
    return list(rallied.values())


def fires_dice(force: Force, hq: Headquarters) -> int:
    return hq.fires + hq.has_priority if hq.fires and force.is_working(hq) else 0

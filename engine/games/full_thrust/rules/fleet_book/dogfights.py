"""Fighters against fighters, and screens against salvoes."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from engine.core.reports.facts import Deed, Harm, Weight
from engine.core.reports.prose import counted
from engine.core.umpire import Umpire
from engine.games.full_thrust.model.fleet_book.defences import FULL_ROW, SIXES_ROW, WEAK_ROW, row_against
from engine.games.full_thrust.model.fleet_book.fighters import BOMBERS, REACH, WAVE, is_spent, nearest
from engine.games.full_thrust.model.fleet_book.salvoes import MISSILES
from engine.games.full_thrust.model.plan import Duty, Mission, Policy
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.units import FighterGroup, Marker
from engine.games.full_thrust.rules.dice import throw
from engine.games.full_thrust.rules.fleet_book.runs import Policies, Run, lose_group, shoot_down
from engine.games.full_thrust.rules.report import who_flies
from engine.geometry.table import within


class Melee:
    def __init__(self, state: State, missions: Mapping[str, Mission], is_on: Policies, umpire: Umpire) -> None:
        self._state, self._is_on, self._umpire = state, is_on, umpire
        self.fought: set[str] = set()
        """The groups that have been in any combat."""
        self._runs: dict[str, Run] = {}
        self._hunts: dict[str, FighterGroup] = {}
        self._screens: dict[str, list[FighterGroup]] = defaultdict(list)
        self._assailants: dict[str, list[FighterGroup]] = defaultdict(list)
        self._ships, self._groups = {ship.id: ship for ship in state.afloat()}, {g.id: g for g in state.airborne()}
        for group in self._groups.values():
            if group.id in missions and group.endurance:
                self._take_station(group, missions[group.id])

    def fight(self) -> list[Run]:
        """Returns the runs of the groups that get through."""
        for unit in self._assailants:
            if unit in self._runs and not self._is_on(unit, self._groups[unit].side, Policy.PRESS_ON):
                del self._runs[unit]
        self._pair_off_screens()
        replies = {
            unit: min(assailants, key=lambda each: (-each.strength, each.number))
            for unit, assailants in self._assailants.items()
            if unit not in self._runs
        }
        shots = [
            (self._groups[unit], foe, self._groups[unit].strength) for unit, foe in (replies | self._hunts).items()
        ]
        for group, foe, dice in shots:
            shoot_down(self._state, group, foe, self._kills(group, foe, dice), self._umpire)
        self._hold_back_surplus()
        self.fought |= {*self._hunts, *self._assailants, *self._runs}
        return [run for unit, run in self._runs.items() if self._groups[unit].strength]

    def screen_against(self, runs: list[Run]) -> None:
        """A screen that had no dogfight fires at one salvo: the one with the fewest groups on it so far."""
        met: Counter[Run] = Counter()
        for ship, screens in self._screens.items():
            salvoes = [run for run in runs if run.target.id == ship and isinstance(run.attacker, Marker)]
            for group in screens if salvoes else ():
                if group.id not in self.fought and group.design.type not in BOMBERS:
                    met[run := min(salvoes, key=met.__getitem__)] += 1
                    self._meet_salvo(group, run)

    def _take_station(self, group: FighterGroup, mission: Mission) -> None:
        ship, quarry = self._ships.get(mission.target), self._groups.get(mission.target)
        if mission.duty is Duty.SCREEN and ship and within(group.at, ship.at, REACH):
            self._screens[ship.id].append(group)
        elif mission.duty is Duty.ATTACK and not is_spent(group):
            enemies = (each for each in self._ships.values() if each.side != group.side)
            if target := ship if ship and within(group.at, ship.at, REACH) else nearest(group.at, enemies, REACH):
                self._runs[group.id] = Run(group, target)
            else:
                self._report_idle(group, ship.name if ship else "")
        elif mission.duty is Duty.INTERCEPT:
            foes = (each for each in self._groups.values() if each.side != group.side)
            if foe := quarry if quarry and within(group.at, quarry.at, REACH) else nearest(group.at, foes, REACH):
                self._hunts[group.id] = foe
                self._assailants[foe.id].append(group)
            else:
                self._report_idle(group, quarry.id if quarry else "")

    def _report_idle(self, group: FighterGroup, target: str) -> None:
        what = f"is still on its way to {target}" if target else f"finds no target within {REACH}″"
        self._umpire.tell(Deed(who_flies(self._state, group), what, Weight.MINOR, topic="mission"), (group.side,))

    def _pair_off_screens(self) -> None:
        """Each screen that is not already being intercepted stops one attacker. Torpedo groups are the last taken."""
        for ship, screens in self._screens.items():
            attackers = [self._groups[unit] for unit, run in self._runs.items() if run.target.id == ship]
            attackers.sort(key=lambda group: group.design.type == "torpedo")
            free = [screen for screen in screens if screen.id not in self._assailants]
            for attacker, screen in zip(attackers, free, strict=False):
                self._assailants[attacker.id].append(screen)
                self._assailants[screen.id].append(attacker)
                del self._runs[attacker.id]

    def _hold_back_surplus(self) -> None:
        """Only one wave of standard groups goes in at a ship: the larger ones, then the lower numbers."""
        waves: Counter[tuple[str, str]] = Counter()
        groups = (group for unit in self._runs if (group := self._groups[unit]).design.type not in BOMBERS)
        for group in sorted(groups, key=lambda each: (-each.strength, each.number)):
            target = self._runs[group.id].target
            waves[group.side, target.id] += bool(group.strength)
            if group.strength and waves[group.side, target.id] > WAVE:
                del self._runs[group.id]
                what = f"waits, as only {WAVE} standard groups may attack {target.name} at once"
                self._umpire.tell(Deed(who_flies(self._state, group), what, topic="mission"), (group.side,))

    def _kills(self, group: FighterGroup, foe: FighterGroup, dice: int) -> int:
        if group.design.type in BOMBERS or not group.endurance:
            return sum(throw(self._umpire, "dogfight", group, dice, SIXES_ROW))
        bonus = int(group.design.type == "interceptor")
        return sum(throw(self._umpire, "dogfight", group, dice, row_against(foe), bonus, FULL_ROW))

    def _meet_salvo(self, group: FighterGroup, run: Run) -> None:
        """For each missile that it kills, a 6 loses it a fighter."""
        umpire, unit = self._umpire, who_flies(self._state, group)
        kills = min(MISSILES - run.kills, sum(throw(umpire, "screen", group, group.strength, WEAK_ROW, 0, WEAK_ROW)))
        blasts = umpire.roll("missile blast", group.id, kills, needs="6", hurts=group.side) if kills else ()
        losses = min(group.strength, blasts.count(6))
        run.kills, group.strength = run.kills + kills, group.strength - losses
        self.fought.add(group.id)
        umpire.announce(
            f"{group.id} shoots down {counted(kills, 'missile')} of {run.attacker.id}.",
            *([Deed(unit, f"shoots down {counted(kills, 'missile')}", Weight.MINOR)] if kills else []),
            *([Harm(unit, f"loses {counted(losses, 'fighter')} to missile blasts", losses)] if losses else []),
        )
        if not group.strength:
            lose_group(self._state, group, umpire, "wiped out")

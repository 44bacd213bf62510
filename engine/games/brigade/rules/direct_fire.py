"""Direct fire, from the highest Initiative down. Damage bites once all stands of one Initiative have fired."""

from engine.core.reports.facts import News, Weight
from engine.core.reports.prose import listed
from engine.games.brigade.model.force import Shot, Task
from engine.games.brigade.model.odds import chances
from engine.games.brigade.model.pieces import Contact, Exchanged
from engine.games.brigade.model.state import State
from engine.games.brigade.model.table.grid import square_of
from engine.games.brigade.model.table.sight import sight_range
from engine.games.brigade.rules.damage import effect_on, inflict, mark, roll_attack
from engine.games.brigade.rules.modifiers import attack_value, defence_value, is_flanked
from engine.games.brigade.rules.mortars import Support
from engine.games.brigade.rules.report import Report
from engine.games.brigade.rules.spotting import spot
from engine.games.brigade.rules.targeting import MOST_DICE, allot
from engine.games.brigade.rules.volleys import Volley, record_volley, tell_silence
from engine.geometry.table import bearing, within


def exchange_fire(state: State, supports: dict[str, Support], report: Report) -> None:
    firefight = _Firefight(state, supports, report)
    initiatives = {stand.platoon.initiative for force in state.forces.values() for stand in force.on_table()}
    for initiative in sorted(initiatives, reverse=True):
        firefight.play(initiative)
    firefight.finish()


class _Firefight:
    def __init__(self, state: State, supports: dict[str, Support], report: Report) -> None:
        self.state, self.battle, self.supports = state, state.battle, supports
        self.report, self.umpire = report, report.umpire
        self.in_sight: dict[str, list[Contact]] = {}
        """For each stand, its side's contacts when its turn to fire came."""
        self.volleys: list[Volley] = []
        self.in_the_open: dict[str, Exchanged] = {}

    def play(self, initiative: int) -> None:
        state = self.state
        volleys = [volley for side in state.forces for volley in self._declare(side, initiative)]
        for side, force in state.forces.items():
            if firers := [firer for volley in volleys if volley.side == side for firer in volley.firers]:
                force.has_news = True
                for firer in firers:
                    firer.fired_on_turn, firer.gone_to_ground = state.turn, False
                spot(state, self.battle.enemy_of(side), firers)
        for volley in volleys:
            self._fire(volley)
        for volley in volleys:
            if self.umpire.keeps_log:
                record_volley(self.report, volley, self.in_the_open)
                if volley.is_open:
                    mark(self.in_the_open[volley.target.id], volley.levels)
            inflict(state, self.battle.enemy_of(volley.side), volley.target, volley.levels)
        self.volleys += volleys

    def finish(self) -> None:
        for volley in self.volleys:
            for firer in volley.firers:
                if firer.facing is None and not firer.is_dispersed:
                    firer.heading = round(bearing(firer.at, volley.target.at), 1)
        if not self.umpire.keeps_log:
            return
        common = self.state.common
        common.pieces = list(self.in_the_open.values())
        common.wrecks += [piece for piece in common.pieces if piece.is_dispersed]
        self.report.tell("Direct fire")
        if not common.shots:
            text = f"No direct fire was exchanged in turn {self.state.turn}."
            self.umpire.tell_onlookers(text, News(text, Weight.MINOR, "quiet"))
        for side in self.state.forces:
            tell_silence(self.report, side, self.in_sight)

    def _declare(self, side: str, initiative: int) -> list[Volley]:
        """In order of place, since the order of a roster or of contacts would give a secret away."""
        state = self.state
        firers = [stand for stand in state.forces[side].on_table() if stand.platoon.initiative == initiative]
        enemy = state.forces[self.battle.enemy_of(side)].stands
        behind = {contact.id: enemy[unit] for unit, contact in state.contacts[side].items() if contact.spotted}
        volleys, spotted = [], state.spotted_by(side)
        self.in_sight |= {stand.id: spotted for stand in firers}
        for contact, stands in allot(self.battle, firers, spotted).items():
            stands.sort(key=lambda stand: stand.at)
            pools = [stands] if self.battle.options.dice.pools else [[stand] for stand in stands]
            volleys += [Volley(side, pool, behind[contact]) for pool in pools]
        return sorted(volleys, key=lambda volley: (volley.target.at, volley.firers[0].at))

    def _fire(self, volley: Volley) -> None:
        target, enemy = volley.target, self.battle.enemy_of(volley.side)
        reach = sight_range(self.battle, target, hidden=False)
        is_open = volley.is_open = all(within(firer.at, target.at, reach) for firer in volley.firers)
        attacks = [
            attack_value(
                firer,
                target,
                moved=bool(firer.trail),
                supported=target.platoon.on_foot and self.supports[volley.side].claim(firer, Task.SUPPORT),
            )
            for firer in volley.firers
        ]
        dice = [(firer.at, attack.total) for firer, attack in zip(volley.firers, attacks, strict=True)]
        smoke = self.supports[enemy].claim(target, Task.SMOKE)
        volley.is_on_flank, attack = is_flanked(target, dice), sum(count for _, count in dice)
        defence = defence_value(target, flanked=volley.is_on_flank, smoke=smoke)
        volley.chance = 1 - chances(self.battle.options.dice, min(attack, MOST_DICE), defence.total)[0]
        if not self.umpire.keeps_log:
            # The dice go by the target alone, so that two imagined games share their luck wherever it stands.
            volley.levels, _ = roll_attack(self.umpire, self.battle, enemy, target.id, attack, defence.total)
            return
        label = f"{square_of(volley.firers[0].at)} on {square_of(target.at)}" if is_open else target.id
        volley.levels, working = roll_attack(self.umpire, self.battle, enemy, label, attack, defence.total)
        result = f"{working}, {effect_on(target, volley.levels)}"
        if is_open:
            self._announce(volley, f"attack {' + '.join(map(str, attacks))}, defence {defence}: {result}")
        else:
            self._confide(volley, f"attack {attack}, defence {defence}: {result}")
        shots = self.state.common.shots if is_open else self.state.forces[volley.side].shots
        shots += [Shot(volley.side, firer.at, target.at, volley.levels > 0) for firer in volley.firers]

    def _announce(self, volley: Volley, working: str) -> None:
        enemy, armies = self.battle.enemy_of(volley.side), self.battle.armies
        firers = listed(firer.sighting for firer in volley.firers)
        self.umpire.announce(f"{armies[volley.side].name}: {firers} on {volley.target.sighting}: {working}.")
        for side, stand in (*((volley.side, firer) for firer in volley.firers), (enemy, volley.target)):
            piece = Exchanged(side=side, platoon=stand.platoon, at=stand.at, heading=stand.heading)
            self.in_the_open.setdefault(stand.id, piece).damage = stand.damage

    def _confide(self, volley: Volley, working: str) -> None:
        enemy, contact = self.battle.enemy_of(volley.side), self.state.contacts[volley.side][volley.target.id]
        self.umpire.confide((enemy,), f"Fire out of the dark on {volley.target.id}: {working}.")
        result = effect_on(contact, volley.levels)
        self.umpire.confide((volley.side,), f"{listed(firer.id for firer in volley.firers)} on {contact.id}: {result}.")

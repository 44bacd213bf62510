"""Direct fire, from the highest Initiative down. Damage bites once all stands of one Initiative have fired."""

from msgspec import Struct

from engine.core.reports.prose import listed
from engine.core.umpire import Umpire
from engine.games.brigade.model.force import Shot, Task
from engine.games.brigade.model.pieces import Exchanged, Stand
from engine.games.brigade.model.state import State
from engine.games.brigade.model.table.grid import square_of
from engine.games.brigade.model.table.sight import sight_range
from engine.games.brigade.rules.damage import effect_on, inflict, mark, roll_attack
from engine.games.brigade.rules.modifiers import attack_value, defence_value, is_flanked
from engine.games.brigade.rules.mortars import Support
from engine.games.brigade.rules.spotting import spot
from engine.games.brigade.rules.targeting import allot
from engine.geometry.table import bearing, within


class Volley(Struct):
    side: str
    firers: list[Stand]
    target: Stand
    levels: int = 0


def exchange_fire(state: State, supports: dict[str, Support], umpire: Umpire) -> None:
    firefight = _Firefight(state, supports, umpire)
    initiatives = {stand.platoon.initiative for force in state.forces.values() for stand in force.on_table()}
    for initiative in sorted(initiatives, reverse=True):
        firefight.play(initiative)
    firefight.finish()


class _Firefight:
    def __init__(self, state: State, supports: dict[str, Support], umpire: Umpire) -> None:
        self.state, self.battle, self.supports, self.umpire = state, state.battle, supports, umpire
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
        open_volleys = [volley for volley in volleys if self._fire(volley)]
        for volley in volleys:
            inflict(state, self.battle.enemy_of(volley.side), volley.target, volley.levels)
        for volley in open_volleys:
            mark(self.in_the_open[volley.target.id], volley.levels)
        self.volleys += volleys

    def finish(self) -> None:
        for volley in self.volleys:
            for firer in volley.firers:
                if firer.facing is None and not firer.is_dispersed:
                    firer.heading = round(bearing(firer.at, volley.target.at), 1)
        common = self.state.common
        common.pieces = list(self.in_the_open.values())
        common.wrecks += [piece for piece in common.pieces if piece.is_dispersed]

    def _declare(self, side: str, initiative: int) -> list[Volley]:
        """In order of place, since the order of a roster or of contacts would give a secret away."""
        state = self.state
        firers = [stand for stand in state.forces[side].on_table() if stand.platoon.initiative == initiative]
        enemy = state.forces[self.battle.enemy_of(side)].stands
        behind = {contact.id: enemy[unit] for unit, contact in state.contacts[side].items() if contact.spotted}
        volleys = []
        for contact, stands in allot(self.battle, firers, state.spotted_by(side)).items():
            stands.sort(key=lambda stand: stand.at)
            pools = [stands] if self.battle.options.dice.pools else [[stand] for stand in stands]
            volleys += [Volley(side, pool, behind[contact]) for pool in pools]
        return sorted(volleys, key=lambda volley: (volley.target.at, volley.firers[0].at))

    def _fire(self, volley: Volley) -> bool:
        """Returns whether the target saw all its attackers, which makes the shot common knowledge."""
        target, enemy = volley.target, self.battle.enemy_of(volley.side)
        reach = sight_range(self.battle, target, hidden=False)
        is_open = all(within(firer.at, target.at, reach) for firer in volley.firers)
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
        defence = defence_value(target, flanked=is_flanked(target, dice), smoke=smoke)
        attack = sum(count for _, count in dice)
        label = f"{square_of(volley.firers[0].at)} on {square_of(target.at)}" if is_open else target.id
        volley.levels, working = roll_attack(self.umpire, self.battle, enemy, label, attack, defence.total)
        result = f"{working}, {effect_on(target, volley.levels)}"
        if is_open:
            self._announce(volley, f"attack {' + '.join(map(str, attacks))}, defence {defence}: {result}")
        else:
            self._confide(volley, f"attack {attack}, defence {defence}: {result}")
        shots = self.state.common.shots if is_open else self.state.forces[volley.side].shots
        shots += [Shot(volley.side, firer.at, target.at, volley.levels > 0) for firer in volley.firers]
        return is_open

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

"""Records a turn's fire as facts for each viewer, in its own terms: a side by its own ids, and the public by place."""

from collections import defaultdict

from msgspec import Struct

from engine.core.reports.facts import Attack, Deed, Fact, Harm, Loss, Weight, Who
from engine.core.reports.prose import listed, plural_of
from engine.core.umpire import Umpire
from engine.games.brigade.model.force import Force
from engine.games.brigade.model.odds import DISPERSED
from engine.games.brigade.model.pieces import Contact, Piece, Stand
from engine.games.brigade.model.platoons import Arm
from engine.games.brigade.model.state import State
from engine.games.brigade.model.table.places import area_text, region_text
from engine.games.brigade.rules.damage import effect_on
from engine.games.brigade.rules.transport import passengers

_GROUPS = {
    Arm.ARMOUR: "tanks",
    Arm.CARRIER: "carriers",
    Arm.INFANTRY: "infantry",
    Arm.RECON: "scouts",
    Arm.ANTI_TANK: "anti-tank stands",
    Arm.HQ: "HQs",
}


class Blow(Struct, frozen=True):
    """One attack as one viewer knows it. Several who pool their dice make one."""

    by: list[Who | None]
    levels: int
    weapon: str = ""
    chance: float | None = None


def who(state: State, side: str, piece: Piece, *, placed: bool = True) -> Who:
    """One of that side's stands, as its owner, its enemy or the public knows it."""
    kind = "infantry" if piece.platoon.on_foot else piece.platoon.name
    if isinstance(piece, Stand) and piece.id in state.forces[side].hqs:
        return company_who(state.forces[side], side, piece.id, piece)
    if isinstance(piece, Stand | Contact):
        return Who(piece.id, f"{kind} {piece.id}", side, piece.at, _GROUPS[piece.platoon.arm])
    name = f"{kind} at {area_text(state.battle, piece.at)}" if placed else kind
    return Who("", name, side, piece.at, plural_of(kind))


def company_who(force: Force, side: str, unit: str, stand: Piece | None = None) -> Who:
    """A company or an HQ, as its owner knows it, at the place of one of its stands."""
    if unit in force.hqs:
        return Who(unit, f"{force.hqs[unit].name} HQ", side, stand.at if stand else None, "HQs")
    name = force.companies[unit].name
    return Who(unit, name if name == unit else f"{name} ({unit})", side, stand.at if stand else None, "companies")


class Report:
    """Call `strikes` and its like before the damage is marked, and `tell` when a step of the turn is over."""

    def __init__(self, state: State, umpire: Umpire) -> None:
        self.state, self.umpire = state, umpire
        self._facts: dict[str | None, list[Fact]] = defaultdict(list)
        self._known = {side: {each.id for each in found.values()} for side, found in state.contacts.items()}
        self._in_sight = {side: {each.id for each in state.spotted_by(side)} for side in state.forces}

    def add(self, viewer: str | None, fact: Fact) -> None:
        self._facts[viewer].append(fact)

    def strikes(self, viewer: str | None, side: str, piece: Piece, blow: Blow) -> None:
        """The first attacker carries the damage and the chance, so that the writer's sums come out right."""
        target, taken = who(self.state, side, piece), min(blow.levels, DISPERSED - piece.damage)
        result, rest = effect_on(piece, blow.levels) if blow.levels else "", None if blow.chance is None else 0.0
        for index, by in enumerate(blow.by):
            damage, chance = (0, rest) if index else (taken, blow.chance and round(blow.chance, 4))
            self.add(viewer, Attack(by, target, damage, blow.weapon, chance, result=result))
        if taken and piece.damage + taken == DISPERSED:
            self.add(viewer, Loss(target, "dispersed"))

    def strikes_own(self, side: str, stand: Stand, blow: Blow) -> None:
        """Only its owner knows who was aboard."""
        self.strikes(side, side, stand, blow)
        for rider in passengers(self.state.forces[side], stand) if blow.levels else ():
            unit = Who(rider.id, f"mounted infantry {rider.id}", side, group=_GROUPS[Arm.INFANTRY])
            # It counts as the least of hits, so that it is told after its carrier's.
            if max(stand.damage, rider.damage) + blow.levels < DISPERSED:
                self.add(side, Harm(unit, "shares its carrier's damage", 1, Weight.MINOR))
            else:
                self._facts[side] += [
                    Attack(by, unit, int(not at), result="dispersed") for at, by in enumerate(blow.by)
                ]
                self.add(side, Loss(unit, "dispersed"))

    def tell(self, step: str) -> None:
        """What each side has newly seen comes first, since it explains the fire."""
        for viewer in (None, *self.state.forces):
            if viewer:
                self.tell_sightings(viewer)
            if facts := self._facts.pop(viewer, None):
                hits = {each.target.name: each.result for each in facts if isinstance(each, Attack) and each.result}
                text = f"{step}: {listed(f'{name} {result}' for name, result in hits.items()) or 'no damage is seen'}."
                if viewer:
                    self.umpire.confide((viewer,), text, *facts)
                else:
                    self.umpire.tell_onlookers(text, *facts)

    def tell_sightings(self, side: str) -> None:
        state, enemy = self.state, self.state.battle.enemy_of(side)
        seen = (each for each in state.contacts[side].values() if each.turn == state.turn)
        if not (fresh := [each for each in seen if each.id not in self._in_sight[side]]):
            return
        self._in_sight[side] |= {each.id for each in fresh}
        state.forces[side].has_news = True
        facts = [
            Deed(who(state, enemy, each), "is seen again", Weight.MINOR, "sight")
            if each.id in self._known[side]
            else Deed(who(state, enemy, each), f"is spotted {region_text(state.battle, each.at)}", Weight.LEAD)
            for each in fresh
        ]
        self.umpire.confide((side,), f"Spotted: {listed(f'{each.id} {each.sighting}' for each in fresh)}.", *facts)

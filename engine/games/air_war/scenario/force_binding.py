"""Lets a side bring its aircraft and guns to a battle, and counts those that come back. These are house rules."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from msgspec.structs import asdict, replace

from engine.core.forces.contract import Forces, Work
from engine.core.forces.members import Member
from engine.core.reports.prose import counted
from engine.core.scenario.schema import Scenario
from engine.games.air_war.model.board import Stage
from engine.games.air_war.model.designs import Design
from engine.games.air_war.model.forces import completed, new_units
from engine.games.air_war.model.pieces import Piece, Status
from engine.games.air_war.model.state import State
from engine.games.air_war.scenario.fielding import Card, card_of, design_of, fault_in
from engine.games.air_war.scenario.setup import battle_of, opening_position

PICK = 6
"""The price of a pick, which one, two or three units can share."""


class Squadrons(Forces[State]):
    points = "supplies"
    is_advertised = changes_sides = False

    def room(self, scenario: Scenario, side: str) -> int:
        force = battle_of(scenario)[0].forces[side]
        return 0 if force.fixed else force.picks * max(design.per_pick for design in force.designs)

    def priced(self, member: Member) -> Member:
        return _with_card(member, card_of(member))

    def priced_for(self, scenario: Scenario, member: Member) -> Member:
        design = design_of(member, _designs_in(scenario))
        return _member(design, member) if design else self.priced(member)

    def measure(self, members: Sequence[Member]) -> str:
        prices = Counter((member.design, member.price) for member in members)
        return counted(sum(-(-price * number // PICK) for (_, price), number in prices.items()), "pick")

    def designs(self, scenario: Scenario) -> list[Member]:
        return [_member(design) for design in _designs_in(scenario)]

    def designs_for(self, scenario: Scenario, side: str) -> list[Member]:
        return [_member(design) for design in _designs_in(scenario, side)]

    def drawn(self, scenario: Scenario, side: str, random: Random) -> list[Member]:
        """Whole picks in any order, for as long as the limits allow."""
        force = battle_of(scenario)[0].forces[side]
        picks = random.sample(force.designs * force.picks, len(force.designs) * force.picks)
        return self.that_fit(scenario, side, [_member(design) for design in picks for _ in range(design.per_pick)])

    def that_fit(self, scenario: Scenario, side: str, members: Sequence[Member]) -> list[Member]:
        battle, kept = battle_of(scenario)[0], list[Member]()
        # An aircraft goes first, since guns alone are no force.
        first = next((at for at, member in enumerate(members) if not fault_in(battle, side, [member])), 0)
        for member in (*members[first : first + 1], *members[:first], *members[first + 1 :]):
            kept += [] if fault_in(battle, side, [*kept, member]) else [member]
        return kept

    def work(self, member: Member) -> list[Work]:
        new = replace(member, lost=False)
        return [Work("replace", "replace", f"A new {member.design}", member.price, new)] if member.lost else []

    def listed(self, scenario: Scenario, side: str) -> list[Member]:
        state = opening_position(replace(scenario, forces={}))
        pieces = new_units(state, side, completed(state.battle, side, {})).values()
        return [replace(_member(piece.design), key=piece.id) for piece in pieces]

    def unit_ids(self, scenario: Scenario, state: State, side: str) -> dict[str, tuple[str, ...]]:
        return {key: (piece.id,) for key, piece in _pieces(scenario, state, side).items()}

    def survivors(self, scenario: Scenario, state: State, side: str) -> list[Member]:
        """Disruption does not last. A unit that a GM removed comes back as it went."""
        if state.stage is Stage.FORCES:
            return list(scenario.forces.get(side) or self.listed(scenario, side))
        members = {member.key: member for member in scenario.forces.get(side, ())}
        for key, piece in _pieces(scenario, state, side).items():
            is_lost = piece.status is Status.DESTROYED or piece.is_doomed
            members[key] = replace(_member(piece.design, members.get(key)), key=key, lost=is_lost)
        return list(members.values())


def _designs_in(scenario: Scenario, side: str = "") -> list[Design]:
    forces = battle_of(scenario)[0].forces
    return [design for each, force in forces.items() if side in ("", each) for design in force.designs]


def _member(design: Design, member: Member | None = None) -> Member:
    return _with_card(member or Member(name=design.name), Card(design.name, design.per_pick))


def _with_card(member: Member, card: Card) -> Member:
    return replace(member, design=card.type, price=PICK // card.per_pick, year=0, condition="", data=asdict(card))


def _pieces(scenario: Scenario, state: State, side: str) -> dict[str, Piece]:
    """By key. A reserve's or a GM's unit gets one that no member of a brought force has."""
    members = scenario.forces.get(side, ())
    spare = "R" * (1 + max((len(each.key) - len(each.key.lstrip("R")) for each in members), default=-1))
    own = (piece for piece in (*state.brought, *state.every_piece()) if piece.side == side and not piece.is_town)
    return {piece.key or spare + piece.id: piece for piece in own}

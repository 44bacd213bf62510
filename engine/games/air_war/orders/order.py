"""One order while it is being read."""

from msgspec import Struct

from engine.core.commands.names import Names
from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.core.reports.prose import backticked
from engine.games.air_war.model.flight import distance
from engine.games.air_war.model.pieces import Piece, Status
from engine.games.air_war.model.plan import Plan
from engine.games.air_war.model.view import View
from engine.games.air_war.orders.vocabulary import JOINERS, LONGEST_NAME, group_names, read_hex, verb_of
from engine.geometry.hexes import Axial

MOST_TARGETS = 12


class Order(Struct):
    view: View
    plan: Plan
    words: Words
    pieces: dict[str, Piece]
    """As the plan leaves them: with its reinforcements, and its towns."""
    names: Names
    units: list[Piece]
    by_group: set[str]
    attackers: list[str] = []
    """Those that this same order has just told to attack."""

    def those(self, able: list[Piece], reason: str) -> list[Piece]:
        """A group's members that cannot obey are left out, but a unit that was named must be able to."""
        ids = {unit.id for unit in able}
        for unit in self.units:
            if unit.id not in ids and (unit.id not in self.by_group or not able):
                raise OrderError(f"{unit.id} {reason}")
        return able

    def aircraft(self) -> list[Piece]:
        return self.those([unit for unit in self.units if unit.flies], "is a gun, and never moves.")

    def take_place(self) -> Axial:
        """A hex, or the name of a unit or town that is on the map."""
        self.words.accept("hex")
        if not self.words or self.words.peek().lstrip("+-")[:1].isdigit():
            return read_hex(self.view.battle, self.words.take())
        typed = self.words.take_while(lambda word: word not in (*JOINERS, "facing") and not verb_of(word))
        piece = self.pieces.get(self.names.one(" ".join(typed))) if typed else None
        if not piece or not piece.is_town:
            raise OrderError("Give a hex, as in `0508`, or the name of a town.")
        return piece.at

    def take_targets(self, side: str) -> tuple[str, ...]:
        """Ids and groups of one side, by priority."""
        self.words.accept("at", "on")
        typed = self.words.take_while(lambda word: not verb_of(word))
        groups, targets = group_names(self.view.battle, side), []
        while typed:
            if typed[0] in (*JOINERS, "the"):
                del typed[0]
                continue
            if "".join(typed[:2]).upper() in self.pieces:
                typed[:2] = ["".join(typed[:2])]
            length = self.names.leading(typed)
            keys = {span: "".join(typed[:span]).removesuffix("s") for span in range(LONGEST_NAME, length, -1)}
            if span := next((span for span, key in keys.items() if key in groups), 0):
                targets.append(groups[keys[span]])
            else:
                span = length or 1
                targets.append(self._target(typed[:span], side).id)
            del typed[:span]
        if len(targets) > MOST_TARGETS:
            raise OrderError(f"List {MOST_TARGETS} targets at most, or name a group.")
        return tuple(dict.fromkeys(targets))

    def _target(self, typed: list[str], side: str) -> Piece:
        battle = self.view.battle
        if battle.grid.parse(typed[0]) and typed[0] not in self.pieces:
            at = read_hex(battle, typed[0])
            nearest = min(self.view.towns(), key=lambda town: distance(town.at, at))
            raise OrderError(f"There is no town at {typed[0]}. The nearest is {nearest.name}, at `{nearest.id}`.")
        if typed[0] in ("except", "but", "not"):
            raise OrderError("A list of targets has no exceptions. Name those that you want, the most wanted first.")
        found = self.names.select(typed, ())
        if found[0].by_group:
            groups = backticked(dict.fromkeys(group_names(battle, side).values()), "or")
            raise OrderError(f"“{' '.join(typed)}” is not a group of {battle.names[side]}. Name a unit, or {groups}.")
        piece = self.pieces.get(found[0].id)
        if not piece or piece.side != side:
            raise OrderError(f"{found[0].id} is not a unit of {battle.names[side]}. Put a `;` between two orders.")
        if piece.status is Status.DESTROYED:
            raise OrderError(f"{piece.call_sign} has been destroyed.")
        return piece

"""Hiding under water, in a scenario where nothing floods and no shot reaches there."""

from functools import cached_property

from engine.games.battletech.computer.aims import still_counts
from engine.games.battletech.computer.course import Course, Option
from engine.games.battletech.model import river
from engine.games.battletech.model.board import ahead, distance
from engine.games.battletech.model.designs import Part
from engine.games.battletech.model.mech import Mech, Mode
from engine.games.battletech.model.movement.reach import Landing, landings
from engine.games.battletech.model.plan import Move
from engine.games.battletech.model.view import View
from engine.geometry.hexes import Hex

HASTE, A_TURN = 3, 25
"""For each hex nearer to the bottom of the river, and for each turn sooner under water."""


def is_safe_below(view: View, mech: Mech) -> bool:
    specials = view.battle.specials
    return specials.no_fire_underwater and specials.no_hull_breaches and not mech.hits(Part.LIFE_SUPPORT)


def places_to_duck(view: View, mech: Mech) -> list[Landing]:
    """The shallows that it can walk to with an MP left for lying down."""
    return [
        each
        for each in landings(view, mech, mech.walk_mp - 1, (Mode.WALK,), careful=True)
        if view.board.cells[each.at].layer(each.aloft).depth == river.SHALLOWS
        and (not mech.prone if each.at == mech.at else not view.holder(each.at))
    ]


def should_dive(view: View, mech: Mech) -> bool:
    """Once nobody is left to stop, an ambusher has only to survive. It stays up to finish a last enemy."""
    way_out, enemies = view.battle.breakthrough, view.enemies(mech.side)
    if not way_out or way_out.side == mech.side or not is_safe_below(view, mech):
        return False
    return len(enemies) > 1 and not any(still_counts(view, each) for each in enemies) and bool(_river_bed(view))


class Dive(Course):
    """A course for the bottom of the river."""

    @cached_property
    def _bed(self) -> list[Hex]:
        return _river_bed(self.view)

    def gain(self, landing: Landing) -> float:
        return -HASTE * min(distance(landing.at, place) for place in self._bed)

    def delay(self, landing: Landing, facing: int) -> float:
        """It cannot back down the bank, nor turn and step off it in one move."""
        if self.cell(landing).depth >= river.BANK:
            return 0
        next_cell = self.view.board.cells.get(ahead(landing.at, facing))
        return A_TURN * (1 if next_cell and next_cell.depth >= river.BANK else 2)

    def detour(self, best: Move, choices: int, *, has_shot: bool) -> Option | None:
        return None

    def why(self, landing: Landing, victim: Mech | None, *, is_behind: bool) -> str:
        return super().why(landing, victim, is_behind=is_behind) if victim else "it has only to survive now"


def _river_bed(view: View) -> list[Hex]:
    return [place for place, cell in view.board.cells.items() if cell.depth >= river.BOTTOM]

"""The computer's book of set-ups for an ambush: where to hide, and how to march on."""

from random import Random

from engine.core.computer.advice import Tip
from engine.games.battletech.computer.habits import Habits
from engine.games.battletech.model.board import label
from engine.games.battletech.model.movement.costs import MoveCosts
from engine.games.battletech.model.movement.forecast import entry_hexes, intended
from engine.games.battletech.model.plan import LEAVE
from engine.games.battletech.model.view import View

FORMATIONS = {
    "to take the shortest way, close together": (0, 1),
    "to march a little south of the obvious way": (1, 1),
    "to spread out, so that one ambush misses some": (0, 2),
}
"""The first row of the corridor that each uses, and the step to the next."""


def hide(view: View, unit: str, habits: Habits, random: Random) -> list[Tip]:
    ambush, row = view.battle.ambush, min(view.board.grid.rows, random.randint(*habits.hides_rows))
    column = min(ambush.last_hideout, ambush.west_area - random.randint(*habits.hides_back)) if ambush else 1
    place = max(1, column), row
    return [Tip(f"{unit} hide {label(place)}", "to cover the corner that they must turn")]


def march(view: View) -> list[Tip]:
    marching = view.active(view.side) if MoveCosts.of(view, view.side).exits else []
    strays = (mech for mech in marching if view.own.moves.get(mech.id) != LEAVE)
    able = (mech for mech in strays if not intended(view, mech, LEAVE).problem)
    return [Tip(f"{mech.id} exit", "to get out with its weapons") for mech in able]


def enter(view: View, habits: Habits, random: Random) -> list[Tip]:
    """The slowest takes the inside of the turn, and the rest follow in any order."""
    mechs, edge = [mech for mech in view.active(view.side) if mech.entering], entry_hexes(view)
    random.shuffle(mechs)
    book = [(why, edge[first + habits.enters_south :: step]) for why, (first, step) in FORMATIONS.items()]
    why, places = random.choice([each for each in book if len(each[1]) >= len(mechs)] or book)
    ranked = zip(sorted(mechs, key=lambda mech: mech.walk_mp), places, strict=False)
    return [Tip(f"{mech.id} enter {label(place)} facing NW", why) for mech, place in ranked]

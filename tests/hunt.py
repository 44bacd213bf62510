"""A tiny game for testing the engine: two sides hide in ten rooms, and take turns to search one.

It is for showing that the twin-world test can fail: the option `leak` makes it betray a secret in one chosen way.
"""

from msgspec import Struct

from engine import OrderError, Scenario, Scene
from engine.core.commands.gm_language import EditLanguage
from engine.core.commands.language import Language
from engine.core.commands.names import Named, Names
from engine.core.commands.order import Roster
from engine.core.commands.slots.values import Number
from engine.core.commands.verbs import Verb
from engine.core.contract import Choice, Entry, Outcome, Phase, Rules, Unit
from engine.core.scenario.schema import Side
from engine.core.scene.maps import Counter, Glyph, Ink, Ruler, Tone
from engine.geometry.table import Box

LEAKS = ("text", "picture", "alt text", "refusal", "sheet", "menu", "advice", "waiting")
SIDES = ("fox", "hound")
ROOMS = range(1, 11)
ARROW = Glyph(((Tone.BODY, ((0, 1), (1, -1), (-1, -1))),))


def scenario(leak=""):
    sides = tuple(Side(side, side.title(), "Find the other.") for side in SIDES)
    return Scenario("hunt", "Hunt", "A test game.", "Hide and seek.", 3, sides, {}, {"leak": leak})


class State(Struct):
    leak: str
    rooms: dict[str, int]
    move: int = 0
    winner: str | None = None


class View(Struct):
    side: str | None
    room: int | None
    leak: str
    leaked: int

    def tell(self, how):
        return self.leaked if self.leak == how else 1


def search(order, room):
    order.plan[:] = [room]


def nonsense(order):
    raise OrderError(f"Try `search {order.view.tell('refusal')}`.")


class Hunt(Rules):
    state_type = State
    language = Language(
        [Verb("search", "search {room}", search), Verb("nonsense", "nonsense", nonsense)],
        {"room": Number("the room", 1, len(ROOMS))},
        roster=lambda view, plan: Roster(Names([Named("ME", "Myself")]), {"ME": "ME"}, (), str),
        cancel=lambda order: order.plan.clear(),
    )
    edits = EditLanguage([], {})
    manual = "## Searching\n`search 4` looks in room 4.\n"

    def check(self, scenario):
        pass

    def set_up(self, scenario, umpire):
        rooms = {}
        for side in SIDES:
            (rooms[side],) = umpire.roll("hiding place", side, sides=len(ROOMS))
            umpire.confide((side,), f"You hide in room {rooms[side]}.")
        return State(scenario.options["leak"], rooms)

    def phase(self, state):
        seeker = SIDES[state.move % 2]
        both = state.leak == "waiting" and sum(state.rooms.values()) % 2
        return Phase(min(3, state.move // 2 + 1), seeker, "Search", SIDES if both else (seeker,), seeker == SIDES[0])

    def resolve(self, state, plans, umpire):
        seeker, hider = SIDES[state.move % 2], SIDES[1 - state.move % 2]
        if plans[seeker] == [state.rooms[hider]]:
            state.winner = seeker
        umpire.announce(f"The {seeker} searches.", headline=True)
        state.move += 1

    def outcome(self, state):
        return Outcome(state.winner, "It is over.") if state.winner or state.move == 6 else None

    def view(self, state, viewer):
        leaked = state.rooms["hound" if viewer == "fox" else "fox"] if state.leak else 1
        return View(viewer, state.rooms.get(viewer), state.leak, leaked)

    def twin(self, state, viewer, random):
        for side in SIDES:
            if side != viewer:
                state.rooms[side] = (state.rooms[side] + random.choice((0, 2, 4))) % len(ROOMS) + 1

    def empty_plan(self, view):
        return []

    def write(self, view, plan):
        return [Entry("ME", f"search {room}", "looks there") for room in plan]

    def warnings(self, view, plan):
        return []

    def choices(self, view, plan, unit):
        return [Choice("Search", f"search {room}") for room in ROOMS if room >= view.tell("menu")]

    def advice(self, view, random):
        return [f"search {view.tell('advice')}"]

    def prompt(self, view):
        return f"Search a room, as in `search {view.tell('text')}`."

    def score(self, view):
        return "Nobody is found."

    def names(self, view):
        return Names([Named("ME", "Myself")])

    def units(self, view):
        return [Unit("ME", "Myself", view.side, f"in room {view.room}")] if view.side else []

    def sheet(self, view, unit):
        return ["Myself", f"Hunch {view.tell('sheet')}"]

    def is_eventful(self, view):
        return False

    def nearest_enemy(self, view):
        return None

    def scene(self, view, plan, zoom):
        table = Box(0, 0, 12, 4)
        return Scene(
            title="Hunt",
            caption="",
            alt_text=f"Rooms from {view.tell('alt text')}.",
            table=table,
            focus=table,
            ruler=Ruler(2, ""),
            counters=(Counter("ME", (view.room or 0, 1 + view.tell("picture") / 10), 0, ARROW, Ink.FIRST_SIDE),),
        )


RULES = Hunt()

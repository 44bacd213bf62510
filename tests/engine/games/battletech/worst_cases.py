"""The costliest scenarios that the limits allow: 12 'Mechs a side on a map of 64 by 68."""

from random import Random

from msgspec.structs import replace

from engine.games.battletech.model.tables import PLATES
from tests.engine.games.battletech.builder import LANCE, TROUBLE

COLUMNS, ROWS = 64, 68
FREE_SLOTS = {"HD": 1, "CT": 2, "LT": 12, "RT": 12, "LA": 10, "RA": 10, "LL": 2, "RL": 2}
MIXED = [*"." * 8, "f", "F", "1", "1", "r", "~1", "2", "x"]
GUNS = ["Medium Laser", "Small Laser", "Flamer", "SRM 2", "SRM 2 ammo", "LRM 5", "LRM 5 ammo", "AC/2", "AC/2 ammo"]


def design(walk, *fittings):
    """With every free slot filled."""
    random = Random(1)
    equipment = {loc: random.choices(fittings, k=slots) for loc, slots in FREE_SLOTS.items()}
    armor = dict.fromkeys(PLATES, 99)
    return {"chassis": "Racer", "tons": 100, "walk": walk, "heat_sinks": 60, "armor": armor, "equipment": equipment}


def force(letter, count=12, places=None):
    entries = [{"id": f"{letter}{each}", "name": f"Mech {letter}{each}", "design": "X"} for each in "ACDEGHIJKMNQ"]
    return [entry | ({"at": places(n), "facing": "NW"} if places else {}) for n, entry in enumerate(entries[:count])]


def drawn(code):
    return "\n".join(" ".join(code(x, y) for x in range(1, COLUMNS + 1)) for y in range(1, ROWS + 1))


def mixed(codes):
    random = Random(1)
    return drawn(lambda x, y: random.choice(codes))


def maze():
    return drawn(lambda x, y: "x" if y % 4 == 0 and (x > 2 if y % 8 else x < COLUMNS - 1) else ".")


def battle(ground, sheet, places=None, **more):
    forces = {"steiner": force("X"), "kurita": force("Z", places=places)}
    return replace(LANCE, turn_limit=200, setup={"map": ground, "designs": {"X": sheet}, "forces": forces, **more})


def ambush():
    forces = {"attacker": force("X", 1), "defender": force("Z", places=lambda n: f"64{n + 30}")}
    setup = {
        "map": drawn(lambda x, y: "~1"),
        "designs": {"X": design(20, *GUNS)},
        "forces": forces,
        "ambush": {"side": "attacker", "west_area": 32, "corridor": [20, 60], "river_width": 20},
        "breakthrough": {"side": "defender", "columns": [1, 32]},
    }
    return replace(TROUBLE, turn_limit=200, setup=setup).with_options({"river": "winding"})


WAY_OUT = {"side": "kurita", "columns": [1, 64]}
CASES = {
    "racers": lambda: battle(mixed("."), design(20, "Medium Laser", "Heat Sink")),
    "arsenals": lambda: battle(mixed("."), design(20, *GUNS)),
    "rough ground": lambda: battle(mixed(MIXED), design(20, *GUNS)),
    "jumpers": lambda: battle(mixed([*"." * 5, "99"]), design(20, *["Jump Jet"] * 30, "Medium Laser")),
    "islands": lambda: battle(mixed(".xx"), design(20, "Jump Jet", "Medium Laser")),
    "maze": lambda: battle(maze(), design(20, *GUNS), lambda n: f"{n + 20}67", breakthrough=WAY_OUT),
    "one by one": lambda: battle(mixed(MIXED), design(20, *GUNS)).with_options({"alternation": "units"}),
    "ambush": ambush,
}

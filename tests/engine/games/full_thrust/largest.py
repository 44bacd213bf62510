"""The costliest scenarios that the limits allow."""

import json
from itertools import product
from random import Random

from engine import load_scenario
from engine.games.full_thrust.scenario.forces import MAX_MISSILES
from engine.games.full_thrust.scenario.schema import MAX_SHIPS

IDS = ["".join(letters) for letters in product("QXZJKVWYHG", repeat=3)]
BARE = {"thrust": 8, "repair_parties": 0, "fire_controls": 3}
ARMED = BARE | {
    "batteries": [{"type": "A", "arcs": "FPS", "count": 20}],
    "packs": [{"arc": "A", "count": 3}],
    "screens": 3,
}
MIXED = BARE | {"batteries": [{"type": "A", "arcs": "FPS", "count": 2}], "missiles": MAX_MISSILES // MAX_SHIPS}
MIXED |= {"adaf": 12, "ecm": True, "sensors": True}

# The fittings, the table's size, the speed, and for each fleet its course and the box that it starts in.
CASES = {
    "missile melee": (MIXED, 100, 0, (3, 47, 48, 51, 52), (9, 49, 48, 53, 52)),
    "melee": (ARMED, 100, 0, (3, 47, 48, 51, 52), (9, 49, 48, 53, 52)),
    "back to back": (ARMED, 100, 0, (9, 44, 49, 46, 51), (3, 52, 49, 54, 51)),
    "long missile flights": (MIXED, 200, 0, (3, 80, 90, 88, 110), (9, 104, 90, 112, 110)),
    "racing for the edge": (ARMED | {"thrust": 4}, 1000, 99, (3, 700, 100, 900, 900), (9, 100, 100, 300, 900)),
    "racing in circles": (MIXED, 300, 99, (3, 50, 50, 250, 250), (9, 50, 50, 250, 250)),
    "unarmed": ({"thrust": 8}, 1000, 20, (3, 100, 100, 400, 900), (9, 600, 100, 900, 900)),
}


def largest(case, folder):
    """Every ship has a design of its own, and every award lists every enemy."""
    fittings, size, velocity, *starts = CASES[case]
    ids = {"union": IDS[:MAX_SHIPS], "league": IDS[MAX_SHIPS : 2 * MAX_SHIPS]}
    fleets = {
        side: _fleet(ids[side], ids[enemy], velocity, start)
        for side, enemy, start in zip(ids, reversed(ids), starts, strict=True)
    }
    designs = [
        {"name": f"Class {ship}", "silhouette": "cruiser", "mass": 100, "groups": [f"g{n}{ship}" for n in "abcdefgh"]}
        | fittings
        for ship in IDS[: 2 * MAX_SHIPS]
    ]
    scenario = {"game": "full-thrust", "title": case, "credit": "Ours", "briefing": "Fight.", "turn_limit": 200}
    scenario["sides"] = [{"id": side, "name": side.title(), "aim": "Win."} for side in ids]
    scenario["setup"] = {"width": size, "length": size, "fleets": fleets, "designs": designs}
    path = folder / "largest.toml"
    path.write_text("\n".join(f"{key} = {_toml(value)}" for key, value in scenario.items()), encoding="utf-8")
    return load_scenario(path)


def _fleet(ids, enemies, velocity, start):
    (course, left, bottom, right, top), random = start, Random(0)
    places = ([round(random.uniform(left, right), 2), round(random.uniform(bottom, top), 2)] for _ in ids)
    ships = [
        {"id": ship, "name": f"Ship {ship}y", "design": f"Class {ship}", "at": at}
        for ship, at in zip(ids, places, strict=True)
    ]
    awards = [{"event": "damage", "ships": enemies, "points": 1}] * 30
    return {"course": course, "velocity": velocity, "ships": ships, "awards": awards}


def _toml(value):
    return json.dumps(value, separators=(",", "="))

"""The costliest scenarios that the limits allow."""

from itertools import product
from random import Random
from string import ascii_uppercase

from msgspec.structs import replace

from engine.games.brigade.model.table.terrain import MOST_FEATURES
from engine.games.brigade.scenario.schema import MOST_STAND_TURNS, MOST_STANDS
from tests.engine.games.brigade.builder import ATTACK

TOUGH = {"name": "Tough", "arm": "recon", "speed": 12, "attack": [1, 1], "range": [40, 40], "defence": 10}
TOUGH |= {"initiative": 1, "observation": 10, "traits": ["Stab", "Large"]}


def scattered(land, random, count=MOST_FEATURES, low=70, high=160, size=(2, 2)):
    return [{"land": land, "at": [random.randint(low, high) for _ in "xy"], "size": list(size)} for _ in range(count)]


def army(initial, edge, rows, random, stands, columns):
    ids = (initial + "".join(pair) for pair in product(ascii_uppercase, repeat=2))
    battalions = []
    for _ in range(stands // 10):
        hq, *companies = (next(ids) for _ in range(3))
        posts = [[[random.uniform(*columns), random.uniform(*rows)]] for _ in companies]
        forms = [
            {"id": unit, "name": unit, "stands": ["Tough"] * 5, "posts": at}
            for unit, at in zip(companies, posts, strict=True)
        ]
        ratings = dict.fromkeys(("cohesion", "fires", "mortars", "air_defence"), 10)
        battalions.append({"id": hq, "name": f"Group {hq}", "mission": "attack", **ratings, "companies": forms})
    return {"edge": edge, "battalions": battalions}


def largest(kind, stands=MOST_STANDS):
    """`melee` has all in sight of all, `wall` none, `thicket` some, and `spread` fills the largest table."""
    random = Random(1)
    wall = [{"land": "hill", "at": [115, 115], "size": [40, 2]}]
    terrain, south, north, columns = {
        "melee": (scattered("hill", random, low=5, high=90), (100, 110), (120, 130), (105, 125)),
        "wall": (scattered("woods", random, MOST_FEATURES - 1, 5, 90) + wall, (100, 110), (120, 130), (105, 125)),
        "thicket": (scattered("woods", random, low=90, high=140), (90, 105), (125, 140), (100, 130)),
        "spread": (scattered("woods", random, low=0, high=230, size=(40, 3)), (5, 225), (5, 225), (15, 215)),
    }[kind]
    armies = {
        "us": army("Q", "bottom", south, random, stands, columns),
        "soviet": army("J", "top", north, random, stands, columns),
    }
    objectives = [{"name": "Mill", "at": [115, 115], "points": 1}]
    setup = {"width": 230, "depth": 230, "terrain": terrain, "objectives": objectives, "platoons": [TOUGH]}
    return replace(ATTACK, setup=setup | {"armies": armies}, turn_limit=min(MOST_STAND_TURNS // stands // 2, 200))

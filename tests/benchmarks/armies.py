"""A chain of command at its limits. Every turn is resolved and drawn once, so no route or reading is remembered."""

import json
import subprocess
import sys
from random import Random
from statistics import median
from time import process_time

import render
from engine import Match, load_scenario, seen_by
from engine.core.drafts.readings import READINGS
from engine.games.freeform.model.ground.going import ground_of
from tests.benchmarks.figures import show

TURNS = 3


def campaign(commanders, counters):
    """Two armies that face each other across a river, with the ground and the clock of Two Armies."""
    blank, random = load_scenario("freeform"), Random(0)
    names, width = [f"Mar{chr(97 + n // 26)}{chr(97 + n % 26)}k" for n in range(commanders)], commanders + 8
    lines = [f"grid hex {width}x36", "turns 20", "clock 14 May 1809 06:00, 3 hours a turn, night 21:00 to 03:00"]
    lines += [f"army North: {', '.join(names[::2])}", f"army South: {', '.join(names[1::2])}"]
    lines += ["ground road speed 1.5", "ground woods speed 0.5 sight 0.5 cover 1", "ground river speed 0.25"]
    woods = (f"{random.randint(1, width):02}{random.randint(1, 36):02}" for _ in range(commanders))
    lines += [f"terrain {' '.join(woods)} woods radius 1", f"terrain 0118 to {width}18 river"]
    lines += [f"terrain {column:02}01 to {column:02}36 road" for column in range(3, width, 6)]
    for n, name in enumerate(names):
        x, y = 5 + n, 12 + 12 * (n % 2)
        lines.append(f"commander {name} at {x:02}{y}")
        for troop in range(counters // commanders - 1):
            at = f"{x + random.randint(-3, 3):02}{y + random.randint(-3, 3):02}"
            lines.append(f"add {name} Foot {n}-{troop} at {at} speed 3 sight 2 strength 4")
    return Match.start(Match.start(blank, 0).rules.prepare(blank, lines)[0], 1)


def timings(commanders, counters):
    """Each counter is sent up to 8 hexes towards the enemy, and each commander reports to his chief."""
    match, random, resolving, drawing = campaign(commanders, counters), Random(1), [], []
    for _ in range(TURNS):
        for number, side in enumerate(match.sides):
            view, way = match.viewpoint(side).view, -1 if number % 2 else 1
            goals = {
                each.id: (each.at[0] + random.randint(-1, 1), each.at[1] + way * random.randint(3, 8))
                for each in view.own
            }
            orders = [f"{unit} move to {view.board.name(at)}" for unit, at in goals.items() if view.board.holds(at)]
            match.submit(side, [*orders, *(["to superior with sightings: all is well"] if view.superior else [])])
        match = Match.load(match.save())
        ground_of.cache_clear()
        READINGS._lines.clear()
        start = process_time()
        events = match.resolve()
        resolving.append((middle := process_time()) - start)
        for side in match.sides:
            viewpoint, known = match.viewpoint(side), seen_by(events, side)
            viewpoint.story(known)
            render.png(viewpoint.scene(since=known))
        drawing.append(process_time() - middle)
    return {"resolve": 1000 * median(resolving), "draw": median(drawing), "matters": len(match.overview().matters())}


def measure():
    print("40 commanders and 400 counters")
    command = [sys.executable, "-m", "tests.benchmarks.armies"]
    small, large = (
        json.loads(subprocess.run([*command, *size], capture_output=True, check=True).stdout)
        for size in (("20", "200"), ("40", "400"))
    )
    show("resolve a turn, CPU time", large["resolve"], "ms", most=200)
    show("word and draw all 40 reports, CPU time", large["draw"], "s", most=3)
    show("resolving, over 20 commanders and 200 counters", large["resolve"] / small["resolve"], "times", most=4)
    show("drawing, over the same", large["draw"] / small["draw"], "times", most=4)


if __name__ == "__main__":
    print(json.dumps(timings(*map(int, sys.argv[1:]))))

"""Times the pictures that `maps` does not: record sheets, replays, uploads and freeform maps, usual and tenfold."""

import time
from io import BytesIO
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory

from msgspec import structs
from PIL import Image

import render
from bot.chat.posts import map_upload
from bot.review.turns import MOST_FRAMES, whole
from engine import Match, load_scenario
from engine.core.scenario.schema import Picture
from engine.core.simulation import PLAYERS, play
from tests.benchmarks.large import write_armada
from tests.benchmarks.sample_maps import photo

SIDES = ("Prussia", "Austria", "France", "Russia", "Sweden", "Britain", "Württemberg", "Saxony")
ARMS = ("Foot", "Hussars", "Guns", "Tanks", "HQ")


def freeform(grid, sides, counters, backdrop=None):
    scenario, random = load_scenario("freeform"), Random(1)
    rules = Match.start(scenario, 1).rules
    if backdrop:
        scenario = structs.replace(scenario, picture=Picture(backdrop.digest, backdrop.width, backdrop.height))
    scenario, _ = rules.prepare(scenario, [f"sides {', '.join(SIDES[:sides])}", f"grid {grid}", "turns 4"])
    board = Match.start(scenario, 1).viewpoint(None).view.board
    table, lines = board.table, []
    for n in range(counters):
        at = board.nearest((random.uniform(table.left, table.right), random.uniform(table.bottom, table.top)))
        reach = f"{2 * board.stride:g}"
        lines.append(f"add {SIDES[n % sides]} {ARMS[n % 5]} {n} at {board.name(at)} sight {reach} speed {reach}")
    for start in range(0, counters, 40):
        scenario, _ = rules.prepare(scenario, lines[start : start + 40])
    return Match.start(scenario, 1)


def phases(match):
    return play(match, [PLAYERS["computer"]] * len(match.sides))


def timed(job, *arguments):
    start = time.process_time()
    made = job(*arguments)
    return (time.process_time() - start) * 1e3, made


def show(name, runs):
    """Each run is its milliseconds and its file."""
    times, files = zip(*runs, strict=True)
    pictures = [Image.open(BytesIO(file)) for file in files]
    pixels = sum(each.width * each.height * getattr(each, "n_frames", 1) for each in pictures)
    heaviest = max(map(len, files)) / 1000
    print(
        f"{name:<48}{mean(times):7.1f} ms{sum(times) / pixels * 1e6:7.1f} ms a megapixel{heaviest:7.0f} KB", flush=True
    )


def freeform_maps(name, match, picture=None):
    def draw(viewer):
        return map_upload(match.scene(viewer), picture).data

    show(name, [timed(draw, viewer) for _ in phases(match) for viewer in (None, *match.sides)])


def review(name, source):
    match = Match.start(load_scenario(source), 500)
    scenes = [whole(match.true_scene()) for _ in phases(match)][:MOST_FRAMES]
    show(f"replay of {len(scenes)} frames, {name}", [timed(render.gif, scenes)])
    show(f"report's map, {name}", [timed(render.webp, scene) for scene in scenes])


def record_sheets():
    match = Match.start(load_scenario("lance-battle"), 500)
    views = (match.viewpoint(match.sides[0]) for _ in phases(match))
    show("record sheet", [timed(render.png, view.diagram(unit.id)) for view in views for unit in view.own_units()[:1]])


def main():
    record_sheets()
    review("brigade-attack", "brigade-attack")
    review("rheiners-raid", "rheiners-raid")
    with TemporaryDirectory() as folder:
        review("260 ships", write_armada(Path(folder)))
    for size in ((8160, 6144), (4000, 3000)):
        taken, backdrop = timed(render.intake, photo(size))
        show(f"upload of a {size[0]} by {size[1]} JPEG", [(taken, backdrop.data)])
    for usual, large in (("hex 20x15", "hex 64x48"), ("square 16x12", "square 26x26"), ("none", "none")):
        for grid, sides, counters in ((usual, 3, 24), (large, 8, 240)):
            name = f"freeform, {counters} counters, {grid}"
            freeform_maps(name, freeform(grid, sides, counters))
            freeform_maps(f"{name}, photo", freeform(grid, sides, counters, backdrop), backdrop.data)


if __name__ == "__main__":
    main()

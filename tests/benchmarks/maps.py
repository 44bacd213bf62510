"""Draws every map of one game, for every viewer and with the sides' drafts on it, and prints what it cost as JSON."""

import json
import sys
import time
from io import BytesIO
from pathlib import Path
from statistics import median

from PIL import Image

import render
from engine import Match, load_scenario

source, seed = sys.argv[1:]
match = Match.start(load_scenario(Path(source) if source.endswith(".toml") else source), int(seed))
times, building, pixels, sizes = [], 0.0, 0, []
while match.outcome is None:
    for side in match.waiting_on:
        match.submit(side, match.advice(side))
    for viewer in (None, *match.sides):
        start = time.process_time()
        scene = match.scene(viewer)
        building += (time.process_time() - start) * 1e3
        picture = render.png(scene)
        times.append((time.process_time() - start) * 1e3)
        width, height = Image.open(BytesIO(picture)).size
        pixels += width * height
        sizes.append(len(picture))
    match.resolve()
costs = {"ms_per_megapixel": sum(times) / pixels * 1e6, "ms_each": median(times), "scene_ms": building / len(times)}
print(json.dumps(costs | {"heaviest": max(sizes)}))

"""Indexes a catalogue of 4,000 designs, made from MegaMek's samples under new names, and times its autocomplete."""

import asyncio
import os
import re
import time
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch
from zipfile import ZIP_DEFLATED, ZipFile

from bot.catalogue import hosted, refresh
from bot.chat.forces.choices import design_choices
from engine import load_scenario
from engine.core.forces.random_forces import random_force
from tests.benchmarks.figures import show

SAMPLES = Path(__file__).parents[3] / "shared" / "samples" / "megamek"
FILES = 4000
TYPED = ("", "a", "at", "atlas", "mad cat pr", "3r", "nothing like it")


def write_catalogue(folder):
    """Laid out as MegaMek's is, with the designs in a zip and the boards beside it."""
    designs = [path.read_bytes() for path in sorted(SAMPLES.glob("mtf-later/*.mtf"))]
    with ZipFile(folder / "unit_files.zip", "w", ZIP_DEFLATED) as archive:
        for number, data in zip(range(FILES), cycle(designs)):
            renamed = re.sub(rb"(?im)^(model:[^\r\n]{0,25})[^\r\n]*", rb"\1 %d" % number, data, count=1)
            archive.writestr(f"meks/{number}.mtf", renamed)
    for board in SAMPLES.glob("boards*/*.board"):
        (folder / board.name).write_bytes(board.read_bytes())


def seconds(job):
    start = time.process_time()
    job()
    return time.process_time() - start


def measure():
    print(f"A catalogue of {FILES:,} files, in CPU time")
    if not SAMPLES.is_dir():
        print("  MegaMek's samples are not at hand.")
        return
    scenario = load_scenario("lance-battle")
    with TemporaryDirectory() as units, TemporaryDirectory() as data:
        write_catalogue(Path(units))
        with patch.dict(os.environ, MAPROOM_UNITS=units, MAPROOM_DB=f"{data}/maproom.db"):
            show("index it", seconds(lambda: asyncio.run(refresh())), "s", most=10)
            show("find it unchanged", seconds(lambda: asyncio.run(refresh())) * 1000, "ms")
            catalogue = hosted(scenario.game)
            show("designs and maps on offer", len(catalogue.listings), "")
            slowest = max(seconds(lambda typed=typed: design_choices(scenario, typed)) for typed in TYPED)
            show("autocomplete, the slowest", slowest * 1000, "ms", most=20)
            draw = seconds(lambda: random_force(scenario, catalogue, Random(1), budget=6000, era=3050))
            show("a random lance", draw * 1000, "ms")


if __name__ == "__main__":
    measure()

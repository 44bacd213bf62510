"""Draws many different maps from several threads, as the bot does, and prints the resident memory. Linux only."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from msgspec import structs

import render
from render.canvas.cache import GROUNDS, SPRITES
from tests.benchmarks.sample_maps import photo, sample_map

ROUNDS, THREADS = 8, 6


def resident():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def draw(seed):
    scene = sample_map(seed, ("space", "table", "hexes")[seed % 3], hexes=12 + seed % 31)
    return len(render.png(structs.replace(scene, backdrop=str(seed) if seed % 5 == 0 else ""), PICTURE))


PICTURE, EACH = photo((2800, 2100)), int(sys.argv[1]) // ROUNDS if sys.argv[1:] else 250
print(f"{0:5} maps: {resident():4.0f} MB resident")
with ThreadPoolExecutor(THREADS) as pool:
    for start in range(0, ROUNDS * EACH, EACH):
        most = max(pool.map(lambda seed: draw(seed) and resident(), range(start, start + EACH)))
        kept = (GROUNDS.used + SPRITES.used) / 1e6
        print(
            f"{start + EACH:5} maps: {resident():4.0f} MB resident, {most:4.0f} at most, {kept:3.0f} kept", flush=True
        )

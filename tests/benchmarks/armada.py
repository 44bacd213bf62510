"""Rheiner's Raid with ten times the ships on a wider table: a large input that nothing is tuned to."""

import re
from importlib.resources import files

COPIES = 10


def write_armada(folder):
    text = (files("engine") / "scenarios" / "rheiners-raid.toml").read_text(encoding="utf-8")
    ships = iter(range(1000))

    def copies(found):
        entry, name, design, x, y = found.group(0, 1, 2, 3, 4)
        extra = []
        for copy in range(1, COPIES):
            number = next(ships)
            ship = f"{'UVW'[number // 100]}{number % 100:02}"
            at = f"[{float(x) + copy % 3 * 48 + copy // 3 * 0.7}, {y}]"
            extra.append(f'{{ id = "{ship}", name = "{name} {copy + 1}", design = "{design}", at = {at} }},')
        return "\n".join([entry, *extra])

    text = re.sub(r'\{ id = "\w+", name = "(.+?)", design = "(.+?)", at = \[([\d.]+), ([\d.]+)\] \},', copies, text)
    path = folder / "armada-260-ships.toml"
    path.write_text(text.replace("width = 48", "width = 144").replace("right = 48", "right = 144"), encoding="utf-8")
    return path

"""Games far larger or longer than usual, which nothing is tuned to."""

import re
from importlib.resources import files
from random import Random

COPIES = 10


def write_campaign(folder, *, counters=0, turns=8):
    """Three Banners, for more turns or with more counters on a wider map."""
    text = (files("engine") / "scenarios" / "three-banners.toml").read_text(encoding="utf-8")
    text, random = text.replace("turn_limit = 8", f"turn_limit = {turns}"), Random(0)
    if counters:
        text = text.replace("width = 16", "width = 50").replace("height = 12", "height = 38")
    for number in range(counters):
        side, at = ("crown", "league", "clans")[number % 3], f"{random.randint(1, 50):02}{random.randint(1, 36):02}"
        text += f'\n[[setup.counters]]\nside = "{side}"\nlabel = "Foot {number}"\nat = "{at}"\nsight = 3\nspeed = 2\n'
    path = folder / f"three-banners-{counters}-more-counters-{turns}-turns.toml"
    path.write_text(text, encoding="utf-8")
    return path


def write_armada(folder):
    """Rheiner's Raid with ten times the ships on a wider table."""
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

"""Counts the taps that a turn takes in the orders panel, now and at an earlier commit: python -m tests.benchmarks.taps

A tap is a touch of the screen. A button is one. A menu is two, and one more for each tick if it takes several. Opening
the panel and Ready count too. The turn is the mean of turns 2 to 4 of one computer game, over every side: a player
who knows the panel gives the computer's orders by the fewest taps, and never presses Suggest. Weapons are left to the
gunners, and a place is given to the square. Where the panel lacks an order, the nearest with the same verb is counted.
"""

import asyncio
import heapq
import json
import logging
import re
import shutil
import subprocess
import sys
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from typing import NamedTuple
from unittest.mock import patch

from bot.chat.commands import play_handlers
from bot.chat.posts import Action
from engine import Match, load_scenario
from tests import twin_world
from tests.benchmarks.figures import missed, show
from tests.desk import Desk

BEFORE = "bb6b8fd"
ROOT = Path(__file__).parents[2]
SCENARIOS = ("patrol-clash", "lance-battle", "battle-of-britain", "brigade-attack", "where-the-heck", "three-banners")
SEED, TURNS = 1, range(2, 5)
FIVE_AIRCRAFT = "five aircraft on chase bombers"

log = logging.getLogger(__name__)
store = getattr(twin_world, "store", None) or twin_world._store  # This file also runs in the earlier commit.


class Control(NamedTuple):
    label: str
    taps: int
    sends: tuple[str, ...]
    prompt: str = ""
    description: str = ""


def controls(post, units):
    """Everything that can be tapped. In a menu that takes several, that is to tick these units."""
    buttons = list(zip(re.findall(r"(?m)^\*\*\d\. .*", post.detail), getattr(post, "answers", ()), strict=True))
    buttons += [(button.label, button) for row in getattr(post, "rows", ()) for button in row]
    found = [Control(label, 1, (each.signal.argument,)) for label, each in buttons if each.signal.action is Action.PICK]
    for menu in post.menus:
        if getattr(menu, "most", 1) > 1:
            ticked = [option.value for option in menu.options if option.label.split()[0] in units]
            found += [Control("ticks", 2 + len(ticked), (menu.signal.argument, *ticked))] if ticked else []
        else:
            argument = menu.signal.argument
            found += [Control(o.label, 2, (argument, o.value), menu.prompt, o.description) for o in menu.options]
    return [each._replace(label=re.sub(r"^\d\. ", "", each.label.strip("*").replace("\\", ""))) for each in found]


def leads_on(control, units, text):
    """Whether a player who wants this order might tap it on the way."""
    label, words = control.label.lstrip("✓●🎯📍🤝 "), text.replace(",", " ").split()
    if control.prompt.startswith("Pick a unit") and "more" not in label:
        return label.split()[0] in units[:1] if len(units) == 1 else _is_group(control, units)
    return (
        control.prompt == "Pick an action"
        or label in ("More orders", "Several", "Next page", "ticks", f"Next: {units[0]}")
        or re.fullmatch(r"\W+ \d+ more", label)
        or label.split(" · ")[0] in words[1:]
        or (label.startswith("Column ") and any(re.fullmatch(rf"{label[7:]}\d\d?", word) for word in words))
    )


def _is_group(control, units):
    return "Several" in control.label or control.description == ", ".join(units)


async def cheapest(tap, panel, units, text, is_wanted):
    """The fewest taps that give these units an order, and the last of them."""
    order, seen, subject = count(), set(), ", ".join(units)
    queue = [(0, next(order), None, False)]
    while queue:
        taps, _, control, is_order = heapq.heappop(queue)
        if is_order:
            return taps, control
        post = await tap(control) if control else panel
        in_hand = bool(re.match(rf"### (.*\({subject}\)|{subject})(\n|$)", post.detail))
        for each in controls(post, units):
            is_theirs = in_hand or each.label.startswith(f"{subject} ") or text.startswith("reinforce")
            if is_theirs and is_wanted(each.label.removeprefix(f"{subject} ")):
                heapq.heappush(queue, (taps + each.taps, -next(order), each, True))
            elif each.sends not in seen and leads_on(each, units, text):
                seen.add(each.sends)
                heapq.heappush(queue, (taps + each.taps, next(order), each, False))
    return None


def wishes(viewpoint, lines):
    """Each unit's orders, in the order of the roster. An order for the whole side goes by the first unit."""
    found = {unit.id: [] for unit in viewpoint.own_units()}
    for entry in viewpoint.replaced(lines).entries:
        unit = entry.line.split()[0] if entry.line.split()[0] in found else entry.unit or next(iter(found))
        text = entry.line.removeprefix(f"{unit} ")
        text = re.sub(r"fire (\w+\d )+at ", "fire ", re.sub(r"(\d+ (east|west|north|south) )+of ", "", text))
        orders = found[unit]
        if not (text.startswith("fire ") and any(each.startswith("fire ") for each in orders)):
            orders.append(text)
    return {unit: orders for unit, orders in found.items() if orders}


async def phase_taps(desk, match, side, lines):
    """The taps, the orders, and how many of those the panel does not offer."""
    wanted = wishes(match.viewpoint(side), lines)
    who, taps, orders, lacking = await store(desk, match, side), 1 + bool(wanted), 0, 0
    panel = await play_handlers.panel(desk.referee, who)

    async def tap(control):
        if control.sends not in screens:
            screens[control.sends] = await play_handlers.pick(desk.referee, who, *control.sends)
        return screens[control.sends]

    while wanted:
        unit, texts = next(iter(wanted.items()))
        screens = {}
        peers = [other for other, theirs in wanted.items() if texts[0] in theirs]
        ways = {((unit,), tuple(texts)), ((unit,), (texts[0],)), (tuple(peers), (texts[0],))}
        found = []
        for units, some in sorted(ways):
            if best := await cheapest(tap, panel, units, text := ", ".join(some), text.__eq__):
                found.append((best[0] / len(units) / len(some), best, units, some))
        if not found:
            verb, lacking = texts[0].split()[0], lacking + 1
            best = await cheapest(tap, panel, (unit,), verb, lambda label, verb=verb: label.startswith(f"{verb} "))
            found.append((0, best or (0, None), (unit,), texts[:1]))
        _, (cost, control), units, some = min(found)
        log.debug("%s: %s, %d taps", ", ".join(units), ", ".join(some), cost)
        panel, taps, orders = await tap(control) if control else panel, taps + cost, orders + len(units) * len(some)
        wanted |= {each: [text for text in wanted[each] if text not in some] for each in units}
        wanted = {each: rest for each, rest in wanted.items() if rest}
    await desk.store.database.rows("DELETE FROM games")
    return taps, orders, lacking


async def counts(desk):
    """For each turn that is measured: its taps, orders and lacking orders."""
    found = {}
    for name in SCENARIOS:
        match, phases = Match.start(load_scenario(name), SEED), []
        while match.turn <= TURNS[-1] and not match.outcome:
            advice = {side: match.advice(side) for side in match.waiting_on}
            if match.turn in TURNS:
                phases += [await phase_taps(desk, match, side, lines) for side, lines in advice.items()]
            elif (name, match.phase.id) == ("battle-of-britain", "raf movement"):
                found[FIVE_AIRCRAFT] = await phase_taps(desk, match, "raf", ["fighters chase bombers"])
            for side, lines in advice.items():
                match.submit(side, lines)
            match.resolve()
        found[name] = [sum(column) / len(TURNS) / len(match.sides) for column in zip(*phases, strict=True)]
    return found


async def counted_here():
    with TemporaryDirectory() as folder, patch("bot.chat.posts.render", SimpleNamespace(png=lambda _: b"")):
        desk = Desk(Path(folder) / "maproom.db")
        await desk.referee.open()
        try:
            return await counts(desk)
        finally:
            await desk.store.database.close()


def counted_before():
    with TemporaryDirectory() as folder:
        archive = subprocess.run(["git", "archive", BEFORE], cwd=ROOT, capture_output=True, check=True).stdout
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        shutil.copy(__file__, Path(folder) / "tests" / "benchmarks")
        command = [sys.executable, "-m", "tests.benchmarks.taps", "--json"]
        return json.loads(subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, check=True).stdout)


def measure():
    print(f"Taps for a turn, against commit {BEFORE}")
    before, now = counted_before(), asyncio.run(counted_here())
    for name, (taps, orders, lacking) in now.items():
        show(f"{name}, then ({before[name][2]:.1f} not offered)", before[name][0], "taps")
        most = round(before[name][0] / 2, 1)
        show(f"{name}, now ({orders:.1f} orders, {lacking:.1f} not offered)", taps, "taps", most=most)


if __name__ == "__main__":
    if "--json" in sys.argv:
        print(json.dumps(asyncio.run(counted_here())))
    else:
        measure()
        sys.exit(bool(missed))

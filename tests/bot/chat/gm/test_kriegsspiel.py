"""Twelve commanders and two umpires play six turns on the offline Discord."""

import pytest

from tests.bot.chat.server import HOUR, Person, labels_of, markdown_of, text_of

NORTH = {"Adler": "0120", "Brandt": "0202", "Claus": "0208", "Dorn": "0214", "Eck": "2220", "Falk": "0120"}
SOUTH = {"Garnier": "2402", "Hulot": "1302", "Imbert": "1308", "Jamin": "1314", "Kleber": "1020"}
MARCHES = {"02": ("Brandt", "Hulot"), "08": ("Claus", "Imbert"), "14": ("Dorn", "Jamin")}
"""On each of these rows, two commanders' horse are ordered to swap places."""
SET_UP = [
    "grid hex 24x22",
    "turns 8",
    f"army North: {', '.join(NORTH)}",
    f"army South: {', '.join(SOUTH)}",
    "courier speed 6",
    *(f"commander {name} at {place}" for name, place in (NORTH | SOUTH).items()),
    *(
        f"add {name} {name}'s Horse at {column}{row} speed 3 sight 1"
        for row, names in MARCHES.items()
        for name, column in zip(names, ("02", "13"), strict=True)
    ),
]
NARRATED = (*NORTH, "Hulot", "Imbert")


class Count:
    """Of the interactions that reach the bot: commands, taps, picks and forms that are sent."""

    def __init__(self, server):
        self._requests, self._before = lambda: server.env.http_requests, len(server.env.http_requests)

    def __int__(self):
        return sum(each.path.endswith("/callback") for each in self._requests()[self._before :])


async def begin(server, gm):
    asha, players = Person(server, "asha"), {name: Person(server, name.lower()) for name in NORTH | SOUTH}
    await gm.types("game new", scenario="freeform", deadline="fixed 1h")
    assert "❌" not in text_of(await gm.types("gm edit", text="; ".join(SET_UP))), gm.heard[-1]
    await gm.types("gm assistant", person=asha.member, sides=", ".join(SOUTH))
    await asha.presses(server.posts()[-1], "Assist")
    for name, player in players.items():
        await player.types("game join", side=name)
    await gm.types("game start")
    await gm.types("gm review", mode="auto")
    return asha, players


async def next_turn(server):
    game = await server.env.bot.referee.load(1)
    await server.env.advance_time(game.clock.deadline - server.env.now().timestamp() + 1)


async def order(player, text):
    assert "Saved" in text_of(await player.types("order", text=text)), player.heard[-1]


@pytest.mark.slow
async def test_a_turn_with_three_encounters_and_narration_for_eight_costs_the_gm_five_interactions(server, gm):
    asha, players = await begin(server, gm)
    for row, (west, east) in MARCHES.items():
        await order(players[west], f"{west}'s Horse move to 13{row}")
        await order(players[east], f"{east}'s Horse move to 02{row}")
    await order(players["Adler"], "to Eck: Hold the bridge at all costs")
    await players["Adler"].types("team", text="Stay close, Falk.")
    assert [name for name, each in players.items() if "Stay close" in text_of(each.dms[-1])] == ["Falk"]

    # Turn 1 is quiet, and costs the umpires nothing.
    count = Count(server)
    await next_turn(server)
    assert "approves itself" in text_of(gm.dms[-1])
    await server.env.advance_time(HOUR / 2)
    assert (int(count), "Turn 2" in text_of(players["Eck"].dms[-1])) == (0, True)

    # In turn 2 the horse meet, and the rider passes Kleber.
    await next_turn(server)
    digest, count = gm.dms[-1], Count(server)
    assert "To judge: 3 encounters and 1 rider at risk." in text_of(digest), text_of(digest)
    assert (len(markdown_of(digest)) < 1500, "More" in labels_of(digest)) == (True, False)
    await gm.presses(digest, next(label for label in labels_of(digest) if label.startswith("Hand")))
    desk = await gm.picks(digest, ["1. ", "2. ", "3. "], 0)
    desk = await gm.writes(desk, "Add narration", "\n".join(f"@{name}: News for {name}." for name in NARRATED))
    assert "Approved" in text_of(await gm.presses(desk, "Approve"))
    assert int(count) == 5
    await server.env.advance_time(10)
    for name, player in players.items():
        told = [each for each in players if f"News for {each}." in text_of(player.dms[-1])]
        assert told == ([name] if name in NARRATED else [])
    assert "Hold the bridge" in text_of(players["Kleber"].dms[-1])

    # A twelfth commander joins in turn 3, and the assistant runs the rest.
    late = Person(server, "lamarque")
    await asha.types("game seat", player=late.member, commander="Lamarque", details="under Garnier at 1814")
    await late.presses(server.posts()[-1], "Take the seat")
    assert "you are Lamarque" in text_of(late.dms[-1])
    for player in players.values():
        await player.types("ready")
    for turn in range(3, 7):
        await order(late, "Lamarque: look for a ford")
        await next_turn(server)
        assert "look for a ford" in text_of(asha.dms[-1])
        desk = await asha.writes(asha.dms[-1], "Add narration", f"@South: Day {turn}.\n@at 1814: Mud.")
        await asha.presses(desk, "Approve")
        await server.env.advance_time(10)
    everyone = players | {"Lamarque": late}
    assert all("Turn 7" in text_of(each.dms[-1]) for each in everyone.values())
    assert [name for name, each in everyone.items() if "Day 6." in text_of(each.dms[-1])] == [*SOUTH, "Lamarque"]
    assert [name for name, each in everyone.items() if "Mud." in text_of(each.dms[-1])] == ["Lamarque"]
    assert not any("Hold the bridge" in text_of(dm) for dm in players["Eck"].dms)
    assert not any(word in text_of(post) for post in server.posts() for word in ("News", "Mud", "Horse", "bridge"))

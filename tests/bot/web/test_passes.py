"""Who gets in to the table, and what every request is checked for."""

import logging

import pytest

from bot.referee import erasure, passes
from bot.referee.gm import appointment
from bot.referee.lobby import opening, seating
from bot.web.address import Address
from tests.desk import ALICE, BOB, CAROL, HOUR, caller

DAY = 24 * HOUR


async def test_a_link_is_swapped_for_a_cookie_and_neither_is_stored_or_logged(served, desk, caplog):
    caplog.set_level(logging.DEBUG, "aiohttp")
    await desk.begin()
    token, alice = await served.token_of(ALICE), served.stranger()
    assert (await alice.look("state")).status == 401
    cookie = (await alice.post("enter", token=token)).headers["Set-Cookie"]
    assert {"HttpOnly", "SameSite=Strict", "Path=/game/1/"} <= set(cookie.split("; "))
    assert "Union" in (await alice.look("state")).text
    session = cookie.split(";")[0].partition("=")[2]
    kept = b"".join(path.read_bytes() for path in desk.path.parent.glob("*.db*") if path.suffix == ".db-wal")
    assert b"union" in kept
    assert len(token) > 40
    assert not any(secret.encode() in kept + caplog.text.encode() for secret in (token, session))
    assert (await served.stranger().post("enter", token=session)).status == 401
    assert (await served.stranger().send("GET", "look/state", {"Cookie": f"maproom={token}"})).status == 401


async def test_a_pass_opens_only_its_own_game(served, desk):
    await desk.begin()
    await desk.begin(channel_id=8)
    assert (await served.stranger(2).post("enter", token=await served.token_of(ALICE))).status == 401
    session = await passes.issue(desk.referee, 1, ALICE, "union", is_link=False)
    answers = [await served.stranger(game).send("GET", "look/log", {"Cookie": f"maproom={session}"}) for game in (1, 2)]
    assert [answer.status for answer in answers] == [200, 401]


async def test_links_and_sessions_expire(served, desk):
    await desk.begin()
    token, alice, watcher = await served.token_of(ALICE), await served.seat(ALICE), await served.seat(CAROL)
    assert await served.token_of(ALICE) == token
    desk.time += 3 * DAY + 1
    assert await served.token_of(ALICE) != token
    answers = await served.stranger().post("enter", token=token), await watcher.look("log"), await alice.look("log")
    assert [answer.status for answer in answers] == [401, 401, 200]
    desk.time += 28 * DAY
    assert (await alice.look("log")).status == 401


async def test_a_pass_dies_with_the_seat_and_stays_dead_when_its_player_returns(served, desk):
    await desk.begin()
    token, bob = await served.token_of(BOB), await served.seat(BOB)
    async with bob.following() as heard:
        await heard()
        await seating.leave(desk.referee, caller(BOB))
        assert await heard() == "gone"
    await opening.join(desk.referee, caller(BOB), "league")
    assert [(await bob.look("log")).status, (await bob.post("enter", token=token)).status] == [401, 401]
    assert (await (await served.seat(BOB)).look("log")).status == 200


async def test_a_gms_pass_dies_with_the_post(served, desk):
    await desk.begin(gm_id=CAROL)
    gm = await served.seat(CAROL)
    assert (await gm.look("state"))["edits"]
    async with desk.referee.holding_game(1) as game:
        await appointment.dismiss(desk.referee, game)
        await desk.referee.commit(game)
    assert (await gm.look("state")).status == 401


async def test_revoking_signs_one_person_out_everywhere(served, desk):
    await desk.begin()
    token, phone, laptop, bob = await served.token_of(ALICE), *[await served.seat(each) for each in (ALICE, ALICE, BOB)]
    await phone.post("revoke")
    answers = await laptop.look("log"), await laptop.post("enter", token=token), await bob.look("log")
    assert [answer.status for answer in answers] == [401, 401, 200]
    assert await served.token_of(ALICE) != token


async def test_a_spectators_pass_stays_public_when_they_take_a_seat(served, desk):
    await desk.begin()
    carol = await served.seat(CAROL)
    await seating.leave(desk.referee, caller(BOB))
    await opening.join(desk.referee, caller(CAROL), "league")
    assert "Spectators" in (await carol.look("state")).text
    assert "Only a player" in (await carol.act("suggest")).text


async def test_being_forgotten_deletes_a_persons_passes(served, desk):
    await desk.begin()
    await served.seat(CAROL)
    await erasure.forget(desk.referee, CAROL)
    assert not await desk.store.database.rows("SELECT * FROM passes")


@pytest.mark.parametrize(
    ("method", "path", "headers", "status"),
    [
        ("POST", "act", {}, 403),
        ("POST", "act", {"Origin": "https://elsewhere.example"}, 403),
        ("POST", "revoke", {"Origin": "null"}, 403),
        ("GET", "look/state", {"Origin": "https://elsewhere.example"}, 403),
        ("GET", "look/state", {"Host": "elsewhere.example"}, 421),
        ("GET", "/static/..%2Fserver.py", {}, 404),
        ("GET", "/games", {}, 404),
        ("GET", "curtain", {}, 404),
        ("GET", "look/state?ask={", {}, 400),
        ("GET", 'look/map?ask={"pixels":99999}', {}, 400),
        ("GET", "look/state", {}, 200),
        ("GET", "/", {}, 200),
    ],
)
async def test_each_request_is_checked_and_no_answer_is_stored(served, desk, method, path, headers, status):
    await desk.begin()
    answer = await (await served.seat(ALICE)).send(method, path, headers)
    assert answer.status == status
    assert "default-src 'none'" in answer.headers["Content-Security-Policy"]
    assert answer.headers["Cache-Control"] == ("no-cache" if "static" in path else "no-store")


async def test_size_and_rate_are_limited(served, desk):
    await desk.begin()
    alice, token = await served.seat(ALICE), await served.token_of(ALICE)
    assert (await alice.act("order", text="x" * 2**20)).status == 413
    for box in ([0, 0, 0, 0], [0, 0, 1e-6, 1e-6], [0, 0, 1e6, 1e6], [0, 0, 30, 900], [9, 9, 0, 0]):
        assert "cannot be drawn" in (await alice.look("map", box=box)).text
    statuses = [(await alice.post("enter", token=token)).status for _ in range(61)]
    assert (statuses[0], statuses[-1]) == (200, 429)


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, None),
        ({"PORT": "9000"}, None),
        ({"URL": " https://Maps.Example/ "}, Address(("https://maps.example",), "127.0.0.1", 8080)),
        ({"URL": "http://localhost:9000"}, Address(("http://localhost:9000",), "127.0.0.1", 9000)),
        ({"URL": "https://a.example:444", "PORT": "81", "HOST": "::"}, Address(("https://a.example:444",), "::", 81)),
        ({"URL": "maps.example"}, "MAPROOM_URL"),
        ({"URL": "https://maps.example/table"}, "MAPROOM_URL"),
        ({"URL": "https://maps.example", "PORT": "eighty"}, "MAPROOM_PORT"),
    ],
)
def test_the_hosts_settings(monkeypatch, settings, expected):
    for name in ("URL", "PORT", "HOST"):
        monkeypatch.setenv(f"MAPROOM_{name}", settings.get(name, ""))
    if isinstance(expected, str):
        with pytest.raises(SystemExit, match=expected):
            Address.configured()
    else:
        assert Address.configured() == expected

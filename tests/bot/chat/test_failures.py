from engine.games.full_thrust import RULES
from tests.bot.chat.server import HOUR, markdown_of, text_of


def break_scenario(monkeypatch, title, method):
    working = getattr(RULES, method)

    def broken(state, *arguments):
        result = working(state, *arguments)
        if state.battle.title == title:
            raise ZeroDivisionError
        return result

    monkeypatch.setattr(RULES, method, broken)


async def test_a_failure_in_the_rules_rolls_back_tells_the_channel_once_and_stops_no_other_game(server, monkeypatch):
    server.expects_errors = True
    other = server.guild.create_text_channel("other")
    await server.begin()
    await server.begin("rheiners-raid", other)
    await server.alice.types("order", text="wren +3")
    posts = len(server.posts())
    with monkeypatch.context() as patch:
        break_scenario(patch, "Patrol Clash", "resolve")
        await server.both_ready()
        assert "fault" in server.bob.heard[-1]
        await server.both_ready()
        await server.env.advance_time(5 * HOUR)
        await server.both_ready(other)
        assert "Both fleets have deployed" in markdown_of(server.posts(other)[-1])
        assert ["rolled back" in markdown_of(post) for post in server.posts()[posts:]] == [True]
        assert "At 34, 42 · course 6 · speed 6" in text_of(await server.alice.types("unit", name="wren"))
    await server.env.advance_time(HOUR + 1)
    assert "At 34, 33 · course 6 · speed 9" in text_of(await server.alice.types("unit", name="wren"))
    assert "deadline passed" not in markdown_of(server.posts()[-1])


async def test_a_report_that_cannot_be_drawn_is_still_announced(server, monkeypatch):
    server.expects_errors = True
    await server.begin()
    break_scenario(monkeypatch, "Patrol Clash", "scene")
    await server.both_ready()
    assert "has moved on" in markdown_of(server.posts()[-1])
    assert "went wrong inside Maproom" in text_of(await server.alice.types("map"))


async def test_a_failed_send_is_retried_with_the_same_nonce_and_holds_up_nobody_else(server):
    await server.begin()
    path = f"/channels/{server.channel.id}/messages"
    server.env.inject_error("POST", path, status=503, times=2)
    posts, dms, requests = len(server.posts()), len(server.alice.dms), len(server.env.http_requests)
    await server.both_ready()
    assert (len(server.posts()), len(server.alice.dms)) == (posts, dms + 1)
    await server.restart()
    await server.env.advance_time(60)
    assert len(server.posts()) == posts + 1
    nonces = [request.json["nonce"] for request in server.env.http_requests[requests:] if request.path == path]
    assert len(nonces) == 3
    assert len(set(nonces)) == 1
    assert len(nonces[0]) <= 25


async def test_a_shut_channel_is_not_hammered_and_gets_its_reports_when_play_goes_on(server):
    await server.begin(deadline="none")
    path = f"/channels/{server.channel.id}/messages"
    server.env.inject_error("POST", path, status=403, code=50013, times=1)
    posts = len(server.posts())
    await server.both_ready()
    await server.env.advance_time(60 * HOUR)
    assert len(server.posts()) == posts
    await server.alice.types("ready")
    assert len(server.posts()) == posts + 1


async def test_a_result_that_the_channel_refused_is_posted_after_a_restart(server):
    await server.begin()
    server.env.inject_error("POST", f"/channels/{server.channel.id}/messages", status=403, code=50013)
    await server.bob.presses(await server.bob.types("game concede"), "Concede")
    assert "Game over" not in markdown_of(server.posts()[-1])
    await server.restart()
    assert "Game over" in markdown_of(server.posts()[-1])


async def test_a_report_that_is_blocked_for_its_content_leaves_a_note(server):
    await server.begin()
    server.env.inject_error("POST", f"/channels/{server.channel.id}/messages", status=400, code=200000)
    await server.both_ready()
    assert "has moved on" in markdown_of(server.posts()[-1])


async def test_a_game_whose_rules_are_broken_can_still_be_ended(server, monkeypatch):
    server.expects_errors = True
    await server.begin()
    break_scenario(monkeypatch, "Patrol Clash", "phase")
    assert "is ended" in text_of(await server.moderator().types("game end"))
    assert "is open" in text_of(await server.bob.types("game new", scenario="rheiners-raid"))


async def test_not_ready_calls_off_the_retry_of_a_failed_phase(server, monkeypatch):
    server.expects_errors = True
    await server.begin(deadline="none")
    await server.alice.types("ready")
    with monkeypatch.context() as patch:
        break_scenario(patch, "Patrol Clash", "resolve")
        reply = await server.bob.types("ready")
    await server.bob.presses(reply, "Not ready")
    await server.env.advance_time(3 * HOUR)
    assert "Turn 1 · Movement" in text_of(await server.bob.types("game status"))

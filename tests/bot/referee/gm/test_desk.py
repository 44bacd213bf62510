"""The desk when people come and go, repeat themselves or overdo it. Most of these are below Discord."""

import pytest
from msgspec import structs

from bot.chat.gm import handlers
from bot.chat.layout.lobby import lobby as lobby_post
from bot.chat.layout.notifications import post_for
from bot.referee.callers import RefusedError
from bot.referee.clock import pausing
from bot.referee.gm import acts, editing, invitations, messages, ordering, review, views
from bot.referee.gm.messages import Address
from bot.referee.lobby import opening, seating
from bot.referee.play import lookups, orders
from bot.referee.play.chronicle import chronicle_for
from bot.referee.votes import votes
from bot.review.report import html_report
from bot.store.notices import Topic
from bot.store.records import Proposal, Terms, TimeLimit
from engine import Match, load_scenario, seen_by
from engine.core.record import verify
from tests.desk import ALICE, BOB, CAROL, HOUR, caller
from tests.discord_limits import check_post

GAIL = 104
GM = caller(GAIL)


async def held(desk):
    await desk.begin(gm_id=GAIL)
    await review.switch(desk.referee, GM, on=True)
    await desk.both_ready()


async def stored(desk):
    return await desk.referee.load(1)


async def version(desk):
    return (await stored(desk)).desk.review.version


async def all_agree(desk, terms):
    for user_id in (ALICE, BOB):
        await votes.propose(desk.referee, caller(user_id), terms)


async def freeform_lobby(desk, text):
    await opening.open_game(desk.referee, caller(CAROL), load_scenario("freeform"), TimeLimit(HOUR), GAIL)
    await invitations.accept(desk.referee, GM)
    await editing.edit(desk.referee, GM, text)


async def freeform(desk, text):
    await freeform_lobby(desk, text)
    for user_id, side in zip((ALICE, BOB), ("blue", "red"), strict=True):
        await opening.join(desk.referee, caller(user_id), side)
    await opening.start(desk.referee, GM)


async def test_a_sighting_that_the_gm_undoes_is_told_to_nobody(desk):
    await freeform(desk, "add Blue Hussars at A1 sight 2; add Red Battery at H1 sight 2")
    await orders.add(desk.referee, caller(ALICE), "Hussars move to G1")
    await desk.both_ready()
    await editing.edit(desk.referee, GM, "move Hussars to C1", after=True)
    await review.approve(desk.referee, GM, await version(desk))
    events = await desk.store.history.events_of_steps(1, 2, 2)
    blue, red = (" ".join(event.text for event in seen_by(events, side)) for side in ("blue", "red"))
    assert ("The GM changed Hussars" in blue, "Battery" in blue, red) == (True, False, "Turn 1 is played.")


async def test_the_computers_orders_stand_when_a_substitute_comes_during_a_review(desk):
    await desk.begin(gm_id=GAIL)
    await review.switch(desk.referee, GM, on=True)
    await seating.leave(desk.referee, caller(BOB))
    await orders.ready(desk.referee, caller(ALICE))
    game = await stored(desk)
    side = game.seats[1].side
    assert game.desk.review.orders[side]
    await opening.join(desk.referee, caller(CAROL), side)
    await messages.say(desk.referee, GM, "All is quiet.", Address())
    assert (await stored(desk)).desk.review.result == game.desk.review.result


async def test_a_released_phase_is_as_ordered_though_a_player_has_left(desk):
    await held(desk)
    result = (await stored(desk)).desk.review.result
    await seating.leave(desk.referee, caller(BOB))
    await votes.propose(desk.referee, caller(ALICE), Terms(Proposal.RELEASE))
    assert (await stored(desk)).snapshot == result


async def test_the_desk_shows_the_orders_that_the_computer_adds_to_the_gms(desk):
    await desk.begin(gm_id=GAIL)
    await seating.leave(desk.referee, caller(BOB))
    side = (await stored(desk)).seats[1].side
    advised = (await views.look(desk.referee, GM)).orders[side]
    await ordering.order(desk.referee, GM, side, advised[0].line)
    assert len((await views.look(desk.referee, GM)).orders[side]) == len(advised) > 1


async def test_a_command_meant_for_the_last_phase_must_be_given_again(desk):
    await desk.begin(gm_id=GAIL)
    side = (await stored(desk)).seats[0].side
    await desk.both_ready()
    with pytest.raises(RefusedError, match="has just moved"):
        await review.call_time(desk.referee, GM)
    for command in (review.call_time, review.call_time, acts.rewind):
        desk.time += HOUR
        step = (await stored(desk)).step
        await command(desk.referee, GM)
        with pytest.raises(RefusedError, match="has just moved"):
            await command(desk.referee, GM)
        assert (await stored(desk)).step == step + 1
    await acts.rewind(desk.referee, GM)
    with pytest.raises(RefusedError, match="has just moved"):
        await ordering.order(desk.referee, caller(GAIL, arrived=desk.time - 1), side, "run on")


async def test_a_rewind_in_a_review_must_say_how_far(desk):
    await held(desk)
    await review.approve(desk.referee, GM, await version(desk))
    await review.call_time(desk.referee, GM)
    with pytest.raises(RefusedError, match="not published yet"):
        await acts.rewind(desk.referee, GM)
    await acts.rewind(desk.referee, GM, 0)
    game = await stored(desk)
    assert (game.desk.review, game.lineage) == (None, [[1], [2, 3]])


async def test_a_phase_that_is_sent_back_tells_nothing_of_its_result(desk):
    await held(desk)
    await messages.say(desk.referee, GM, "The flagship blows up.", Address())
    await editing.edit(desk.referee, GM, "result draw")
    with pytest.raises(RefusedError, match="ended the game"):
        await review.send_back(desk.referee, GM, await version(desk))
    await review.undo(desk.referee, GM, await version(desk))
    assert "narration was not sent" in (await handlers.send_back(desk.referee, GM, str(await version(desk)))).text
    assert "flagship" not in str((await lookups.export(desk.referee, caller(ALICE)))[1]().events)


async def test_the_record_holds_after_edits_send_backs_and_rewinds(desk):
    await held(desk)
    start = Match.load(await desk.store.history.position(1, 1)).state
    await acts.roll(desk.referee, GM, handlers.parse_throw("2d6"), "Fog", secret=True)
    await review.send_back(desk.referee, GM, await version(desk))
    ship = (await views.look(desk.referee, GM)).overview.units()[0].id
    await editing.edit(desk.referee, GM, f"damage {ship} 3")
    assert Match.load((await stored(desk)).snapshot).state != start
    for rewinds in (True, False):
        await desk.both_ready()
        await review.approve(desk.referee, GM, await version(desk))
        if rewinds:
            await acts.rewind(desk.referee, GM)
            assert Match.load((await stored(desk)).snapshot).state == start
    await acts.roll(desk.referee, GM, handlers.parse_throw("2d6"), "Fog", secret=True)
    await orders.suggest(desk.referee, caller(ALICE))
    await editing.edit(desk.referee, GM, "result draw")
    record = (await lookups.export(desk.referee, caller(ALICE)))[1]()
    assert (verify(record) >= 4, record.rewinds, record.draft) == (True, 1, [])
    report = html_report(await chronicle_for(desk.referee, caller(CAROL))).decode()
    assert all(words in report for words in ("sent the phase back", "rewound", "in secret", "The GM rules a draw"))


async def test_a_gm_asked_in_the_lobby_cannot_step_into_the_game_later(desk):
    await opening.open_game(desk.referee, caller(ALICE), load_scenario("patrol-clash"), TimeLimit(HOUR))
    await votes.propose(desk.referee, caller(ALICE), Terms(Proposal.APPOINT, newcomer=GAIL))
    for user_id, side in zip((ALICE, BOB), (await stored(desk)).scenario.sides, strict=True):
        await opening.join(desk.referee, caller(user_id), side.id)
    await opening.start(desk.referee, caller(ALICE))
    with pytest.raises(RefusedError, match="lapses at the start"):
        await invitations.accept(desk.referee, GM)


async def test_a_gm_who_saw_an_ambush_in_the_lobby_cannot_play(desk):
    scenario = load_scenario("where-the-heck")
    enemy = scenario.setup["enemy"] | {"groups": [{"figures": 8, "at": [24, 30], "hidden": True}]}
    scenario = structs.replace(scenario, setup=scenario.setup | {"enemy": enemy})
    await opening.open_game(desk.referee, caller(ALICE), scenario, TimeLimit(HOUR), GAIL)
    await invitations.accept(desk.referee, GM)
    await votes.propose(desk.referee, GM, Terms(Proposal.DISMISS))
    with pytest.raises(RefusedError, match="cannot play in it"):
        await opening.join(desk.referee, GM, scenario.sides[0].id)


async def test_a_gm_cannot_veto_a_dismissal_and_a_new_one_gets_the_held_phase(desk):
    await held(desk)
    await votes.propose(desk.referee, caller(ALICE), Terms(Proposal.DISMISS))
    with pytest.raises(RefusedError, match="for the sides to decide"):
        await votes.answer(desk.referee, GM, (await stored(desk)).votes[0].id, agree=False)
    await all_agree(desk, Terms(Proposal.APPOINT, newcomer=CAROL))
    await invitations.accept(desk.referee, caller(CAROL))
    assert [each.notice.destination for each in await desk.letters() if each.notice.topic is Topic.REVIEW] == [CAROL]


async def test_a_game_that_needs_its_gm_does_not_start_without_one(desk):
    await freeform_lobby(desk, "add Blue Hussars at A1")
    await votes.propose(desk.referee, GM, Terms(Proposal.DISMISS))
    with pytest.raises(RefusedError, match="needs a GM"):
        await opening.start(desk.referee, caller(CAROL))


async def test_the_gms_resuming_and_declining_are_on_the_record(desk):
    await desk.begin(gm_id=GAIL)
    await all_agree(desk, Terms(Proposal.PAUSE))
    await pausing.resume(desk.referee, GM)
    await votes.propose(desk.referee, caller(ALICE), Terms(Proposal.DRAW))
    await votes.answer(desk.referee, GM, (await stored(desk)).votes[0].id, agree=False)
    log = (await handlers.log(desk.referee, GM)).detail
    assert ("resumed play" in log, "declined to agree a draw" in log) == (True, True)


async def test_the_gm_is_told_of_words_that_would_reach_nobody(desk):
    await freeform_lobby(desk, "sides Blue, Red, Green")
    await opening.join(desk.referee, caller(ALICE), "blue")
    await messages.say(desk.referee, GM, "Your secret aim", Address("green"))
    with pytest.raises(RefusedError, match="can change seats"):
        await messages.say(desk.referee, GM, "Your secret aim", Address(user_id=ALICE))
    assert "cancelled, since its side has gone" in (await editing.edit(desk.referee, GM, "sides Blue, Red"))[0]
    await opening.join(desk.referee, caller(BOB), "red")
    await opening.start(desk.referee, GM)
    await messages.ask(desk.referee, caller(BOB), "Where am I?")
    await seating.leave(desk.referee, caller(BOB))
    with pytest.raises(RefusedError, match="has left"):
        await messages.answer(desk.referee, GM, (await stored(desk)).desk.questions[0].id, "Lost")


async def test_a_large_edit_is_summed_up_and_the_desk_lists_everything(desk):
    await freeform(desk, "courier 1")
    await desk.letters()
    rows = [f"Blue, The King's Own Regiment of Foot no. {number}, infantry, C4" for number in range(120)]
    await editing.edit(desk.referee, GM, "\n".join(rows))
    (letter,) = await desk.letters()
    lines = post_for(letter).text.splitlines()[2:]
    assert (len(lines), "115 more" in lines[-1]) == (6, True)
    assert len((await lookups.log_of_turn(desk.referee, caller(ALICE), 1))[1].events) == 122
    for number in range(60):
        await messages.say(desk.referee, GM, f"Message {number}", Address(), 5)
    pages = [await handlers.desk(desk.referee, GM, page) for page in (1, 2, 3)]
    for page in pages:
        check_post(page)
    assert all(f"no. {number}" in "".join(page.detail for page in pages) for number in range(120))
    assert len({option.value for page in pages for option in page.menus[-1].options}) == 60


async def test_a_lobby_shows_the_aims_of_eight_sides(desk):
    names = [f"Kingdom {letter}" for letter in "ABCDEFGH"]
    aims = [f"aim {name}: {'Hold the line. ' * 12}Long live {name}" for name in names]
    await freeform_lobby(desk, "\n".join([f"sides {', '.join(names)}", *aims]))
    check_post(post := lobby_post(await lookups.look(desk.referee, caller(CAROL))))
    assert all(f"Long live {name}" in post.text + post.detail for name in names)


async def test_an_amendment_reports_what_it_did_and_nothing_earlier(desk):
    await freeform(desk, "add Blue Hussars at A1; add Red Battery at H1")
    await desk.both_ready()
    await editing.edit(desk.referee, GM, "move Hussars to A2")
    done = await editing.edit(desk.referee, GM, "side\tlabel\tplace\nBlue\tFoot\tB2\n\n\nRed\tGuns\tH2")
    assert [name in " ".join(done) for name in ("Hussars", "Foot", "Guns")] == [False, True, True]

"""A report as a phone shows it, and what is one tap behind it."""

import re
from io import BytesIO

import pytest
from PIL import Image

from bot.chat.layout import reports
from bot.chat.layout.notifications import post_for
from bot.referee.callers import RefusedError
from bot.referee.gm import messages
from bot.referee.gm.messages import Address
from bot.referee.lobby import opening, quick_starts
from bot.referee.play import ending, orders, reporting
from bot.referee.play.resolving import attend
from bot.store.notices import Topic
from bot.store.records import TimeLimit
from engine import load_scenario
from engine.core.events import facts_in
from engine.core.reports.facts import Attack
from tests.bot.chat.server import labels_of, text_of
from tests.bot.chat.test_cards import GALLERY, ROW, RULE, TEXT
from tests.desk import ALICE, BOB, CAROL, HOUR, caller
from tests.discord_limits import check_post

HASH = re.compile("[0-9a-f]{64}")


async def test_the_map_comes_first_and_how_to_play_is_told_once(server):
    await server.begin()
    for _ in range(3):
        await server.both_ready()
    first, fire, move_again, fire_again = map(text_of, server.alice.dms)
    assert [each["type"] for each in (await server.alice.types("game status")).components[:5]] == [
        *(GALLERY, TEXT, RULE, TEXT, ROW)
    ]
    assert all("Your move" in text for text in (first, fire, move_again, fire_again))
    assert ["`/order`" in text for text in (first, fire, move_again, fire_again)] == [True, False, False, False]
    assert ("Turn to port" in first, "Turn to port" in move_again) == (True, False)
    assert ("Weapons with no order" in fire, "Weapons with no order" in fire_again) == (True, False)
    assert [bool(HASH.search(text_of(each))) for each in server.posts() if each.attachments] == [True] + [False] * 4
    assert not HASH.search(first)
    offers = [any("gunners" in label for label in labels_of(report)) for report in server.alice.dms]
    assert offers == [False, True, False, False]


async def test_what_changes_from_turn_to_turn_is_still_told_after_the_first_time(desk):
    await desk.begin(load_scenario("lance-battle", {"alternation": "units"}))
    for _ in range(3):
        await orders.ready(
            desk.referee, caller((game := await desk.referee.load(1)).awaited[0].user_id, step=game.step)
        )
    (view,) = [each.view for each in await desk.letters() if each.view.may_order]
    assert reports.report(view).detail.splitlines()[1:] == [
        "Move 1 of your 3 unmoved 'Mechs. The enemy moves after you."
    ]


async def test_forces_and_the_replay_are_one_tap_behind_a_report(server):
    alice = server.alice
    await server.begin()
    assert "Replay" not in labels_of(alice.dms[-1])
    for _ in range(6):
        await server.both_ready()
    forces = await alice.presses(alice.dms[-1], "Forces")
    assert re.search(r"Union \(yours\).*Resolute.*League.*Méridien", text_of(forces), re.DOTALL)
    assert "Hit by" in text_of(forces)
    assert "Your move" in text_of(await alice.presses(forces, "Latest report"))
    replay = await server.carol.presses(server.posts()[-3], "Replay")
    assert "replay of turn 2" in text_of(replay)
    assert Image.open(BytesIO(await replay.attachments[0].read())).n_frames > 3


async def test_a_replay_covers_every_phase_of_its_turn_and_none_that_was_rewound(desk):
    await desk.begin()
    for _ in range(4):
        await desk.both_ready()
    before, after = (await reporting.turn_so_far(desk.referee, caller(ALICE, step=5)))()
    assert (before.phase.turn, before.phase.id, after.phase.turn) == (2, "plot", 3)
    assert {(event.turn, event.phase) for event in after.events} == {(2, "plot"), (2, "fire")}
    await ending.rewind(desk.referee, await desk.referee.load(1), 1)
    with pytest.raises(RefusedError, match="rewound"):
        await reporting.turn_so_far(desk.referee, caller(ALICE, step=5))


async def test_someone_who_comes_back_is_told_all_that_they_missed(desk):
    await desk.begin(period=HOUR)

    async def ready(user_id):
        await orders.ready(desk.referee, caller(user_id, step=(await desk.referee.load(1)).step))

    for _ in range(2):
        await ready(ALICE)
        desk.time += HOUR + 1
        await attend(desk.referee, 1)
    for _ in range(3):
        await ready(ALICE)
    await ready(BOB)
    await ready(ALICE)
    seen = await desk.letters()
    his, hers = (
        [each.view for each in seen if each.notice.destination == user and each.notice.topic is Topic.REPORT]
        for user in (BOB, ALICE)
    )
    assert ([view.step for view in his], len(hers)) == ([1, 2, 7], 7)
    attacks = [
        [fact for view in views for fact in facts_in(view.events, view.side) if isinstance(fact, Attack)]
        for views in (his, hers)
    ]
    assert attacks[0] == attacks[1] != []


async def test_the_fire_is_on_the_map_though_the_computer_has_moved_since(desk):
    await quick_starts.against_computer(desk.referee, caller(ALICE), load_scenario("lance-battle"))
    await attend(desk.referee, 1)
    for _ in range(40):
        await orders.ready(desk.referee, caller(ALICE, step=(await desk.referee.load(1)).step))
        view = await reporting.latest(desk.referee, caller(ALICE))
        hits = [fact for fact in facts_in(view.events, view.side) if isinstance(fact, Attack) and fact.is_hit]
        if hits and view.events[-1].phase.startswith("move"):
            break
    else:
        pytest.fail("The computer never moved first after a hit.")
    (scene,) = reports.report(view).drawings[0].draw.args
    assert len(scene.lines) > len(view.viewpoint.scene().lines)
    assert {hit.target.id for hit in hits} <= {counter.label for counter in scene.counters if counter.hurt}


async def test_the_longest_narration_leads_and_crowds_out_nothing(desk):
    await desk.begin(gm_id=CAROL)
    for letter in "abc":
        await messages.say(desk.referee, caller(CAROL), f"{letter}*" * 900, Address(), 2, now=False)
    await desk.both_ready()
    await desk.both_ready()
    post = reports.report((await desk.letters())[-1].view)
    check_post(post)
    assert post.text.splitlines()[1].startswith("📣 The GM: a")
    assert ("`/log` has the rest" in post.text, "Victory points" in post.text.splitlines()[-1]) == (True, True)


async def test_the_dice_are_fixed_in_public_even_if_the_game_starts_before_its_lobby_is_posted(desk):
    seats = {"union": ALICE, "league": None}
    await opening.open_game(desk.referee, caller(ALICE), load_scenario("patrol-clash"), TimeLimit(), seats=seats)
    await desk.begin(channel_id=8)
    lobbies = [each for each in await desk.letters() if each.notice.topic is Topic.LOBBY]
    assert [each.view.commitment in post_for(each).detail for each in lobbies] == [True, True]

"""The digest, its rulings and the form for narration, on matters that the test makes up."""

from functools import partial

import pytest

from bot.chat.gm import handlers
from bot.referee.callers import RefusedError
from bot.referee.gm import assistants, messages, review
from bot.referee.play import lookups
from engine.core.matters import Kind, Matter, Remedy
from engine.core.registry import rules_for
from tests.bot.chat.gm.test_freeform import photograph
from tests.bot.referee.gm.test_desk import GM, freeform, stored, version
from tests.bot.web.client import serving
from tests.desk import ALICE, BOB, caller
from tests.discord_limits import check_post

ASHA = caller(105)


def matters(state, count):
    """Each is settled by moving its counter off A1."""
    units = rules_for("freeform").units(rules_for("freeform").unveiled(state))
    for at, unit in enumerate(units[:count]):
        if "A1" in unit.summary:
            choices = tuple(Remedy(f"To {place}", f"move {unit.id} to {place}") for place in ("B2", "B3", "B4"))
            yield Matter(list(Kind)[at % 4], f"Trouble for {unit.id}. {'*' * 60}", (unit.side,), choices, "A1")


@pytest.fixture
async def held(desk, monkeypatch, request):
    count, rules = getattr(request, "param", 4), type(rules_for("freeform"))
    monkeypatch.setattr(rules, "matters", lambda _, state: list(matters(state, count)))
    monkeypatch.setattr(rules, "witnesses", lambda _, state, place: {"A1": ("blue",)}.get(place, ()))
    await freeform(desk, "; ".join(f"add {('Blue', 'Red')[at % 2]} Foot {at} at A1" for at in range(1, count + 1)))
    await assistants.enlist(desk.referee, GM, ASHA.user_id, "Red")
    await assistants.answer(desk.referee, ASHA, accept=True)
    await desk.both_ready()
    return desk


async def fill_in(desk, who, script, edits=""):
    form = await handlers.script_form(desk.referee, who, "")
    return await handlers.narrate(desk.referee, who, "", script, form.basis, edits)


async def heard(desk):
    await review.approve(desk.referee, GM, await version(desk))
    logs = [(await lookups.log_of_turn(desk.referee, caller(user_id), 1))[1].events for user_id in (ALICE, BOB, 999)]
    return [[event.text.partition(": ")[2] for event in log if "📣" in event.text] for log in logs]


@pytest.mark.parametrize("held", [40], indirect=True)
async def test_a_busy_turn_is_paged_within_discords_limits_and_each_matter_comes_once(held):
    for user_id in (ALICE, BOB):
        await messages.ask(held.referee, caller(user_id), "*" * 1800)
    pages = [await handlers.desk(held.referee, GM, 1, ["*" * 900])]
    while any(button.label == "More" for button in pages[-1].rows[1]):
        pages.append(await handlers.desk(held.referee, GM, len(pages) + 1, ["*" * 900]))
    for page in pages:
        check_post(page)
    items = [item.text for page in pages for item in page.items]
    assert len(set(items)) == len(items) == 42
    assert ["for Assistant 1" in text for text in items[:40]] == [False] * 20 + [True] * 20
    for option in pages[0].menus[-1].options:
        check_post(await handlers.section(held.referee, GM, f"1\n{option.value}"))


async def test_two_umpires_rule_from_one_digest_and_a_matter_is_settled_once(held):
    digest, rule = await handlers.desk(held.referee, GM), partial(handlers.rule, held.referee)
    first, second, *_ = (option.value for option in digest.menus[0].options)
    with pytest.raises(RefusedError, match="only one"):
        await rule(GM, f"\n{first}\n{second}")
    await rule(GM, f"\n{first}")
    with pytest.raises(RefusedError, match="settled since"):
        await rule(ASHA, f"\n{second}")
    (letter,) = (item for item in digest.items if item.below)
    after = await rule(ASHA, letter.below[0].signal.argument)
    assert (len(after.items), "2 amendments by the GM and Assistant 1" in after.text) == (2, True)


async def test_each_umpire_rewrites_only_their_own_narration(held):
    await fill_in(held, GM, "@Blue: Frist.\n@Red:\n@everyone\nRain,\nand wind.")
    stale = await handlers.script_form(held.referee, ASHA, "")
    assert ("@Red:" in stale.text, "@Blue" in stale.text, "Frist" in stale.text) == (True, False, False)
    await fill_in(held, ASHA, "@red, blue: Drums.\n@at A1: Smoke.")
    with pytest.raises(RefusedError, match="somewhere else"):
        await handlers.narrate(held.referee, ASHA, "", "@Red: Lost?", stale.basis)
    text = (await handlers.script_form(held.referee, GM, "")).text
    digest = await fill_in(held, GM, text.replace("Frist", "First") + "\n@at H8: Unseen.")
    assert "Nobody gets the part under `@\u200bat H8`" in digest.text
    rain = "Rain,\nand wind."
    assert await heard(held) == [["Drums.", "Smoke.", "First.", rain], ["Drums.", rain], [rain]]


@pytest.mark.parametrize(
    ("script", "edits", "cause"),
    [
        ("@Blu: Secret.", "", "Did you mean `Blue`"),
        ("@Blue: Secret.\nRed: Another.", "", "looks like a heading"),
        ("Blue, Red: Secret.", "", "looks like a heading"),
        ("@Blue: Secret.\n@Red your men are tired", "", "has no words after it"),
        ("Secret.\n@Blue: More.", "", "no heading"),
        ("@: Secret.", "", "no side or army"),
        (f"@Blue: {'x' * 1801}", "", "more than 1800"),
        ("@Blue: Secret.", "remove nobody", "nobody"),
    ],
)
async def test_a_slip_in_the_form_does_nothing_and_loses_nothing(held, script, edits, cause):
    with pytest.raises(RefusedError, match=cause):
        await fill_in(held, GM, script, edits)
    form = await handlers.script_form(held.referee, GM, "")
    assert (form.text, form.second.text, (await stored(held)).desk.review.amendments) == (script, edits, [])


async def test_narration_that_another_umpires_approval_overtakes_is_kept_and_can_be_sent(held):
    form = await handlers.script_form(held.referee, ASHA, "")
    await review.approve(held.referee, GM, await version(held))
    with pytest.raises(RefusedError, match="earlier phase"):
        await handlers.narrate(held.referee, caller(ASHA.user_id, step=1), "", "@Red: Drums.", form.basis)
    await held.letters()
    await fill_in(held, ASHA, (await handlers.script_form(held.referee, ASHA, "")).text)
    assert [(each.notice.destination, each.notice.note.quote) for each in await held.letters()] == [(BOB, "Drums.")]


async def test_an_assistant_judges_at_the_table(held):
    await messages.ask(held.referee, caller(BOB), "May I?")
    async with serving(held) as served:
        asha = await served.seat(ASHA.user_id)
        page = await asha.look("state")
        assert "Stop reviewing" not in page.text
        edit = page.html.partition('data-act="rule" data-text="')[2].partition('"')[0]
        await asha.act("rule", text=edit)
        assert "settled since" in (await asha.act("rule", text=edit)).text
        await asha.act("narrate", side="at A1", text="Smoke.")
        await asha.act("answer", side=str((await stored(held)).desk.questions[0].id), text="Yes.")
        assert f"Assistant 1: Result: {edit}" in (await asha.look("state")).text
    assert await heard(held) == [["Smoke."], ["Yes.\n(You asked: May I?)"], []]


async def test_a_picture_is_at_the_table_of_its_reader_alone(held):
    await messages.say(held.referee, GM, "A sketch.", messages.Address("Blue"), picture=photograph()[1])
    await review.approve(held.referee, GM, await version(held))
    async with serving(held) as served:
        alice, bob = await served.seat(ALICE), await served.seat(BOB)
        path = (await alice.look("state")).html.partition('class="illustration" src="')[2].partition('"')[0]
        assert (await alice.send("GET", path)).headers["Content-Type"].startswith("image/")
        assert path not in (await bob.look("state")).html
        assert (await served.stranger().send("GET", path)).status == 401

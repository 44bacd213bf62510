import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import OrderError
from engine.core.manual import topics
from engine.games.hidden_enemy import RULES
from engine.games.hidden_enemy.model.tasks import Activity, Reaction
from engine.games.hidden_enemy.orders.verbs import LANGUAGE
from tests.engine.games.hidden_enemy.builder import HECK, Table, busy, group, section
from tests.playing import positions

TABLE = busy()
SECTIONS = topics(RULES.manual)
PLAYERS_PART = RULES.manual.partition("## GM edits")[0]
EXAMPLES = re.findall(r"`(.+?)`", PLAYERS_PART)


@pytest.mark.parametrize(
    ("typed", "lines"),
    [
        ("l1 GO d4.", "L1 move to D4"),
        ("1st Legion: advance to d 4!", "L1 move to D4"),
        ("Pigeon creep towards the compound", "L2 sneak to compound"),
        ("Captain Coer–de–Boef open fire at smoke A", "MA fire at A"),
        ("marines move to cover and press on", "MA move to F3; MA press on"),
        ("legion halt", "L1 hold; L2 hold"),
        ("all except L1 move forward", "L2 advance; MA advance"),
        ("L1 move to D7", "L1 advance"),
        ("L1 advance on the compound", "L1 advance"),
        ("L1 fire on A", "L1 fire at A"),
        ("L1 move forward to D4", "L1 move to D4"),
        ("L1 pick up the wounded", "L1 tend W1"),
        ("L1 retreat", "L1 move to E1"),
        ("L1 fire", "L1 fire at A"),
        ("L1 storm El Crim", "L1 assault compound"),
        ("L1 call on el crim", "L1 summon"),
        ("L2 fetch the wounded", "L2 tend W1"),
        ("rally", "L1 rally"),
        ("bugle", "CO bugle on"),
        ("Codé join the Marines", "CO join MA"),
        ("CO shoot Guthrie", "shoot GU"),
        ("L1 hold; L1 advance; L2 hold; L2 cancel", "L1 advance"),
    ],
)
def test_orders_as_people_type_them(typed, lines):
    assert "; ".join(TABLE.draft(typed).lines) == lines


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("L1 move to J9", "A1 to H8"),
        ("L1 move 6", "needs a direction"),
        ("L1 hold, forward", "would undo"),
        ("L1 move to C4 and fire at A", "join them with `then`"),
        ("L1 follow L2 then advance", "goes on until you change it"),
        ("L1 fire at A and B", "Say which"),
        ("L1 attack", "Say what to attack"),
        ("L1 fire at L2", "your own column"),
        ("L1 shoot El Crim", "wanted alive"),
        ("L2 fire at B", "cannot see"),
        ("L2 rally", "no shock"),
        ("A hold", "of the enemy"),
        ("CO advance", "goes where 1st Legion goes"),
        ("L1 cancel advance", "“advance” is not"),
        ("L1 go right to A3", "A3 is not east"),
        ("L1 move from A1 to C3", "is at D2, not A1"),
        ("L1 move to H8 via D7", "through the compound"),
        ("L1 patrol D2", "two different squares"),
        ("L1 close to 1 of A", "`L1 assault A`"),
        ("L1 move to A1, B1, C1, A2, B2, C2, A3, B3, C3, A4", "8 squares at most"),
        ("L1 go 1 north then 1 east then 1 north then 1 east then 1 north", "4 steps"),
    ],
)
def test_a_doubtful_order_is_refused_with_a_reason(typed, reason):
    table = Table([(26, 16)], L1=section(20, 8), L2=section(16, 8), A=group(20, 24), B=group(36, 24))
    assert reason in table.refusal(typed)


def test_a_seat_orders_only_its_own_section():
    assert TABLE.draft("hold; all press on", ["L2"]).lines == ["L2 hold", "L2 press on"]
    for order in ("L1 hold", "bugle on", "CO join L2", "spare guthrie"):
        assert "another player's command" in TABLE.refusal(order, ["L2"])


@pytest.mark.parametrize(
    ("y", "order", "chance"),
    [
        (3, "advance", (26 * 1 + 10 * 2) / 36 / 6),  # 9 or more on two dice crosses the first line.
        (3, "sneak", 0),
        (9, "sneak", 4 / 6 / 6),
        (13, "hold", 1 / 6),
    ],
)
def test_the_preview_gives_the_chance_of_contact_for_the_move_as_ordered(y, order, chance):
    (entry,) = Table(L1=section(24, y)).draft(order).entries
    assert entry.effect.endswith(f" {chance:.0%} chance of contact")


@pytest.mark.parametrize("bugle", ["off", "on"])
def test_the_chance_of_contact_allows_for_the_cards_and_the_bugle(bugle):
    """The Marines' one card is first of three, or else beats the end card. Without it they are idle, and safe."""
    table = Table(L1=section(4, 3), MA=section(39, 1))
    del table["L1"].leaders[2:], table["MA"].leaders[1:]
    by_bugle = 1 / 3 * 1 / 3  # Entennille, then Codé ahead of the Marines' card and the end card.
    own = 2 / 3 - by_bugle / 2 * (bugle == "on")
    chance = (own * 1 + by_bugle * 2 * (bugle == "on")) / 6
    assert table.draft(f"MA move to G1; bugle {bugle}").entries[0].effect.endswith(f" {chance:.0%} chance of contact")


def test_an_order_for_the_square_that_a_section_is_in_says_so():
    table = Table(L1=section(21, 3), L2=section(13, 3))
    stays, shifts = table.draft("L1 move to D1; L2 move to C1").entries
    assert "will stay where it is, in D1" in stays.effect
    assert "will move to the middle of C1, 2″ to go" in shifts.effect
    assert "L1 move to D1" not in [choice.line for choice in table.viewpoint.choices("L1")]


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(
    st.lists(
        st.sampled_from([*sorted(LANGUAGE.grammar.words), "L1", "CO", "A", "W1", "EC", "D4", "Z0", "7"]), max_size=5
    )
)
def test_any_words_are_refused_or_read_back_the_same(words):
    try:
        draft = TABLE.draft(" ".join(words))
    except OrderError:
        return
    assert TABLE.draft(draft.lines).entries == draft.entries


def test_every_order_in_a_prompt_or_a_warning_is_legal():
    for seed in range(4):
        for match in positions(HECK, seed, "computer"):
            viewpoint = match.viewpoint("french")
            orders = re.findall(r"`(.+?)`", " ".join([viewpoint.prompt(), *viewpoint.draft().warnings]))
            assert orders
            assert all(viewpoint.amended([order]).entries for order in orders)


@pytest.mark.parametrize("order", EXAMPLES)
def test_every_example_in_the_manual_is_accepted(order):
    assert TABLE.draft(order).touched


def test_the_manual_shows_every_kind_of_order_in_sections_that_fit_a_message():
    written = " ".join(line for order in EXAMPLES for line in TABLE.draft(order).lines)
    forms = [each.value for each in (*Activity, *Reaction)] + ["carry", "leave", "bugle", "join", "spare", "shoot"]
    assert [form for form in forms if form not in written] == []
    assert max(map(len, SECTIONS.values())) <= 1800

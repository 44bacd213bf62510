"""Every game takes the shared vocabulary, and none guesses."""

from random import Random

import pytest

from engine import Match, OrderError, load_scenario
from tests.phrases import score

# For each game: a position of the phrases, the side, two of its units, and an order that either can be given.
MOVING = {
    "space-move": ("union", "KE", "WR", "close with ME"),
    "mech-move": ("steiner", "TH", "AR", "move to 1004"),
    "air-scramble": ("raf", "SP1", "SP2", "move to 0910"),
    "brigade-contact": ("soviet", "RA", "GA", "move to F7"),
    "heck-contact": ("french", "L1", "L2", "move to D4"),
    "banners": ("crown", "HU", "RF", "move to 0305"),
}
FIRING = {
    "space-fire": ("union", "RE", "ME"),
    "mech-fire": ("steiner", "TH", "CR"),
    "air-attack": ("raf", "SP2", "ST4"),
    "brigade-contact": ("soviet", "GA", "X2"),
    "heck-contact": ("french", "L1", "A"),
}
SPOILERS = ("not", "don't", "never", "unless", "if", "xyzzy", "Blücher", "77")


def viewpoint_in(position, side):
    return Match.load(score.saved(position)).viewpoint(side)


def lines(viewpoint, *texts):
    return sorted(viewpoint.amended(texts).lines)


@pytest.mark.parametrize("position", MOVING)
def test_units_and_orders_are_put_together_in_the_same_ways(position):
    side, one, other, order = MOVING[position]
    viewpoint = viewpoint_in(position, side)
    name = next(unit.name for unit in viewpoint.units() if unit.id == one)
    verb, rest = order.split(" ", 1)
    first, second = lines(viewpoint, f"{one} {order}"), lines(viewpoint, f"{other} {order}")
    assert first
    for text in (
        f"{name}, {order} please",
        f"have the {name} {order}",
        f"I want {one.lower()} to {order.upper()}!",
        f"{one} {verb}s {rest}",
        f"{one} {verb[0]}{verb[2]}{verb[1]}{verb[3:]} {rest}",
        f"{order}, {name}",
        f"{other} {order}; undo; {one} {order}",
        f"{other} {order}; cancel {other}; {one} {order}",
        f"{other} {order}; {one} {order}; {other} cancel",
    ):
        assert lines(viewpoint, text) == first, text
    both = lines(viewpoint, f"{one} {order}", f"{other} {order}")
    for joiner in (",", "and", "then", "while"):
        assert lines(viewpoint, f"{one} {order} {joiner} {other} {order}") == both, joiner
    assert lines(viewpoint, f"{one} and {other} {order}") == lines(viewpoint, f"{one}, {other} {order}")
    assert lines(viewpoint, f"{one} and {other} except {one} {order}") == second
    assert lines(viewpoint, f"everyone but {one} {order}") == lines(viewpoint, f"all except {one} {order}")


@pytest.mark.parametrize("position", MOVING)
def test_a_unit_can_be_told_to_hold(position):
    side, unit, _, _ = MOVING[position]
    viewpoint = viewpoint_in(position, side)
    assert lines(viewpoint, f"{unit} hold position") == lines(viewpoint, f"{unit} hold your position") != []
    assert lines(viewpoint, f"{unit} hold")


@pytest.mark.parametrize("position", FIRING)
def test_fire_is_ordered_in_the_same_words(position):
    side, unit, enemy = FIRING[position]
    viewpoint = viewpoint_in(position, side)
    for verb in ("shoot", "shoot at", "open fire on", "fires at"):
        assert lines(viewpoint, f"{unit} {verb} {enemy}") == lines(viewpoint, f"{unit} fire at {enemy}") != []
    for words in ("cease fire", "don’t shoot"):
        assert lines(viewpoint, f"{unit} {words}") == lines(viewpoint, f"{unit} hold fire") != []


@pytest.mark.parametrize("position", ["space-move", "mech-move", "air-scramble"])
def test_a_game_that_asks_for_fire_orders_can_be_told_not_to(position):
    viewpoint = viewpoint_in(position, MOVING[position][0])
    assert lines(viewpoint, "automatic fire") == lines(viewpoint, "fire auto") != lines(viewpoint, "fire ask")


@pytest.mark.parametrize("position", MOVING)
def test_a_refusal_names_the_word_and_offers_legal_orders(position):
    side, unit, _, order = MOVING[position]
    viewpoint = viewpoint_in(position, side)
    with pytest.raises(OrderError, match="“xyzzy”") as caught:
        viewpoint.amended([f"{unit} {order} xyzzy"])
    assert lines(viewpoint, caught.value.suggestions[0]) == lines(viewpoint, f"{unit} {order}")


@pytest.mark.parametrize("position", score.positions())
@pytest.mark.parametrize(("name", "count"), [("phrases", 4), ("reworded", 1)])
@pytest.mark.slow
def test_a_negation_or_an_unknown_word_is_never_skipped(position, name, count):
    """Put into a legal order, it gets the order refused or changes what it means."""
    random, tried, skipped = Random(position), 0, []
    for row in score.read_rows(score.HERE / f"{name}.tsv"):
        if row.position == position and row.kind != "refuse" and ":" not in row.means:
            viewpoint = viewpoint_in(position, row.side)
            words, meaning = row.phrase.split(), lines(viewpoint, row.phrase)
            for spoiler in random.sample(SPOILERS, count):
                at, tried = random.randint(0, len(words)), tried + 1
                text = " ".join([*words[:at], spoiler, *words[at:]])
                try:
                    skipped += [text] if lines(viewpoint, text) == meaning else []
                except OrderError as error:
                    assert all(viewpoint.amended([line]) for line in error.suggestions), text  # noqa: PT017
    assert tried
    assert skipped == []


def test_a_teammates_id_is_never_taken_for_shorthand():
    match = Match.load(score.saved("banners"))
    match.edit(["add crown Scouts at 0303 id DA speed 2"])
    with pytest.raises(OrderError, match="another player"):
        match.viewpoint("crown").amended(["DA move to 0305"], frozenset({"HU"}))


def test_a_refusal_blames_the_unknown_word_and_not_the_shorthand_before_it():
    with pytest.raises(OrderError, match="“xyzzy” is not") as caught:
        viewpoint_in("brigade-contact", "soviet").amended(["Berkut wpns free xyzzy"])
    assert caught.value.suggestions[0] == "PB fire at will"


def test_a_suggestion_is_never_the_opposite_of_what_was_said():
    with pytest.raises(OrderError) as caught:
        viewpoint_in("space-move", "union").amended(["KE gleefully pursue ZY"])
    assert "KE chase ZY" in caught.value.suggestions
    assert not any("withdraw" in line for line in caught.value.suggestions)


def test_only_so_many_lines_of_one_text_are_reworded(monkeypatch):
    monkeypatch.setattr("engine.core.commands.rewording.search.MOST_LINES", 2)
    viewpoint = viewpoint_in("brigade-contact", "soviet")
    assert lines(viewpoint, "RA wpns free; RB wpns free; RC weapons free")
    with pytest.raises(OrderError, match="“wpns”"):
        viewpoint.amended(["RA wpns free; RB wpns free; RC wpns free"])


@pytest.mark.parametrize(
    "text",
    [
        "KE follow RE",
        "Kestrel, please keep station on RE",
        "ME please close with RE",
        "KE follow RE and hold fire",
        "KE speed 4, then follow RE",
        "could the good Kestrel kindly follow RE",
        "KE follow all",
        "Kestrel, launch at ME for Resolute",
        "have KE close with ME, RE",
    ],
)
def test_an_order_to_someone_elses_unit_is_never_turned_round(text):
    viewpoint = Match.start(load_scenario("patrol-clash"), 1).viewpoint("union")
    with pytest.raises(OrderError):
        viewpoint.amended([text], frozenset(["RE"]))

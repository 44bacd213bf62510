"""The notation of the common dice bots is read as they read it, or refused."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.chat.layout.notes import rolled
from bot.referee.callers import RefusedError
from bot.referee.play.dice_notation import parse_throw
from bot.referee.play.throws import Thrower
from engine.core.dice import Dice
from engine.core.umpire import Umpire
from tests.discord_limits import check_post


class Scripted:
    def __init__(self, faces):
        self.faces, self.sides = list(faces), set()

    def roll(self, purpose, unit, dice, sides=6):
        self.sides.add(sides)
        return tuple(self.faces.pop(0) for _ in range(dice))


@pytest.mark.parametrize(
    ("typed", "sides", "faces", "totals"),
    [
        ("2d6+1", {6}, [3, 4], [8]),
        ("\ufeff 2 D 6 − 1 ", {6}, [3, 4], [6]),
        ("`２d６`", {6}, [3, 4], [7]),
        ("2d6+3+1", {6}, [1, 1], [6]),
        ("5-d4", {4}, [3], [2]),
        ("1d20+1d4-2d6", {20, 4, 6}, [20, 4, 1, 2], [21]),
        ("3d6!", {6}, [6, 2, 6, 6, 1, 3], [24]),
        ("2d10!9!10", {10}, [9, 10, 1, 2], [22]),
        ("4d6kh3", {6}, [1, 5, 3, 3], [11]),
        ("4d6 k3", {6}, [1, 5, 3, 3], [11]),
        ("4d6d1", {6}, [2, 5, 2, 3], [10]),
        ("4d6dh1", {6}, [1, 5, 3, 3], [7]),
        ("2d20kl+5", {20}, [17, 4], [9]),
        ("3d6!kh2", {6}, [6, 1, 2, 5], [11]),
        ("8d6>=5", {6}, [1, 2, 3, 4, 5, 6, 5, 4], [3]),
        ("3d6 > 4", {6}, [4, 5, 6], [2]),
        ("3d10≤3", {10}, [3, 4, 1], [2]),
        ("3d6=6+1", {6}, [6, 5, 6], [3]),
        ("2d6>=5!", {6}, [6, 1, 5], [2]),
        ("3x2d6+1", {6}, [1, 2, 3, 4, 5, 6], [4, 8, 12]),
        ("2 × d6", {6}, [1, 2], [1, 2]),
        ("d66", {6}, [2, 5], [25]),
        ("2d666", {6}, [1, 2, 3, 6, 6, 6], [789]),
        ("d%", {100}, [100], [100]),
        ("4dF+2", {3}, [1, 1, 2, 3], [1]),
    ],
)
def test_a_roll_comes_to_what_its_dice_say(typed, sides, faces, totals):
    throw, dice = parse_throw(typed), Scripted(faces)
    assert Thrower(dice, 1).throw(throw).totals == totals
    assert (dice.faces, dice.sides, parse_throw(str(throw))) == ([], sides, throw)


@pytest.mark.parametrize(
    ("typed", "roll", "label"),
    [
        ("1d20+2 bridge check", "1d20+2", "bridge check"),
        ("2d6 # morale", "2d6", "morale"),
        ("2d6 Kestrel's dodge", "2d6", "Kestrel's dodge"),
        ("2d6 damage to L1", "2d6", "damage to L1"),
        ("1d6 d'Artagnan", "1d6", "d'Artagnan"),
        ("2d6#+1d4 #2 kh1", "2d6", "+1d4 #2 kh1"),
        ("d6 Élan\nvital", "1d6", "Élan vital"),
    ],
)
def test_a_label_stays_text(typed, roll, label):
    assert (str(throw := parse_throw(typed)), throw.label) == (roll, label)


@pytest.mark.parametrize(
    "typed",
    [
        *(
            "",
            "7",
            "morale",
            "d",
            "0d6",
            "d1",
            "d0",
            "d1001",
            "101d6",
            "21xd6",
            "0xd6",
            "11x10d6",
            "2d6+",
            "2d6+9999999",
        ),
        *(
            "2d6*3",
            "2d6 x2",
            "2d6 x 2",
            "2d6/2",
            "(2d6)",
            "2d6 3",
            "6 4d6",
            "2d6 1d4",
            "2d6 and 1d4",
            "1d20 + str",
            "1d6.5",
        ),
        *("3d6!!", "3d6!p", "3d6 !", "8d6!>=5", "d2!1!2", "d6!7", "d66!", "2d6r1", "2d6 ro1", "3d6 e6", "6d10 t7"),
        *(
            "1d20 adv",
            "1d20 with advantage",
            "4d6 drop lowest",
            "4d6kh5",
            "4d6kh0",
            "4d6dl4",
            "4d6kh3kl1",
            "2d6 fire +1",
        ),
        *("2d6>=8", "1d20+5>=15", "2d6+3d6>=5", "2d6 morale # twice", "d6+" * 11 + "1", "9" * 5000),
    ],
)
def test_what_is_not_understood_or_past_a_limit_is_refused(typed):
    with pytest.raises(RefusedError):
        parse_throw(typed)


def test_explosions_stop_at_their_limit_and_say_so():
    result = Thrower(Scripted([6] * 101), 1).throw(parse_throw("d6!"))
    assert (result.totals, "stopped at 100 extra dice" in rolled(result, "").text) == ([606], True)


@pytest.mark.parametrize("typed", ["100d1000!1000kh1 # " + "@_" * 80, "20x5d1000dl4+999999", "100d2!kl1", "100d666kh1"])
def test_the_largest_rolls_fit_a_message_with_their_totals(typed):
    result = Thrower(Umpire(Dice.seeded(1), 1, ""), 1).throw(parse_throw(typed))
    check_post(post := rolled(result, "It is in the game's log, and can be checked at the end."))
    assert post.text.count("→") == len(result.totals)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from([*"d0126x!+-><=%F #²", "kh", "dl", "2d6", "d66", "٣"]), max_size=8).map("".join))
def test_any_text_is_refused_or_thrown_and_can_be_said_back(typed):
    try:
        throw = parse_throw(typed)
    except RefusedError:
        return
    assert parse_throw(str(throw)).terms == throw.terms
    assert len(Thrower(Umpire(Dice.seeded(1), 1, ""), 1).throw(throw).totals) == throw.repeats

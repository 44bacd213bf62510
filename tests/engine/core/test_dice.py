import hmac
from collections import Counter

import msgspec
import pytest

from engine import Event, RecordError, load_scenario
from engine.core.dice import Dice, commitment
from engine.core.record import Record, read_record, verify
from engine.core.umpire import Umpire

DICE = Dice("secret", ("11", "22"))


def test_a_die_follows_the_published_recipe():
    for n in range(20):
        message = f'[["11","22"],0,3,"fire","A1","GS",{n},0]'.encode()
        digest = int(hmac.new(b"secret", message, "sha256").hexdigest(), 16)
        assert DICE.face(3, "fire", "A1", "GS", n, 6) == digest % 6 + 1


def test_faces_are_even():
    counts = Counter(DICE.face(1, "fire", "A1", "GS", n, 6) for n in range(30_000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert sum((count - 5000) ** 2 / 5000 for count in counts.values()) < 20.5  # chi-squared, p = 0.001


def test_an_extra_roll_shifts_no_other_die():
    plain, busy = Umpire(DICE, 1, "fire"), Umpire(DICE, 1, "fire")
    busy.roll("hidden", "GS", 5)
    busy.roll("A1", "EF", 5)
    assert plain.roll("A1", "GS", 20) == busy.roll("A1", "GS", 20)


@pytest.mark.parametrize(
    "other", [Dice("other", ("11", "22")), Dice("secret", ("11", "23")), Dice("secret", ("11", "22"), 1)]
)
def test_the_secret_the_joins_and_a_rewind_each_change_the_dice(other):
    assert Umpire(DICE, 1, "fire").roll("A1", "GS", 20) != Umpire(other, 1, "fire").roll("A1", "GS", 20)


def test_each_side_has_its_own_private_stream():
    assert len({DICE.private_seed(side, turn, "plot") for side in "ab" for turn in (1, 2)}) == 4


def test_a_roll_cannot_go_unreported():
    umpire = Umpire(DICE, 1, "fire")
    umpire.roll("A1", "GS")
    with pytest.raises(RuntimeError, match="never reported"):
        umpire.close()


@pytest.fixture
def record():
    umpire = Umpire(DICE, 1, "fire")
    for _ in range(2):
        umpire.roll("A1", "GS", 3)
        umpire.announce("Fire.")
    return Record(
        viewer=None,
        result="A draw.",
        commitment=commitment("secret"),
        secret="secret",
        join_ids=DICE.join_ids,
        rewinds=0,
        draft=[],
        events=umpire.close(),
        scenario=load_scenario("patrol-clash"),
    )


def test_an_export_verifies_as_an_editor_might_save_it(record):
    assert verify(read_record(b"\xef\xbb\xbf" + record.to_json().replace(b"\n", b"\r\n"))) == 6


def test_verify_refuses_a_missing_or_swapped_secret_and_a_skipped_or_reused_die(record):
    first, second = record.events
    for change, cause in [
        ({"secret": None}, "during play"),
        ({"secret": "other"}, "does not match"),
        ({"events": [second]}, "skipped"),
        ({"events": [first, first]}, "twice"),
        ({"events": [Event(2, "fire", "Moved.", None, rolls=first.rolls)]}, "the secret gives"),
    ]:
        with pytest.raises(RecordError, match=cause):
            verify(msgspec.structs.replace(record, **change))

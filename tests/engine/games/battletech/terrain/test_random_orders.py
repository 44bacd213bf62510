"""Random orders on a map crowded with every terrain must leave a sound position, and read back as they were given."""

from contextlib import suppress
from random import Random

import pytest

from engine import Match, OrderError
from engine.games.battletech.model.board import COMPASS, ahead, label
from tests.engine.games.battletech.builder import LANCE, equip, with_setup

CODES = [
    ".",
    ".",
    ".",
    ".",
    "1",
    "2",
    "-1",
    "f",
    "F+jungle",
    "ultra-woods+road",
    "road",
    "road",
    "road",
    "1+road",
    "pavement",
    "pavement",
    "swamp",
    "deep-snow",
    "ice",
    "~1+ice",
    "~2+ice",
    "~1",
    "~2+rapids",
    "u",
    "x",
    "light-building:1",
    "light-building:2:8",
    "building:2",
    "heavy-building:3",
    "~1+building:1",
    "wall",
    "tank",
    "industry",
    "~2+bridge",
    "~1+bridge:1:30",
    "bridge:2:60:63",
    "road+bridge:2",
    "~1+ice+bridge:1:20",
    "swamp+bridge:2:20:63",
]
MOVES = (
    "walk to {at};run to {at};go to {at};jump to {at};walk to {at} on roof;go to {at} below;run to {at} with masc;"
    "run {steps};walk {steps};go to {at} via {near};charge {foe};dfa {foe};close with {foe};walk sidestep left;"
    "take cover;drop"
)
ATTACKS = "demolish {at} with all;demolish {near};push {foe};kick {foe};fire all at {foe};auto eject always"


def random_order(random, match, mech):
    near = at = ahead(mech.at, random.randrange(6))
    for _ in range(random.randrange(4)):
        at = ahead(at, random.randrange(6))
    forms = (ATTACKS if match.phase.id == "combat" else MOVES + ";exit;eject" * (random.random() < 0.1)).split(";")
    steps, foe = (
        "".join(random.choices("FFFLRB", k=random.randint(1, 5))),
        random.choice(match.state.enemies(mech.side)),
    )
    text = random.choice(forms).format(at=label(at), near=label(near), steps=steps, foe=foe.id)
    return f"{mech.id} {text}" + f" facing {random.choice(COMPASS)}" * (text[-1].isdigit() and random.random() < 0.2)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_random_orders_on_crowded_ground_play_to_the_end(seed):
    random = Random(seed)
    rows = "\n".join(" ".join(random.choices(CODES, k=9)) for _ in range(8))
    scenario = with_setup(LANCE, uploaded_map=rows).with_options({"withdrawal": ("free", "forced")[seed % 2]})
    match = Match.start(scenario, seed)
    equip(match.state.mechs["TH"], RT="MASC, Medium Laser, Large Laser", quad=True)
    while not match.outcome and match.turn <= 8:
        for side in match.waiting_on:
            match.submit(side, match.advice(side) if random.random() < 0.2 else [])
            for mech in match.state.active(side) * 2:
                with suppress(OrderError):
                    draft = match.amend(side, [random_order(random, match, mech)])
                    assert match.viewpoint(side).replaced(draft.lines).lines == draft.lines
            match.scene(side)
            match.submit(side, match.viewpoint(side).lines)
        match = Match.load(match.save())
        match.resolve()
        mechs, board = match.state.active(), match.state.board
        assert len({mech.at for mech in mechs}) == len(mechs)
        assert all(mech.at in board.structures for mech in mechs if mech.aloft)
        assert all(board.under(mech).bog is not None for mech in mechs if mech.stuck)
        assert not any(board.cells[mech.at].is_solid for mech in mechs)

"""Ordering the later equipment, by words and by taps."""

import pytest

from engine.core.pointing.menus import Menus
from engine.games.battletech.model.view import Step
from tests.engine.games.battletech.builder import equip, field
from tests.engine.games.battletech.later.duels import arsenal, duel, hits_taken

LBX = "LB 10-X AC, LB 10-X AC ammo, LB 10-X AC cluster ammo"
ROTARY, PPC, CLUSTER = "WH fire W1 at TH", "WH fire W2 at TH", "WH set W3 to cluster"


@pytest.mark.parametrize(
    ("typed", "lines"),
    [
        *((text, [CLUSTER]) for text in ("use cluster", "load cluster ammo", "switch to cluster rounds")),
        *((text, [CLUSTER]) for text in ("LBX cluster", "set the LB-X to buckshot", "load the LB 10-X with cluster")),
        ("use cluster this turn", [f"{CLUSTER} this turn"]),
        ("switch the autocannons to slugs", ["WH set W3 to slug"]),
        ("set lbx10 to auto", ["WH set W3 to auto"]),
        *((text, ["WH set W1 to rate 6"]) for text in ("rate of fire 6", "RAC full auto", "set RAC/5 to six shots")),
        ("rotary single shot", ["WH set W1 to rate 1"]),
        ("fire cluster at TH", [f"{CLUSTER} this turn", "WH fire W3 at TH"]),
        ("fire the LB 10-X with cluster ammo at TH", [f"{CLUSTER} this turn", "WH fire W3 at TH"]),
        ("shoot TH with cluster", [f"{CLUSTER} this turn", "WH fire TH"]),
        ("fire everything at TH using cluster", [f"{CLUSTER} this turn", "WH fire all at TH"]),
        ("use cluster and fire at TH", [CLUSTER, "WH fire TH"]),
        *(
            (text, ["WH set W1 to rate 6 this turn", ROTARY])
            for text in ("fire rotary x6 at TH", "fire RAC at rate 6 at TH", "fire at TH with the rotary AC, 6 shots")
        ),
        *((text, ["WH AMS off"]) for text in ("ams off", "turn off the anti-missile system", "disable AMS")),
        ("switch stealth armour on", ["WH stealth on"]),
        ("AMS off, stealth off", ["WH AMS off", "WH stealth off"]),
        *((text, ["WH charge W2"]) for text in ("charge the PPC", "charge capacitor", "charge up PPC capacitor")),
        ("charge PPC; WH fire PPC at TH", [PPC]),
        *((text, ["WH unjam"]) for text in ("unjam the RAC", "clear the jam; WH unjam", "fire TH; WH unjam")),
        ("use cluster; WH ams off; WH charge W2; WH cancel", []),
    ],
)
def test_wordings(typed, lines):
    game = arsenal(typed)
    assert game.draft(f"WH {typed}").lines == lines
    assert game.match.viewpoint("kurita").replaced(lines).lines == lines


@pytest.mark.parametrize(
    ("words", "names"),
    [
        ("ER PPC", {"ER PPC"}),
        ("medium lasers", {"Medium Laser"}),
        ("ER mediums", {"ER Medium Laser"}),
        ("ERML and MPL", {"ER Medium Laser", "Medium Pulse Laser"}),
        ("medium pulse lasers", {"Medium Pulse Laser"}),
        ("large laser", {"Large Pulse Laser"}),
        ("pulses", {"Medium Pulse Laser", "Large Pulse Laser"}),
        ("the gauss rifle", {"Light Gauss Rifle"}),
        ("light gauss", {"Light Gauss Rifle"}),
        ("streaks", {"Streak SRM 2"}),
        ("SSRM-2", {"Streak SRM 2"}),
        ("streak SRM 2", {"Streak SRM 2"}),
        ("UAC/5", {"Ultra AC/5"}),
        ("ultra AC/5 double tap", {"Ultra AC/5"}),
        ("rockets", {"Rocket Launcher 10"}),
        ("LRMs", {"MML 3 (LRM)"}),
        ("MML SRM", {"MML 3 (SRM)"}),
        ("ATM ER", {"ATM 3 (ER)"}),
        ("ATM-3 with HE", {"ATM 3 (HE)"}),
    ],
)
def test_later_weapons_are_named_by_kind(words, names):
    game = duel(
        3,
        "ER PPC, Medium Laser, ER Medium Laser, Medium Pulse Laser, Large Pulse Laser",
        LT="Light Gauss Rifle, Light Gauss Rifle ammo, MML 3, MML 3 LRM ammo, MML 3 SRM ammo, Rocket Launcher 10",
        LA="Streak SRM 2, Streak SRM 2 ammo, ATM 3, ATM 3 ER ammo, ATM 3 HE ammo",
        RA="Ultra AC/5, Ultra AC/5 ammo",
    )
    shots = game.draft(f"WH fire {words} at TH").entries[-1].effect.removeprefix("at Thunderbolt: ").split("; ")
    assert {shot.partition(" ")[2].partition(" on ")[0].removesuffix(" (rate 2)") for shot in shots} == names


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("set W3 to HE", "Its W3 LB 10-X AC can fire `slug` or `cluster`"),
        ("set rotary to rate 7", "`rate 6`"),
        ("set PPC to cluster", "no choice of ammo"),
        ("unjam", "no gun of its is jammed"),
        ("charge rotary", "no such PPC"),
        ("fire PPC at TH; WH charge PPC", "charges only in a turn when it does not"),
    ],
)
def test_refusals(typed, says):
    assert says in arsenal().refusal(f"WH {typed}")


@pytest.mark.parametrize(("order", "hits"), [("WH use cluster", [1] * 6), ("WH use cluster this turn", [10])])
def test_a_setting_stands_unless_it_is_for_one_turn(order, hits):
    game = duel(3, LBX).play(order, "WH hold fire")
    game.state.step = Step.COMBAT
    assert hits_taken(game.play()) == hits


def test_standing_ammo_gives_way_out_of_range_but_ammo_named_for_the_shot_is_refused():
    game = duel(12, "ATM 6, ATM 6 ER ammo, ATM 6 HE ammo")
    assert "ATM 6 (ER) on 6+" in game.effect("WH use HE; WH fire TH")
    assert "no HE ammo that can hit" in game.refusal("WH fire ATM HE at TH")


def test_a_jam_and_a_charge_can_be_ordered_with_the_move_when_nothing_is_in_range():
    game = field(WH="0101 S", TH="2020 N")
    mech = equip(game["WH"], RT="PPC, PPC Capacitor", LT="Rotary AC/5, Rotary AC/5 ammo")
    mech.jammed = [mech.guns()[0].index]
    assert "will not clear its jam" in " ".join(game.draft("WH unjam; WH run to 0106").warnings)
    assert game.play("WH charge PPC").play().play()["WH"].charged


def test_fire_that_is_kept_from_the_move_keeps_its_ammo():
    game = field(WH="0501 S", TH="0504 N")
    equip(game["WH"], RT=LBX)
    game.match.submit("kurita", ["WH fire LB-X cluster at TH"])
    while game.match.turn == 1:
        for side in game.match.waiting_on:
            game.match.submit(side, game.match.viewpoint(side).lines)
        game.match.resolve()
    assert hits_taken(game) == [1] * 6


def test_every_choice_can_be_tapped():
    game = arsenal("WH unjam")
    menus = Menus(game.match.viewpoint("kurita"))
    lines = {each.line for each in (*menus.likeliest(["WH"]), *menus.others(["WH"]), *menus.at(["WH"], "TH"))}
    assert {CLUSTER, "WH set W1 to rate 6", "WH AMS off", "WH stealth off", "WH unjam", "WH charge W2"} <= lines
    assert "WH fire W3 with cluster ammo at TH" in lines


def test_the_odds_compare_a_guns_loads_and_tell_of_an_ams():
    game = duel(6, f"{LBX}, LRM 5, LRM 5 ammo")
    equip(game["TH"], LT="AMS, AMS ammo")
    odds = game.match.viewpoint("kurita").odds
    assert "Average damage of W1 LB 10-X AC: slug 9.2, cluster 6.1." in odds("WH fire TH")
    assert "has an AMS" in " ".join(odds("WH fire TH"))
    assert odds("WH fire LBX cluster at TH")[1] == "W1 LB 10-X AC (cluster) on 3+, 97% (gunnery 4, weapon −1)"


def test_a_preview_gives_the_heat_and_the_chance_of_a_jam():
    assert "(rate 6) on 4+, 92% (gunnery 4), 6 heat, 17% to jam" in arsenal().effect("WH fire rotary x6 at TH")

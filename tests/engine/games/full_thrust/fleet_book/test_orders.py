"""What players type for fighters, salvoes and vectors, and what they can reach by tapping."""

import pytest

from engine import OrderError
from engine.core.pointing.menus import Menus
from engine.games.full_thrust.orders.shortcut import shortcut
from engine.games.full_thrust.orders.verbs import LANGUAGE, VERBS
from tests.engine.games.full_thrust import builder as second_edition
from tests.engine.games.full_thrust.designs import beam
from tests.engine.games.full_thrust.fleet_book.builder import US, carrier, firing, flying, plotting, ship

FOCH = {"launchers": [{"count": 2}], "magazines": [{"salvoes": 4}], "beams": [beam(1), beam(3)], "pds": 2}


def position(step=plotting, options=None):
    """W1 and W2 are aboard Foch, W3 is ours and in flight, and W4 is theirs."""
    return step(
        options,
        U1=carrier(30, 20, "standard", "torpedo", torpedoes=[{}], needles=[{}], fire_controls=2, **FOCH),
        U2=carrier(20, 20, "standard", thrust=6),
        T1=carrier(30, 30, "standard", screens=1),
        T2=ship(35, 40),
        W3=flying(20, 30),
        W4=flying(40, 30),
    )


SAME = {
    "W1 attack T1": (
        "W1 attack Volga|w1 strike the volga|send W1 after Volga|W1 bomb Volga|launch W1 at Volga|W1 launch at Volga"
        "|W1 intercept Volga|W1 target Volga|attack Volga with W1|W1 attack the nearest ship|W1 launch and attack Volga"
    ),
    "W1 attack T1; W2 attack T1": "Foch launch fighters at Volga|Foch's fighters attack Volga|W1 and W2 hit Volga",
    "W2 attack T1": "bombers attack Volga|torpedo bombers, go for Volga|Foch launch W2 at Volga|wing 2 attack Volga"
    "|W2 torpedo Volga|W2 torpedo run on Volga|Foch launch bombers at Volga",
    "W1 screen U1; W2 screen U1": "Foch launch fighters|launch Foch's fighters|Foch scramble all fighters",
    "W1 screen U1; W2 screen U1; W3 screen U1": "fighters screen Foch|all fighters protect Foch",
    "W3 screen U1": "W3 escort Foch|W3 guard the Foch|W3 defend Foch|W3 fly cap over Foch|W3 stay with Foch"
    "|W3 CAP Foch",
    "W1 screen U1": "launch W1|W1 launch|W1 screen|scramble W1|W1 protect the carrier|Foch launch W1",
    "W3 intercept W4": "W3 attack W4|W3 dogfight W4|W3 engage enemy fighters|W3 go after W4|W3 shoot down W4",
    "W3 intercept": "W3 intercept the nearest group|W3 intercept anything",
    "W3 go 30,42": "W3 fly to 30, 42|move W3 to (30,42)",
    "W3 go 20,40": "W3 go 10 north",
    "W3 go 20,30": "W3 hold position|W3 wait",
    "W3 land": "recall W3|W3 return to Suffren|W3 rtb|W3 come home|W3 land on Suffren"
    "|Suffren recover fighters|W3 withdraw|recall all fighters|W3 rearm|fighters land|Suffren recover W3",
    "W3 chase off": "W3 don't chase|W3 no secondary moves",
    "W3 attack T1; W3 press on": "W3 attack Volga and press on",
    "U1 launch 2 at T1": "Foch fire 2 salvoes at Volga|Foch launch all salvos at Volga|Foch fire both missiles at Volga"
    "|Foch launch two salvo missiles at the Volga|Foch fire SMLs at Volga|Foch launch everything at Volga"
    "|Foch fire SML1 and SML2 at Volga",
    "U1 launch 1 at 30,42": "Foch launch a salvo at 30, 42|Foch fire salvo at 30,42|Foch SML1 at 30,42"
    "|Foch launch a salvo 22 ahead",
    "U1 repair DRIVE B31": "Foch 3 DCPs on drive, 1 on beam 3|Foch repair priority: drive, class-3 beam",
    "U1 launch 1 at 30,42, 1 at T1": "Foch launch 1 at 30,42 and 1 at Volga",
    "U1 launch auto": "Foch auto launch|all launch auto|Foch fire salvoes automatically",
    "U1 launch manual": "Foch launch auto off",
    "U1 defend off": "Foch save class 1 beams for ships",
    "U1 dump core": "Foch eject the power core",
    "U1 repair POWER PDS1 PDS2 HANGAR1": "Foch repair the power core, point defence then hangar1",
}
FIRE = {
    "U1 fire B31 at T1": "Foch fire class 3 beams at Volga|Foch fire B3 at Volga|Foch fire beam-3 at Volga",
    "U1 fire PT1 at T1": "Foch fire torpedoes at Volga|Foch fire the pulse torpedo at Volga|Foch torpedo Volga"
    "|Foch fire P-torp at Volga",
    "U1 fire N1 at SCREEN1 of T1": "Foch fire needles at Volga's screens|Foch fire at the screen of Volga"
    "|Foch needle Volga screens|Foch fire needle beam at Volga targeting screens",
    "U1 repair POWER": "Foch send 3 parties to the power core",
    "U1 fire B31 PT1 B11 at T1; U1 fire N1 at DRIVE of T1": "Foch fire Volga",
}
VECTOR = {
    "U2 TP2 MD3": "Suffren P2+3|Suffren tp2, md3|Suffren rotate port 2 then burn 3|Suffren TP 2 MD 3|Suffren RP2 MD3",
    "U2 TS6 MD4": "Suffren flip and burn 4|Suffren rotate 180, burn 4",
    "U2 TS1 MD2": "Suffren turn to face Gorshkov and burn 2",
    "U2 MD3 TS1": "Suffren main drive 3 then turn right 1",
    "U2 PS2": "Suffren push starboard 2|Suffren push 2 to the right",
    "U2 PR2": "Suffren -2|Suffren push astern 2",
    "U2 TS3": "Suffren face 3|Suffren rotate to 3|Suffren TP9",
    "U2 MD6": "Suffren full thrust",
    "U2 course 3 speed 8": "Suffren come to course 3 at speed 8",
}


def misread(table, wordings):
    def read(typed):
        try:
            return "; ".join(table.lines(typed))
        except OrderError as error:
            return str(error)

    pairs = [(typed, meant) for meant, some in wordings.items() for typed in (meant, *some.split("|"))]
    return {typed: read(typed) for typed, meant in pairs if read(typed) != meant}


def test_players_own_wordings_come_to_the_standard_orders():
    assert misread(position(), SAME) == {}


def test_fleet_book_weapons_can_be_named():
    assert misread(position(firing), FIRE) == {}


def test_vector_orders_can_be_put_in_words():
    assert misread(position(options={"movement": "vector"}), VECTOR) == {}


@pytest.mark.parametrize(
    ("order", "why"),
    [
        ("W3 P2+3", "W3 is a fighter group"),
        ("Foch and W3 attack Volga", "separate orders"),
        ("W1 land", "already aboard"),
        ("W3 escort W1", "only a ship"),
        ("W4 land", "fighter group of Syndicate"),
        ("Foch launch 1", "Aim a salvo"),
        ("Foch launch salvoes at Volga", "Say how many"),
        ("Foch land", "for a fighter group"),
        ("Suffren launch auto", "no salvo launcher"),
        ("Foch lock Volga", "no ECM or enhanced sensors"),
        ("Foch launch W3", "belongs to another ship"),
        ("Foch launch W1 and W3", "belongs to another ship"),
        ("W3 stay aboard", "in flight"),
        ("Foch repair hull", "cannot mend hull"),
        ("Foch PDS at W4", "needs no order"),
        ("Foch fire the rack at Volga", "can fire `SML1 SML2` there"),
        ("Foch MD3", "for vector movement"),
    ],
)
def test_a_refusal_says_why(order, why):
    assert why in position().refusal(order)


def test_part_of_a_carriers_name_is_the_ship_and_not_its_fighters():
    table = position()
    table["U2"].name = "FSE Jeanne d'Arc"
    assert table.lines("Jeanne +1")[0] == "U2 +1"


def test_missions_wait_for_the_next_plot():
    assert "with the movement orders" in position(firing).refusal("W3 attack Volga")


def test_a_ships_attack_given_with_the_plot_is_still_kept_for_the_fire_phase():
    table = position().play("Foch attack Volga; W3 attack Gorshkov")
    assert table.match.viewpoint(US).lines[0].endswith("at T1")


def test_the_second_edition_says_that_it_has_no_such_orders():
    assert "Fleet Book edition" in second_edition.raid().refusal("Spee dump core")


def test_every_mission_and_salvo_can_be_reached_by_taps():
    menus = Menus(position().match.viewpoint(US))

    def lines(choices):
        return {choice.line for choice in choices}

    assert {"W3 attack T1", "W3 intercept W4", "W3 screen U2", "W3 land"} <= lines(menus.likeliest(["W3"]))
    assert {"U1 launch 1 at T1", "U1 launch auto", "U1 defend off"} <= lines(menus.others(["U1"]))
    for unit, place, line in (
        ("W3", "T2", "W3 attack T2"),
        ("W3", "W4", "W3 intercept W4"),
        ("W1", "U2", "W1 screen U2"),
        ("W1", "30,42", "W1 go 30,42"),
        ("U1", "30,42", "U1 launch 1 at 30,42"),
    ):
        assert line in lines(menus.at([unit], place))


def test_odds_count_rerolls_and_cover_fighters_and_salvoes():
    viewpoint = position(firing).match.viewpoint(US)
    ships, group = (" ".join(viewpoint.odds(words)) for words in ("Foch fire Volga", "W3 attack Volga"))
    assert f"Average damage {4 * 19 / 30 + 4 / 6 * 3.5 + 1 / 3:.1f}" in ships
    assert "average damage 12.2, some damage 100%" in ships
    assert f"Average damage {6 * 19 / 30:.1f}" in group


@pytest.mark.parametrize(("step", "movement"), [(plotting, "cinematic"), (firing, "cinematic"), (plotting, "vector")])
def test_the_shortcut_for_stored_lines_gives_what_the_parser_gives(step, movement):
    viewpoint = position(step, {"movement": movement}).match.viewpoint(US)
    order, read = LANGUAGE.begin(viewpoint.view, viewpoint.orders), shortcut(VERBS)
    lines = [choice.line for unit in order.commanded for choice in viewpoint.choices(unit)[::3]]
    lines += [
        "U1 launch 1 at T1, 1 at T2",
        "U1 fire B31 PT1 at T1",
        "U2 keep 9 from T1",
        "U2 P9",
        "W1 land",
        "U2 PS1 TP2",
    ]
    quick = {line: clauses for line in lines if (clauses := read(order, line))}
    assert len(quick) >= 2
    for line, clauses in quick.items():
        assert LANGUAGE.result_of(order, clauses) == LANGUAGE.result_of(order, LANGUAGE.parse(order, line)), line


def test_a_needles_aim_given_with_the_plot_is_kept_too():
    table = position().play("Foch fire needles at Volga's screens")
    assert table.match.viewpoint(US).lines == ["U1 fire N1 at SCREEN1 of T1"]


def test_a_carrier_is_offered_a_launch_first_and_is_told_that_thrust_rules_one_out():
    table = position()
    first = [choice.line for choice in Menus(table.match.viewpoint(US)).likeliest(["U1"])[:2]]
    assert first == ["U1 launch fighters at T1", "U1 launch 2 at T1"]
    assert table.draft("Foch +2").entries[0].effect.endswith("Its fighters cannot launch this turn")


def test_a_salvo_ordered_too_late_is_not_taken_for_a_broadside():
    assert "launched with the movement orders" in position(firing).refusal("Foch fire a salvo at Volga")


def test_f11_a_rack_can_be_named_unless_a_launcher_would_fire_in_its_place():
    racks = {"racks": [{"count": 2}]}
    assert plotting(U1=ship(30, 20, **racks), T1=ship(30, 30)).lines("Foch fire racks at Volga") == [
        "U1 launch 2 at T1"
    ]
    both = plotting(U1=ship(30, 20, **racks, **FOCH), T1=ship(30, 30))
    assert "Launchers fire before racks" in both.refusal("Foch fire SMR1 at Volga")


def test_stay_aboard_takes_back_a_launch():
    assert position().lines("Foch launch fighters; W2 stay aboard") == ["W1 screen U1"]


@pytest.mark.parametrize("order", ["Foch torpedo Volga", "Foch needle Volga screens"])
def test_a_fleet_book_shot_given_with_the_plot_is_kept(order):
    assert len(position().play(order).match.viewpoint(US).lines) == 1


def test_tapping_an_enemy_offers_the_salvoes_and_the_strike_first():
    lines = [choice.line for choice in Menus(position().match.viewpoint(US)).at(["U1"], "T2")]
    assert lines[:2] == ["U1 launch fighters at T2", "U1 launch 2 at T2"]

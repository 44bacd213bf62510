"""What each of the GM's edits does."""

import re

import pytest

from engine import Match, OrderError, seen_by, with_files
from engine.core.commands.edits import verb_of
from engine.core.manual import topics
from engine.games.battletech import RULES
from engine.games.battletech.model.designs import Part
from engine.games.battletech.model.mech import Status
from engine.games.battletech.model.terrain.codes import code_of
from engine.games.battletech.model.view import Step
from engine.games.battletech.rules.river import charted
from engine.games.battletech.rules.victory import result
from tests.engine.games.battletech.builder import LANCE, at, field, fight, marched, opening, trouble
from tests.engine.games.battletech.test_megamek import unit

EXAMPLES = re.findall(r"`(.+?)`", topics(RULES.manual)["GM edits"])
PRELUDES = {
    "repair": "damage PA 12 left arm",
    "reveal S3": "hide S3",
    "add Kurita": "reveal CR",
}


def duel():
    return field(TH="0505 S", ST="0705 S", CR="0511 N", PA="0911 N")


def views(game, *viewers):
    return [game.match.viewpoint(viewer).view for viewer in viewers]


@pytest.mark.parametrize("line", EXAMPLES)
def test_every_edit_in_the_manual_is_accepted(line):
    game = trouble(river="winding")
    for start, prelude in PRELUDES.items():
        if line.startswith(start):
            game.edit(prelude)
    assert game.edit(line).done


def test_the_manual_shows_every_verb():
    assert {verb_of(line)[0] for line in EXAMPLES} == {edit.verb for edit in RULES.edits}


def test_a_mech_is_moved_and_turned_and_everyone_is_told():
    game = duel()
    told = game.edit("Move thunderbolt 0808 facing north-east; turn ST to SW").events
    assert (game["TH"].at, game["TH"].facing, game["ST"].facing) == (at("0808"), 1, 4)
    assert "0808 facing NE" in seen_by(told, None)[0].text


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("move TH to 0511", "Crusader is in 0511"),
        ("move TH to 2501", "off the map"),
        ("terrain 0808 blocked; move TH 0808", "cannot be entered"),
        ("terrain 0505 blocked", "could not stand there"),
        ("terrain 0808 lava", "a kind of ground"),
        ("damage TH hip", "`Hip LL` or `Hip RL`"),
        ("damage TH giro", "Did you mean `Gyro`"),
        ("damage TH 5 rear left arm", "Only the torsos"),
        ("damage TH LT; repair TH LA", "needs its torso"),
        ("add steiner Ostsol at 0808", "`Stinger`"),
        ("add steiner Stinger at 0808 named cr", "already"),
        (";".join(f"add steiner Stinger at 01{row:02}" for row in range(1, 12)), "may have 12"),
        ("score steiner -999", "the limits are 0 and"),
        ("river 0505", "Only a scenario with an ambush"),
    ],
)
def test_a_refusal_names_its_cause(line, says):
    assert says in duel().refused_edit(line)


def test_damage_takes_armor_then_structure_and_goes_inward():
    game = duel()
    game.edit("damage ST 9 left arm; damage ST 1 rear RT; damage ST 2")
    assert (game["ST"].structure["LA"], game["ST"].armor["LT"]) == (0, 6 - (9 - 4 - 3))
    assert (game["ST"].armor["RTR"], game["ST"].armor["RT"], game["ST"].armor["CT"]) == (1, 6, 4)
    assert [gun.loc for gun in game["ST"].guns()] == ["RA", "RA"]


def test_equipment_pilot_and_heat_are_damaged_and_repaired():
    game = duel()
    game.edit("damage TH large laser; damage TH left hip; damage TH 2 pilot; damage TH heat 12; damage TH SRM 2 ammo")
    assert (len(game["TH"].out), game["TH"].pilot_hits, game["TH"].heat, game["TH"].cool_walk_mp) == (3, 2, 12, 2)
    game.edit("repair TH hip; repair TH 1 pilot; repair TH 5 heat; repair TH ammo")
    assert (len(game["TH"].out), game["TH"].pilot_hits, game["TH"].heat, game["TH"].cool_walk_mp) == (1, 1, 7, 4)


def test_points_mend_structure_before_armor():
    game = duel()
    game.edit("damage ST 8 CT; repair ST 3")
    assert (game["ST"].structure["CT"], game["ST"].armor["CT"]) == (6, 1)


@pytest.mark.parametrize("harm", ["head", "99", "6 pilot", "cockpit", "engine; damage ST engine; damage ST engine"])
def test_enough_damage_destroys_and_a_repair_brings_the_wreck_back(harm):
    game, whole = duel(), duel()["ST"]
    game.edit(f"damage ST {harm}")
    assert game["ST"].status is Status.DESTROYED
    assert "Steiner 65" in game.match.viewpoint(None).score()
    game.edit("repair ST")
    assert game["ST"] == whole


def test_a_lost_leg_puts_it_down():
    game = duel()
    game.edit("damage TH right leg")
    assert game["TH"].prone


def test_an_added_mech_moves_with_its_side():
    game = duel()
    game.edit("add Steiner wHm-6r at 1005 facing S gunnery 2 named Élan Vital")
    assert (game["EV"].name, game["EV"].gunnery, game["EV"].design.tons) == ("Élan Vital", 2, 70)
    assert game.play("TH stay put", "EV walk F")["EV"].at == at("1006")


@pytest.mark.parametrize("ending", ["named Ambusher gunnery 3 facing S", "facing S named Ambusher, gunnery 3"])
def test_a_name_never_swallows_a_keyword(ending):
    game = duel()
    game.edit(f"add steiner Stinger at 1005 {ending}")
    mech = game.state.holder(at("1005"))
    assert (mech.name, mech.gunnery, mech.facing) == ("Ambusher", 3, 3)


def test_the_longest_whole_name_wins_and_a_removed_one_is_not_taken_for_a_longer():
    game = duel()
    game.edit("add steiner Stinger at 1005; damage Stinger 2 left arm")
    assert (game.state.holder(at("1005")).structure["LA"], game["ST"].health) == (0, 1)
    game.edit("remove Stinger")
    assert "has been removed" in game.refused_edit("repair Stinger")
    assert "no longer on the table" in game.refusal("ST walk F", "steiner")
    with pytest.raises(OrderError, match="no longer on the table"):
        game.match.viewpoint("steiner").sheet("Stinger")


def test_an_uploaded_design_can_be_added_even_after_its_mech_is_removed():
    match = Match.start(with_files(LANCE, "kurita", [unit()])[0], 1)
    match.edit(["remove Badger", "add steiner BD-1 at 0505", "add kurita Panther at 0510"])
    assert len(match.state.holder(at("0505")).working(Part.JUMP_JET)) == 2


def test_to_the_enemy_hiding_and_removing_look_the_same_even_in_later_ids():
    hidden, removed = duel(), duel()
    told = [
        game.edit(f"{edit}; add steiner Stinger at 0303").events
        for game, edit in ((hidden, "hide ST; add steiner Stinger at 0202 hidden"), (removed, "remove ST"))
    ]
    assert views(hidden, "kurita", None) == views(removed, "kurita", None)
    assert seen_by(told[0], "kurita") == seen_by(told[1], "kurita")
    assert "held off the table" in hidden.refusal("ST walk F", "steiner")
    hidden.edit("reveal ST at 0707; reveal Y1")
    assert [mech.id for mech in hidden.state.active("steiner")] == ["TH", "SX2", "ST", "SX3"]


def test_orders_that_name_a_removed_mech_are_dropped():
    game = field(ST="0505 S", TH="0905 S", CR="0508 N moved", PA="0911 N").play("ST charge CR", "TH target CR")
    assert game["ST"].now.ramming == "CR"
    game.edit("remove CR")
    assert (game["ST"].now.ramming, game.state.secrets["steiner"].targets) == ("", {})


def test_the_game_ends_only_when_the_phase_resolves():
    game = fight(TH="0505 S", CR="0511 N")
    assert "will end" in game.edit("remove CR; score kurita 500").done[0]
    assert game.match.outcome is None
    assert game.play().match.outcome.winner == "steiner"


def test_terrain_keeps_its_level_unless_one_is_given():
    game = duel()
    game.edit("terrain 0808, 0809 level 2 rough; terrain 0809 heavy woods; terrain 0810 water 3")
    assert [code_of(game.state.board.cells[8, row]) for row in (8, 9, 10)] == ["2r", "2F", "~3"]


def test_the_score_counts_in_the_result():
    game = duel()
    assert result(game.state).winner == "kurita"
    game.edit("score steiner +16")
    assert (result(game.state).winner, result(game.state).level) == ("steiner", "victory on points")
    game = trouble()
    game.edit("score Kurita 4")
    assert (result(game.state).winner, result(game.state).level) == ("defender", "major victory")


def test_the_river_is_joined_up_through_the_lair_and_no_player_learns_of_it():
    game = trouble(river="winding")
    before = views(game, None, "attacker", "defender")
    assert game.edit("river 1301 1912").events == []
    bank = game.state.east_bank
    assert (bank[0], bank[3:6], bank[11:]) == (13, [15] * 3, [19] * 6)
    assert views(game, None, "attacker", "defender") == before
    assert "hides in 1505" in game.match.overview().secrets()[0]
    assert RULES.unveiled(game.state).board.cells[at("1812")].depth == 3


def test_without_the_option_only_the_ambusher_sees_the_new_river_and_it_is_real():
    game = trouble(PA="2012 NW")
    assert {event.audience for event in game.edit("river 1911").events} == {("attacker",)}
    assert (game.depth("attacker", "1911"), game.depth("defender", "1911")) == (2, 1)
    assert "finds depth 2" in game.play("PA walk F").play().log()


def test_the_river_keeps_to_what_was_waded_sounded_or_stood_in():
    game = marched("PA walk F", "S1 walk F", PA="1612 NW", S1="1815 NW")
    game.edit("move S1 to 3015")
    assert "depth 1 in 1715" in game.refused_edit("river 1815")
    assert "depth 1 in 1612" in game.refused_edit("river 1712")
    game.edit("river 1709")
    assert [charted(game.state).cells[at(place)].depth for place in ("1512", "1715", "1609")] == [2, 1, 3]
    assert "cannot join" in game.refused_edit("river 1906")


def test_the_lair_moves_in_secret_with_its_river():
    game = trouble(river="winding")
    assert {event.audience for event in game.edit("move CR to 1208").events} == {("attacker",)}
    assert (game.state.secrets["attacker"].hideout, set(game.state.east_bank)) == (at("1208"), {12})


def test_revealing_the_ambusher_starts_normal_play():
    game = trouble()
    game.edit("reveal CR facing SE")
    assert (game["CR"].at, game.depth(None, "1505"), game.play().state.step) == (at("1505"), 2, Step.MOVE)


@pytest.mark.parametrize("line", ["river 1505", "remove CR", "reveal CR", "damage CR head", "terrain 0505 rough"])
def test_what_needs_the_lair_waits_for_the_set_up(line):
    assert "after the set-up" in opening().refused_edit(line)

"""Files in MegaMek's forms: small ones of our own, and MegaMek's samples and answers where they are at hand."""

import csv
import re
from functools import cache
from pathlib import Path
from random import Random

import pytest

import render
from engine import Match, OrderError, ScenarioError, with_files
from engine.core.contract import File
from engine.games.battletech import RULES
from engine.games.battletech.model.board import distance, read_map
from engine.games.battletech.model.combat.arcs import bears, hit_column
from engine.games.battletech.model.combat.gunnery import Solution
from engine.games.battletech.model.combat.sight import Stance, sight
from engine.games.battletech.model.mech import Mode, Twist
from engine.games.battletech.model.movement.navigation import path_for
from engine.games.battletech.model.plan import Move
from engine.games.battletech.scenario.board_files import read_board
from engine.games.battletech.scenario.forces import new_mech
from engine.games.battletech.scenario.mtf_files import read_unit
from engine.games.battletech.scenario.schema import MechEntry
from engine.games.battletech.scenario.setup import opening_position
from tests.engine.games.battletech.builder import LANCE, TROUBLE, at

SAMPLES = Path(__file__).parents[5] / "shared" / "samples" / "megamek"
with_samples = pytest.mark.skipif(not SAMPLES.is_dir(), reason="MegaMek's samples are not at hand")
ARM, LEG = "Shoulder|Upper Arm Actuator|", "Hip|Upper Leg Actuator|Lower Leg Actuator|Foot Actuator|"
BODY = (
    "Config:Biped|TechBase:Inner Sphere|Mass:60|Engine:240 Fusion Engine(IS)|Heat Sinks:11 Single|Walk MP:4|Jump MP:2|"
    + "".join(f"{plate} Armor:8|" for plate in ("LA", "RA", "LT", "RT", "CT", "HD", "LL", "RL", "RTL", "RTR", "RTC"))
    + f"|Left Arm:|{ARM}{'ISAC20 (Split)|' * 8}|Right Arm:|{ARM}Particle Cannon|PPC|ISPPC|-Empty-||"
    + "Left Torso:|Autocannon/20|AC/20|IS Ammo AC/20||Right Torso:|ISMediumLaser (R)|ISMG|ISMG Ammo (100)||"
    + f"Center Torso:|{'Fusion Engine|' * 3}{'Gyro|' * 4}{'Engine|' * 3}|"
    + f"Head:|Life Support|Sensors|Cockpit|-Empty-|Sensors|Life Support||Left Leg:|{LEG}Jump Jet||"
    + f"Right Leg:|{LEG}Jump Jet"
)
OLD, NEW = "Version:1.0|Badger|BD-1||", "# A licence: words|uuid:1|chassis:Badger|model:BD-1|"
HEXES = ['0 "woods:3;fluff:1"', '-1 "water:0"', '0 "building:2:8;bldg_elev:2"', '0 "swamp:1"', *['0 ""'] * 32]
BOARD = File(
    "a.BOARD", "\r\n".join(["# A map", "size 6 6", *(f'hex 0101 {each} ""' for each in HEXES), "end"]).encode()
)


def unit(text=NEW + BODY, newline="\n"):
    return File("badger.mtf", text.replace("|", newline).encode())


@pytest.mark.parametrize("file", [unit(), unit("\ufeff" + OLD + BODY, " \t\r\n")])
def test_a_unit_is_built_from_its_slots(file):
    assert list(RULES.inspect(file).facts.values()) == ["Badger BD-1", 60, 4, 2, 88, 4, 11, 1004]
    layout = read_unit(file.data.decode("utf-8-sig")).built().layout
    assert [(gun.weapon.name, gun.loc, gun.rear) for gun in layout.guns[:2]] == [
        ("AC/20", "LT", False),
        ("Medium Laser", "RT", True),
    ]
    assert [item.shots for item in layout.items if item.shots] == [5, 100]


@pytest.mark.parametrize(
    ("old", "new"),
    [("Biped", "Tripod"), ("ISMG|", "ISMG (armored)|"), ("11 Single", "11 Laser"), ("Fusion Engine(IS)", "XXL Engine")],
)
def test_an_unsupported_part_is_named(old, new):
    with pytest.raises(ScenarioError, match=re.escape(new.strip("|"))):
        RULES.inspect(unit(NEW + BODY.replace(old, new)))


SPELLINGS = {
    "AC/5": "Autocannon/5|AC/5|ISAC5|IS Auto Cannon/5",
    "LRM 15": "LRM 15|ISLRM15|IS LRM-15",
    "Machine Gun": "Machine Gun|ISMachine Gun|ISMG",
    "Flamer": "Flamer|ISFlamer",
    "Heat Sink": "Heat Sink|Single Heat Sink",
}
BINS = {
    8: "IS Ammo LRM-15|ISLRM15 Ammo",
    20: "IS Ammo AC/5|ISAC5 Ammo|IS Autocannon/5 Ammo",
    200: "IS Ammo MG - Full|ISMG Ammo (200)|IS Machine Gun Ammo",
    100: "IS Machine Gun Ammo - Half|IS Ammo MG - Half|IS Machine Gun Ammo (1/2 ton)|Half Machine Gun Ammo",
}


def right_torso(*slots):
    text = NEW + BODY.replace("ISMediumLaser (R)|ISMG|ISMG Ammo (100)", "|".join(slots))
    return [item for item in read_unit(text.replace("|", "\n")).built().layout.items if item.loc == "RT"]


def test_every_spelling_of_a_part_is_read():
    for name, spellings in SPELLINGS.items():
        for spelling in spellings.split("|"):
            assert [item.name for item in right_torso(*[spelling] * {"AC/5": 4, "LRM 15": 3}.get(name, 1))] == [name]
    for shots, spellings in BINS.items():
        assert {item.shots for item in right_torso(spellings)} == {shots}


@pytest.mark.parametrize(
    "line",
    [
        "structure:IS Standard",
        "Armor:Standard Armor",
        "armor:Standard((Unknown Technology Base))",
        "Gyro:Standard Gyro",
        "Cockpit:Standard Cockpit",
        "Cockpit:",
        "systemmanufacturer:ENGINE:Acme",
        "overview:<p>Armor: thick.</p>",
    ],
)
def test_standard_parts_and_prose_are_accepted(line):
    assert RULES.inspect(unit(f"{NEW}{line}|{BODY}")) == RULES.inspect(unit())


def test_a_board_stops_at_its_end_line():
    assert RULES.inspect(File("a.board", BOARD.data + b'\nhex 0107 0 "" ""')) == RULES.inspect(BOARD)


def test_a_board_lists_what_was_simplified():
    found = RULES.inspect(BOARD)
    assert found.facts == {"width": 6, "height": 6, "woods_hexes": 1, "water_hexes": 1}
    assert found.lines == ["A map 6 hexes wide and 6 high, with 1 of woods, 1 of water, 1 of building and 1 of swamp."]
    odd = RULES.inspect(File("a.board", BOARD.data.replace(b"swamp:1", b"swamp:2;geyser:1;cliff_top:1:9")))
    assert all(word in " ".join(odd.lines) for word in ("quicksand", "geyser is not played", "cliff is not played"))


def test_a_wooded_map_sheet_makes_a_light_picture():
    hexes = (f'hex 0101 0 "{"woods:2" * (number % 3 == 0)}" ""' for number in range(16 * 17))
    scenario, _ = with_files(LANCE, None, [File("a.board", "\n".join(["size 16 17", *hexes]).encode())])
    assert len(render.png(Match.start(scenario, 1).scene(None))) < 300_000


def test_uploads_replace_then_add_and_can_be_undone():
    scenario, _ = with_files(LANCE, "kurita", [unit()])
    scenario, _ = with_files(scenario, "kurita", [unit(), BOARD])
    state = Match.load(Match.start(scenario, 1).save()).state
    assert [mech.name for mech in state.active("kurita")] == ["Badger", "Badger 2"]
    assert len({mech.at for mech in state.active() if mech.at in state.board.cells}) == 6
    assert with_files(with_files(scenario, "kurita", [])[0], None, [])[0] == LANCE
    with pytest.raises(ScenarioError, match="may have 12"):
        with_files(scenario, "kurita", [unit()] * 11)
    with pytest.raises(ScenarioError, match="takes no uploads"):
        with_files(TROUBLE, "attacker", [unit()])


@with_samples
def test_every_sample_has_the_facts_listed_for_it():
    rows = re.findall(r"^\| `([^`]+/[^`]+)` \|.*\|(.*)\|$", (SAMPLES / "SOURCES.md").read_text(), re.MULTILINE)
    assert len(rows) >= 18
    for name, listed in rows:
        file = File(name, (SAMPLES / name).read_bytes())
        if name.startswith("mtf-refuse"):
            assert RULES.inspect(file).facts["bv"] in (2737, 2175, 1019)
            continue
        facts = [value for key, value in RULES.inspect(file).facts.items() if key not in ("name", "heat_sinks", "bv")]
        assert facts == [int(number) for number in re.findall(r"\d+", listed)][: len(facts)], name
        with_files(LANCE, "kurita", [file])


@cache
def board(name):
    return read_map(read_board((SAMPLES / "boards" / name).read_text()).text)


@cache
def design(name):
    return read_unit((SAMPLES / "mtf" / name).read_text(errors="replace")).built()


def table_of(row, *placed):
    table = opening_position(LANCE)
    table.board, table.mechs = board(row["board"]), {}
    for side, (name, place, facing) in zip(table.battle.sides, placed, strict=False):
        mech = table.mechs[side] = new_mech(MechEntry(side, side, "", at=row[place]), side, design(row[name]))
        mech.facing = int(row[facing])
    return table, *table.mechs.values()


def seen(row):
    ground = board(row["board"])
    ends = [Stance.at_hex(ground, at(row[f"{end}_hex"]), row[f"{end}_stance"] == "prone") for end in ("from", "to")]
    line = sight(ground, *ends)
    woods, cover = (line.woods, int(line.cover)) if line else ("", "")
    gap = distance(ends[0].at, ends[1].at)
    return {"range": gap, "can_see": int(bool(line)), "woods_modifier": woods, "partial_cover": cover}


def aimed(row):
    table, mech, target = table_of(
        row, ("attacker", "attacker_hex", "attacker_facing"), ("target", "target_hex", "target_facing")
    )
    mech.gunnery, mech.heat, mech.now.mode = int(row["gunnery"]), int(row["attacker_heat"]), Mode(row["attacker_mode"])
    target.now.hexes, target.prone = int(row["target_hexes_moved"]), row["target_prone"] == "1"
    target.now.mode = Mode.JUMP if row["target_jumped"] == "1" else Mode.WALK
    wanted = row["weapon"], row["weapon_location"], row["weapon_rear"] == "1"
    gun = next(gun for gun in mech.guns() if (gun.weapon.name, gun.loc, gun.rear) == wanted)
    shot = Solution(table, mech, target).shot(gun)
    if isinstance(shot, str) or not bears(mech, Twist.NONE, gun, target.at):
        return {"target_number": "impossible", "side": ""}
    return {"target_number": shot.number, "side": hit_column(target, mech.at)}


def walked(row):
    try:
        path = path_for(*table_of(row, ("unit", "start_hex", "facing")), Move(steps=row["steps"]))
    except OrderError:
        return {"mp_used": "", "legal": 0, "mode": ""}
    return {"mp_used": path.strides[-1].mp, "legal": 1, "mode": path.mode}


@with_samples
@pytest.mark.parametrize(("name", "answer"), [("sight", seen), ("tohit", aimed), ("moves", walked)])
def test_we_agree_with_megamek_on_every_row(name, answer):
    rows = list(csv.DictReader((SAMPLES / "answers" / f"{name}.csv").read_text().splitlines()))
    assert rows
    assert [row for row in rows if any(row[key] != str(value) for key, value in answer(row).items())] == []


SAVINGS = {
    "bom and crlf": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "old mac line ends": lambda text: text.replace("\n", "\r"),
    "capitals": lambda text: text.upper().replace("BADGER", "Badger"),
    "stray spaces": lambda text: text.replace(" ", " \u00a0").replace("\n", " \n\t").replace(":", " : "),
    "blank lines": lambda text: text.replace("\n", "\n\n"),
    "curly quotes": lambda text: text.replace(' "', " “").replace('"', "”"),
}


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("file", [unit(), BOARD], ids=["mtf", "board"])
def test_a_file_reads_the_same_however_it_was_saved(file, saving):
    saved = File(file.name, SAVINGS[saving](file.data.decode().replace("\r", "")).encode())
    assert with_files(LANCE, "kurita", [saved]) == with_files(LANCE, "kurita", [file])


def test_an_accent_is_kept_or_its_loss_is_reported():
    text = (NEW + BODY).replace("|", "\n")
    assert RULES.inspect(unit(text.replace("Badger", "Ba\u0308r"))).facts["name"] == "Bär BD-1"
    assert "UTF-8" in RULES.inspect(File("a.mtf", text.replace("Badger", "Bär").encode("cp1252"))).lines[-1]


def test_two_figures_that_differ_are_refused():
    with pytest.raises(ScenarioError, match="two `mass:` lines"):
        RULES.inspect(unit(f"{NEW}Mass:55|{BODY}"))


def test_limits_are_checked_before_the_contents():
    for files, says in [
        ([File("a.board", b"size 65 17")], "the limit is 64 by 68"),
        ([File("a.mtf", b"")] * 13, "may have 12"),
        ([File("a.mtf", bytes(3 << 20))], "2 MB"),
    ]:
        with pytest.raises(ScenarioError, match=says):
            with_files(LANCE, "kurita", files)


def mangled(file, random):
    lines = file.data.splitlines()
    for _ in range(random.randint(1, 3)):
        number = random.randrange(len(lines))
        line, cut = lines[number], random.randint(0, len(lines[number]))
        odd = random.choice([b"0", b"-1", b"999", b"9" * 5000, b":", b'"', b";", b" ", b"`", random.randbytes(3)])
        changes = (
            [],
            [line] * 2,
            [random.choice(lines)],
            [line[:cut] + odd + line[cut:]],
            [re.sub(rb"\d+", odd.replace(b"\\", b""), line)],
        )
        lines[number : number + 1] = random.choice(changes)
    return File(file.name, b"\n".join(lines))


@pytest.mark.parametrize("file", [unit(), BOARD], ids=["mtf", "board"])
def test_a_mangled_file_is_refused_or_starts_a_game(file):
    random, started = Random(0), 0
    for _ in range(100):
        try:
            scenario, _ = with_files(LANCE, "kurita", [mangled(file, random)])
        except ScenarioError:
            continue
        started += bool(Match.start(scenario, 0).waiting_on)
    assert 0 < started < 100

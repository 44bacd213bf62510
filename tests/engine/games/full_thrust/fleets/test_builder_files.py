"""The ship builder's files: what they import as, and what is refused."""

import csv
import json
from pathlib import Path

import pytest

from engine import ScenarioError
from engine.core.file import File
from engine.core.scenario.files import inspect
from engine.games.full_thrust.model.fittings import Fighters, Kind
from engine.games.full_thrust.model.points import points
from engine.games.full_thrust.scenario.builder.reading import read_ships
from engine.games.full_thrust.scenario.built_in import built_in_designs

SAMPLES = Path(__file__).parents[6] / "shared" / "samples" / "fleet-book"
needs_samples = pytest.mark.skipif(not SAMPLES.exists(), reason="the samples are not part of the project")
PLAIN = {"name": "Test", "mass": 100, "hull": {"points": 20, "rows": 4, "stealth": "0"}}


def file(data):
    return File("ship.json", json.dumps(data).encode())


def imported(**keys):
    return read_ships([file(PLAIN | keys)]).designs[0]


def rows(name):
    return list(csv.DictReader((SAMPLES / name).read_text(encoding="utf-8").splitlines()))


@needs_samples
def test_every_sample_has_the_expected_figures_with_its_prices_deleted():
    expected = rows("expected.csv")
    for name in dict.fromkeys(row["file"] for row in expected):
        data = json.loads((SAMPLES / name).read_bytes())
        stored = [(ship.pop("points"), ship.pop("cpv")) for ship in data.get("ships", [data])]
        facts = inspect(file(data)).facts
        ships = facts.get("ships", [facts])
        found = [{"file": name} | {key: str(ship[key]) for key in ship if key != "cpv"} for ship in ships]
        assert found == [row for row in expected if row["file"] == name]
        assert [(ship["points"], ship["cpv"]) for ship in ships] == stored


@needs_samples
def test_every_alien_ship_is_refused_with_each_of_its_reasons():
    with pytest.raises(ScenarioError) as refused:
        inspect(File("kravak.json", (SAMPLES / "refuse/kravak.json").read_bytes()))
    reasons = dict(line.removesuffix(".").split(": ") for line in str(refused.value).splitlines()[2:])
    found = {name: sorted(each.partition(" (")[0] for each in text.split("; ")) for name, text in reasons.items()}
    assert found == {row["name"]: row["refused_for"].split("; ") for row in rows("refuse/expected.csv")}
    assert "kgun (a Kra'Vak K-gun)" in str(refused.value)


@needs_samples
def test_no_built_in_design_is_a_published_one():
    published = read_ships([File(path.name, path.read_bytes()) for path in Path(SAMPLES, "ships").iterdir()]).designs
    figures = [{(it.mass, it.hull, points(it)) for it in some} for some in (published, built_in_designs("fleet-book"))]
    assert figures[0].isdisjoint(figures[1])


def test_a_merchant_has_its_holds_by_mass_and_a_civilian_crew():
    bays = [("cargo", 20, None), ("passenger", 9, None), ("troop", 10, None), ("boat", 3, None), ("tender", 4, 2)]
    systems = [{"name": "bay", "type": kind, "capacity": size, "ratio": ratio} for kind, size, ratio in bays]
    ship = imported(civilian=True, systems=systems)
    assert [hold.mass for hold in ship.holds] == [20, 3, 4, 5, 8]
    assert (ship.crew_boxes, ship.silhouette, ship.thrust) == ((10, 20), "freighter", 0)
    assert (ship.systems[Kind.FIRE_CONTROL], points(ship)) == ((), 100 + 40 + 24)


@pytest.mark.parametrize(
    ("left", "count", "arcs"), [("FP", 3, "126"), ("AP", 3, "156"), ("F", 3, "123"), ("A", 1, "4")]
)
def test_arcs_run_clockwise_from_the_leftmost(left, count, arcs):
    assert imported(weapons=[{"name": "beam", "class": 3, "leftArc": left, "numArcs": count}]).weapons[0].arcs == arcs


def test_each_launcher_draws_on_its_own_magazine_or_on_the_only_one():
    magazines = [{"name": "magazine", "id": "a"}, {"name": "magazine", "id": "b", "capacity": 3, "modifier": "er"}]
    ship = imported(systems=magazines, ordnance=[{"name": "salvoLauncher", "magazine": "b"}])
    assert [(each.magazine, each.extended) for each in ship.systems[Kind.LAUNCHER]] == [("MAG2", True)]
    assert imported(systems=magazines[:1], ordnance=[{"name": "salvoLauncher"}]).systems[Kind.MAGAZINE][0].salvoes == 2


def test_fighters_keep_their_type_and_a_hangar_may_be_empty():
    ship = imported(systems=[{"name": "hangar"}] * 2, fighters=[{"type": "attack", "mods": ["longRange"], "number": 4}])
    assert (ship.hangars, ship.wings) == (2, (Fighters("attack", long_range=True, strength=4),))


def test_an_old_file_has_bare_armour_and_a_price_that_is_noted_and_ignored():
    found = read_ships([file(PLAIN | {"armour": [3], "points": 1, "layout": {"svg": "<svg>"}})])
    assert (found.designs[0].armour, found.notes) == (3, ["Test costs 146 points, not the 1 in its file."])


def test_an_armour_box_left_empty_in_the_builder_counts_as_none():
    assert imported(armour=[[3, None], [None, None]]).armour == 3


def test_copies_in_a_fleet_are_numbered():
    assert read_ships([file({"ships": [PLAIN, PLAIN | {"name": "Other"}, PLAIN]})]).names == [
        "Test 1",
        "Other",
        "Test 2",
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_another_editor_reads_the_same(encoding):
    text = json.dumps(PLAIN | {"ARMOUR": [[2, 0]]}, indent=2).replace("\n", "\r\n")
    assert read_ships([File("a.json", text.encode(encoding))]).designs == [imported(armour=[2])]


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ({"hull": {"points": 20, "rows": 5, "stealth": "1"}}, "a hull of 5 rows .*; a stealth hull"),
        ({"armour": [[1, 1], [1, 0]]}, "layered armour; regenerating armour"),
        ({"orientation": "beta", "flawed": True}, "beta orientation .*; a flawed design"),
        ({"gunboatSquadrons": [{}], "extras": [{"name": "decoy"}]}, r"decoy \(a decoy drone\); gunboatSquadrons"),
        ({"systems": [{"name": "screen", "area": True}, {"name": "warp"}]}, r"area screen; warp \(an unknown system"),
        ({"systems": [{"name": "drive"}] * 2}, "more than one drive"),
        ({"systems": [{"name": "hangar", "isRack": True}]}, "isRack hangar"),
        ({"weapons": [{"name": "beam", "class": 2, "numArcs": 2}]}, "class 2 beam with 2 arcs"),
        ({"weapons": [{"name": "needle", "class": 2, "numArcs": 4}]}, "class 2 needle; needle with 4 arcs"),
        ({"weapons": [{"name": "torpedoPulse", "modifier": "long"}]}, "long torpedoPulse"),
        ({"ordnance": [{"name": "salvo", "modifier": "twostage"}]}, "twostage salvo"),
        ({"ordnance": [{"name": "salvoLauncher"}]}, "linked to no magazine"),
        ({"fighters": [{"type": "plasma", "mods": ["robot"], "skill": "ace"}]}, "plasma fighters; robot fighters; ace"),
        ({"fighters": [{"type": "standard"}]}, r"more fighter groups \(1\) than hangars \(0\)"),
        ({"armour": [81]}, "uses 101 mass, and has room for 100"),
        ({"hull": {"points": 9}}, "needs 10 boxes"),
        ({"mass": 301}, "`mass` must be a whole number from 5 to 300"),
    ],
)
def test_what_is_not_played_is_refused_by_name(keys, why):
    with pytest.raises(ScenarioError, match=f"nothing was imported.\nIn ship.json:\nOdd: .*{why}"):
        read_ships([file({"ships": [PLAIN, PLAIN | {"name": "Odd"} | keys]})])


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"N4IgFgrgNlIFygA4HsCW", "a share code will not do"),
        (b"[" * 100_000, "not JSON"),
        (b'{"title": 1}', "not a ship or a fleet"),
        (b"", "is empty"),
        (b'{"ships": []}', "no ships"),
        (json.dumps({"ships": [PLAIN] * 101}).encode(), "over 100"),
    ],
    ids=range(6),
)
def test_another_kind_of_file_is_refused(data, why):
    with pytest.raises(ScenarioError, match=why):
        read_ships([File("a.json", data)])

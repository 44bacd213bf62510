"""Prices in both editions, against the published examples."""

import msgspec
import pytest

from engine import load_scenario
from engine.games.full_thrust.model.designs import Design
from engine.games.full_thrust.model.points import mass_allowed, mass_used, points, share
from engine.games.full_thrust.scenario.built_in import built_in_designs
from engine.games.full_thrust.scenario.construction import building_faults, design_faults
from tests.engine.games.full_thrust.designs import beam, fleet_book


def test_the_first_fleet_books_worked_cruiser_costs_290():
    beams = [beam(3, "FP F", 2), beam(2), beam(1, count=2)]
    salvoes = {"launchers": [{}], "magazines": [{"salvoes": 3}]}
    cruiser = fleet_book(mass=85, hull=26, ftl=True, beams=beams, screens=1, pds=3, fire_controls=2, **salvoes)
    assert (mass_used(cruiser), points(cruiser), points(cruiser, cpv=True)) == (85, 290, 277)


def test_mass_64_needs_6_for_ftl_and_13_for_thrust_4():
    assert [share(fleet_book(mass=64), percent) for percent in (10, 20, 0)] == [6, 13, 0]


@pytest.mark.parametrize(
    ("keys", "mass", "npv"),
    [
        ({"beams": [beam(4, "FP F FS")]}, 12, 36),
        ({"torpedoes": [{"arcs": "FP F"}]}, 5, 15),
        ({"needles": [{"arcs": "FP F"}]}, 2, 6),
        ({"needles": [{"arcs": "FP F FS"}]}, 3, 9),
        ({"racks": [{"extended": True}]}, 5, 15),
        ({"magazines": [{"salvoes": 2, "extended": True}]}, 6, 18),
        ({"adfc": 1}, 2, 8),
        ({"ortillery": 1}, 3, 9),
        ({"ftl": True, "tows": 50}, 16, 32),
        ({"streamlining": "full"}, 6, 0),
        ({"holds": [{"type": "cargo", "mass": 9}, {"type": "tender", "mass": 3}]}, 12, 9),
        ({"hangars": 1, "fighters": [{"type": "torpedo", "fast": True, "heavy": True, "long_range": True}]}, 9, 93),
    ],
)
def test_each_fitting_adds_what_the_table_says(keys, mass, npv):
    bare, fitted = fleet_book(), fleet_book(**keys)
    assert (mass_used(fitted) - mass_used(bare), points(fitted) - points(bare)) == (mass, npv)


def test_cpv_leaves_hangars_and_holds_out_of_the_hull_and_charges_more_for_fighters():
    ship = fleet_book(hangars=1, fighters=[{"long_range": True}], holds=[{"type": "cargo", "mass": 11}])
    assert points(ship, cpv=True) - points(ship) == (16 - 60) + (9 - 27) + (48 + 18 - 24)


def test_the_second_editions_worked_cruiser_costs_267():
    batteries = [{"type": "A", "arcs": "FPS", "count": 2}, {"type": "B", "arcs": "FPS", "count": 3}]
    keys = {"mass": 36, "thrust": 4, "ftl": True, "batteries": batteries, "screens": 1, "pdaf": 3}
    assert points(msgspec.convert({"name": "A", "silhouette": "cruiser", **keys}, Design)) == 267


def test_rheiners_raid_prices_as_its_author_did_but_for_three_designs():
    designs = msgspec.convert(load_scenario("rheiners-raid").setup["designs"], list[Design])
    differing = {design.name: points(design) for design in designs if points(design) != design.cost}
    assert differing == {"CBSR": 483, "CH": 403, "Bulk tanker": 386}


@pytest.mark.parametrize(("boxes", "rows"), [(15, (4, 4, 4, 3)), (2, (1, 1, 0, 0))])
def test_spare_boxes_go_in_the_first_rows(boxes, rows):
    assert fleet_book(hull=boxes).rows == rows


def test_mass_90_with_27_boxes_loses_a_party_every_sixth_box_and_a_civilian_has_fewer():
    assert fleet_book(mass=90, hull=27).crew_boxes == (6, 12, 18, 24, 27)
    assert fleet_book(mass=90, hull=27, merchant=True).crew_boxes == (14, 27)


@pytest.mark.parametrize("edition", ["second", "fleet-book"])
def test_every_built_in_design_is_legal_and_wastes_no_space(edition):
    for design in built_in_designs(edition):
        assert (design.edition, design_faults(design), list(building_faults(design))) == (edition, [], [])
        assert mass_used(design) == mass_allowed(design), design.name

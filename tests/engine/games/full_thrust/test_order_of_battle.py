from collections import Counter

import pytest

from engine.games.full_thrust.model.designs import Design, Kind
from tests.engine.games.full_thrust.builder import raid

# Side | type | ships | mass DP rows thrust FC | batteries and packs | screens PDAF ADAF missiles parties
ORDER_OF_BATTLE = """\
geescp | CBSR | Hangulu, Xinang | 58 29 7/7/7/8 4 3 | 2 A-FPS, 1 A-FP, 1 A-FS, 2 B-FP, 2 B-FS | 1 4 0 4 3
geescp | CSE | Lasa, QingLai | 26 13 4/4/5 5 2 | 1 B-FPS, 1 B-FP, 1 B-FS | 0 1 3 0 2
geescp | DSE | Nguyen, Park, Lui | 14 7 3/4 6 1 | 1 B-FP, 1 B-FS, 1 C-FPS | 0 0 1 0 1
geescp | DSA | Tso, Qui | 14 7 3/4 6 1 | 1 B-FP, 1 B-FS, 1 C-FPS, 2 SUB-F | 0 1 0 0 1
geescp | FSE | FSE 116, FSE 87, FSE 46, FSE 32 | 10 5 2/3 6 1 | 1 C-FPS, 1 C-FP, 1 C-FS | 0 0 1 0 0
geescp | Ammo ship | GinFoa | 40 10 2/2/3/3 2 1 | 1 C-FPS | 0 3 0 0 1
geescp | Bulk tanker | Ngu, Tui, Turgun Kanazki, Nicoli Andreyev | 100 25 6/6/6/7 2 1 | 3 C-FP, 3 C-FS | 0 4 0 0 1
gsa | BBSQ | EUS Graff Spee | 70 35 8/9/9/9 6 3 | 6 A-FPS, 2 B-FP, 2 B-FS, 2 SUB-A | 2 4 0 4 3
gsa | BCSQ | HMS Effingham | 44 22 5/5/6/6 6 3 | 3 A-FPS, 2 B-FPS, 2 SUB-A | 2 3 0 2 3
gsa | CH | EUS Navare, EUS Zeeland, EUS Westfallen | 38 19 4/5/5/5 6 3 | 1 A-FP, 1 A-FS, 4 B-FPS | 1 2 0 2 2
gsa | DDA | EUS Barcelona, EUS Ostrova, EUS Genova | 18 9 4/5 7 1 | 1 B-FP, 1 B-FS, 2 SUB-F | 1 2 0 0 1
""".splitlines()
FITTINGS = (Kind.SCREEN, Kind.PDAF, Kind.ADAF, Kind.MISSILE, Kind.REPAIR_PARTY)


@pytest.mark.parametrize("row", ORDER_OF_BATTLE, ids=lambda row: row.split(" | ")[1])
def test_each_class_is_as_listed(row):
    side, design, names, hull, weapons, fittings = row.split(" | ")
    ships = [ship for ship in raid().match.state.afloat(side) if ship.design.name == design]
    assert sorted(ship.name for ship in ships) == sorted(names.split(", "))
    for ship in ships:
        rows, fire_controls = "/".join(map(str, ship.design.rows)), len(ship.working(Kind.FIRE_CONTROL))
        mounted = Counter(f"{weapon.kind.value}-{weapon.arcs}" for weapon in ship.weapons)
        assert f"{ship.design.mass} {ship.hull} {rows} {ship.thrust} {fire_controls}" == hull
        assert ", ".join(f"{count} {weapon}" for weapon, count in mounted.items()) == weapons
        assert " ".join(str(len(ship.working(kind))) for kind in FITTINGS) == fittings


@pytest.mark.parametrize("kind", [Kind.ECM, Kind.SENSORS])
def test_only_graff_spee_and_effingham_have_ecm_and_sensors(kind):
    assert [ship.id for ship in raid().match.state.afloat() if ship.working(kind)] == ["GS", "EF"]


def test_the_fleets_add_up():
    state = raid().match.state
    assert (len(state.afloat("geescp")), len(state.afloat("gsa"))) == (18, 8)
    assert sum(ship.design.mass for ship in state.afloat("geescp") if not ship.design.merchant) == 278


@pytest.mark.parametrize(("mass", "size"), [(18, 1), (19, 2), (36, 2), (37, 3), (100, 3)])
def test_mass_gives_fire_controls_parties_and_rows(mass, size):
    warship, merchant = (Design("Test", "cruiser", mass, 4, merchant=merchant) for merchant in (False, True))
    assert len(warship.systems[Kind.FIRE_CONTROL]) == len(warship.systems[Kind.REPAIR_PARTY]) == size
    assert len(warship.rows) == len(merchant.rows) == size + 1
    assert len(merchant.systems[Kind.FIRE_CONTROL]) == 1

"""Lists of counters, as spreadsheets and people paste them."""

from pathlib import Path

import pytest

from engine import Match, OrderError
from tests.engine.games.freeform.builder import counter, game, place, prepared

FOOT = {"side": "blue", "label": "1st Foot", "symbol": "infantry", "at": "C4"}
HEAD = "Side\tUnit\tSquare\tStrength\n"


def sheet(name):
    return (Path(__file__).parent / "pastes" / f"{name}.txt").read_text(encoding="utf-8")


def check_pasted(paste, expected, *set_up):
    """Returns what the GM is told."""
    match = game("turns 9", *set_up)
    done = match.edit([paste]).done
    for made in (match, Match.start(prepared(paste, scenario=prepared("turns 9", *set_up)), 1)):
        got = [
            {key: place(made, each.id) if key == "at" else getattr(each, key) for key in fields}
            for each, fields in zip(made.state.counters.values(), expected, strict=True)
        ]
        assert got == expected
    return " ".join(done)


@pytest.mark.parametrize(
    ("name", "counters", "told"),
    [
        ("range-is-weapon-range", [{"sight": 3, "speed": 2, "gm_notes": "Range: 8"}], "call it Sight"),
        ("title-row", [FOOT], "Passed over “Order of battle"),
        ("totals", [FOOT | {"strength": 4}], "Passed over “Total 4”"),
        ("merged-side", [FOOT, {"side": "blue", "label": "2nd Foot", "at": "C5"}], "Blue infantry at C5"),
        ("nation-grid", [FOOT], "Nation as side"),
        ("units-in-header", [{"sight": 3, "speed": 2, "gm_notes": "Sight (km): 6"}], "no scale in km"),
        ("unknown-type", [{"symbol": each} for each in ("infantry", "unit", "cavalry")], "no symbol for “Skirmishers”"),
        ("multiline-cell", [FOOT | {"notes": "Tired Short of powder"}], "Added 1st Foot"),
        ("semicolon-decimal", [{"speed": 1.5, "strength": 1200}], "speed 1.5, strength 1200"),
    ],
)
@pytest.mark.parametrize("form", ["{}", "\ufeff{}\r\n", "```csv\n{}```"])
def test_a_sheet_is_read_as_it_was_meant(name, counters, told, form):
    assert told in check_pasted(form.format(sheet(name)), counters)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("no-header-strength", "Row 1.*`strength 600`"),
        ("reserve", "Row 3.*Reserve.*Column “Square”"),
        ("fraction", "Row 2.*Militia.*Column “Strength”"),
    ],
)
def test_a_sheet_that_cannot_be_read_is_refused_by_row_and_column(name, cause):
    with pytest.raises(OrderError, match=cause):
        game("turns 9").edit([sheet(name)])


@pytest.mark.parametrize(
    "paste",
    [
        "Order of battle\nExported: 12 June\n\nSide,Unit,Hex\nBlue,1st Foot,C4\nSource: staff returns",
        "sep=;\nSide;Unit name;Start position\nBlue;1st Foot;c4",
        "\tUnit\t\tPosition\t\n\tSide\tName\tColumn\tRow\n\tBlue\t1st Foot\tC\t4",
        "Blue Army\t\nUnit\tSquare\n1st Foot\tC4",
        "Unit\tSquare\nBlue\t\n1st Foot\tC4",
        "Side   Unit      Square\nBlue   1st Foot  C4",
        "Side    Type    Unit    Square\nBlue        1st Foot    C4",
        ",Side,Unit,Square\n0,Blue,1st Foot,C4",
        'Notes\tSide\tUnit\t"Grid\nref"\n"a\nb"\tBlue\t1st Foot\tC4',
        'Side,Unit,Square,Notes\nBlue,1st Foot,C4,"a\tb"',
        "Strength\tSquare\tUnit\tSide\n4\tC4\t**1st Foot**\tBlue\n4\t\t\tBlue total",
        "Side\tArmy\tFormation\tUnit\tSquare\nBlue\tNorth\tI Corps\t1st Foot\tC4",
        "Blue\t1st Foot\tC4\t2\nTotal\t\t\t2",
    ],
)
def test_a_sheet_gives_the_same_counter_however_it_is_laid_out(paste):
    check_pasted(paste, [FOOT])


@pytest.mark.parametrize(
    ("paste", "counters"),
    [
        (
            "Blue\tFoot\tC4\n\tHorse\tC5\nRed\tGuns\tC6\n\tMule\tC7",
            [{"side": s} for s in ("blue", "blue", "red", "red")],
        ),
        (HEAD + "Blue\tFoot\tC4\nRed Army\t\t\n\tGuns\tC6", [{"side": "blue"}, {"side": "red"}]),
        (HEAD + "Blue\tA\tC4\t1 200\nRed\tTotal War\tC5\t1,200.00", [{"strength": 1200}] * 2),
        ("Side,Unit,Square,Notes (GM only)\nRed,A,C4,spy", [{"notes": "", "gm_notes": "Notes (GM only): spy"}]),
        ("Side,Unit,Square,Sight (miles),Speed in km\nRed,A,C4,5,4", [{"sight": 4, "speed": 2}]),
        ("Side,Unit,Square,Speed (km/h)\nRed,A,C4,40", [{"speed": None}]),
        ("Blue, Rifles, Skirmishers, C4", [{"label": "Rifles", "symbol": "unit"}]),
        ("Red, Foot, C4; move Foot to C5", [{"at": "C5"}]),
        (HEAD + "Blue\tFoot\tC4\t4\ndamage Foot 1\n\tHorse\tC5", [{"damage": 1}, {"side": "blue"}]),
    ],
)
def test_each_cell_goes_where_it_was_meant_to(paste, counters):
    check_pasted(paste, counters, "scale 2 km per square")


@pytest.mark.parametrize(
    "paste",
    [
        "Red, 1st Foot, infantry, C4, 2, tired, hungry",
        "red\t1st Foot\tInfantry\tc4\t2\ttired, hungry\t\t",
        "Red; 1st Foot; inf; C4; 2; tired, hungry",
        "- Red | 1st Foot | C4 | tired, hungry | 2",
        '1st Foot,Red,C4,sight 2,"tired, hungry"',
        "Red, infantry, 1st Foot, C4, 2 squares, tired, hungry",
        "\ufeffName\tSide\tSight Range\tSquare\tNotes\r\n1st Foot\tRED\t2\tC4\ttired, hungry\r\n\r\n",
        "Red, “1st Foot”, C4, 2, “tired, hungry”",
        "Id\tSide\tName\tSquare\tSight\tNotes\n\tRed\t1st Foot\tC4\t2\ttired, hungry",
        "Notes;Side;Name;Type;Square;Sight\ntired, hungry;Red;1st Foot;Light Infantry;C4;2",
        "side,label,place,sight,speed,notes\nRed,1st Foot,C4,2,,tired, hungry",
        "| Side | Unit | Type | At | Sight | Notes |\n|---|:-:|\n| Red | 1st Foot | | C4 | 2 | tired, hungry |",
    ],
)
def test_a_list_reads_the_same_however_it_is_pasted(paste):
    match = game(paste)
    (foot,) = match.state.counters.values()
    assert (foot.side, foot.label, foot.symbol, place(match, foot.id)) == ("red", "1st Foot", "infantry", "C4")
    assert (foot.sight, foot.speed, foot.notes) == (2, None, "tired, hungry")


@pytest.mark.parametrize(
    "paste",
    [
        "Red, Foot, 12.5, 30, 8",
        'Red, Foot, "12.5,30", 8',
        "Red | Foot | (12.5, 30) | 8",
        "side,label,place,sight\nRed,Foot,12.5,30,8",
        "side,label,y,x,sight\nRed,Foot,30,12.5,8",
    ],
)
def test_with_no_grid_a_place_may_take_two_cells(paste):
    foot = counter(game("grid none", paste), "Foot")
    assert (foot.at, foot.sight) == ((12.5, 30), 8)


@pytest.mark.parametrize(
    ("paste", "fields"),
    [
        ("Red, Foot, C4, 2, tired, gm notes: bribed, cheap", {"notes": "tired", "gm_notes": "bribed, cheap"}),
        ("Red, Foot, C4, 2, tired gm notes: bribed", {"notes": "tired", "gm_notes": "bribed"}),
        ("Red, Foot, C4, 2, speed 1 secret: bribed", {"speed": 1, "notes": "", "gm_notes": "bribed"}),
        ("add Red Foot at C4 gm notes: bribed. Note: cheap", {"notes": "", "gm_notes": "bribed. Note: cheap"}),
        ("Red, Foot, C4, 2, tired; Blue, Horse, C5", {"notes": "tired"}),
        ("Red, Foot, C4, 2, tired; hungry", {"notes": "tired; hungry"}),
        ("Side,Name,Square,Hidden\nRed,Foot,C4,✔️", {"hidden": True}),
        ("Red, Foot, C4, 2, 1,200 men", {"speed": None, "notes": "1,200 men"}),
        ("Red, Foot, C4, 2, guns, ???", {"symbol": "infantry", "notes": "guns, ???"}),
        (
            "add Red Foot at C4 HIDDEN strength 1,200 facing north east.",
            {"hidden": True, "strength": 1200, "facing": "NE"},
        ),
        ("add Red Foot at C4 notes: wait...", {"notes": "wait..."}),
        ("Name,Side,Square\nTitle Holders,Red,C4", {"label": "Title Holders"}),
        ("Name\tSide\tSquare\nCourier\tRed\tC4", {"label": "Courier"}),
    ],
)
def test_each_part_of_a_row_goes_where_it_was_meant_to(paste, fields):
    first, *_ = game(paste).state.counters.values()
    assert {name: getattr(first, name) for name in fields} == fields


def test_a_column_of_the_gms_own_goes_into_the_gms_notes():
    foot = counter(game("Side,Name,Square,Morale\nRed,Foot,C4,low"), "Foot")
    assert (foot.gm_notes, foot.notes) == ("Morale: low", "")


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("Rde, Foot, C4", "Did you mean `Red`"),
        ("Red, Foot, infantry", "has no place"),
        ("Side,Name,Square,Sihgt", "Did you mean `sight`"),
        ("Side,Name,Square\n,Foot,C4", "no side"),
        ("Side,Name,Square\nRed,Foot,C4,3", "the header has 3"),
        ("Side,Name,Square,GM Notes,Notes\nRed,Foot,C4,bribed, cheap,tired", "the header has 5"),
        ("grid none\nSide;Name;x;y\nRed;Foot;12,5;", "both its x and its y"),
        ("Red, Company, B2, C4", "Either B2 or C4"),
        ('Side,Name,Square,Notes\nRed,Foot,C4,"tired\nRed,Guns,C5,6" shot', "does not close"),
        ('Side,Name,Square,Notes\nRed,Foot,C4,"tired\nand hungry', "does not close"),
        ("Side;Name;Square;Sight\nRed;Foot;C4;1.200", "could be 1200 or 1.2"),
        ("Side,Name,Square,Strength,Notes\nRed,Foot,C4,1,200,tired", "may be one number"),
        (HEAD + "Blue\tFoot\tC4\nThe enemy\t\t\n\tGuns\tC6", "Row 4.*no side"),
        (HEAD + "Blue\t#REF!\tC4", "Column “Unit”.*spreadsheet's error"),
        (HEAD + "Blue\tFoot\tZ99", "Column “Square”.*off the map"),
        (HEAD + "Blue\tFoot\tC4\nremvoe Fot Guards", "Fot"),
        ("tunrs 900\n" + HEAD + "Blue\tFoot\tC4", "1 to 200"),
        ("Rde\tGuns\tC5\n" + HEAD + "Blue\tFoot\tC4", "Did you mean `Red`"),
        ("Side  Unit  Square  Sight  Speed\nBlue  Foot  C4             2", "a dash in each empty cell"),
        ("Side,Unit,Square,Side,Unit,Square\nBlue,Foot,C4,Red,Guns,C5", "one list at a time"),
        ("Blue, Foot, C4, 2 Red, Guns, P12, 3", "two counters"),
        (HEAD, "no row with a counter"),
    ],
    ids=lambda text: text[:30],
)
def test_a_refusal_names_its_cause(lines, cause):
    with pytest.raises(OrderError, match=cause):
        game(lines)

import re
import tomllib
import unicodedata
from random import Random

import msgspec
import pytest

from engine import File, Scenario, ScenarioError, load_scenario, read_scenario, scenario_names
from engine.core.scenario.catalogue import built_in
from engine.core.scenario.outline import Outline

SMALL = """\
game = "full-thrust"
title = "Duel"
credit = "A test."
briefing = \"\"\"
Two ships,
one table.\"\"\"
turn_limit = 5

[[sides]]
id = "union"
name = "Union"
aim = "Win."

[[sides]]
id = "league"
name = "League"
aim = "Win too."

[options]
special_warheads = true

[setup]
width = 48
length = 48

[setup.fleets.union]
course = 6
velocity = 6
exit_edge = "top"
ships = [{ id = "RE", name = "Resolute", design = "Small cruiser", at = [28, 43] }]
awards = [{ event = "damage", ships = ["all"], points = 1 }]

[setup.fleets.league]
course = 12
velocity = 7
ships = [
    { id = "ME", name = "Méridien", design = "Small cruiser", at = [20, 5] },
    { id = "SI", name = "Sirocco", design = "Small cruiser", at = [26, 6] },
]
awards = []

[[setup.designs]]
name = "Small cruiser"
silhouette = "cruiser"
mass = 36
thrust = 4
batteries = [{ type = "A", arcs = "FPS" }]
"""


def read(text, options=None):
    return read_scenario(File("mine.toml", text if isinstance(text, bytes) else text.encode()), options)


def refusal(text, options=None):
    with pytest.raises(ScenarioError) as caught:
        read(text, options)
    return str(caught.value)


def changed(*pairs):
    text = SMALL
    for old, new in pairs:
        assert old in text
        text = text.replace(old, new, 1)
    return text


HABITS = {
    "Windows": "\ufeff" + SMALL.replace("\n", "\r\n"),
    "decomposed accents": unicodedata.normalize("NFD", SMALL),
    "non-breaking spaces": SMALL.replace(" ", "\u00a0"),
    "zero-width spaces": SMALL.replace(" =", "\u200b ="),
    "stray spaces": re.sub(r'"(\w[\w ]*)"', lambda text: f'" {text[1].replace(" ", "  ")} "', SMALL).replace(
        "\n", " \n"
    ),
    "keys in capitals": re.sub(r"\w+(?= =)|sides|options|setup|fleets|designs", lambda key: key[0].upper(), SMALL),
    "hyphens": changed(("turn_limit", "turn-limit"), ("exit_edge", "Exit-Edge"), ("special_war", "special-war")),
    "values in any case": changed(
        ('"full-thrust"', '"Full Thrust"'),
        ('"union"', '"UNION"'),
        ('"top"', '"Top"'),
        ('"cruiser"', '"CRUISER"'),
        ('"A", arcs = "FPS"', '"a", arcs = "fps"'),
        ('"RE"', '"re"'),
    ),
}


@pytest.mark.parametrize("habit", HABITS)
def test_a_file_as_people_save_it_is_the_clean_scenario(habit):
    assert HABITS[habit] != SMALL
    assert read(HABITS[habit]) == read(SMALL)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("turn_limit", "turn_limt", "Line 7: `turn_limt` is not a known key. Did you mean `turn_limit`?"),
        ("= 5", "= 0", "Line 7: `turn_limit` must be a whole number from 1 to 200, not 0."),
        ("= 5", '= "five"', "not “five”."),
        ('"Duel"', "1940", "Line 2: `title` must be a name on one line, with no backtick, not 1940. Put it in quotes."),
        ('"Duel"', f'"{"x" * 41}"', "Line 2: `title` has 41 characters, and must have at most 40."),
        ("full-thrust", "ful-thrust", "Line 1: There is no game called “ful-thrust”. Did you mean `full-thrust`?"),
        ('"league"', '"2nd"', "Line 15: `sides[1].id` must be a letter and then letters, digits or hyphens"),
        ('"league"', '"Union"', "the same `id`"),
        ('aim = "Win too."', "", "Line 14: `sides[1].aim` is missing."),
        ("[26, 6]", "[26]", "Line 38: `setup.fleets.league.ships[1].at` must be a list of 2 values in `[ ]`"),
        ('"top"', '"botom"', "not “botom”. Did you mean `bottom`?"),
        ("[[setup.designs]]", "[setup.designs]", "`[[double brackets]]`"),
        ("= true", '= "maybe"', "Line 20: `options.special_warheads` must be `true` or `false`, not “maybe”."),
        ("width", "Width = 50\nwidth", "Line 24: `setup.width` is ambiguous, since `Width` is there too."),
        ("turn_limit", "turn-limit = 6\nturn_limit", "Line 7: `turn-limit` is ambiguous"),
        ("[setup]", "[Setup]", "Line 26: `setup` is ambiguous"),
        ("turn_limit", 'Picture = { digest = "a", width = 1, height = 1 }\nturn_limit', "Line 7: `picture` cannot"),
        ("= 48", "= nan", "Line 23: `setup.width` must be an ordinary number"),
        ("[28, 43]", "[-inf, 43]", "Line 30: `setup.fleets.union.ships[0].at[0]` must be an ordinary number"),
        ("= 36", f"= 0x{'f' * 20}", "Line 45: `setup.designs[0].mass` must be an ordinary number"),
        ("= 36", f"= {'9' * 5000}", "Line 45: “99999999999999999999…” is too long"),
        ('"Duel"', "1940-09-15", "Line 2: `title` reads as a date"),
        ("Duel", r"\u001b[2J", "Line 2: `title` holds the control character U+001B."),
        ("Duel", "Du\x00el", "Line 2: There is a control character"),
        ("Duel", "D" + "\u0301\u0323" * 20, "accents on one letter"),
        ('"Duel"', "“Duel”", "Line 2: Curly quotes"),
        ('"Duel"', '"Duel”', "Line 2: Curly quotes"),
        ('"Duel"', '"Duel', "Line 2: A text lacks its closing quote."),
        ('"Duel"', "'Duel", "Line 2: A text lacks its closing quote"),
        ('table."""', "table.", "Line 4: A text lacks its closing quotes."),
        ("turn_limit", "word " * 20, "Line 7: A key needs `=` after it."),
        ("width", f'"{"w" * 101}"', "Line 23: “wwwwwwwwwwwwwwwwwwww…” is too long"),
        ("= true", "= True", "Line 20: A value is missing or unreadable."),
        ("= 48", "= 48,5", "Line 23: Something follows the value."),
        ("[28, 43]", "0605", "Line 30: A number cannot begin with 0. A hex goes in quotes"),
        ("[28, 43]", "[0605, 0606]", "Line 30: A number cannot begin with 0."),
        ("[28, 43]", "(28, 43)", "Line 30: A list or a place goes in square brackets"),
        ("points = 1", "points = .5", "Line 31: Write a decimal with a point"),
        ("points = 1", "points = 0,5", "Line 31: Write a decimal with a point"),
        ("thrust = 4", "[setup.designs]", "Line 46: This table is given twice. Each table of a list has `[[double"),
        ("5] },", "5] }", "Line 38: A list lacks a comma"),
        ("length", "width", "Line 24: This key or table is given twice."),
        ("= 48", f"= {'[' * 5000}", "Line 23: Keys, tables and lists may be nested 16 deep"),
        ("= 48", f"= {'{a=' * 5000}", "Line 23: Keys, tables and lists may be nested 16 deep"),
        ("width", "a." * 5000 + "a", "Line 23: Keys, tables and lists may be nested 16 deep"),
        ("[setup]", f"[{'a.' * 5000}a]", "Line 22: Keys, tables and lists may be nested 16 deep"),
        ("\n\n", "#" * 600_000, "over the limit of 512 KB"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_a_mistake_is_named_once_with_its_line_and_cause(old, new, message):
    said = refusal(changed((old, new)))
    assert message in said
    assert len(said.splitlines()) <= 2


@pytest.mark.parametrize(("encoding", "line"), [("cp1252", 37), ("utf-16", 1)])
def test_another_encoding_is_named(encoding, line):
    assert f"Line {line}: This is not UTF-8" in refusal(SMALL.encode(encoding))


def test_mistakes_in_every_table_come_at_once_in_the_order_of_the_file():
    text = changed(("title", "titel"), ("special_w", "specil_w"), ("= 48", "= inf"), ("= 12", "= 13"), ("mass", "mas"))
    assert re.findall(r"Line (\d+): `(.*?)`", refusal(text)) == [
        ("2", "titel"),
        ("20", "options.specil_warheads"),
        ("23", "setup.width"),
        ("34", "setup.fleets.league.course"),
        ("45", "setup.designs[0].mas"),
    ]


def test_a_seat_lists_its_units_in_any_letter_case():
    assert read(changed(('"Win too."', '"Win too."\nseats = [["me"], ["Si"]]'))).sides[1].seats == (("ME",), ("SI",))


def test_a_table_is_not_blamed_for_differing_from_the_built_in_scenario():
    text = re.sub(r"(?m)^seats = .*", "", built_in("where-the-heck").data.decode()).replace('"L1"', '"QQ"')
    read(text)
    assert len(refusal(text.replace("turn_limit", "turn_limt")).splitlines()) == 2


def test_a_flood_of_mistakes_fits_in_a_chat_message():
    said = refusal(SMALL + "".join(f"key{number} = 1\n" for number in range(500)))
    assert len(said) < 2000
    assert said.endswith("There are more. Mend these first.")


def test_a_games_own_refusal_gets_the_line_of_the_place_that_it_names(monkeypatch):
    def check(scenario):
        raise ScenarioError("There is no such design at setup.fleets.league.ships[1].design.")

    monkeypatch.setattr("engine.games.full_thrust.RULES.check", check)
    monkeypatch.setattr("engine.core.scenario.catalogue._example_of", lambda game: None)
    assert "Line 38: There is no such design" in refusal(SMALL)


def test_an_option_given_apart_replaces_the_files_and_is_not_blamed_on_it():
    text = changed(("special_warheads", "Special-Warheads"))
    assert read(text, {"special_warheads": "false"}).options == {"special_warheads": "false"}
    assert refusal(text, {"special_warheads": "maybe"}).startswith("`options.special_warheads` must be")


def places(value, place=()):
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    return {each for key, child in children for each in {(*place, key)} | places(child, (*place, key))}


@pytest.mark.parametrize("name", scenario_names())
def test_the_outline_finds_every_place_that_the_parser_does(name):
    text = built_in(name).data.decode()
    lines = Outline(text).lines
    assert set(lines) == places(tomllib.loads(text))
    assert all(place[-1] in text.split("\n")[line - 1] for place, line in lines.items() if isinstance(place[-1], str))


SCRAPS = [
    *"[]{}=,.#\"'\\\n\x00 “é",
    '"""',
    "[[",
    "]]",
    "nan",
    "-inf",
    "1e999",
    "0",
    "-1",
    "9" * 30,
    "1979-05-27",
    "true",
]


def test_a_mangled_file_is_refused_or_survives_being_stored():
    random, tokens, accepted = Random(1), re.findall(r"\w+|\W", SMALL), 0
    for _ in range(500):
        mangled = tokens.copy()
        for _ in range(random.randint(1, 2)):
            mangled[random.randrange(len(tokens))] = random.choice(random.choice([SCRAPS, tokens, [""]]))
        try:
            scenario = read("".join(mangled))
        except ScenarioError:
            continue
        accepted += 1
        assert msgspec.json.decode(msgspec.json.encode(scenario), type=Scenario) == scenario
    assert 10 < accepted < 250


def test_a_path_is_read_as_its_bytes_are(tmp_path):
    (tmp_path / "mine.toml").write_bytes(SMALL.encode())
    assert load_scenario(tmp_path / "mine.toml") == read(SMALL)

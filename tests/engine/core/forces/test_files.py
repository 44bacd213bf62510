"""Force files and zips, as people save them."""

from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as some
from msgspec.structs import replace

from engine import File, ScenarioError, load_scenario, with_files
from engine.core.forces.archives import MOST_FILES, MOST_UNPACKED_BYTES, unpacked
from engine.core.forces.fielding import forces_for, keyed, priced
from engine.core.forces.force_files import read_force, write_force
from engine.core.forces.members import Force, Pilot
from tests.engine.games.battletech.test_megamek import unit

LANCE = load_scenario("lance-battle")
SCENARIOS = [LANCE, load_scenario("fleet-action")]
NAMES = some.text(some.characters(exclude_categories=["Cc", "Cs"], exclude_characters="`"), max_size=12)
NAMES |= some.sampled_from(['"Ace" O\'Neil \\', "non\u00a0breaking\u200b", "  padded ", "title = x", "[[units]]"])


def zipped(files, name="lance.zip", method=ZIP_DEFLATED):
    with ZipFile(data := BytesIO(), "w", method) as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return File(name, data.getvalue())


def lance_file():
    return write_force(Force(game=LANCE.game, units=tuple(forces_for(LANCE.game).listed(LANCE, "steiner"))))


@some.composite
def forces(draw):
    scenario = draw(some.sampled_from(SCENARIOS))
    binding, members = forces_for(scenario.game), []
    skills = some.fixed_dictionaries({each.name: some.integers(each.least, each.most) for each in binding.skills})
    counts = some.integers(0, 4)
    pilots = some.builds(Pilot, NAMES, skills, counts, some.booleans(), counts, counts)
    for member in draw(some.lists(some.sampled_from(binding.designs(scenario)), max_size=3)):
        pilot = draw(pilots) if binding.leader else None
        member = replace(member, name=draw(NAMES) + "x", owner=draw(NAMES), lost=draw(some.booleans()), pilot=pilot)
        members.append(priced(binding, member))
    return Force(game=scenario.game, name=draw(NAMES), units=tuple(keyed(members)))


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(forces())
def test_writing_a_force_and_reading_it_back_changes_nothing(force):
    assert read_force(File("force.toml", write_force(force))) == force


def test_a_force_file_as_notepad_saves_it_reads_the_same_and_its_prices_are_not_trusted():
    text = lance_file().decode()
    edited = text.replace("price = ", "price = 1").replace("\n", "\r\n").replace("[[units]]", "[[Units]]")
    edited = edited.replace("[units.", "[Units.").encode("utf-8-sig")
    assert read_force(File("a.toml", edited)) == read_force(File("a.toml", text.encode()))


def test_a_mistake_in_a_force_file_is_given_its_line():
    lines = lance_file().decode().splitlines()
    at = next(number for number, line in enumerate(lines) if line.startswith("name = "))
    lines.insert(at, "lots = true")
    with pytest.raises(ScenarioError, match=rf"Line {at + 1}: .*lots.*Did you mean `lost`"):
        read_force(File("a.toml", "\n".join(lines).encode()))


def test_a_force_of_another_game_is_refused_by_name():
    with pytest.raises(ScenarioError, match="is a force for battletech, and this game is full-thrust"):
        with_files(SCENARIOS[1], "guild", [File("a.toml", lance_file())])


def test_zips_from_macos_and_windows_give_their_units_and_say_what_was_left_out():
    mech = unit().data
    mac = {"lance/a.mtf": mech, "__MACOSX/lance/._a.mtf": b"\0", "lance/.DS_Store": b"\0", "lance/": b""}
    windows = {"lance\\B.MTF": mech, "lance\\Thumbs.db": b"\0", "lance\\notes.txt": b""}
    scenario, notes = with_files(LANCE, "steiner", [zipped({**mac, "inner.ZIP": zipped(windows).data})])
    assert [member.design for member in scenario.forces["steiner"]] == ["Badger BD-1"] * 2
    assert notes[-1] == "Left out, as neither units nor maps: notes.txt."


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (zipped({f"{number}.mtf": b"" for number in range(MOST_FILES + 1)}), "limit of 200 files"),
        (zipped({"a.mtf": bytes(MOST_UNPACKED_BYTES + 1)}), "limit of 8 MB unpacked"),
        (zipped({"b.zip": zipped({"c.zip": zipped({"a.mtf": b""}).data}).data}), "zip in a zip in a zip"),
        (zipped({"a.mtf": b"x"}, method=ZIP_BZIP2), "compressed in an unusual way"),
        (zipped({"a.txt": b"x"}), "holds no file that can be used"),
        (File("cut.zip", zipped({"a.mtf": b"x"}).data[:-9]), "damaged, or is not a zip"),
    ],
)
def test_a_zip_past_a_limit_or_damaged_is_refused(file, cause):
    with pytest.raises(ScenarioError, match=cause):
        unpacked([file], lambda name: name.endswith(".mtf"))

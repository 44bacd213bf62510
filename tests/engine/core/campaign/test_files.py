"""Campaign files, as authors write and mistype them."""

from pathlib import Path

import msgspec
import pytest

from engine import File, ScenarioError
from engine.core.campaign.catalogue import built_in_campaign, campaigns, load_campaign
from engine.core.campaign.reading import is_campaign, read_campaign
from engine.core.campaign.state import Campaign
from engine.core.campaign.wording import length_of
from engine.core.scenario.catalogue import built_in

EXAMPLE = Path(__file__).parents[4] / "docs/examples/campaigns/frontier-war.toml"
TEXT = EXAMPLE.read_text(encoding="utf-8")
COLUMN = built_in_campaign("border-column").data.decode()


def read(text):
    return read_campaign(File("mine.toml", text.encode()))


def test_each_built_in_campaign_has_three_to_five_battles_a_story_for_every_branch_and_can_be_stored():
    assert list(campaigns()) == ["border-column", "mercenary-contract"]
    for name, plan in campaigns().items():
        assert (length_of(plan), built_in_campaign(plan.title).name) == ("3 to 5 battles", name)
        assert all(branch.story for battle in plan.battles for branch in battle.branches.values())
        assert msgspec.json.decode(msgspec.json.encode(Campaign.of(plan)), type=Campaign).plan == plan


def test_a_branch_leads_to_the_following_battle_and_a_draw_is_a_loss_unless_they_say_otherwise():
    first, second = read(TEXT.replace("draw = {", "# {")).battles
    assert (first.branches["win"].next, second.branches["win"].next) == ("moon", "end")
    assert first.branches["draw"] == first.branches["loss"]
    assert length_of(read(TEXT.replace("pay = 40", "open = true"))) == "open-ended"


def test_a_file_reads_the_same_with_other_capitals_line_ends_and_a_mark():
    typed = TEXT.replace("[[battles]]", "[[Battles]]").replace("turn_limit", "Turn-Limit").replace("\nwin", "\nWin")
    file = File("MINE.TOML", typed.replace("\n", "\r\n").encode("utf-8-sig"))
    assert (is_campaign(file), is_campaign(built_in("patrol-clash"))) == (True, False)
    assert read_campaign(file) == load_campaign(EXAMPLE)


@pytest.mark.parametrize(
    ("text", "right", "wrong", "said"),
    [
        (TEXT, 'win.story = "The moon', 'win.next = "mon" #', "which is no battle. Did you mean `moon`?"),
        (TEXT, 'id = "moon"', 'id = "contact" #', "repeats “contact”"),
        (TEXT, 'id = "moon"', 'id = "end"', "has its own meaning"),
        (TEXT, '"league"]', '"leage"]', "Did you mean `league`?"),
        (TEXT, "union = 60", "onion = 60", "not one of the `forces`"),
        (TEXT, "pay = 40", "pay = -1", "`pay` must be"),
        (TEXT, "turn_limit = 8", "turn_limit = 0", "In battle 2: `turn_limit` must be"),
        (TEXT, "loss.story", "loss.storey", "Did you mean `story`?"),
        (COLUMN, "width = 48", "width = 49", "In `shared`: `setup.width` must be"),
        (COLUMN, "setup.width = 36", "setup.width = 37", "In battle 4: `setup.width` must be"),
    ],
    ids=range(10),
)
def test_a_mistake_is_told_once_with_its_line(text, right, wrong, said):
    line = text[: text.index(right)].count("\n") + 1
    with pytest.raises(ScenarioError) as refusal:
        read(text.replace(right, wrong, 1))
    (told,) = str(refusal.value).splitlines()[1:]
    assert (told.startswith(f"Line {line}: "), said in told) == (True, True), told


@pytest.mark.parametrize(("other", "said"), [("lance-battle", "is for battletech"), ("nowhere", "no scenario called")])
def test_a_battle_that_the_forces_cannot_fight_is_refused(other, said):
    with pytest.raises(ScenarioError, match=said):
        read(TEXT.replace('scenario = "patrol-clash"\ntitle = "The Ice', f'scenario = "{other}"\ntitle = "The Ice'))

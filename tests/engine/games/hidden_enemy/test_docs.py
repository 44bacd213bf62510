"""Every order and edit that the game's page and its manual show is accepted."""

import re
from pathlib import Path

import pytest

from engine.core.commands.edits import verb_of
from engine.games.hidden_enemy import RULES
from tests.engine.games.hidden_enemy.builder import busy

PAGE = (Path(__file__).parents[4] / "docs/games/hidden-enemy.md").read_text(encoding="utf-8")
VERBS = {edit.verb for edit in RULES.edits}
_NOT_TYPED_IN_PLAY = ("/", "maproom ", "where-the-heck")
SHOWN = [
    text
    for text in dict.fromkeys(re.findall(r"`(.+?)`", PAGE + RULES.manual[RULES.manual.index("## GM edits") :]))
    if not text.startswith(_NOT_TYPED_IN_PLAY)
]


@pytest.mark.parametrize("text", SHOWN)
def test_an_example_is_accepted(text):
    table = busy()
    if verb_of(text)[0] not in VERBS:
        assert table.draft(text).touched
        return
    setting = ["add enemy band at A5 hidden", "damage L1 2"]
    if text.startswith("reveal MA"):
        setting.append("hide MA")
    assert table.edit(*setting).match.edit([text]).done


def test_every_edit_that_has_a_use_is_shown():
    assert VERBS - {verb_of(text)[0] for text in SHOWN} == {"turn"}

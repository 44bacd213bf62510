"""The pages that every game shares. Each game's own tests check the orders on its pages."""

import re
from pathlib import Path

import pytest

from bot.app import create_bot
from engine import Match, load_scenario
from engine.core.commands.edits import VERBS

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("engine/games/*/manual.md")])


def text(page):
    return (ROOT / page).read_text(encoding="utf-8")


def first_cells(page, heading):
    section = text(page).partition(f"## {heading}\n")[2].partition("\n## ")[0]
    return [
        code for cell in re.findall(r"^\| (`.*?) \|", section, re.MULTILINE) for code in re.findall("`(.+?)`", cell)
    ]


def anchors(page):
    headings = re.findall(r"^#+ (.+)", text(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_somewhere(page):
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"\s]+)', text(page)):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


async def test_the_commands_in_the_docs_are_the_bots_own(tmp_path):
    commands = {command.qualified_name: command for command in create_bot(tmp_path / "unused.db").tree.walk_commands()}
    groups, named = {name.split()[0] for name in commands if " " in name}, set()
    for page in PAGES:
        for top, rest in re.findall(r"`/([a-z-]+)((?: [^`]*)?)`", text(page)):
            name = " ".join([top, *rest.split()[:1]]) if top in groups else top
            if top != "data":
                assert name in commands, (page.name, name)
                options = {each.name for each in getattr(commands[name], "parameters", ())}
                assert set(re.findall(r"(\w+):", rest)[:1]) <= options, (page.name, name, rest)
                named.add(name)
    assert commands.keys() - named <= groups


def test_the_orders_that_work_in_every_game_are_accepted():
    orders = first_cells("docs/playing.md", "Running on")
    assert len(orders) == 4
    for order in orders:
        match = Match.start(load_scenario("patrol-clash"), 1)
        assert match.submit(match.sides[0], [order]).lines == [order]


def test_the_gms_guide_lists_every_edit_and_its_results_are_accepted():
    edits = first_cells("docs/gm.md", "Editing")
    assert {edit.split()[0] for edit in edits} == {*VERBS, "result"}
    for edit in (edit for edit in edits if edit.startswith("result")):
        match = Match.start(load_scenario("patrol-clash"), 1)
        match.edit([edit.replace("SIDE", match.sides[0])])
        assert match.outcome.winner == (match.sides[0] if "wins" in edit else None)


def test_the_librarys_example_runs(capsys):
    exec(re.search(r"```python\n(.*?)```", text("docs/tools.md"), re.DOTALL)[1], {})
    assert re.fullmatch(r"\d+ \w+\n", capsys.readouterr().out)


def test_the_teaching_games_example_runs(capsys, tutorial, monkeypatch):
    monkeypatch.chdir(ROOT)
    exec(re.search(r"```python\n(.*?)```", text("docs/adding-a-game.md"), re.DOTALL)[1], {})
    assert capsys.readouterr().out == "['GR move to Hill', 'RI move to Hill']\n"

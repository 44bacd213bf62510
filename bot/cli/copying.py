"""Gives an author a built-in scenario to start from."""

from pathlib import Path

import typer

from engine import EngineError, load_scenario
from engine.core.campaign.catalogue import built_in_campaign, load_campaign
from engine.core.scenario.catalogue import built_in

HEADER = """\
# A copy of the {kind} {name}. Save it as mine.toml, in UTF-8, and change what you like. Then:
#   maproom check mine.toml       finds mistakes
#   maproom simulate mine.toml    shows how often each side wins
#   /game new file:               plays it on Discord
# Every key is explained in docs/authoring.md and docs/authoring/{game}.md.

"""


def copy_scenario(name: str, out: Path | None) -> None:
    original = (campaign := built_in_campaign(name)) or built_in(name)
    kind, game = ("campaign", load_campaign(name).game) if campaign else ("scenario", load_scenario(name).game)
    copy = HEADER.format(kind=kind, name=original.name, game=game).encode() + original.data
    if out is None:
        typer.echo(copy, nl=False)
        return
    try:
        with out.open("xb") as file:
            file.write(copy)
    except FileExistsError as error:
        raise EngineError(f"{out} is already there, and was left as it is. Choose another name.") from error
    typer.echo(f"Wrote {out}. Edit it, and then run: maproom check {out}")

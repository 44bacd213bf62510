"""Gives an author a built-in scenario to start from."""

from pathlib import Path

import typer

from engine import EngineError, load_scenario
from engine.core.scenario.catalogue import built_in

HEADER = """\
# A copy of the scenario {name}. Save it as mine.toml, in UTF-8, and change what you like. Then:
#   maproom check mine.toml       finds mistakes
#   maproom simulate mine.toml    shows how often each side wins
#   /game new file:               plays it on Discord
# Every key is explained in docs/authoring.md and docs/authoring/{game}.md.

"""


def copy_scenario(name: str, out: Path | None) -> None:
    original = built_in(name)
    copy = HEADER.format(name=original.name, game=load_scenario(name).game).encode() + original.data
    if out is None:
        typer.echo(copy, nl=False)
        return
    try:
        with out.open("xb") as file:
            file.write(copy)
    except FileExistsError as error:
        raise EngineError(f"{out} is already there, and was left as it is. Choose another name.") from error
    typer.echo(f"Wrote {out}. Edit it, and then run: maproom check {out}")

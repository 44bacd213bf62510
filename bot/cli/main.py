"""The commands and their options. Each imports its own work, so that the others start quickly."""

import asyncio
import os
import re
import sys
from pathlib import Path
from typing import Annotated

import msgspec
import typer
from platformdirs import user_data_path

from bot.cli.copying import copy_scenario
from engine import EngineError, Scenario, load_scenario, read_scenario, scenario_names
from engine.core.campaign.catalogue import built_in_campaign, campaign_names, campaigns
from engine.core.campaign.plan import Plan
from engine.core.campaign.reading import is_campaign, read_campaign
from engine.core.campaign.wording import length_of
from engine.core.contract import File, Findings
from engine.core.forces.catalogue import Catalogues, no_catalogues
from engine.core.forces.force_files import is_force_file
from engine.core.record import MAX_RECORD_BYTES, read_record
from engine.core.record import verify as verify_record
from engine.core.registry import rules_for
from engine.core.reports.prose import backticked
from engine.core.scenario.catalogue import MAX_SCENARIO_BYTES, SHOWCASE, built_in, parse_options
from engine.core.scenario.files import MAX_FILE_BYTES, opened

app = typer.Typer(help="Maproom referees wargames on Discord.", add_completion=False, no_args_is_help=True)

ScenarioName = Annotated[str, typer.Argument(metavar="SCENARIO", help="A built-in name, or a .toml file.")]
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same games.")]
Options = Annotated[list[str] | None, typer.Option("--option", help="A scenario option, as key=value.")]
Json = Annotated[bool, typer.Option("--json", help="Print the answer as JSON.")]

NO_TOKEN = """\
Maproom needs a Discord bot token in DISCORD_TOKEN.
  1. At https://discord.com/developers/applications, create an application.
  2. On its Bot page, press Reset Token and copy the token.
  3. Run: DISCORD_TOKEN=your-token make run   (or: maproom run)
docs/hosting.md has the details. `make play` opens a game in your browser, with no token."""


@app.command()
def run() -> None:
    """Start the bot, with the token in DISCORD_TOKEN and the database at MAPROOM_DB."""
    if not (token := os.environ.get("DISCORD_TOKEN", "").strip()):
        sys.exit(NO_TOKEN)
    from bot.app import LoginError, serve
    from bot.catalogue import checked_source
    from bot.store.errors import StoreError

    checked_source()
    database = _database()
    typer.echo(f"Games are kept in {database}")
    try:
        asyncio.run(serve(database, token))
    except (LoginError, StoreError) as error:
        sys.exit(str(error))


@app.command()
def play(
    scenario: ScenarioName = "",
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="By default 8710, or any that is free.")] = None,
    browser: Annotated[bool, typer.Option(help="Open the table in the browser.")] = True,
) -> None:
    """Play in a browser, on this machine. It needs no token."""
    from bot.cli.play import listen, serve
    from bot.store.errors import StoreError

    first = _scenario_file(scenario) if scenario else None
    catalogues = _indexed()
    if first:
        (read_campaign if is_campaign(first) else read_scenario)(first, catalogues=catalogues)
    database = Path(os.environ.get("MAPROOM_PLAY_DB") or user_data_path("maproom") / "play.db").expanduser()
    try:
        asyncio.run(serve(database, listen(port), first, typer.echo, browse=browser))
    except StoreError as error:
        sys.exit(str(error))


@app.command()
def backup(file: Path) -> None:
    """Copy the database at MAPROOM_DB to a new file. The bot may be running."""
    from bot.store.errors import StoreError
    from bot.store.upkeep.backup import back_up

    try:
        back_up(_database(), file)
    except StoreError as error:
        sys.exit(str(error))
    typer.echo(f"Backed up {_database()} to {file}")


@app.command()
def restore(file: Annotated[typer.FileBinaryRead, typer.Argument(help="A backup, or - for standard input.")]) -> None:
    """Put a backup in place of the database at MAPROOM_DB, which is kept beside it. Stop the bot first."""
    from bot.store.errors import StoreError
    from bot.store.upkeep.restore import restore as put_back

    try:
        old = put_back(file, _database())
    except StoreError as error:
        sys.exit(str(error))
    typer.echo(f"Restored {_database()}" + (f"\nThe database that it replaces is at {old}" if old else ""))


@app.command()
def demo(
    scenario: ScenarioName = "",
    seed: Seed = None,
    out: Annotated[Path, typer.Option(help="The folder for the maps, report.html and game.json.")] = Path("demo"),
    option: Options = None,
    picture: Annotated[Path | None, typer.Option(metavar="FILE", help="The map, in a game that takes one.")] = None,
) -> None:
    """Watch the computer play a whole game or campaign. It needs no token."""
    from bot.cli.demo import on_picture, play_demo

    chosen = _playable(scenario or SHOWCASE, option)
    if picture and isinstance(chosen, Plan):
        sys.exit(f"{chosen.title} draws its own maps, so it takes no --picture.")
    chosen, backdrop = on_picture(chosen, picture) if picture and not isinstance(chosen, Plan) else (chosen, None)
    typer.echo("\n".join(asyncio.run(play_demo(chosen, seed, out, backdrop))))


@app.command()
def scenarios(
    copy: Annotated[str | None, typer.Option(metavar="NAME", help="Print this one's file, to start your own.")] = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the copy to this new file.")] = None,
) -> None:
    """List the built-in scenarios and campaigns, or copy one."""
    if copy is not None:
        copy_scenario(copy, out)
        return
    if out:
        sys.exit("--out needs --copy NAME, to say which scenario to write.")
    for name in scenario_names():
        scenario = load_scenario(name)
        sides = " v ".join(side.name for side in scenario.sides)
        typer.echo(f"{name:<19}{scenario.title}: {sides}, up to {scenario.turn_limit} turns\n{'':<19}{scenario.credit}")
    for name, plan in campaigns().items():
        typer.echo(f"{name:<19}{plan.title}: a campaign of {length_of(plan)}\n{'':<19}{plan.credit}")


@app.command()
def simulate(
    scenario: ScenarioName,
    games: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many to play.")] = 100,
    seed: Seed = None,
    players: Annotated[str, typer.Option(help="green, regular, veteran or random for each side, with commas.")] = "",
    option: Options = None,
    jobs: Annotated[int | None, typer.Option(min=1, max=256, help="How many to play at once: one a core.")] = None,
    as_json: Json = False,
) -> None:
    """Play-test a scenario or a campaign."""
    from bot.cli.results import describe
    from bot.cli.simulate import simulate_games

    results = simulate_games(_playable(scenario, option), games, seed, players, jobs)
    typer.echo(msgspec.json.encode(results) if as_json else describe(results))


@app.command()
def check(file: Path, as_json: Json = False) -> None:
    """Check a scenario, a campaign, a force, a unit or map file that a game can import, or a zip of them."""
    from bot.cli.checking import check_campaign, check_file, check_scenario

    given = None if str(file) in (*scenario_names(), *campaign_names()) else opened(file, MAX_FILE_BYTES)
    if not given or (file.suffix.lower() == ".toml" and not is_force_file(given)):
        playable = _playable(str(file), None)
        _show(check_campaign(playable) if isinstance(playable, Plan) else check_scenario(playable), as_json)
    else:
        _indexed()
        _show(check_file(File(file.name, given.data)), as_json)


@app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})
def odds(context: typer.Context, game: str, as_json: Json = False) -> None:
    """Exact odds of an attack. Give the game's own terms as --name value."""
    terms = parse_options(re.sub(r"--([\w-]+)[ =]", r"\1=", " ".join(context.args)))
    _show(rules_for(game.lower()).odds_table(terms), as_json)


@app.command()
def verify(export: Path) -> None:
    """Recompute every die in the export of a finished game."""
    with export.open("rb") as file:
        record = read_record(file.read(MAX_RECORD_BYTES + 1))
    typer.echo(f"All {verify_record(record)} dice match the secret.")
    typer.echo(f"Its SHA-256 is {record.commitment}. Check that the lobby showed the same.")


def main() -> None:
    try:
        app()
    except EngineError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"{error.filename or 'Error'}: {error.strerror or error}")


def _database() -> Path:
    return Path(os.environ.get("MAPROOM_DB") or user_data_path("maproom") / "maproom.db").expanduser()


def _show(findings: Findings, as_json: bool) -> None:
    typer.echo(msgspec.json.encode(findings.facts) if as_json else "\n".join(findings.lines))


def _playable(name: str, options: list[str] | None) -> Scenario | Plan:
    read = read_campaign if is_campaign(file := _scenario_file(name)) else read_scenario
    return read(file, parse_options(" ".join(options or [])), _indexed())


def _indexed() -> Catalogues:
    """The host's catalogue, brought up to date."""
    if not os.environ.get("MAPROOM_UNITS", "").strip():
        return no_catalogues
    from bot.catalogue import hosted, refresh

    asyncio.run(refresh())
    return hosted


def _scenario_file(name: str) -> File:
    is_file = name.lower().endswith(".toml") or Path(name).is_file()
    if is_file:
        return opened(Path(name), MAX_SCENARIO_BYTES)
    try:
        return built_in_campaign(name) or built_in(name)
    except EngineError as error:
        raise EngineError(f"{error} The campaigns are {backticked(campaign_names())}.") from None

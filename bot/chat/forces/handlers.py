"""One function for each thing that people ask about a force, by command or by tap."""

import secrets
from collections.abc import Mapping, Sequence

from bot.chat.composing import composed
from bot.chat.forces import panel
from bot.chat.layout.forces import force_buttons
from bot.chat.layout.lobby import uploaded
from bot.chat.posts import Post
from bot.chat.text import plain
from bot.referee.callers import Caller, RefusedError
from bot.referee.forces import changes, views
from bot.referee.forces.survivors import bring_survivors, last_battle
from bot.referee.lobby import uploads
from bot.referee.referee import Referee
from engine import File
from engine.core.forces import bringing


async def show(referee: Referee, caller: Caller, side: str | None = None) -> Post:
    view = await views.look(referee, caller, side)
    last = await last_battle(referee, caller, view.scenario.game) if view.who.owner else None
    return await composed(panel.force, view, survivors_of=last.scenario.title if last else "")


async def add(
    referee: Referee, caller: Caller, side: str | None, designs: Sequence[str], pilot: str = "", skills: str = ""
) -> Post:
    view = await changes.change(referee, caller, side, changes.pick, designs, pilot, skills)
    return await composed(panel.force, view)


async def upload(referee: Referee, caller: Caller, files: Sequence[File], side: str | None) -> Post:
    notes = await uploads.upload(referee, caller, files, side, in_panel=True)
    if not force_buttons(await views.lobby_of(referee, caller)):
        return uploaded(notes)
    try:
        view = await views.look(referee, caller, side)
    except RefusedError:
        # Someone may give a map who has no force to see.
        return uploaded(notes)
    return await composed(panel.force, view, notes)


async def draw(
    referee: Referee, caller: Caller, side: str | None, budget: int = 0, era: int = 0, size: int = 0
) -> Post:
    """An organiser who draws a secret force for the computer is not shown it unasked."""
    view = await changes.change(referee, caller, side, changes.draw, secrets.randbits(64), budget, era, size)
    if view.scenario.force_terms.secret and not view.who.owner and not view.lobby.gm_id:
        name = plain(view.scenario.side(view.who.side).name)
        return Post(
            f"**{name}** has a random {plain(view.forces.group)}. It is a surprise, unless you `/force list` it."
        )
    return await composed(panel.force, view)


async def remove(referee: Referee, caller: Caller, side: str | None, unit: str) -> Post:
    view = await changes.change(referee, caller, side, bringing.remove, unit)
    return await composed(panel.force, view)


async def amend(
    referee: Referee, caller: Caller, side: str | None, unit: str, pilot: str = "", skills: str = "", name: str = ""
) -> Post:
    view = await changes.change(referee, caller, side, bringing.amend, unit, pilot, skills, name)
    return await composed(panel.force, view)


async def set_terms(referee: Referee, caller: Caller, given: Mapping[str, int | bool]) -> Post:
    await changes.set_terms(referee, caller, given)
    return await show_terms(referee, caller)


async def set_map(referee: Referee, caller: Caller, names: Sequence[str]) -> Post:
    return uploaded(await changes.set_map(referee, caller, names))


async def save(referee: Referee, caller: Caller, side: str | None = None) -> Post:
    return await composed(panel.saved, await views.saved(referee, caller, side or None))


async def tap(referee: Referee, caller: Caller, argument: str) -> Post:
    """The argument is a verb, a side and a value, and then a line for each option that was picked."""
    first, *picked = argument.split("\n")
    verb, side, value = parts_of(first)
    match verb:
        case "show":
            return await show(referee, caller, side)
        case "add":
            return await add(referee, caller, side, picked)
        case "random":
            return await draw(referee, caller, side)
        case "survivors":
            return await composed(panel.force, await bring_survivors(referee, caller, side))
        case "remove":
            return await remove(referee, caller, side, value)
        case "unit":
            return await composed(panel.unit, await views.look(referee, caller, side), "".join(picked))
        case "secret" | "score":
            await changes.set_terms(
                referee, caller, {"secret" if verb == "secret" else "by_points": argument.endswith(" on")}
            )
        case _ if verb != "terms":
            raise RefusedError("That button is no longer in use. Try `/force list`.")
    return await show_terms(referee, caller)


async def show_terms(referee: Referee, caller: Caller) -> Post:
    return await composed(panel.terms, await views.lobby_of(referee, caller))


def parts_of(argument: str) -> tuple[str, str | None, str]:
    verb, _, rest = argument.partition(" ")
    side, _, value = rest.partition(" ")
    return verb, side or None, value

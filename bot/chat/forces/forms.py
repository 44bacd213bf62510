"""The panel's forms: files, a search, a pilot, a unit's name, and the budget and era."""

from collections.abc import Sequence

from bot.chat.composing import composed
from bot.chat.forces import handlers, panel
from bot.chat.posts import Form, Post
from bot.referee.callers import Caller
from bot.referee.forces import changes, views
from bot.referee.referee import Referee
from bot.workers import pool
from engine import File
from engine.core.forces import bringing
from engine.core.forces.fielding import forces_for
from engine.core.forces.members import LONGEST_NAME
from engine.core.forces.pilots import skills_text
from engine.core.forces.terms import read_limits
from engine.core.forces.wording import title_of
from engine.core.registry import rules_for
from engine.core.reports.prose import listed, sentence
from engine.core.scenario.files import map_types, unit_types


async def make(referee: Referee, caller: Caller, argument: str) -> Form:
    verb, side, key = handlers.parts_of(argument)
    scenario = (await views.lobby_of(referee, caller)).scenario
    forces, terms = forces_for(scenario.game), scenario.force_terms
    if verb == "search":
        return Form(f"Find a {forces.noun}", "Part of its name", limit=100)
    if verb == "limits":
        era = Form("", "Era", str(terms.era or ""), "The latest year for a design. Leave it empty for any.", 10)
        hint = "For each side. Leave it empty for no limit."
        return Form("Terms", f"Budget, in {forces.points}", str(terms.budget or ""), hint, 20, second=era)
    view = await views.peek(referee, caller, side)
    if verb == "upload":
        rules = rules_for(scenario.game)
        maps = f"For the map: {listed(map_types(rules), 'or')}." if view.may_set_up and map_types(rules) else ""
        hint = f"Units and lists: {listed(unit_types(rules), 'or')}. {maps}".strip()
        return Form(f"Upload your {forces.group}", "Your files", hint=hint, takes_files=True)
    member = await pool.tiny(bringing.find, view.scenario, view.who, key)
    if verb == "name":
        return Form(title_of(member), "Its name", member.name, limit=2 * LONGEST_NAME)
    label = sentence(listed(skill.name for skill in forces.skills))
    skills = Form("", label, skills_text(forces, member.pilot), limit=100) if forces.skills else None
    name = member.pilot.name if member.pilot else ""
    return Form(title_of(member), sentence(forces.leader), name, limit=2 * LONGEST_NAME, second=skills)


async def take(referee: Referee, caller: Caller, argument: str, text: str, _basis: str, second: str = "") -> Post:
    verb, side, key = handlers.parts_of(argument)
    if verb == "search":
        return await composed(panel.found, await views.look(referee, caller, side), text)
    if verb == "limits":
        await changes.set_terms(referee, caller, read_limits(text, second))
        return await handlers.show_terms(referee, caller)
    if verb == "name":
        return await handlers.amend(referee, caller, side, key, name=text)
    return await handlers.amend(referee, caller, side, key, text, second)


async def take_files(referee: Referee, caller: Caller, argument: str, files: Sequence[File]) -> Post:
    return await handlers.upload(referee, caller, files, handlers.parts_of(argument)[1])

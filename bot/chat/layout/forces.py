"""What the channel is told of the forces in a lobby."""

from bot.chat.layout.parts import button
from bot.chat.posts import Action, Button
from bot.chat.text import plain, shortened
from bot.referee.forces.views import is_on_show
from bot.referee.views import PlayerView
from engine.core.forces.fielding import breach, force_of, forces_for, open_sides
from engine.core.forces.wording import designs_text, terms_text, total

ROSTERS_LIMIT = 1100
"""For all the sides together."""


def force_line(view: PlayerView, side: str) -> list[str]:
    scenario, terms = view.scenario, view.scenario.force_terms
    if side not in (sides := open_sides(scenario)):
        return []
    forces, is_brought = forces_for(scenario.game), side in view.brought
    if forces.is_gms or not (is_brought or forces.is_advertised):
        return []
    if terms.secret and is_brought:
        return [f"-# 🔒 Has brought a secret {plain(forces.group)}."]
    if not (is_brought or view.gm_id is None or is_on_show(view, side)):
        return []
    members = force_of(scenario, side)
    fault = breach(forces, terms, members)
    head = f"{'' if is_brought else 'Built in: '}{total(forces, members, terms.budget)}"
    roster = shortened(designs_text(members), ROSTERS_LIMIT // len(sides))
    return [
        f"-# {plain(head)} · {plain(roster)}",
        *([f"-# ⚠️ This {plain(forces.group)} {plain(fault)}."] if fault else []),
    ]


def terms_lines(view: PlayerView) -> list[str]:
    text = terms_text(forces_for(view.scenario.game), view.scenario.force_terms) if open_sides(view.scenario) else ""
    return [f"📋 {plain(text)}."] if text else []


def force_buttons(view: PlayerView, side: str = "") -> list[Button]:
    """The way in to the private panel, in a lobby that invites forces."""
    sides = [] if view.step else open_sides(view.scenario)
    if not sides or (side and side not in sides) or not (forces := forces_for(view.scenario.game)).is_advertised:
        return []
    return [button(view, f"Bring a {forces.group}", Action.FORCE, "show")]

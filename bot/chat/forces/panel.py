"""The private screens: a side's force, one unit, the designs on offer, the terms, and a saved force."""

from collections.abc import Callable, Sequence
from math import ceil

from bot.catalogue import hosted
from bot.chat.layout.choices import MOST
from bot.chat.layout.forces import force_buttons
from bot.chat.layout.parts import button, side_name
from bot.chat.posts import Action, Button, Menu, Option, Post, Signal, Upload
from bot.chat.text import CARD_LIMIT, CONTENT_LIMIT, fitted, length, plain
from bot.referee.forces.views import ForceView, SavedForce
from bot.referee.views import PlayerView
from engine.core.forces import bringing
from engine.core.forces.contract import Listing
from engine.core.forces.fielding import breach, forces_for
from engine.core.forces.members import Member
from engine.core.forces.picking import designs_on_offer, matching
from engine.core.forces.wording import particulars, plural, price_and_year, terms_text, title_of, total
from engine.core.reports.prose import sentence

ROSTER_LIMIT, NOTES_LIMIT = CARD_LIMIT - 1000, 1000


def force(view: ForceView, notes: Sequence[str] = (), survivors_of: str = "") -> Post:
    """`notes` are on an upload, and `survivors_of` names a battle whose survivors could be brought."""
    forces, terms, members = view.forces, view.scenario.force_terms, view.members
    title = f"**{side_name(view.lobby, view.who.side)}** · {plain(total(forces, members, terms.budget))}"
    roll_call = bringing.fielded(view.scenario, view.who.side)
    news = fitted((plain(note) for note in notes if note != roll_call), NOTES_LIMIT)
    lines = [_line(view, each) for each in members]
    roster = fitted(lines, ROSTER_LIMIT - length(news), "… `/force save` has them all.")
    fault = breach(forces, terms, members)
    if not (members or view.who.knows_listed):
        title = f"**{side_name(view.lobby, view.who.side)}** has the {plain(forces.group)} that the GM gave it."
    lines = [news, title, roster, f"⚠️ It {plain(fault)}, so the game cannot start yet." if fault else ""]
    is_open = view.may_change
    others = [_tap(view, view.scenario.side(each).name, "show", side=each) for each in view.other_sides[:3]]
    terms_button = [_tap(view, "Terms", "terms")] if view.may_set_up else []
    survivors = [_tap(view, f"My survivors of {survivors_of}", "survivors")] if survivors_of else []
    return Post(
        "\n".join(filter(None, lines)),
        "\n".join(_advice(view) if is_open else _terms(view)),
        menus=[*_add_menu(view), *_unit_menu(view)] if is_open else [],
        rows=[_changes(view) if is_open else _way_in(view), survivors, [*terms_button, *others]],
        card=True,
    )


def unit(view: ForceView, key: str) -> Post:
    forces, member = view.forces, bringing.find(view.scenario, view.who, key)
    named = _form(view, sentence(forces.leader) + (" and skills" if forces.skills else ""), "pilot", member.key)
    changes = [*([named] if forces.leader else []), _form(view, "Rename", "name", member.key)]
    return Post(
        f"**{plain(title_of(member))}**\n{plain(particulars(forces, member))}",
        rows=[changes, [_tap(view, "Remove", "remove", member.key), _tap(view, "Back", "show")]],
        card=True,
    )


def found(view: ForceView, typed: str) -> Post:
    """The designs whose names hold what was typed."""
    listings, noun = matching(_on_offer(view), typed), plain(view.forces.noun)
    text = f"Pick the {noun} to add." if listings else f"No {noun} on offer has that in its name."
    more = f" These are the first {MOST} of {len(listings):,}." if listings[MOST:] else ""
    rows = [[_form(view, "Search again", "search"), _tap(view, "Back", "show")]]
    return Post(text + more, menus=_menu_of(view, listings), rows=rows, card=True)


def terms(lobby: PlayerView) -> Post:
    forces, now = forces_for(lobby.scenario.game), lobby.scenario.force_terms
    secret = "Show forces" if now.secret else "Keep forces secret"
    scoring = "Score as written" if now.by_points else f"Score by {forces.points}"
    first = [button(lobby, "Budget and era", Action.FORCE_FORM, "limits")]
    first += [button(lobby, secret, Action.FORCE, f"secret {'off' if now.secret else 'on'}")]
    second = [button(lobby, scoring, Action.FORCE, f"score {'off' if now.by_points else 'on'}")]
    return Post(
        f"**Terms**\n{plain(terms_text(forces, now) or 'Any force may be brought, and all are shown')}.",
        rows=[first, [*second, *force_buttons(lobby)]],
        card=True,
    )


def saved(make: Callable[[], SavedForce]) -> Post:
    result = make()
    forces, members = forces_for(result.force.game), result.force.units
    lines = [f"**{plain(result.force.name)}** · {plain(total(forces, members))}"]
    lines += [f"- **{plain(title_of(each))}** · {plain(particulars(forces, each))}" for each in members]
    advice = (
        f"-# In another lobby, **Bring a {plain(forces.group)}** takes the .toml file, or your last battle's survivors."
        if forces.is_advertised
        else f"-# In another lobby, {'the GM’s ' if forces.is_gms else ''}`/force upload` takes the .toml file."
    )
    files = [Upload(file.name, file.data) for file in result.files]
    return Post(f"{fitted(lines, CONTENT_LIMIT - 200)}\n{advice}", uploads=files)


def _line(view: ForceView, member: Member) -> str:
    owner = view.players.get(member.owner) if len(view.players) > 1 else None
    whose = f" · <@{owner}>" if owner else ""
    return f"`{member.key}` **{plain(title_of(member))}** · {plain(particulars(view.forces, member))}{whose}"


def _terms(view: ForceView) -> list[str]:
    text = terms_text(view.forces, view.scenario.force_terms)
    return [f"📋 {plain(text)}."] if text else []


def _advice(view: ForceView) -> list[str]:
    forces = view.forces
    first = f"The first {plain(forces.noun)} that you add replaces this built-in {plain(forces.group)}."
    return [*_terms(view), *([] if view.is_brought else [first])]


def _changes(view: ForceView) -> list[Button]:
    designs, has_own = _on_offer(view), view.is_brought and bool(view.own)
    return [
        _form(view, "Upload files", "upload"),
        *([_form(view, "Search", "search")] if len(designs) > MOST else []),
        *([_tap(view, "Replace at random" if has_own else f"Random {view.forces.group}", "random")] if designs else []),
        *([_tap(view, "Remove mine", "remove", bringing.EVERYTHING)] if has_own else []),
    ]


def _way_in(view: ForceView) -> list[Button]:
    label = f"Join {view.scenario.side(view.who.side).name} to bring yours"
    return [] if view.has_seat else [button(view.lobby, label, Action.JOIN, view.who.side)]


def _on_offer(view: ForceView) -> dict[str, Listing]:
    return designs_on_offer(view.scenario, hosted(view.scenario.game), view.scenario.force_terms.era, view.who.side)


def _add_menu(view: ForceView) -> list[Menu]:
    """Of more designs than a menu holds, it has a spread from the cheapest to the dearest."""
    listings = sorted(_on_offer(view).values(), key=lambda each: (each.price, each.name))
    return _menu_of(view, listings[:: max(1, ceil(len(listings) / MOST))])


def _menu_of(view: ForceView, listings: list[Listing]) -> list[Menu]:
    options = [Option(each.name, each.name, price_and_year(view.forces, each)) for each in listings[:MOST]]
    return [Menu(f"Add {plural(view.forces.noun)}", _signal(view, "add"), options, most=MOST)] if options else []


def _unit_menu(view: ForceView) -> list[Menu]:
    options = [Option(title_of(each), each.key, particulars(view.forces, each)) for each in view.own[:MOST]]
    return [Menu("Change or remove one", _signal(view, "unit"), options)] if options else []


def _signal(view: ForceView, verb: str) -> Signal:
    return _tap(view, "", verb).signal


def _tap(view: ForceView, label: str, verb: str, value: str = "", side: str = "") -> Button:
    return button(view.lobby, label, Action.FORCE, f"{verb} {side or view.who.side} {value}".strip())


def _form(view: ForceView, label: str, verb: str, value: str = "") -> Button:
    return button(view.lobby, label, Action.FORCE_FORM, f"{verb} {view.who.side} {value}".strip())

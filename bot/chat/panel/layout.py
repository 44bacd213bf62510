"""The panel as a message: the map, the draft, the unit in hand with its orders, and the buttons."""

from msgspec.structs import replace

from bot.chat.layout.drafts import entry_lines
from bot.chat.layout.parts import button, heading, ready_button, waiting, warning_lines
from bot.chat.panel import pickers
from bot.chat.panel.offers import Offers
from bot.chat.panel.picks import WHOLE_SIDE, Pick, Screen
from bot.chat.panel.screens import Showing
from bot.chat.posts import Action, Button, Menu, Post, drawing_of
from bot.chat.text import CARD_LIMIT, fitted, length, plain, shortened, with_commands
from bot.chat.welcome import guide
from bot.referee.play.orders import basis_of
from bot.referee.views import PlayerView
from engine import Scene
from engine.core.pointing.questions import described
from engine.core.viewpoint import Draft

FIRST_UNORDERED, WHOLE_DRAFT = Pick(), Pick(screen=Screen.DRAFT)
FEW_UNITS, BRIEF = 4, 160
_CLOSED_DMS = "-# Your DMs are closed to the bot. `/game status` shows your report."
_READY = "✅ You are ready, and can still change your orders until the phase resolves."


def panel(
    view: PlayerView, pick: Pick = FIRST_UNORDERED, *, draft: Draft | None = None, dms_closed: bool = False
) -> Post:
    """`draft` is the one that a change has just given, whose warnings tell of that change too."""
    notes = [_CLOSED_DMS] if dms_closed and not view.is_private else []
    if not view.may_order:
        lines = [heading(view), "You have nothing to decide in this phase.", *waiting(view), *notes]
        return Post(fitted(lines, CARD_LIMIT), drawings=[drawing_of(view.viewpoint.scene(), view.picture)], card=True)
    shown = Showing(view, pick)
    draft, offers = draft or shown.viewpoint.draft(), Offers(shown)
    lesson = guide.panel_lesson(view)
    lines = [heading(view), *filter(None, (_READY if view.ready else "", lesson)), *notes]
    if shown.pick.screen is Screen.DRAFT:
        asked = [] if lesson else [with_commands(shown.viewpoint.prompt(view.units)), *waiting(view)]
        text = fitted([*lines, *asked], CARD_LIMIT // 3)
        orders = entry_lines(draft.entries, view.reasons) or ["No orders yet. Pick a unit below, or press Suggest."]
        room = CARD_LIMIT - length(text)
        detail = fitted([*warning_lines(draft.warnings), *orders], room, "… Edit as text shows them all.")
    else:
        text, detail = (
            "\n".join([*lines, *([] if draft.entries else _asked(shown)), *_draft_in_brief(draft)]),
            "\n".join([*_in_hand(shown), *offers.lines()]),
        )
    return Post(
        text,
        detail,
        [drawing_of(_scene(shown, offers), view.picture)],
        _draft_buttons(view, draft),
        menus=_menus(shown, offers),
        rows=[row for row in (_ways_on(shown, offers), gunners_buttons(view)) if row],
        answers=offers.buttons(),
        card=True,
    )


def gunners_buttons(view: PlayerView) -> list[Button]:
    """The button that leaves phases like this one to standing orders, where the game has such an order."""
    choice = view.viewpoint.delegation() if view.may_order else None
    return [button(view, choice.action, Action.DELEGATE)] if choice else []


def _asked(shown: Showing) -> list[str]:
    is_first = shown.pick.screen is Screen.LIKELY
    prompt = plain(_first_sentences(shown.viewpoint.prompt(shown.view.units))) if is_first else ""
    return [f"-# No orders yet. {prompt}".strip()]


def _first_sentences(text: str) -> str:
    return text[: text.rfind(". ", 0, BRIEF) + 1] if len(text) > BRIEF else text


def _draft_in_brief(draft: Draft) -> list[str]:
    """The order just given with its effect, and the others without."""
    fresh = [entry for entry in draft.entries if entry.unit in draft.touched][-2:]
    lines = [shortened(f"✓ {line}", 300) for line in entry_lines(fresh)]
    if others := [plain(f"`{entry.line}`") for entry in draft.entries if entry not in fresh]:
        lines.append("-# Draft: " + fitted(others, 240).replace("\n", " · "))
    return [*lines, fitted(warning_lines(draft.warnings), 400)] if draft.warnings else lines


def _in_hand(shown: Showing) -> list[str]:
    """Who is being ordered, and what to do next."""
    units, screen = [unit for unit in shown.menus.units if unit.id in shown.units], shown.pick.screen
    if screen is Screen.SEVERAL:
        return ["### Several units", "Tick those that are to get the same order."]
    if shown.pick.who == WHOLE_SIDE:
        return ["### The whole side", "These orders stand from turn to turn, and most of them save you waits."]
    if len(units) == 1:
        lines = [f"### {plain(f'{units[0].name} ({units[0].id})')}", f"-# {plain(shortened(units[0].summary, 200))}"]
    else:
        lines = [f"### {plain(shortened(', '.join(shown.units), 120))}"]
    if shown.spot:
        where = plain(described(shown.viewpoint.atlas, shown.spot))
        lines.append(f"Pointing at **{where}**." + ("" if shown.choices else " No order fits that now."))
    elif screen is Screen.COLUMN:
        lines.append("The column is marked on the map. Now pick the row.")
    elif not shown.choices:
        lines.append("It has nothing to decide now." if len(units) == 1 else "They have no order in common.")
    return lines


def _scene(shown: Showing, offers: Offers) -> Scene:
    scene = shown.viewpoint.scene(zoom=shown.units[0] if len(shown.units) == 1 else None)
    if shown.pick.screen is Screen.COLUMN and (column := pickers.picked_column(shown)) is not None:
        scene = shown.viewpoint.atlas.with_column(scene, column)
    return replace(scene, marks=offers.marks())


def _menus(shown: Showing, offers: Offers) -> list[Menu]:
    screen, orders = shown.pick.screen, offers.menus()
    if screen is Screen.SEVERAL:
        return [pickers.several_menu(shown)]
    if not shown.units:
        return [*orders, pickers.unit_menu(shown)]
    if screen in (Screen.COLUMN, Screen.PLACE):
        is_on_grid = pickers.picked_column(shown) is not None
        return [*orders, *(pickers.place_menus(shown) if is_on_grid else pickers.target_menu(shown))]
    targets = pickers.target_menu(shown) if screen is Screen.MORE or len(orders) < 2 else []
    places = pickers.place_menus(shown) if screen is Screen.MORE or _takes_places(shown) else []
    return [*orders, *targets, *places, pickers.unit_menu(shown)]


def _takes_places(shown: Showing) -> bool:
    """Whether a place seems to be of any use now, as it is not in most fire phases."""
    atlas, unit = shown.viewpoint.atlas, shown.units[-1]
    samples = (atlas.units.get(unit, atlas.grid.table.centre), atlas.grid.centre((0, 0)))
    return any(shown.menus.at([unit], atlas.grid.name_at(at)) for at in samples)


def _ways_on(shown: Showing, offers: Offers) -> list[Button]:
    pick, ways = shown.pick, dict[str, Pick]()
    if pick.screen is Screen.SEVERAL:
        after = (pick.start_of("s") or 0) + pickers.MOST_OPTIONS
        ways = {"Back": FIRST_UNORDERED}
        if after < len(shown.menus.units):
            ways["More units"] = replace(pick, turned=f"s{after}")
    elif shown.units and pick.screen is Screen.LIKELY:
        ways["More orders"] = Pick(pick.who, Screen.MORE)
        if len(shown.menus.units) > FEW_UNITS:
            ways["Several"] = Pick(screen=Screen.SEVERAL)
    elif shown.units and (pick.screen is not Screen.MORE or shown.menus.likeliest(shown.units)):
        ways["Back"] = Pick(pick.who)
    if offers.has_more:
        ways["Next page"] = replace(pick, turned=f"o{offers.page + 1}")
    if shown.units and (following := shown.next_unit(again=False)):
        ways[f"Next: {following[0]}"] = Pick(following[0])
    return [Button(label, pickers.signal(shown, to)) for label, to in ways.items()]


def _draft_buttons(view: PlayerView, draft: Draft) -> list[Button]:
    can_undo = any(each.units == view.units for each in draft.history.given)
    return [
        ready_button(view),
        *([button(view, "Undo", Action.TAKE_BACK, basis_of(view))] if can_undo else []),
        button(view, "Suggest", Action.SUGGEST),
        button(view, "Edit as text", Action.EDIT),
        button(view, "Clear", Action.CLEAR),
    ]

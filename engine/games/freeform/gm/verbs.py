"""The table of edits."""

from collections.abc import Sequence

from engine.core.commands.edits import Edit, verb_of
from engine.core.errors import OrderError
from engine.core.reports.prose import backticked, did_you_mean
from engine.games.freeform.gm import damage, forces, messages, placement, score, terrain, visibility
from engine.games.freeform.gm.paste import rows
from engine.games.freeform.gm.paste.columns import fits_header
from engine.games.freeform.model.state import State

ANY_TIME: tuple[Edit[State], ...] = (
    Edit(
        "add",
        "`add SIDE LABEL at PLACE` places a counter; then any of `symbol cavalry`, `id HU`, `sight 3`, `speed 2`, "
        "`strength 4`, `facing N`, `hidden`, `public`, `notes: TEXT`, `gm notes: TEXT`",
        forces.add,
    ),
    Edit("set", "`set UNIT sight 4` changes a detail of `add`, or its `label` or `side`", forces.change),
    Edit("notes", "`notes UNIT: TEXT` is for its owner", forces.write_notes),
    Edit("secret", "`secret UNIT: TEXT` is for the GM alone", forces.write_secret),
    Edit("move", "`move UNIT to PLACE [facing F]` puts it there", placement.move),
    Edit("turn", "`turn UNIT to NE` changes its facing", placement.turn),
    Edit("damage", "`damage UNIT N` takes from its strength", damage.damage),
    Edit("repair", "`repair UNIT [N]` gives strength back", damage.repair),
    Edit("remove", "`remove UNIT` takes it off the map", forces.remove),
    Edit("reveal", "`reveal UNIT [to SIDES] [at PLACE]` shows it to everyone, or to those sides", visibility.reveal),
    Edit("hide", "`hide UNIT` keeps it from all other sides at any range", visibility.hide),
    Edit("fog", "`fog UNIT` undoes `hide` and `reveal`", visibility.fog),
    Edit("terrain", "`terrain PLACES KIND [radius N]` paints a blank map; `terrain undo`", terrain.paint),
    Edit("marker", "`marker NAME at PLACE [for SIDES]` names a place", terrain.mark),
    Edit("unmark", "`unmark NAME [at PLACE]` takes a marker away", terrain.unmark),
    Edit("courier", "`courier 2` makes messages take two turns", messages.set_courier),
    Edit("score", "`score SIDE N`, `+N` or `-N`; the highest wins at the turn limit", score.score),
)
IN_PLAY: tuple[Edit[State], ...] = (
    Edit("halt", "`halt UNIT` ends its standing move", placement.halt),
    Edit("report", "`report UNIT to SIDES [at PLACE]` gives them a ghost of it, true or false", visibility.report),
    Edit("delay", "`delay M1 2` holds a message up by two turns", messages.delay),
    Edit("stop", "`stop M1` stops a message for good", messages.stop),
)
_SEMICOLONS = " In a text of one line, a semicolon parts edits."
_LOBBY_ONLY = ("sides", "title", "briefing", "aim", "turns", "grid", "scale")


def rows_or_refusal(verbs: Sequence[str]) -> Edit[State]:
    """Takes every line that begins with none of these verbs."""

    def apply(state: State, line: str) -> str:
        cells, verb = rows.cells_of(state, line), verb_of(line)[0]
        if verb in _LOBBY_ONLY and not fits_header(state, cells):
            raise OrderError("That can be changed only in the lobby, before the game starts.")
        hint = did_you_mean(verb, verbs)
        is_slip = hint and " " in cells[0] and not state.header and not rows.has_side_and_number(state, cells)
        if (len(cells) > 2 and not is_slip) or not any(char.isalnum() for char in line):
            return rows.read_row(state, line)
        known = backticked(verbs, "or")
        raise OrderError(
            f"An edit begins with {known}, or is a row such as `SIDE, LABEL, SYMBOL, PLACE`.{hint or _SEMICOLONS}"
        )

    return Edit(
        "", "`SIDE, LABEL, SYMBOL, PLACE, SIGHT, NOTES` is a row of a pasted list, which may have a header", apply
    )


EDITS = (*ANY_TIME, *IN_PLAY, rows_or_refusal([*(edit.verb for edit in (*ANY_TIME, *IN_PLAY)), "result"]))

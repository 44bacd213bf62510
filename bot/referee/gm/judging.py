"""The GM's judgement of a turn: ready-made rulings, and one form for all the narration and any edits."""

from collections.abc import Sequence

from msgspec import structs

from bot.referee.callers import Caller, RefusedError
from bot.referee.gm import editing, messages, review, scripts
from bot.referee.gm.access import changing, game_of_gm, on_record
from bot.referee.gm.views import GmView
from bot.referee.play.staleness import token_of
from bot.referee.referee import Referee
from bot.store.desk import Amendment, Change, Message
from bot.store.records import Game, Status
from bot.workers import pool
from engine import EngineError, Match


async def rule(referee: Referee, caller: Caller, tokens: Sequence[str]) -> list[str]:
    """Make the ready-made rulings with these tokens of their edits, if their matters are still open."""
    async with changing(referee, caller) as game:
        edits = await pool.run(_edits, GmView(game), tokens)
        return await editing.apply(referee, game, "\n".join(edits), Change.RESULT)


def _edits(gm_view: GmView, tokens: Sequence[str]) -> list[str]:
    edits: list[str] = []
    for matter in gm_view.matters:
        chosen = {each.edit: each.label for each in matter.choices if token_of(each.edit) in tokens}
        if len(chosen) > 1:
            raise RefusedError(f"Choose only one of these, which are about one matter: {'; '.join(chosen.values())}.")
        edits += [edit for edit in chosen if edit not in edits]
    if len(edits) < len(set(tokens)):
        raise RefusedError("That has been settled since, so nothing was changed. `/gm view` shows what is left.")
    return edits


async def narrate(referee: Referee, caller: Caller, script: str, basis: str = "", edits: str = "") -> list[str]:
    """In a review, it takes the place of the caller's own last script, whose token is `basis`. Otherwise it is sent.

    A form closes even if it is refused, so its text is then kept for the next one.
    """
    await game_of_gm(referee, caller)
    if max(len(script), len(edits)) > scripts.LONGEST_SCRIPT:
        raise RefusedError(f"A form holds {scripts.LONGEST_SCRIPT} characters at a time.")
    try:
        async with changing(referee, caller) as game:
            game.umpire.unsaved_script = ""
            if game.desk.review:
                return await _amend(referee, game, script, basis, edits)
            return await _send(referee, game, script)
    except (RefusedError, EngineError) as error:
        async with changing(referee, structs.replace(caller, step=None), Status.LOBBY, Status.PLAYING) as game:
            game.umpire.unsaved_script, game.umpire.unsaved = script, edits or game.umpire.unsaved
            await referee.commit(game)
        raise RefusedError(f"{error}\nYour text is kept: open the desk's form again to mend it.") from None


async def _amend(referee: Referee, game: Game, script: str, basis: str, edits: str) -> list[str]:
    before, old = review.held(game), review.own_script(game)
    if basis != token_of(old.text if old else ""):
        raise RefusedError("You have changed your narration somewhere else since you opened this form.")
    game.umpire.unsaved = ""
    parts = scripts.parts_of(script, game.scenario)
    added = [Amendment(Change.RESULT, edits)] if edits.strip() else []
    added += [Amendment(Change.SCRIPT, script)] if parts else []
    if not (added or old):
        return ["The form held no narration and no edit."]
    kept = [each for each in before.amendments if each is not old]
    after = await review.work_out(referee, game, [*kept, *(review.signed(game, each) for each in added)])
    acts = [f"amended the result: {'; '.join(edits.strip().splitlines())}"] if edits.strip() else []
    acts += ["took back their earlier narration."] if old else []
    acts += [f"wrote narration for {heading}: {text}" for heading, text in parts]
    unheard = _unheard(await pool.run(_heard, after.result, parts))
    await referee.commit(game, events=on_record(game, *acts))
    return [*after.done[Change.RESULT][len(before.done.get(Change.RESULT, ())) :], *unheard]


async def _send(referee: Referee, game: Game, script: str) -> list[str]:
    heard = await pool.run(_heard, game.snapshot or b"", scripts.parts_of(script, game.scenario))
    sent = list(dict.fromkeys(Message(0, text, side) for _, text, sides in heard for side in sides))
    if not sent:
        return _unheard(heard) or ["The form held no narration."]
    whom = messages.whom(game.scenario, [each.side for each in sent])
    await messages.send(referee, game, sent, f"spoke to {whom}.")
    return [f"Sent to {whom}.", *_unheard(heard)]


def _heard(snapshot: bytes, parts: list[tuple[str, str]]) -> list[tuple[str, str, list[str]]]:
    match = Match.load(snapshot)
    return [(heading, text, scripts.hearers(match, heading)) for heading, text in parts]


def _unheard(heard: list[tuple[str, str, list[str]]]) -> list[str]:
    return [
        f"⚠️ Nobody gets the part under `@{heading}`, since nobody saw that." for heading, _, sides in heard if not sides
    ]

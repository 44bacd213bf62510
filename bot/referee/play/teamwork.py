"""Keeps track of who wrote each line of a team's draft, so that nobody's orders are undone untold."""

from msgspec import structs

from bot.referee.play.computer_sides import add_if_it_fits
from bot.referee.views import match_of
from bot.store.notices import Note, Notice, Shortcut, Topic
from bot.store.records import TEAM_PHASE, Game, Seat
from engine import Event, Match
from engine.core.contract import Entry
from engine.core.viewpoint import Draft


def respecting_teammates(match: Match, game: Game, seat: Seat, before: list[Entry], draft: Draft) -> Draft:
    """Put back a teammate's words for the whole side, such as free text, unless the new orders contradict them."""
    remarks, restored, lines = [], [], set(draft.lines)
    for entry in before:
        if entry.line in lines or not _teammate_who_wrote(game, seat, entry.line):
            continue
        if not entry.unit and add_if_it_fits(match, seat.side, [entry.line]):
            restored.append(entry.line)
            remarks.append(f"`{entry.line}` stays, since only the teammate who wrote it can take it out.")
        else:
            remarks.append(f"`{entry.line}` was a teammate's, who will be told that you changed it.")
    if restored:
        now, dropped = match.viewpoint(seat.side).draft(), [line for line in draft.dropped if line not in restored]
        draft = structs.replace(now, touched=draft.touched, dropped=dropped)
    return structs.replace(draft, warnings=[*remarks, *draft.warnings])


def record(game: Game, seat: Seat, before: list[str], after: list[str]) -> tuple[list[Notice], list[Event]]:
    """Note a seat's change to the draft. Returns what its teammates are told."""
    added, notices, events = [line for line in after if line not in before], [], []
    gone = [(line, _teammate_who_wrote(game, seat, line)) for line in before if line not in after]
    for other in game.seats_on(seat.side):
        if lost := [line for line, author in gone if author is other]:
            notice, event = _tell(game, seat, other, lost, added)
            notices.append(notice)
            events.append(event)
        other.wrote = [line for line in other.wrote if line in before and line in after]
    seat.wrote += added
    return notices, events


def _teammate_who_wrote(game: Game, seat: Seat, line: str) -> Seat | None:
    """A line that nobody is known to have written dates from when the side's first player was alone."""
    team = game.seats_on(seat.side)
    author = next((each for each in team if line in each.wrote), team[0])
    return author if author is not seat and author.is_present else None


def _tell(game: Game, seat: Seat, author: Seat, lost: list[str], added: list[str]) -> tuple[Notice, Event]:
    """The author's Ready was for the orders as they were, so it is taken back."""
    change = [f"Taken out: {_quoted(lost)}", *([f"Put in: {_quoted(added)}"] if added else [])]
    again = " You are no longer marked ready." if author.ready else ""
    author.ready = False
    text = f"{{0}} has changed orders that you gave.{again}"
    note = Note(text, (seat.user_id or 0,), quote="\n".join(change), shortcut=Shortcut.ORDERS)
    logged = f"👥 A teammate changed orders that you gave. {'. '.join(change)}."
    return (
        Notice(topic=Topic.NOTE, destination=author.user_id or 0, side=author.side, note=note),
        Event(match_of(game).turn, TEAM_PHASE, logged, (author.open_mailbox(),), headline=True),
    )


def _quoted(lines: list[str]) -> str:
    return "; ".join(f"`{line}`" for line in lines)

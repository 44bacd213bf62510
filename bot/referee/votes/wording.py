"""Puts a request into words, for the channel and for the GM's record."""

import re

from bot.referee.authority import Rule
from bot.referee.clock.deadlines import duration_text
from bot.referee.gm.access import on_record
from bot.store.notices import Note, Notice
from bot.store.records import Game, Proposal, Status, Terms, Vote
from engine import Event
from engine.core.reports.prose import counted


def request(game: Game, vote: Vote, rule: Rule, asker: int, holdouts: list[int]) -> Notice:
    asked, users = _asked(game, vote.terms)
    if asker == vote.terms.newcomer:
        asked = asked.replace("make {1} the GM", "be the GM").replace("by {1}", "by them")
    lines = [f"{{0}} asks to {asked}.", rule.needs.value]
    if vote.needs_gm:
        lines.append("So must the GM.")
    elif rule.gm_decides and game.gm_id:
        lines.append("Or the GM can decide.")
    lines.append(
        "This lapses when the phase resolves." if game.status is Status.PLAYING else "This lapses at the start."
    )
    return Notice.of(game, Note(" ".join(lines), (asker, *users), tuple(holdouts), vote=vote.id))


def refusal(game: Game, terms: Terms, user_id: int) -> Notice:
    asked, users = _asked(game, terms)
    return Notice.of(game, Note(f"{{0}} said no to the request to {asked}.", (user_id, *users)))


def record(game: Game, verb: str, terms: Terms) -> list[Event]:
    asked, _ = _asked(game, terms)
    if terms.proposal is Proposal.ADMIT:
        asked = f"let a player {asked}"
    return on_record(game, f"{verb} to {re.sub(r'[{].[}]', 'a player', asked)}.")


def _asked(game: Game, terms: Terms) -> tuple[str, tuple[int, ...]]:
    """What is asked, where `{1}` and `{2}` stand for the users returned. It is public, so it names no unit."""
    side = game.scenario.side(terms.side).name if terms.side else ""
    leaver = "{1}" if terms.leaver else f"the computer on {side}"
    users = tuple(user for user in (terms.leaver, terms.newcomer) if user)
    return {
        Proposal.END: "end the whole campaign" if game.is_refit else "end the game with no result",
        Proposal.RATE: "rate this game, so that its result counts on the server's ladder",
        Proposal.DRAW: "agree a draw",
        Proposal.CONCEDE: f"concede the game for {side}",
        Proposal.APPOINT: "make {1} the GM, who sees every secret and can change anything",
        Proposal.DISMISS: "go on without the assistant {1}" if terms.leaver else "go on without the GM",
        Proposal.RELEASE: "publish the held phase without the GM's review",
        Proposal.PAUSE: "pause the clock",
        Proposal.EXTEND: f"extend the deadline by {duration_text(terms.amount)}",
        Proposal.REWIND: f"go back {counted(terms.amount, 'phase')} and play on with fresh dice",
        Proposal.REPLACE: f"replace {leaver} with {f'{{{len(users)}}}' if terms.newcomer else 'a substitute'}",
        Proposal.ADMIT: f"join {side} as a teammate, sharing its secrets and its draft",
        Proposal.ASSIGN: f"change which units of {side} are commanded by {{1}} (the team's `/log` says which)",
        Proposal.ROLL_FOR_SIDES: "start the game, and let the dice decide who plays which side",
    }[terms.proposal], users

"""The question and the answer of `/forget-me`."""

from bot.chat.posts import Action, Button, ButtonStyle, Post, Signal
from engine.core.reports.prose import counted

QUESTION = Post(
    "**Have Maproom forget you?** This cannot be undone.\n"
    "- You give up every seat, league and post as GM or assistant, on every server. Those games go on without you.\n"
    "- Your games in this bot's DMs, your settings, results, ratings and unsent reports are deleted.\n"
    "- Your Discord id is taken out of every other game. Their orders, dice and messages stay, under the side's name.\n"
    "Messages that are already on Discord stay there. To keep a game's record, give `/game export` first.",
    buttons=[Button("Forget me", Signal(Action.FORGET, 0, 0), ButtonStyle.DANGER)],
)


def forgotten(marks: int) -> Post:
    kept = (
        f"\nA scrambled mark of your id stays in {counted(marks, 'unfinished game')} whose secrets you have seen, so "
        "that you cannot come back on another side. It is deleted when that game, or its campaign, ends."
    )
    return Post(f"Maproom has forgotten you.{kept if marks else ''}\n-# The host's backups keep what they held before.")

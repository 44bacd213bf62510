"""Stands in for a game's rules in the bot's own process and its workers."""

import os
import time
from pathlib import Path


def amend_slowly(match, side, units, text):
    """`+1` fails with every secret in its message. Anything else waits until the test deletes the file `busy`."""
    if "+1" in text:
        raise ValueError(text, match.save(), os.environ["DISCORD_TOKEN"]) from KeyError(text)
    (flag := Path(os.environ["MAPROOM_DB"]).with_name("busy")).touch()
    while flag.exists():
        time.sleep(0.005)
    return match.amend(side, [text], units)

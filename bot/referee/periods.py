"""How long players have for each phase."""

import re

from bot.referee.callers import RefusedError
from engine.core.prose import counted

MINUTE, HOUR, DAY = 60, 3600, 86400
DEFAULT_PERIOD = 48 * HOUR
LONGEST_PERIOD = 60 * DAY
_UNITS = {"weeks": 7 * DAY, "days": DAY, "hours": HOUR, "hrs": HOUR, "minutes": MINUTE, "mins": MINUTE}
_PART = re.compile(r"(\d{1,6}(?:\.\d{1,3})?)\s*([a-z]+)[\s,]*")


def parse_period(text: str) -> int | None:
    """Seconds from text such as `36h`, `2 days` or `1d12h`, or None for `none`."""
    typed = text[:100].strip().casefold()
    if typed in ("none", "off", "never"):
        return None
    parts = [(float(number), _seconds_in(unit)) for number, unit in _PART.findall(typed)]
    if not parts or _PART.sub("", typed) or not all(unit for _, unit in parts):
        raise RefusedError(f"“{text[:40]}” is not a deadline. Try `36h`, `2 days`, `1d12h` or `none`.")
    seconds = round(sum(number * unit for number, unit in parts))
    if not MINUTE <= seconds <= LONGEST_PERIOD:
        raise RefusedError(f"A deadline is from a minute to {LONGEST_PERIOD // DAY} days, or `none`.")
    return seconds


def period_text(seconds: int) -> str:
    days, hours, minutes = seconds // DAY, seconds % DAY // HOUR, seconds % HOUR // MINUTE
    return " ".join(counted(n, unit) for n, unit in ((days, "day"), (hours, "hour"), (minutes, "minute")) if n)


def _seconds_in(unit: str) -> int:
    return next((seconds for name, seconds in _UNITS.items() if name.startswith(unit)), 0)

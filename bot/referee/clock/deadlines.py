"""How long players have for each phase, as they type it and as dates."""

import re
from datetime import datetime, time, timedelta
from functools import cache
from math import ceil
from zoneinfo import ZoneInfo, available_timezones

from msgspec import structs

from bot.referee.callers import RefusedError
from bot.store.records import TimeLimit
from engine.core.reports.prose import counted, did_you_mean

MINUTE, HOUR, DAY = 60, 3600, 86400
DEFAULT_TIME_LIMIT = TimeLimit(48 * HOUR)
LONGEST = 60 * DAY
LEAST_DAILY = 12 * HOUR
"""A daily deadline that is nearer than this when a phase opens waits for the next day."""
LEAST_SHARE = 1 / 4
"""On a fixed cadence, a phase that opens with less of its time left waits for the next."""
NONE = ("none", "off", "never")

_UNITS = {"weeks": 7 * DAY, "days": DAY, "hours": HOUR, "hrs": HOUR, "minutes": MINUTE, "mins": MINUTE}
_PART = re.compile(r"(\d{1,6}(?:\.\d{1,3})?)\s*([a-z]+)[\s,]*")
TIME_OF_DAY = r"\d{1,2}(?:[:.]\d\d)?\s*(?:[ap]m\b)?"


def parse_time_limit(text: str, own_zone: str | None = None) -> TimeLimit:
    typed = text[:100].strip().casefold()
    if typed in NONE:
        return TimeLimit()
    if typed.startswith("fixed"):
        limit = parse_time_limit(re.sub(r"^fixed\W*(every (?!day))?", "", typed) or "none", own_zone)
        if limit == TimeLimit():
            raise RefusedError(
                "A fixed cadence needs its time, as in `fixed 24h` or `fixed daily 20:00 Europe/Berlin`."
            )
        return structs.replace(limit, fixed=True)
    if daily := re.fullmatch(rf"(?:daily|every day)\s+(?:at\s+)?({TIME_OF_DAY})\s*(.*)", typed):
        if not (zone := parse_zone(daily[2]) if daily[2] else own_zone):
            raise RefusedError("Add a time zone to the deadline, as in `daily 20:00 Europe/Berlin`.")
        return TimeLimit(daily=parse_time_of_day(daily[1]), zone=zone)
    return TimeLimit(
        parse_duration(text, "a deadline. Try `36h`, `2 days`, `daily 20:00 Europe/Berlin`, `fixed 24h` or `none`")
    )


def parse_duration(text: str, wanted: str = "a length of time. Try `12h` or `2 days`") -> int:
    typed = text[:100].strip().casefold()
    parts = [(float(number), _seconds_in(unit)) for number, unit in _PART.findall(typed)]
    if not parts or _PART.sub("", typed) or not all(unit for _, unit in parts):
        raise RefusedError(f"“{text[:40]}” is not {wanted}.")
    seconds = round(sum(number * unit for number, unit in parts))
    if not MINUTE <= seconds <= LONGEST:
        raise RefusedError(f"A deadline or an extension is from a minute to {LONGEST // DAY} days.")
    return seconds


def parse_time_of_day(typed: str) -> int:
    """Minutes after midnight, from text that matches TIME_OF_DAY."""
    hour, minute = (*map(int, re.findall(r"\d+", typed)), 0)[:2]
    twelve = typed.strip().endswith("m")
    if minute > 59 or not (1 <= hour <= 12 if twelve else hour * 60 + minute <= 24 * 60):
        raise RefusedError(f"“{typed.strip()}” is not a time of day.")
    return ((hour % 12 + (12 if "p" in typed else 0) if twelve else hour) * 60 + minute) % (24 * 60)


def parse_zone(text: str) -> str:
    """A zone's name or its city, in any letter case. Abbreviations such as EST are refused: they ignore summer time."""
    typed = text[:100].strip().casefold().replace(" ", "_")
    found = [zone for zone in zones() if typed in (zone.casefold(), zone.casefold().rpartition("/")[2])]
    if not found:
        hint = did_you_mean(typed, zones()) or did_you_mean(typed, (zone.rpartition("/")[2] for zone in zones()))
        raise RefusedError(f"“{text[:40]}” is not a time zone. Name one like `Europe/Berlin`.{hint}")
    if len({ZoneInfo(zone).utcoffset(datetime(2030, 1, 1)) for zone in found}) > 1:  # noqa: DTZ001
        raise RefusedError(f"“{text[:40]}” could be `{'` or `'.join(found)}`. Say which.")
    return found[0]


@cache
def zones() -> list[str]:
    """Places only. The zones under Etc have their signs backwards."""
    return ["UTC", *sorted(zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/"))]


def deadline_after(time_limit: TimeLimit, now: float, cadence_from: float | None = None) -> float | None:
    if time_limit.daily is not None:
        least = DAY * LEAST_SHARE if time_limit.fixed else LEAST_DAILY
        return next_time_of_day(time_limit.daily, time_limit.zone, now + least)
    if (period := time_limit.seconds) and cadence_from is not None:
        return cadence_from + ceil((now - cadence_from) / period + LEAST_SHARE) * period
    return now + period if period else None


def next_time_of_day(minute: int, zone: str, earliest: float) -> float:
    """By the wall clock, so a change to or from summer time makes one day shorter or longer."""
    today = datetime.fromtimestamp(earliest, ZoneInfo(zone)).date()
    days = (datetime.combine(today + timedelta(ahead), time(*divmod(minute, 60)), ZoneInfo(zone)) for ahead in range(3))
    return next(moment.timestamp() for moment in days if moment.timestamp() >= earliest)


def time_limit_text(time_limit: TimeLimit) -> str:
    if time_limit.fixed:
        when = "every " + re.sub(r"^1 (?=\w+$)", "", duration_text(time_limit.seconds or 0))
        if time_limit.daily is not None:
            when = f"daily at {time_text(time_limit.daily)}, {time_limit.zone} time"
        return f"A phase resolves {when}, whoever is ready."
    if time_limit.daily is not None:
        return f"The deadline is daily at {time_text(time_limit.daily)}, {time_limit.zone} time."
    return (
        f"Each phase waits up to {duration_text(time_limit.seconds)}."
        if time_limit.seconds
        else "There is no deadline."
    )


def duration_text(seconds: float) -> str:
    days, hours, minutes = int(seconds // DAY), int(seconds % DAY // HOUR), int(seconds % HOUR // MINUTE)
    parts = [counted(n, unit) for n, unit in ((days, "day"), (hours, "hour"), (minutes, "minute")) if n]
    return " ".join(parts) or "under a minute"


def time_text(minute: int) -> str:
    return f"{minute // 60:02}:{minute % 60:02}"


def _seconds_in(unit: str) -> int:
    return next((seconds for name, seconds in _UNITS.items() if name.startswith(unit)), 0)

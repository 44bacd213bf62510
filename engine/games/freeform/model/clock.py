"""The calendar and the clock: when each turn begins, and whether it is night."""

import re
from calendar import isleap

from msgspec import Struct
from msgspec.structs import replace

from engine.core.errors import OrderError
from engine.core.reports.prose import counted

HOUR, DAY = 60, 1440
LONGEST_TURN = 31 * DAY
MONTHS = "January February March April May June July August September October November December"
TIME = r"(?:\d{1,2}:\d\d(?: ?[ap]m)?|\d{1,2} ?[ap]m|noon|midday|midnight)"
USAGE = "`clock 14 May 1809 06:00, 2 hours a turn, night 20:00 to 05:00`"
_MONTHS = MONTHS.split()
_MINUTES = {"minute": 1, "min": 1, "hour": HOUR, "h": HOUR, "day": DAY, "week": 7 * DAY}
_NIGHT = re.compile(rf"night (?:from )?(?P<dusk>{TIME}) ?(?:to|until|-) ?(?P<dawn>{TIME})|no night")
_STEP = re.compile(rf"(\d{{1,4}}) ?({'|'.join(_MINUTES)})s?\b(?: (?:a|per|each) turn)?")
_DATE = re.compile(r"(\d{1,2})(?:st|nd|rd|th)? ([a-z]{3,9}) (\d{1,4})\b(?!:)|(\d{4})-(\d\d)-(\d\d)")

Date = tuple[int, int, int]


class Clock(Struct, frozen=True, omit_defaults=True):
    """Times are in minutes from midnight."""

    start: int = 6 * HOUR
    step: int = HOUR
    date: Date | None = None
    """Year, month and day. Without it, the days are counted from 1."""
    night: tuple[int, int] | None = None
    """Dusk and dawn."""
    first_turn: int = 1
    """The one that begins at `start`."""

    def at(self, turn: int) -> tuple[int, int]:
        """The days since the first, and the time, as a turn begins."""
        return divmod(self.start + (turn - self.first_turn) * self.step, DAY)

    def is_night(self, turn: int) -> bool:
        if not self.night or self.step >= DAY:
            return False
        dusk, dawn = self.night
        return (self.at(turn)[1] - dusk) % DAY < (dawn - dusk) % DAY

    def told(self, turn: int, today: int | None = None) -> str:
        """Such as “14 May 08:00”. The day is left out if it is that of the turn `today`."""
        days, time = self.at(turn)
        if self.step < DAY and today is not None and self.at(today)[0] == days:
            return time_text(time)
        if self.date:
            _, month, day = _later(self.date, days)
        name = f"{day} {_MONTHS[month - 1][:3]}" if self.date else f"day {days + 1}"
        return name if self.step % DAY == 0 else f"{name} {time_text(time)}"

    def first_turn_at(self, time: int, now: int) -> int:
        """The first that begins at or after the next time that the clock shows this."""
        return now - (time - self.at(now)[1]) % DAY // -self.step

    def __str__(self) -> str:
        """As `read_clock` takes it."""
        date = f"{self.date[2]} {_MONTHS[self.date[1] - 1]} {self.date[0]} " if self.date else ""
        size, unit = next(each for each in ((DAY, "day"), (HOUR, "hour"), (1, "minute")) if self.step % each[0] == 0)
        night = ", night {} to {}".format(*map(time_text, self.night)) if self.night else ""
        return f"{date}{time_text(self.start)}, {counted(self.step // size, unit)} a turn{night}"


def time_text(time: int) -> str:
    return f"{time // HOUR:02}:{time % HOUR:02}"


def read_time(typed: str) -> int:
    """The text matches `TIME`."""
    if not (numbers := [int(digits) for digits in re.findall(r"\d+", typed)]):
        return 0 if typed == "midnight" else 12 * HOUR
    hour, minute = [*numbers, 0][:2]
    if hour > (12 if typed.endswith("m") else 23) or minute >= HOUR:
        raise OrderError(f"{typed} is not a time of day.")
    return (hour % 12 + 12 * typed.endswith("pm") if typed.endswith("m") else hour) * HOUR + minute


def read_clock(typed: str, old: Clock | None, turn: int) -> Clock:
    """The clock as this turn begins. Whatever the text leaves out stays as it was."""
    text, clock = " ".join(typed.lower().split()), Clock(first_turn=turn)
    if old:
        days, time = old.at(turn)
        clock = replace(old, start=time, date=old.date and _later(old.date, days), first_turn=turn)
    if found := _NIGHT.search(text):
        night = (read_time(found["dusk"]), read_time(found["dawn"])) if found["dusk"] else None
        text, clock = text.replace(found[0], ""), replace(clock, night=night)
    if found := _DATE.search(text):
        text, clock = text.replace(found[0], ""), replace(clock, date=_date(found))
    if found := re.search(TIME, text):
        text, clock = text.replace(found[0], ""), replace(clock, start=read_time(found[0]))
    if found := _STEP.search(text):
        text, clock = text.replace(found[0], ""), replace(clock, step=int(found[1]) * _MINUTES[found[2]])
    if rest := re.sub(r"\b(at|and|on)\b|[,.]", "", text).strip():
        raise OrderError(f"“{rest[:40]}” is not a date, a time, a turn's length or a night. Write {USAGE}.")
    if not 1 <= clock.step <= LONGEST_TURN:
        raise OrderError("A turn lasts from a minute to 31 days.")
    return clock


def _date(found: re.Match[str]) -> Date:
    if found[4]:
        year, month, day = map(int, found.groups()[3:])
    else:
        months = (number for number, name in enumerate(_MONTHS, 1) if name.lower().startswith(found[2]))
        year, month, day = int(found[3]), next(months, 0), int(found[1])
    if not (1 <= month <= len(_MONTHS) and 1 <= day <= _days_in(year, month)):
        raise OrderError(f"The calendar has no “{found[0]}”.")
    return year, month, day


def _days_in(year: int, month: int) -> int:
    return (31, 28 + isleap(year), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)[month - 1]


def _later(date: Date, days: int) -> Date:
    year, month, day = *date[:2], date[2] + days
    while day > (length := _days_in(year, month)):
        year, month, day = year + month // 12, month % 12 + 1, day - length
    return year, month, day

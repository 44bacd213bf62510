"""A game's exported record, and the check of its dice."""

from collections import Counter

import msgspec
from msgspec import Struct

from engine.core.dice import Dice, commitment
from engine.core.errors import RecordError
from engine.core.events import Event, Roll
from engine.core.scenario.schema import Scenario

FORMAT = 1
MAX_RECORD_BYTES = 64 * 1024 * 1024


class Record(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    viewer: str | None
    """Whose knowledge this is, while the game goes on."""
    result: str | None
    commitment: str
    secret: str | None
    join_ids: tuple[str, ...]
    rewinds: int
    draft: list[str]
    events: list[Event]
    scenario: Scenario

    def to_json(self) -> bytes:
        return msgspec.json.format(msgspec.json.encode(self), indent=1)


def read_record(data: bytes) -> Record:
    if len(data) > MAX_RECORD_BYTES:
        raise RecordError(f"That file is over the limit of {MAX_RECORD_BYTES >> 20} MB for an export.")
    try:
        record = msgspec.json.decode(data.decode("utf-8-sig"), type=Record)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise RecordError(f"That is not a Maproom export: {error}") from error
    if record.format != FORMAT:
        raise RecordError(f"That export has format {record.format}; this Maproom reads {FORMAT}.")
    return record


def verify(record: Record) -> int:
    """Recompute every die and return how many there were."""
    if record.secret is None:
        raise RecordError("This export was made during play, so it has no dice secret. Export again at the end.")
    if commitment(record.secret) != record.commitment:
        raise RecordError("The dice secret does not match the SHA-256 that was posted in the lobby.")
    thrown: Counter[tuple[int, tuple[int, str, str, str]]] = Counter()
    rewinds = 0
    for event in record.events:
        if event.rolls and not rewinds <= event.rewinds <= record.rewinds:
            raise RecordError(f"Turn {event.turn}: its dice are from a rewind that did not happen.")
        rewinds = max(rewinds, event.rewinds)
        dice = Dice(record.secret, record.join_ids, rewinds)
        for roll in event.rolls:
            label = (event.turn, event.phase, roll.purpose, roll.unit)
            _verify_roll(dice, label, roll, thrown[rewinds, label])
            thrown[rewinds, label] += len(roll.faces)
    return thrown.total()


def _verify_roll(dice: Dice, label: tuple[int, str, str, str], roll: Roll, first: int) -> None:
    place = "Turn {}, {}, {} of {}".format(*label)
    if roll.first != first or not 1 <= roll.sides <= 1000:
        raise RecordError(f"{place}: a die was skipped, thrown twice or is not a die.")
    true = tuple(dice.face(*label, n, roll.sides) for n in range(first, first + len(roll.faces)))
    if true != roll.faces:
        raise RecordError(f"{place}: the log says {list(roll.faces)}, but the secret gives {list(true)}.")

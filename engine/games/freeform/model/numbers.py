"""The GM's own numbers on a counter, such as supply or morale."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

MOST_NUMBERS = 8
"""On one counter."""
LARGEST = 999_999
Readers = Literal["gm", "owner", "all"]


class Number(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    name: str
    value: float
    change: float = 0
    """Each turn."""
    alert: float | None = None
    """The GM is told when its change brings it to this."""
    seen_by: Readers = "owner"

    def after_a_turn(self) -> "Number":
        return replace(self, value=min(max(0.0, round(self.value + self.change, 3)), float(LARGEST)))

    @property
    def is_about_to_alert(self) -> bool:
        if self.alert is None:
            return False
        after = self.after_a_turn().value
        return after <= self.alert < self.value or self.value < self.alert <= after

    def __str__(self) -> str:
        return f"{self.name} {self.value:g}" + (f" ({self.change:+g} a turn)" if self.change else "")


def read_by(numbers: tuple[Number, ...], *, is_owner: bool) -> tuple[Number, ...]:
    """Only the GM knows a threshold, and only the owner a change."""
    return tuple(
        Number(each.name, each.value, each.change if is_owner else 0)
        for each in numbers
        if each.seen_by == "all" or (is_owner and each.seen_by == "owner")
    )

"""Failures that a user can cause. Each message names the cause and can be shown as it is."""

from collections.abc import Iterable


class EngineError(ValueError):
    """The base of them all."""


class OrderError(EngineError):
    """An order, a GM's edit, or the name of a unit, was refused."""

    def __init__(self, message: str, suggestions: Iterable[str] = (), line: str = "") -> None:
        super().__init__(message)
        self.suggestions = tuple(suggestions)
        """What may have been meant. From a `Match` or a `Viewpoint`: up to three orders that the draft accepts."""
        self.line = line
        """The piece of the typed text that was refused."""

    def about(self, line: str) -> "OrderError":
        """The same refusal, naming the line among several that it is for."""
        quoted = line.replace("`", "")[:60] + ("…" if len(line) > 60 else "")
        return OrderError(f"“{quoted}”: {self}", self.suggestions, line)


class WrongUnitError(OrderError):
    """A unit was plainly named, and cannot be named there."""


class ScenarioError(EngineError):
    """A scenario or one of its options was refused."""


class RecordError(EngineError):
    """A saved game or an export cannot be read, or does not check out."""
